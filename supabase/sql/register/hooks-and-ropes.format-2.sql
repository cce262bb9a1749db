-- Work that was recorded in format 2, where hooks and ropes were columns and counters on their hoist.
-- A tablet may send it late, or again after a restore.

create function private.format_2_columns() returns table (kind text, counter text, identifier text, sizes text[])
language sql immutable set search_path = ''
as $$
  values
    ('hook', 'hook_changes', 'hook_id', '{hook_throat, hook_saddle}'::text[]),
    ('rope_or_chain', 'rope_changes', 'rope_id', '{rope_diameter, chain_length}')
$$;

-- Takes only the identifiers from the form. The sizes in it were first readings, and are still stored as readings.
create function private.format_2_component_facts(form public.form_submissions) returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_agg(jsonb_strip_nulls(jsonb_build_object(
    'hoist_id', facts -> 'id',
    'kind', kind,
    'number', facts -> counter,
    'values', jsonb_build_object('identifier', facts -> 'values' -> identifier),
    'replaces', jsonb_build_object('identifier', facts -> 'replaces' -> identifier)
  )))
  from jsonb_array_elements(form.template #> '{read_out, hoists}') as facts
  join private.format_2_columns() on facts -> 'values' ? identifier
$$;

-- The number of the part that the editor believed was on the hoist: the one at the version that they saw, or
-- one that they fitted since.
create function private.format_2_part_number(hoist uuid, part_kind text, counter text, base_version integer)
returns integer
language sql stable set search_path = ''
as $$
  select greatest(
    0,
    (
      select max((new_values ->> counter)::integer) from public.row_history
      where row_id = hoist and row_version <= base_version
    ),
    (
      select max(number) from public.components
      where hoist_id = hoist and created_by = auth.uid() and id = private.numbered_part_id(hoist, part_kind, number)
    )
  )
$$;

-- Returns the versions of the parts that it wrote.
create function private.write_format_2_parts(hoist uuid, fields jsonb, base_version integer) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  columns record;
  part_number integer;
  part_id uuid;
  facts jsonb;
  versions jsonb := '{}';
begin
  for columns in select * from private.format_2_columns() where fields ?| (sizes || identifier || counter) loop
    part_number := coalesce(
      (fields ->> columns.counter)::integer,
      private.format_2_part_number(hoist, columns.kind, columns.counter, base_version)
    );
    part_id := private.numbered_part_id(hoist, columns.kind, part_number);
    facts := private.pick(fields, columns.sizes);
    if fields ? columns.identifier then
      facts := facts || jsonb_build_object('identifier', fields -> columns.identifier);
    end if;
    if jsonb_strip_nulls(facts) ?| columns.sizes then
      facts := facts || '{"unit": "in"}';
    end if;

    if (fields ->> columns.counter)::integer > 0 then
      -- An edit held only the changed fields, so copy the others from the previous part.
      perform private.insert_row('components', part_id, private.pick(
        private.locked_row('components', private.numbered_part_id(hoist, columns.kind, part_number - 1)),
        columns.sizes || '{identifier, unit}'::text[]
      ) || facts || jsonb_build_object(
        'hoist_id', hoist, 'kind', columns.kind, 'number', part_number,
        'fitted_on', private.working_date(private.edit_time(), auth.uid()),
        'created_at', private.edit_time(), 'created_by', auth.uid(), 'author_name', private.name_of(auth.uid())
      ));
      -- Two people may each have recorded the replacement, so a blank does not erase the other's value.
      facts := jsonb_strip_nulls(facts);
    else
      perform private.insert_row(
        'components', part_id, jsonb_build_object('hoist_id', hoist, 'kind', columns.kind, 'number', part_number)
      );
    end if;
    perform private.write_fields('components', part_id, facts);
    versions := versions || jsonb_build_object(part_id, private.locked_row('components', part_id) -> 'version');
  end loop;
  return versions;
end
$$;

create function private.without_format_2_parts(fields jsonb) returns jsonb
language sql immutable set search_path = ''
as $$ select fields - array(select unnest(sizes || identifier || counter) from private.format_2_columns()) $$;

create function private.create_format_2_hoist(row_id uuid, fields jsonb, base_version integer) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  is_repeat boolean := exists (select from public.hoists where id = row_id);
  hoist_version integer := private.create_row('hoists', row_id, private.without_format_2_parts(fields), base_version);
  given jsonb := jsonb_strip_nulls(fields) - '{hook_changes, rope_changes}'::text[];
begin
  return jsonb_build_object(row_id, hoist_version)
    || case when is_repeat then '{}' else private.write_format_2_parts(row_id, given, base_version) end;
end
$$;

create function private.update_format_2_hoist(row_id uuid, fields jsonb, base_version integer) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  hoist_version integer := private.update_row('hoists', row_id, private.without_format_2_parts(fields), base_version);
begin
  return jsonb_build_object(row_id, hoist_version) || private.write_format_2_parts(row_id, fields, base_version);
end
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('hoist.create', 1, 'create_format_2_hoist'),
  ('hoist.update', 1, 'update_format_2_hoist');
