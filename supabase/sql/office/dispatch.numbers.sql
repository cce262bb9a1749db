-- The server refuses a desk a number that is in use, but cannot refuse QuickBase one. When that
-- leaves two tickets or two jobs with one number, it is a clash.

create function private.number_column(target text) returns text
language sql immutable set search_path = ''
as $$ select case target when 'jobs' then 'job_number' else 'ticket_number' end $$;

create view private.numbers_in_use as
  select 'service_tickets' as table_name, id, ticket_number as number,
    id is distinct from private.mirrored_id('assignments', quickbase_record_id::text) as is_made_here
  from public.service_tickets
  where deleted_at is null
  union all
  select 'jobs', id, job_number,
    id is distinct from private.mirrored_id('jobs', quickbase_record_id::text)
  from public.jobs
  where deleted_at is null;

-- `row_id` was numbered at a desk. Two that QuickBase numbered by itself are its own affair.
create view private.number_twins as
  select ours.table_name, ours.id as row_id, twin.id as twin_id, ours.number
  from private.numbers_in_use as ours
  join private.numbers_in_use as twin
    on twin.table_name = ours.table_name and upper(twin.number) = upper(ours.number) and twin.id <> ours.id
  where ours.is_made_here or exists (
    select from public.row_history
    where row_id = ours.id
      and changed_by is not null
      and new_values ->> private.number_column(ours.table_name) = ours.number
  );

-- The number is given so that both sides are found by its index.
create function private.note_twins_of(changed uuid, its_number text) returns void
language plpgsql set search_path = ''
as $$
begin
  insert into public.clashes (table_name, row_id, twin_id, field, kept_label, kept_by, lost_label, lost_by)
  select distinct on (least(row_id, twin_id), greatest(row_id, twin_id))
    table_name, row_id, twin_id, private.number_column(table_name), number, 'QuickBase', number, 'the office'
  from private.number_twins as pair
  where upper(number) = upper(its_number) and changed in (row_id, twin_id) and not exists (
    select from public.clashes as known
    where (known.row_id, known.twin_id) in ((pair.row_id, pair.twin_id), (pair.twin_id, pair.row_id))
  );
end
$$;

-- Renumbering or deleting either of the two, here or in QuickBase, settles their clash.
create function private.watch_number() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  is_shared boolean;
begin
  if tg_op = 'UPDATE' then
    delete from public.clashes where twin_id = new.id or (row_id = new.id and twin_id is not null);
  end if;

  -- A first sync brings thousands of rows, and nearly all need only this one look in an index.
  if tg_table_name = 'jobs' then
    is_shared := (select count(*) > 1 from public.jobs where upper(job_number) = upper(new.job_number));
  else
    is_shared := (
      select count(*) > 1 from public.service_tickets where upper(ticket_number) = upper(new.ticket_number)
    );
  end if;
  if is_shared then
    perform private.note_twins_of(new.id, to_jsonb(new) ->> private.number_column(tg_table_name));
  end if;
  return null;
end
$$;

create trigger watch_new_number after insert on public.service_tickets
for each row execute function private.watch_number();

create trigger watch_new_number after insert on public.jobs
for each row execute function private.watch_number();

-- Named to fire after `record_history`, which says who gave the number.
create trigger watch_number after update on public.service_tickets
for each row
when ((upper(old.ticket_number), old.deleted_at) is distinct from (upper(new.ticket_number), new.deleted_at))
execute function private.watch_number();

create trigger watch_number after update on public.jobs
for each row
when ((upper(old.job_number), old.deleted_at) is distinct from (upper(new.job_number), new.deleted_at))
execute function private.watch_number();
