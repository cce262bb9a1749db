-- Takes one job or assignment from QuickBase. True if our row changed.
create function private.merge_from_quickbase(target text, incoming jsonb) returns boolean
language plpgsql set search_path = ''
as $$
declare
  target_id uuid := incoming ->> 'id';
  theirs jsonb := private.pick(incoming, private.quickbase_fields(target));
  stored jsonb := private.locked_row(target, target_id);
  base jsonb;
  taken jsonb;
  field text;
  editor text;
  has_changed boolean;
begin
  -- An offer of ours that arrived, though its reply did not, is no edit of theirs.
  select copy || (offered - private.keys_of(private.differing_fields(offered, theirs)))
  into base
  from private.quickbase_copies
  where row_id = target_id;

  if stored is not null then
    taken := private.differing_fields(theirs, base);

    for field in select jsonb_object_keys(private.unsent_fields(stored, base)) loop
      continue when not taken ? field or taken -> field = stored -> field;
      editor := coalesce(nullif(private.rival_editor(target_id, 0, array[field]), 'QuickBase'), 'the office');

      -- QuickBase's value is the later arrival and wins, but it does not undo finished work.
      if field = 'status' and stored ->> field = 'completed' then
        perform private.record_overruled(target, stored, private.pick(taken, array[field]));
        perform private.note_clash(target, target_id, field, 'completed', editor, taken ->> field, 'QuickBase');
        taken := taken - field;
      else
        perform private.note_clash(target, target_id, field, taken ->> field, 'QuickBase', stored ->> field, editor);
      end if;
      if stored ? 'flags' then
        taken := taken || jsonb_build_object(
          'flags',
          private.with_flags(array(select jsonb_array_elements_text(stored -> 'flags')), '{conflict}')
        );
      end if;
    end loop;

    incoming := private.pick(stored, private.keys_of(incoming))
      || taken
      || private.pick(incoming, '{quickbase_record_id,deleted_at}');
  end if;
  has_changed := private.upsert_mirrored(target, incoming);

  -- A field that could not be read is absent from `theirs`, and counts as unchanged.
  stored := private.locked_row(target, target_id);
  perform private.save_copy(
    target,
    stored,
    private.pick(stored, private.quickbase_fields(target)) || coalesce(base, '{}') || theirs
  );
  return has_changed;
end
$$;

-- A record that was made here has its row's id as its Portal Key. Null for any other new record.
create function private.row_of_record(target text, record_id integer, portal_key text) returns uuid
language plpgsql stable set search_path = ''
as $$
begin
  return coalesce(
    case target
      when 'jobs' then (select id from public.jobs where quickbase_record_id = record_id)
      else (select id from public.service_tickets where quickbase_record_id = record_id)
    end,
    substring(lower(portal_key) from '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$')::uuid
  );
end
$$;

-- `item` is {record_id, name} with a `row`, an `error` or both. True if our row changed.
create or replace function private.mirror_record(source_name text, table_name text, item jsonb)
returns boolean
language plpgsql set search_path = ''
as $$
declare
  cause text := item ->> 'error';
  has_changed boolean := false;
  incoming jsonb := (item -> 'row') - 'portal_key' || jsonb_build_object(
    'id', private.mirrored_id(source_name, item ->> 'record_id'),
    'quickbase_record_id', item -> 'record_id',
    'deleted_at', null
  );
  known_id uuid;
begin
  if item ? 'row' then
    begin
      if table_name in ('jobs', 'service_tickets') then
        known_id := private.row_of_record(
          table_name,
          (item ->> 'record_id')::integer,
          item -> 'row' ->> 'portal_key'
        );
        has_changed := private.merge_from_quickbase(
          table_name,
          incoming || jsonb_strip_nulls(jsonb_build_object('id', known_id))
        );
      else
        has_changed := private.upsert_mirrored(table_name, incoming);
      end if;
    exception when data_exception or integrity_constraint_violation then
      cause := sqlerrm;
    end;
  end if;

  insert into private.quickbase_records as known (source, record_id, error)
  values (source_name, (item ->> 'record_id')::integer, item ->> 'name' || ': ' || cause)
  on conflict (source, record_id) do update set error = excluded.error, is_logged = false
  where known.error is distinct from excluded.error;
  return has_changed;
end
$$;

-- `stretch` is {after, through, present}: the only record ids that QuickBase has in that range.
create or replace function private.mirror_deletions(source_name text, table_name text, stretch jsonb)
returns integer
language plpgsql set search_path = ''
as $$
declare
  gone uuid[];
begin
  with forgotten as (
    delete from private.quickbase_records
    where source = source_name
      and record_id > (stretch ->> 'after')::integer
      and record_id <= (stretch ->> 'through')::integer
      and record_id not in (select jsonb_array_elements_text(stretch -> 'present')::integer)
    returning record_id
  )
  select array_agg(
    case
      when table_name in ('jobs', 'service_tickets') then private.row_of_record(table_name, record_id, null)
      else private.mirrored_id(source_name, record_id::text)
    end
  )
  into gone
  from forgotten;

  execute format('update public.%I set deleted_at = private.app_now() where id = any ($1)', table_name)
  using gone;

  perform private.note_clash(copies.table_name, row_id, key, null, 'QuickBase', value, 'the office')
  from private.quickbase_copies as copies, jsonb_each_text(unsent)
  where row_id = any (gone);

  return coalesce(cardinality(gone), 0);
end
$$;
