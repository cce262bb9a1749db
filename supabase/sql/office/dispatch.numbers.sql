-- The server refuses a number that is in use when it comes from a desk, but cannot refuse one from QuickBase.
-- If that leaves two tickets or two jobs with the same number, it is a clash.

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

-- `row_id` got its number at a desk. Two records that were both numbered in QuickBase are not a clash.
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

-- The number is passed in so that its index finds both records.
create function private.note_twins_of(changed uuid, its_number text) returns void
language plpgsql set search_path = ''
as $$
begin
  insert into public.clashes (id, table_name, row_id, twin_id, field, kept_label, kept_by, lost_label, lost_by)
  select distinct on (least(row_id, twin_id), greatest(row_id, twin_id))
    private.clash_id(table_name, changed, concat_ws(' ', row_id, twin_id)),
    table_name, row_id, twin_id, private.number_column(table_name), number, 'QuickBase', number, 'the office'
  from private.number_twins as pair
  where upper(number) = upper(its_number) and changed in (row_id, twin_id) and not exists (
    select from public.clashes as known
    where (known.row_id, known.twin_id) in ((pair.row_id, pair.twin_id), (pair.twin_id, pair.row_id))
  );
end
$$;

create function private.watch_new_number() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  is_shared boolean;
begin
  -- A first sync brings thousands of rows, and nearly all of them need only this one index lookup.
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
for each row execute function private.watch_new_number();

create trigger watch_new_number after insert on public.jobs
for each row execute function private.watch_new_number();

-- Renumbering or deleting either record, here or in QuickBase, resolves its clash, and may cause a new one.
create function private.watch_changed_number() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  delete from public.clashes where twin_id = new.row_id or (row_id = new.row_id and twin_id is not null);
  perform private.note_twins_of(
    new.row_id, private.locked_row(new.table_name, new.row_id) ->> private.number_column(new.table_name)
  );
  return null;
end
$$;

-- This watches the history and not the row, because the history says who changed the number.
create trigger watch_changed_number after insert on public.row_history
for each row when (
  new.table_name in ('jobs', 'service_tickets') and new.outcome = 'applied' and (
    new.new_values ? 'deleted_at'
    or upper(new.old_values ->> 'job_number') <> upper(new.new_values ->> 'job_number')
    or upper(new.old_values ->> 'ticket_number') <> upper(new.new_values ->> 'ticket_number')
  )
)
execute function private.watch_changed_number();
