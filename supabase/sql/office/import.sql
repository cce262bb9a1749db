-- Returns the versions of the rows that were added. A number in use is skipped, so a second import adds nothing.
create function private.import_batch(row_id uuid, fields jsonb, base_version integer)
returns jsonb
language plpgsql set search_path = ''
as $$
declare
  item jsonb;
  job uuid;
  taken jsonb;
  all_taken jsonb := '[]';
  versions jsonb := '{}';
begin
  perform private.require_desk('dispatch');
  if jsonb_array_length(fields -> 'jobs') + jsonb_array_length(fields -> 'tickets') > 500 then
    perform private.refuse('A batch of an import can hold at most 500 rows.');
  end if;
  -- Without the lock, two imports could each add the same number.
  perform pg_advisory_xact_lock(hashtext('unique fields'));

  for item in select jsonb_array_elements(fields -> 'jobs') loop
    taken := private.taken_number('jobs', (item ->> 'id')::uuid, item ->> 'job_number', item ->> 'job_name');
    all_taken := all_taken || coalesce(taken, '[]');
    continue when taken is not null;
    versions := versions
      || jsonb_build_object(item ->> 'id', private.create_row('jobs', (item ->> 'id')::uuid, item, 0));
  end loop;

  for item in select jsonb_array_elements(fields -> 'tickets') loop
    taken := private.taken_number('tickets', (item ->> 'id')::uuid, item ->> 'ticket_number', item ->> 'title');
    all_taken := all_taken || coalesce(taken, '[]');
    continue when taken is not null;

    -- Look the job up by number, because the job that the device created may have been skipped above.
    select id into job from public.jobs
    where upper(job_number) = upper(item ->> 'job_number') and deleted_at is null
    order by id::text = item ->> 'job_id' desc
    limit 1;
    item := item - 'job_number' || jsonb_strip_nulls(jsonb_build_object('job_id', job));
    versions := versions
      || jsonb_build_object(item ->> 'id', private.create_row('service_tickets', (item ->> 'id')::uuid, item, 0));
  end loop;

  insert into public.import_batches (id, file_name, imported_by, imported_at, taken_numbers)
  values (row_id, left(fields ->> 'file_name', 200), auth.uid(), private.edit_time(), all_taken)
  on conflict (id) do nothing;
  return versions || jsonb_build_object(row_id, (select version from public.import_batches where id = row_id));
end
$$;

-- Null if the row can be added. An imported row's id follows from its number, so the id may be in
-- use too, by another desk's row that has since been renumbered or deleted.
create function private.taken_number(kind text, row_id uuid, number text, own_title text)
returns jsonb
language sql stable set search_path = ''
as $$
  with holders as (
    select id, job_number as held, job_name as title, deleted_at
    from public.jobs where kind = 'jobs'
    union all
    select id, ticket_number, title, deleted_at
    from public.service_tickets where kind = 'tickets'
  ),
  kept as (
    select case when upper(held) = upper(number) and deleted_at is null then title end as title
    from holders
    where (upper(held) = upper(number) and deleted_at is null) or id = row_id
  )
  select jsonb_build_object(
    'kind', kind, 'number', number, 'title', own_title, 'kept_title', min(title)
  )
  from kept
  having count(*) > 0
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('import.batch', 1, 'import_batch');
