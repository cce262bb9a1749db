-- An import travels in batches, each of them one operation.
create table public.import_batches (
  id uuid primary key,
  file_name text not null,
  imported_by uuid references public.profiles on delete set null,
  imported_at timestamptz not null
);
alter table public.import_batches enable row level security;
call private.sync_table('import_batches');

create policy "admins read" on public.import_batches
for select to authenticated using ((select private.is_admin()));

-- A number that is already in use is left as it is, so a second import adds nothing.
create function private.import_batch(row_id uuid, fields jsonb, base_version integer)
returns integer
language plpgsql set search_path = ''
as $$
declare
  item jsonb;
  job uuid;
begin
  perform private.require_admin();
  if jsonb_array_length(fields -> 'jobs') + jsonb_array_length(fields -> 'tickets') > 500 then
    perform private.refuse('A batch of an import can hold at most 500 rows.');
  end if;
  -- Or two imports of one number could each miss the other.
  perform pg_advisory_xact_lock(hashtext('ticket and job numbers'));

  for item in select jsonb_array_elements(fields -> 'jobs') loop
    continue when exists (
      select from public.jobs
      where upper(job_number) = upper(item ->> 'job_number') and deleted_at is null
    );
    perform private.insert_job((item ->> 'id')::uuid, item);
  end loop;

  for item in select jsonb_array_elements(fields -> 'tickets') loop
    continue when exists (
      select from public.service_tickets
      where upper(ticket_number) = upper(item ->> 'ticket_number') and deleted_at is null
    );

    -- By number too, because the job that the device made may have been one of those left out.
    select id into job from public.jobs
    where upper(job_number) = upper(item ->> 'job_number') and deleted_at is null
    order by id::text = item ->> 'job_id' desc
    limit 1;
    perform private.insert_ticket(
      (item ->> 'id')::uuid,
      item || jsonb_strip_nulls(jsonb_build_object('job_id', job))
    );
  end loop;

  insert into public.import_batches (id, file_name, imported_by, imported_at)
  values (row_id, left(fields ->> 'file_name', 200), auth.uid(), private.edit_time())
  on conflict (id) do nothing;
  return (select version from public.import_batches where id = row_id);
end
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('import.batch', 1, 'import_batch');
