-- Writes the given columns of one row. True if anything changed.
create function private.upsert_mirrored(table_name text, incoming jsonb) returns boolean
language plpgsql set search_path = ''
as $$
declare
  columns text;
  stored_values text;
  new_values text;
  written integer;
begin
  select
    string_agg(format('%I', key), ', '),
    string_agg(format('stored.%I', key), ', '),
    string_agg(format('excluded.%I', key), ', ')
  into columns, stored_values, new_values
  from jsonb_object_keys(incoming) as key;

  execute format(
    'insert into public.%1$I as stored (%2$s)
     select %2$s from jsonb_populate_record(null::public.%1$I, $1)
     on conflict (id) do update set (%2$s) = row(%4$s)
     where row(%3$s) is distinct from row(%4$s)',
    table_name, columns, stored_values, new_values
  )
  using incoming;

  get diagnostics written = row_count;
  return written > 0;
end
$$;

-- A canceled ticket leaves the tablets as a deleted one does, unless it is completed. A ticket is "held" if it is on
-- hold or its status has no mapping yet: an existing one stays, marked, and for a new one this returns null.
create function private.as_withheld(incoming jsonb, withheld text) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  stored public.service_tickets;
begin
  select * into stored from public.service_tickets where id = (incoming ->> 'id')::uuid;
  if not found and withheld = 'held' then
    return null;
  end if;
  return incoming || jsonb_build_object('deleted_at', coalesce(
    stored.deleted_at,
    case when withheld = 'cancelled' and stored.status is distinct from 'completed' then private.app_now() end
  ));
end
$$;

-- `item` is {record_id, name, key} with a `row`, an `error` or both. True if our row changed.
create function private.mirror_record(source_name text, table_name text, item jsonb)
returns boolean
language plpgsql set search_path = ''
as $$
declare
  cause text := item ->> 'error';
  has_changed boolean := false;
  withheld text := item -> 'row' ->> 'withheld';
  incoming jsonb := (item -> 'row') - '{portal_key, withheld}'::text[] || jsonb_build_object(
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
        incoming := incoming || jsonb_strip_nulls(jsonb_build_object('id', known_id));
        if withheld is not null then
          incoming := private.as_withheld(incoming, withheld);
        end if;
        if incoming is not null then
          has_changed := private.merge_from_quickbase(table_name, incoming);
        end if;
      else
        has_changed := private.upsert_mirrored(table_name, incoming);
      end if;
    exception when data_exception or integrity_constraint_violation then
      cause := sqlerrm;
    end;
  end if;

  insert into private.quickbase_records as known (source, record_id, key, error)
  values (source_name, (item ->> 'record_id')::integer, item ->> 'key', item ->> 'name' || ': ' || cause)
  on conflict (source, record_id) do update set
    key = excluded.key,
    error = excluded.error,
    is_missing = false,
    is_logged = known.is_logged and known.error is not distinct from excluded.error
  where known.is_missing or (known.key, known.error) is distinct from (excluded.key, excluded.error);
  return has_changed;
end
$$;

-- `stretch` is {after, through, present}: the only record ids that QuickBase has in that range.
create function private.note_missing(source_name text, stretch jsonb) returns void
language sql set search_path = ''
as $$
  update private.quickbase_records set is_missing = true
  where source = source_name
    and record_id > (stretch ->> 'after')::integer
    and record_id <= (stretch ->> 'through')::integer
    and record_id not in (select jsonb_array_elements_text(stretch -> 'present')::integer)
    and not is_missing
$$;

-- Stores one page together with the position after it, so that a run can resume.
-- `page` is {source, table, position, finished} with any of `records`, `stretch` and `errors`.
create function public.quickbase_save_page(run_lease uuid, page jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  run_log uuid := private.leased_run_log(run_lease);
  source_name text := page ->> 'source';
  table_name text := page ->> 'table';
  changed integer := 0;
  item jsonb;
begin
  for item in select jsonb_array_elements(page -> 'records') loop
    changed := changed + private.mirror_record(source_name, table_name, item)::integer;
  end loop;
  if page ? 'stretch' then
    perform private.note_missing(source_name, page -> 'stretch');
  end if;

  insert into private.quickbase_positions (source, position)
  values (source_name, page -> 'position')
  on conflict (source) do update set position = excluded.position;

  update private.quickbase_run
  set finished_sources = finished_sources || source_name
  where (page ->> 'finished')::boolean;

  perform private.log_run_progress(
    run_log,
    changed,
    array(select jsonb_array_elements_text(page -> 'errors'))
  );
end
$$;

create function public.quickbase_known_records(source_name text) returns jsonb
language sql stable security definer set search_path = ''
as $$
  select jsonb_build_object(
    'present', count(*) filter (where not is_missing),
    'missing', count(*) filter (where is_missing),
    'isHeld', exists (select from public.quickbase_questions where id = private.mirrored_id('missing', source_name))
  )
  from private.quickbase_records where source = source_name
$$;

create function public.quickbase_option_sources() returns jsonb
language sql stable security definer set search_path = ''
as $$
  select coalesce(jsonb_agg(distinct option_source), '[]')
  from public.form_template_lines
  where option_source is not null and is_active and deleted_at is null
$$;
