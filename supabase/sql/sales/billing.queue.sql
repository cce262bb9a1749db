-- A completed ticket waits to be billed, and waits again after any change to what it is billed for.

create function private.queue_for_billing(ticket uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  insert into public.billings as stored (id, completed_at, is_waiting)
  select id, coalesce(completed_at, private.arrival_time()), not private.is_back_as_billed(ticket)
  from public.service_tickets
  where id = ticket and (status = 'completed' or exists (select from public.billings where id = ticket))
  on conflict (id) do update set revision = stored.revision + 1, is_waiting = excluded.is_waiting;
end
$$;

-- The argument is the column that names the ticket.
create function private.queue_ticket_of_row() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.queue_for_billing(ticket::uuid)
  from (select to_jsonb(old) ->> tg_argv[0] union select to_jsonb(new) ->> tg_argv[0]) as named (ticket)
  where ticket is not null;
  return null;
end
$$;

-- A ticket that is already completed when it is imported or synced is not billed unless work is recorded on it.
create function private.queue_completed_ticket() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  -- A ticket that is completed a second time was reopened for its return visit, which is now done.
  update public.return_visits set is_settled = true
  where ticket_id = new.id and created_at < (select completed_at from public.billings where id = new.id);
  perform private.queue_for_billing(new.id);
  update public.billings set completed_at = new.completed_at where id = new.id;
  return null;
end
$$;

create trigger queue_for_billing after update on public.service_tickets
for each row when (old.status <> 'completed' and new.status = 'completed')
execute function private.queue_completed_ticket();

create trigger queue_for_billing after insert on public.time_cards
for each row when (new.ticket_id is not null) execute function private.queue_ticket_of_row('ticket_id');

create trigger queue_again after update on public.time_cards
for each row when (
  old.ticket_id is distinct from new.ticket_id or old.kind is distinct from new.kind
  or old.total_hours is distinct from new.total_hours or old.voided_at is distinct from new.voided_at
  or old.clock_in is distinct from new.clock_in or old.clock_out is distinct from new.clock_out
)
execute function private.queue_ticket_of_row('ticket_id');

create trigger queue_for_billing after insert on public.part_uses
for each row execute function private.queue_ticket_of_row('ticket_id');

create trigger queue_again after update on public.part_uses
for each row when (
  old.ticket_id is distinct from new.ticket_id or old.part_id is distinct from new.part_id
  or old.quantity is distinct from new.quantity or old.is_void is distinct from new.is_void
)
execute function private.queue_ticket_of_row('ticket_id');

create trigger queue_for_billing after insert or update of ticket_id, day, miles, cents, is_void on public.expenses
for each row execute function private.queue_ticket_of_row('ticket_id');

create trigger queue_for_billing after insert on public.inspections
for each row execute function private.queue_ticket_of_row('ticket_id');

create trigger queue_again after update on public.inspections
for each row when (
  old.ticket_id is distinct from new.ticket_id or old.equipment_id is distinct from new.equipment_id
  or old.is_amended is distinct from new.is_amended
)
execute function private.queue_ticket_of_row('ticket_id');

create trigger queue_for_billing after insert or update of ticket_id, is_approved on public.quote_answers
for each row execute function private.queue_ticket_of_row('ticket_id');

create trigger queue_for_billing after insert or update of price, is_taxable on public.prices
for each row when (new.scope_id is not null) execute function private.queue_ticket_of_row('scope_id');

create function private.set_billing_terms(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
begin
  perform private.require_admin();
  if private.locked_row('billings', row_id) is null then
    perform private.wait_for('The server does not have that ticket as completed yet.');
  end if;
  perform private.check_fields('billings', row_id, fields);
  perform private.write_fields(
    'billings', row_id, private.entered('billings', fields) || '{"predates_billing": false}'
  );
  perform private.queue_for_billing(row_id);
  return (select version from public.billings where id = row_id);
end
$$;

create trigger record_history after update of basis, customer_id, po_number on public.billings
for each row when (old.version <> new.version) execute function private.record_history();

insert into private.operation_kinds (kind, format, handler) values
  ('billing.set_terms', 1, 'set_billing_terms');
