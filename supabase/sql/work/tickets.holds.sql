-- A ticket can be put on hold until a date, or canceled. A canceled one leaves the tablets as a deleted one does.

-- The app has this rule too, as `HAS_WORK`. holds.test.ts checks that they agree.
create function private.has_work(ticket uuid) returns boolean
language sql stable set search_path = ''
as $$
  select exists (select from public.time_cards where ticket_id = ticket and voided_at is null)
    or exists (select from public.inspections where ticket_id = ticket)
    or exists (select from public.part_uses where ticket_id = ticket and not is_void)
    or exists (select from public.expenses where ticket_id = ticket and not is_void)
$$;

-- Work that was done stands, so completing a canceled ticket brings it back.
create function private.with_cancellation(old public.service_tickets, new public.service_tickets)
returns public.service_tickets
language plpgsql set search_path = ''
as $$
begin
  if new.status = 'completed' then
    new.cancel_reason := null;
    new.hold_reason := null;
    new.hold_until := null;
  end if;
  if new.cancel_reason is not null then
    new.deleted_at := coalesce(old.deleted_at, private.app_now());
  elsif old.cancel_reason is not null then
    new.deleted_at := null;
    new.quickbase_status := null;
    new.is_withdrawn := false;
    new.is_newly_withdrawn := false;
  end if;
  return new;
end
$$;

create function private.note_overruled_cancellation() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.clashes (id, table_name, row_id, field, kept_label, kept_by, lost_label, lost_by)
  values (
    private.clash_id(tg_table_name, new.id, 'canceled ' || old.cancel_reason), tg_table_name, new.id, 'status',
    new.status, coalesce(private.name_of(auth.uid()), 'QuickBase'), 'Canceled: ' || old.cancel_reason, 'the office'
  )
  on conflict do nothing;
  return null;
end
$$;

create trigger note_overruled_cancellation after update on public.service_tickets
for each row when (old.cancel_reason is not null and new.status <> old.status)
execute function private.note_overruled_cancellation();

create function private.ticket_for_dispatch(ticket_id uuid) returns public.service_tickets
language plpgsql set search_path = ''
as $$
declare
  ticket public.service_tickets;
begin
  perform private.require_desk('dispatch');
  select * into ticket from public.service_tickets where id = private.current_ticket(ticket_id) for update;
  if not found then
    perform private.wait_for('The server does not have that ticket yet.');
  end if;
  return ticket;
end
$$;

create function private.reason_given(fields jsonb, name text) returns text
language sql stable set search_path = ''
as $$
  select private.refuse('The reason can have at most 1,000 characters.') where length(fields ->> name) > 1000;
  select nullif(trim(fields ->> name), '');
$$;

-- With no reason, this brings the ticket back.
create function private.cancel_ticket(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  ticket public.service_tickets := private.ticket_for_dispatch(row_id);
  reason text := private.reason_given(fields, 'cancel_reason');
begin
  if reason is not null and ticket.status = 'completed' then
    perform private.refuse('This ticket has been completed, so it cannot be canceled.');
  end if;
  update public.service_tickets set cancel_reason = reason, is_withdrawn = false, is_newly_withdrawn = false
  where id = ticket.id and (deleted_at is null or cancel_reason is not null);
  return (select version from public.service_tickets where id = ticket.id);
end
$$;

-- With no reason, this ends the hold.
create function private.hold_ticket(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  ticket public.service_tickets := private.ticket_for_dispatch(row_id);
  reason text := private.reason_given(fields, 'hold_reason');
  until date := case when reason is not null then fields ->> 'hold_until' end;
begin
  if reason is not null and (until between '2000-01-01' and '2099-12-31') is not true then
    perform private.refuse('A hold needs a date between the years 2000 and 2099.');
  end if;
  update public.service_tickets set hold_reason = reason, hold_until = until, dispatched_at = private.app_now()
  where id = ticket.id;
  return (select version from public.service_tickets where id = ticket.id);
end
$$;

-- The office has seen that a technician opened it, or that it was withdrawn.
create function private.mark_ticket_seen(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  ticket public.service_tickets := private.ticket_for_dispatch(row_id);
begin
  update public.service_tickets set is_new_call_out = false, is_newly_withdrawn = false where id = ticket.id;
  return (select version from public.service_tickets where id = ticket.id);
end
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('ticket.cancel', 1, 'cancel_ticket'),
  ('ticket.hold', 1, 'hold_ticket'),
  ('ticket.mark_seen', 1, 'mark_ticket_seen');
