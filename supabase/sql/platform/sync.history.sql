-- The history of each row's values, and how concurrent edits are merged using it.

create policy "read the history of own cards, or all as admin" on public.row_history
for select to authenticated
using (
  (owner_id = (select auth.uid()) and (select private.is_active())) or (select private.is_admin())
);

create function private.record_history() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  changed jsonb := private.differing_fields(to_jsonb(new), to_jsonb(old)) - array['version', 'txid'];
  owner_id uuid := to_jsonb(new) ->> 'user_id';
begin
  insert into public.row_history (
    table_name, row_id, row_version, owner_id, outcome, old_values, new_values, is_correction
  )
  values (
    tg_table_name, new.id, new.version, owner_id, 'applied',
    private.pick(to_jsonb(old), private.keys_of(changed)), changed,
    private.has_desk('dispatch', 'payroll') and auth.uid() is distinct from owner_id
  );
  return null;
end
$$;

create function private.record_overruled(table_name text, stored jsonb, lost jsonb) returns void
language sql set search_path = ''
as $$
  insert into public.row_history (
    table_name, row_id, row_version, owner_id, outcome, old_values, new_values
  )
  values (
    table_name, (stored ->> 'id')::uuid, (stored ->> 'version')::integer,
    (stored ->> 'user_id')::uuid, 'overruled', private.pick(stored, private.keys_of(lost)), lost
  )
$$;

-- Merges an edit into a row that others may have changed since `base_version`.
-- `units` lists the fields that win or lose together: [["a", "b"], ["c", "d"]]. Other fields are merged singly.
create function private.merge_edit(
  table_name text,
  stored jsonb,
  edit jsonb,
  base_version integer,
  units jsonb,
  out accepted jsonb,
  out clashed boolean
)
language plpgsql set search_path = ''
as $$
declare
  unit text[];
  unit_edit jsonb;
  was_corrected boolean;
begin
  accepted := '{}';
  clashed := false;

  for unit in
    select array(select jsonb_array_elements_text(value)) from jsonb_array_elements(units)
    union all
    select array[key] from jsonb_object_keys(edit) as key where not units @> jsonb_build_array(array[key])
  loop
    unit_edit := private.pick(edit, unit);
    continue when private.differing_fields(unit_edit, stored) = '{}';

    -- Null when nobody else touched the unit. A device's own earlier edits are no clash.
    select bool_or(is_correction) into was_corrected
    from public.row_history
    where row_id = (stored ->> 'id')::uuid
      and row_version > base_version
      and outcome = 'applied'
      and new_values ?| unit
      and device_id is distinct from (private.current_operation() ->> 'device_id')::uuid;

    clashed := clashed or was_corrected is not null;
    if was_corrected then
      perform private.record_overruled(table_name, stored, unit_edit);
    else
      accepted := accepted || unit_edit;
    end if;
  end loop;
end
$$;

-- The name of whoever last changed one of these fields on another device since `base_version`, or null.
create function private.rival_editor(target_id uuid, base_version integer, fields text[])
returns text
language sql stable set search_path = ''
as $$
  select coalesce(private.name_of(changed_by), 'QuickBase')
  from public.row_history
  where row_id = target_id
    and row_version > base_version
    and outcome = 'applied'
    and new_values ?| fields
    and (device_id = (private.current_operation() ->> 'device_id')::uuid) is not true
  order by id desc
  limit 1
$$;

grant select on public.row_history to authenticated;
