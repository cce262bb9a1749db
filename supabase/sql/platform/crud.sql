-- The generic create and update. What they know of a table comes from its declaration.

create function private.declaration_of(target text) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (select declaration from private.synced_tables where name = target);
end
$$;

-- Picks the fields that people enter. An unknown field with a value comes from a newer app, so the
-- operation waits until the server is updated. A table with its own handlers ignores the columns that it derives.
create function private.entered(target text, fields jsonb) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  declaration jsonb := private.declaration_of(target);
  declared text[] := private.keys_of(declaration -> 'fields');
begin
  if exists (
    select from jsonb_each(fields - declared - 'id' - coalesce(declaration ->> 'owner', ''))
    where value <> 'null' and (declaration ? 'edited_by' or not exists (
      select from pg_catalog.pg_attribute where attrelid = format('public.%I', target)::regclass and attname = key
    ))
  ) then
    raise feature_not_supported;
  end if;
  return private.pick(fields, declared);
end
$$;

-- Only what a write changes is checked: QuickBase may hold more in a field than the app would take.
create function private.check_lengths() returns trigger
language plpgsql set search_path = ''
as $$
declare
  written jsonb := to_jsonb(new);
  before jsonb := to_jsonb(old);
begin
  for at in 0..tg_nargs - 1 by 3 loop
    continue when written -> tg_argv[at] = before -> tg_argv[at];
    if length(coalesce(written -> tg_argv[at] ->> 'address', written ->> tg_argv[at])) > tg_argv[at + 2]::integer
      or length(written ->> tg_argv[at]) > 6 * tg_argv[at + 2]::integer
    then
      raise data_exception using message = format(
        '%s can be at most %s characters long.',
        tg_argv[at + 1],
        to_char(tg_argv[at + 2]::integer, 'FM9,999,999')
      );
    end if;
  end loop;
  return new;
end
$$;

-- For a create whose row already exists. That is a harmless repeat if the row is the caller's own.
create function private.own_row_version(table_name text, row_id uuid) returns integer
language plpgsql set search_path = ''
as $$
declare
  row_version integer;
begin
  execute format('select version from public.%I where id = $1 and user_id = auth.uid()', table_name)
  into row_version
  using row_id;

  if row_version is null then
    perform private.refuse('That record belongs to someone else.');
  end if;
  return row_version;
end
$$;

-- Null if there is no such row.
create function private.locked_row(target text, target_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  stored jsonb;
begin
  execute format('select to_jsonb(t) from public.%I as t where id = $1 for update', target)
  into stored
  using target_id;
  return stored;
end
$$;

create function private.write_fields(target text, target_id uuid, edit jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  columns text := (select string_agg(format('%I', key), ', ') from jsonb_object_keys(edit) as key);
begin
  if columns is not null then
    execute format(
      'update public.%1$I as t set (%2$s) = (select %2$s from jsonb_populate_record(t, $2))
       where id = $1',
      target, columns
    )
    using target_id, edit;
  end if;
end
$$;

-- Inserts those values of `given` that the table has columns for. False if the row already existed.
create function private.insert_row(target text, row_id uuid, given jsonb) returns boolean
language plpgsql set search_path = ''
as $$
declare
  new_row jsonb := given || jsonb_build_object('id', row_id);
  columns text := (
    select string_agg(format('%I', attname), ', ') from pg_catalog.pg_attribute
    where attrelid = format('public.%I', target)::regclass and new_row ? attname
      and not (attnotnull and atthasdef and new_row -> attname = 'null')
  );
  inserted integer;
begin
  execute format(
    'insert into public.%1$I (%2$s) select %2$s from jsonb_populate_record(null::public.%1$I, $1)
     on conflict (id) do nothing',
    target, columns
  )
  using new_row;
  get diagnostics inserted = row_count;
  return inserted > 0;
end
$$;

-- A device checks this too, but two offline desks can each use the same number.
create function private.check_is_free(target text, row_id uuid, field text, number text) returns void
language plpgsql set search_path = ''
as $$
declare
  is_taken boolean;
begin
  perform pg_advisory_xact_lock(hashtext('unique fields'));
  -- A row that already has the number keeps it, even if QuickBase has given it to another row too.
  execute format(
    $query$
      select bool_and(id <> $1) filter (where id = $1 or to_jsonb(t) ->> 'deleted_at' is null)
      from public.%I as t where upper(%I) = upper($2)
    $query$,
    target, field
  )
  into is_taken
  using row_id, number;

  if is_taken then
    perform private.refuse(format('Someone else has just used the number %s. Choose another number.', number));
  end if;
end
$$;

-- Checks unique fields and references first, so that the user sees a plain message and not a constraint's.
create function private.check_fields(target text, row_id uuid, edit jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  field record;
begin
  for field in
    select key as name, value as rules, edit ->> key as given
    from jsonb_each(private.declaration_of(target) -> 'fields')
    where edit ->> key is not null
  loop
    if field.rules ? 'unique' then
      perform private.check_is_free(target, row_id, field.name, field.given);
    end if;
    if field.rules ? 'references' and not private.can_see_row(field.rules ->> 'references', field.given::uuid) then
      perform private.wait_for(format('The server does not have that %s yet.', lower(field.rules ->> 'label')));
    end if;
  end loop;
end
$$;

create function private.create_row(target text, row_id uuid, fields jsonb, base_version integer)
returns integer
language plpgsql set search_path = ''
as $$
declare
  declaration jsonb := private.declaration_of(target);
  entry jsonb := private.entered(target, fields);
  stamps jsonb := jsonb_build_object(
    'created_at', private.edit_time(), 'created_by', auth.uid(), 'author_name', private.name_of(auth.uid())
  );
begin
  if declaration ->> 'edited_by' = 'owner' then
    stamps := stamps || jsonb_build_object(declaration ->> 'owner', auth.uid());
  elsif declaration ->> 'edited_by' = 'field' and not private.has_desk('dispatch') then
    perform private.require_field_rights(target, entry);
    -- If the author may no longer read the row, this takes it off their device. Otherwise the pull ignores it.
    insert into public.sync_removals (table_name, row_id, user_id) values (target, row_id, auth.uid());
  else
    perform private.require_desk(declaration ->> 'desk');
  end if;
  perform private.check_fields(target, row_id, entry);
  if private.insert_row(target, row_id, entry || stamps) then
    return private.locked_row(target, row_id) ->> 'version';
  end if;
  return private.editable_row(target, row_id) ->> 'version';
end
$$;

create function private.require_field_rights(target text, given jsonb) returns void
language sql stable set search_path = ''
as $$
  select private.refuse('That belongs to a site where you have had no ticket.')
  where not private.has_desk('dispatch') and private.may_edit_in_field(target, given) is not true
$$;

-- Locks and returns the row. Refuses if the caller may not edit it.
create function private.editable_row(target text, row_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  declaration jsonb := private.declaration_of(target);
  stored jsonb := private.locked_row(target, row_id);
begin
  if declaration ->> 'edited_by' = 'field' then
    perform private.require_field_rights(target, stored) where stored is not null;
  elsif declaration ->> 'edited_by' is distinct from 'owner' then
    perform private.require_desk(declaration ->> 'desk');
  elsif (stored ->> (declaration ->> 'owner'))::uuid <> auth.uid() then
    perform private.refuse('That record belongs to someone else.');
  end if;

  if stored is null then
    perform private.wait_for(format('The server does not have that %s yet.', declaration ->> 'noun'));
  end if;
  return stored;
end
$$;

-- For each field, the edit that arrives last wins.
create function private.update_row(target text, row_id uuid, fields jsonb, base_version integer)
returns integer
language plpgsql set search_path = ''
as $$
declare
  stored jsonb := private.editable_row(target, row_id);
  edit jsonb := private.differing_fields(private.entered(target, fields), stored);
begin
  if stored ->> 'deleted_at' is not null then
    perform private.refuse('That record has been deleted in QuickBase.');
  end if;

  perform private.check_fields(target, row_id, edit);
  perform private.write_fields(target, row_id, private.note_clashes(target, stored, edit, base_version));
  return private.locked_row(target, row_id) ->> 'version';
end
$$;
