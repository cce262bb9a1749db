-- A tablet has no quotes, contracts or other people's time cards. So each crew member gets a summary of the
-- ticket, from which their Service Report takes the purchase order and the rest of the crew's time.

-- The app has this rule too, as `purchaseOrderOf`. billing-agreement.test.ts checks that they agree.
create function private.purchase_order_of(ticket uuid) returns text
language sql stable set search_path = ''
as $$
  select coalesce(
    (select po_number from public.billings where id = ticket),
    (
      select po_number from public.quote_answers
      where ticket_id = ticket and po_number is not null order by line_id limit 1
    ),
    (
      select string_agg(po_number, ', ' order by starts_on desc, id) from (
        select distinct on (contract.po_number) contract.po_number, contract.starts_on, contract.id
        from public.contracts as contract
        where id in (
          select contract_id from public.dues join public.schedules on schedules.id = schedule_id
          where ticket_id = ticket and not is_withdrawn
            and site_id = (select site_id from public.service_tickets where id = ticket)
          union select contract_id from public.service_tickets where id = ticket
        )
        order by contract.po_number, contract.starts_on desc, contract.id
      ) as orders
    )
  )
$$;

-- An empty summary is not stored. Running this twice changes nothing.
create function private.summarize_ticket(ticket uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  crew uuid[] := coalesce(private.people_on(ticket), '{}');
begin
  if crew = '{}' then
    delete from public.ticket_summaries where ticket_id = ticket;
    return;
  end if;
  -- Two cards that arrive at once must each be counted in a third person's summary.
  perform pg_advisory_xact_lock(hashtextextended('summary of ' || ticket, 0));

  with wanted as (
    select private.mirrored_id(ticket::text, 'summary ' || person) as id, person, purchase_order, others.*
    from unnest(crew) as person, private.purchase_order_of(ticket) as purchase_order, lateral (
      select
        coalesce(sum(round(total_hours * 60)), 0)::integer as minutes,
        count(*) filter (where clock_out is null)::integer as clocked_in,
        to_timestamp(avg(extract(epoch from clock_in)) filter (where clock_out is null)) as since
      from public.time_cards
      where ticket_id = ticket and user_id <> person and kind = 'on_site' and voided_at is null
        -- A card that has been open for longer than this was forgotten.
        and (clock_out is not null or clock_in > private.app_now() - interval '16 hours')
    ) as others
    where purchase_order is not null or others.minutes > 0 or others.clocked_in > 0
  ),
  dropped as (
    delete from public.ticket_summaries where ticket_id = ticket and id not in (select id from wanted)
  )
  insert into public.ticket_summaries (
    id, ticket_id, user_id, purchase_order, others_minutes, others_clocked_in, clocked_in_since
  )
  select id, ticket, person, purchase_order, minutes, clocked_in, since from wanted
  on conflict (id) do update set (purchase_order, others_minutes, others_clocked_in, clocked_in_since)
    = (excluded.purchase_order, excluded.others_minutes, excluded.others_clocked_in, excluded.clocked_in_since);
end
$$;

create function private.summarize_ticket_of_card() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.summarize_ticket(ticket)
  from (select old.ticket_id union select new.ticket_id) as named (ticket)
  -- A summary counts only other people's cards, so skip a ticket whose only crew member owns this card.
  where not private.people_on(ticket) <@ array[new.user_id];
  return null;
end
$$;

create trigger summarize_ticket after insert on public.time_cards
for each row when (new.ticket_id is not null) execute function private.summarize_ticket_of_card();

create trigger summarize_ticket_again after update on public.time_cards
for each row when (
  old.ticket_id is distinct from new.ticket_id or old.kind is distinct from new.kind
  or old.clock_in is distinct from new.clock_in or old.total_hours is distinct from new.total_hours
  or old.voided_at is distinct from new.voided_at
)
execute function private.summarize_ticket_of_card();

-- The argument is the column that names the ticket.
create function private.summarize_ticket_of_row() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.summarize_ticket(ticket::uuid)
  from (select to_jsonb(old) ->> tg_argv[0] union select to_jsonb(new) ->> tg_argv[0]) as named (ticket)
  where ticket is not null;
  return null;
end
$$;

create trigger summarize_ticket after update on public.service_tickets
for each row when (old.audience <> new.audience) execute function private.summarize_ticket_of_row('id');

create trigger summarize_ticket after insert or update of ticket_id, po_number on public.quote_answers
for each row execute function private.summarize_ticket_of_row('ticket_id');

create trigger summarize_ticket after insert or delete or update of ticket_id, schedule_id, is_withdrawn on public.dues
for each row execute function private.summarize_ticket_of_row('ticket_id');

create trigger summarize_round after update on public.service_tickets
for each row when (old.contract_id is distinct from new.contract_id)
execute function private.summarize_ticket_of_row('id');

create trigger summarize_ticket after update on public.billings
for each row when (old.po_number is distinct from new.po_number) execute function private.summarize_ticket_of_row('id');

create function private.summarize_tickets_of_contract() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.summarize_ticket(ticket_id) from (
    select distinct dues.ticket_id from public.dues join public.schedules on schedules.id = dues.schedule_id
    where schedules.contract_id = new.id and dues.ticket_id is not null
  ) as tickets;
  return null;
end
$$;

create trigger summarize_tickets after update on public.contracts
for each row when (old.po_number is distinct from new.po_number)
execute function private.summarize_tickets_of_contract();
