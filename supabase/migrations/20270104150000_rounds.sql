-- Emergencies, call-outs, holds and cancellations.
alter table public.service_tickets
  add column emergency_number integer not null default 1,
  add column is_new_call_out boolean not null default false,
  add column hold_reason text,
  add column hold_until date,
  add column cancel_reason text,
  add column is_withdrawn boolean not null default false,
  add column is_newly_withdrawn boolean not null default false,
  add column is_round boolean not null default false,
  add column contract_id uuid references public.contracts,
  -- The date that the server gave a contract's ticket. Null once a person has planned it.
  add column proposed_date date;

alter table public.ticket_receipts add column emergency_number integer not null default 1;

alter table public.contracts add column renews uuid references public.contracts;
create unique index on public.contracts (renews);

-- What is due is reconciled site by site.
create table private.reconciled_sites (
  site_id uuid primary key references public.sites on delete cascade,
  reconciled_on date not null
);
insert into private.reconciled_sites select site_id, min(open_from) from public.schedules group by site_id;

-- Each transaction adds its own rows, so none waits for another.
create table private.changed_sites (
  site_id uuid not null,
  changed_in xid8 not null default pg_current_xact_id(),
  primary key (site_id, changed_in)
);

insert into private.changed_sites (site_id) select site_id from private.reconciled_sites;

-- The day on which a crane came to its site, or came back from retirement.
create table private.crane_arrivals (
  equipment_id uuid primary key references public.equipment on delete cascade,
  arrived_on date not null
);
insert into private.crane_arrivals
select id, current_date from public.equipment as crane
where site_id in (select site_id from public.schedules) and not exists (
  select from public.dues where equipment_id = crane.id and date_trunc('month', due_on) = date_trunc('month', now())
);

-- A crane that is listed on a ticket for a due that has left it.
create table private.outdated_listings (
  ticket_id uuid not null references public.service_tickets on delete cascade,
  equipment_id uuid not null,
  template_id text not null,
  primary key (ticket_id, equipment_id, template_id)
);

drop view private.schedule_terms cascade;
drop table private.unfinished_days;
alter table public.schedules
  drop column open_from,
  -- The day on which its dates were last set.
  add column dated_on date not null default '2000-01-01';

alter table public.dues
  add column is_withdrawn boolean not null default false,
  -- It makes up for what an idle crane missed, so it is on none of its schedule's dates.
  add column is_catch_up boolean not null default false,
  -- Its crane has been put on the ticket that `ticket_id` names.
  add column is_listed boolean not null default true;
create index on public.dues (equipment_id) where inspection_id is null;
create index on public.service_tickets (site_id)
where is_round and status <> 'completed';

-- Skips that no person made.
update public.dues set is_withdrawn = true, skip_reason = null, is_listed = false
where skipped_by is null and skip_reason in ('The schedule was stopped', 'The contract has ended')
  and inspection_id is null;
update public.dues set is_listed = false where skip_reason is not null and inspection_id is null;
update public.dues as due set is_catch_up = true
where inspection_id is null and skip_reason is null
  and not exists (
    select from public.schedules, private.due_dates(first_due, every_months, due.due_on, due.due_on)
    where id = schedule_id
  )
  and exists (
    select from public.dues
    where equipment_id = due.equipment_id and due_on < due.due_on and skip_reason = 'Idle' and skipped_by is null
  );

update public.service_tickets as ticket set
  is_round = true,
  contract_id = round.contract_id,
  proposed_date = case
    when assigned_to is null and due_date = round.due_on and not private.has_visits(id) then due_date
  end
from (
  select distinct on (ticket_id) ticket_id, contract_id, due_on, inspection_id
  from public.dues join public.schedules on schedules.id = schedule_id
  order by ticket_id, inspection_id is not null, due_on
) as round
where ticket.id = round.ticket_id and (status <> 'completed' or round.inspection_id is null);

update public.chores set runs_every_minute = true where name = 'run_schedules';
