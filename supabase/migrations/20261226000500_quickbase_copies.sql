-- Tickets and jobs are made and changed on both sides. Each is merged against a copy of what
-- QuickBase last held.
drop function
  public.quickbase_unsent_tickets,
  public.quickbase_confirm_tickets,
  private.mirror_ticket,
  private.save_ticket_copy,
  private.unsent_ticket_fields;
drop function private.note_ticket_change cascade;

alter table private.quickbase_ticket_copies rename to quickbase_copies;
alter table private.quickbase_copies rename column ticket_id to row_id;
alter table private.quickbase_copies
  drop constraint quickbase_ticket_copies_ticket_id_fkey,
  add column table_name text not null default 'service_tickets',
  -- What was last handed over for sending, and not confirmed. QuickBase may have it or not.
  add column offered jsonb not null default '{}';

create function private.quickbase_fields(target text) returns text[]
language sql immutable set search_path = ''
as $$
  select array_replace(
    array_replace(private.office_fields(target), 'assigned_to', 'assigned_employee_id'),
    'job_id',
    'quickbase_job_id'
  )
$$;

create function private.unsent_fields(stored jsonb, copy jsonb) returns jsonb
language sql immutable set search_path = ''
as $$ select private.differing_fields(private.pick(stored, private.keys_of(copy)), copy) $$;

create function private.save_copy(target text, stored jsonb, new_copy jsonb) returns void
language plpgsql set search_path = ''
as $$
begin
  insert into private.quickbase_copies as known (row_id, table_name, copy, unsent)
  values ((stored ->> 'id')::uuid, target, new_copy, private.unsent_fields(stored, new_copy))
  on conflict (row_id) do update set copy = excluded.copy, unsent = excluded.unsent, offered = '{}'
  where (known.copy, known.unsent, known.offered) <> (excluded.copy, excluded.unsent, '{}');
end
$$;

-- A row that was made here starts from a blank copy, so all that it holds is unsent.
create function private.blank_copy(target text) returns jsonb
language sql immutable set search_path = ''
as $$ select jsonb_object_agg(field, null) from unnest(private.quickbase_fields(target)) as field $$;

select private.save_copy('jobs', to_jsonb(jobs), private.pick(to_jsonb(jobs), private.quickbase_fields('jobs')))
from public.jobs
where quickbase_record_id is not null;

select private.save_copy('service_tickets', to_jsonb(ticket), private.blank_copy('service_tickets'))
from public.service_tickets as ticket
where quickbase_record_id is null;

create function private.note_unsent() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if tg_op = 'UPDATE' then
    update private.quickbase_copies set unsent = private.unsent_fields(to_jsonb(new), copy)
    where row_id = new.id;
  elsif new.quickbase_record_id is null then
    perform private.save_copy(tg_table_name, to_jsonb(new), private.blank_copy(tg_table_name));
  end if;
  return null;
end
$$;

create trigger note_unsent after insert or update on public.service_tickets
for each row execute function private.note_unsent();

create trigger note_unsent after insert or update on public.jobs
for each row execute function private.note_unsent();

-- Tickets and forms that went to QuickBase before what they name can now be linked to it there.
create function private.pass_on_record_id() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if tg_table_name = 'jobs' then
    update public.service_tickets set quickbase_job_id = new.quickbase_record_id where job_id = new.id;
  end if;

  update public.submission_deliveries set
    state = 'pending',
    next_attempt_at = private.app_now(),
    delivered_parts = array_remove(delivered_parts, 'header')
  where id in (select id from public.form_submissions where ticket_id = new.id or job_id = new.id);
  return null;
end
$$;

create index on public.service_tickets (job_id);
create index on public.form_submissions (job_id);

create trigger pass_on_record_id after update on public.jobs
for each row when (old.quickbase_record_id is distinct from new.quickbase_record_id)
execute function private.pass_on_record_id();

create trigger pass_on_record_id after update on public.service_tickets
for each row when (old.quickbase_record_id is distinct from new.quickbase_record_id)
execute function private.pass_on_record_id();
