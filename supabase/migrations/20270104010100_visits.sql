-- A ticket's visits and cranes become rows. One that is taken off the ticket stays, marked `is_void`.
create table public.visits (
  id uuid primary key,
  ticket_id uuid not null references public.service_tickets on delete cascade,
  key uuid not null,
  position integer not null default 0,
  technician_id uuid,
  day date,
  start text,
  minutes integer,
  is_void boolean not null default false,
  unique (ticket_id, key)
);
call private.sync_table('visits');

create table public.ticket_cranes (
  id uuid primary key,
  ticket_id uuid not null references public.service_tickets on delete cascade,
  equipment_id uuid not null,
  position integer not null default 0,
  template_id text not null,
  is_void boolean not null default false,
  unique (ticket_id, equipment_id)
);
call private.sync_table('ticket_cranes');

insert into public.visits (id, ticket_id, key, position, technician_id, day, start, minutes)
select private.mirrored_id(ticket.id::text, 'visit ' || (visit ->> 'id')), ticket.id, (visit ->> 'id')::uuid, place,
  (visit ->> 'technician_id')::uuid, (visit ->> 'day')::date, left(visit ->> 'start', 5), (visit ->> 'minutes')::integer
from public.service_tickets as ticket, jsonb_array_elements(ticket.visits) with ordinality as listed (visit, place)
order by place
on conflict do nothing;

insert into public.ticket_cranes (id, ticket_id, equipment_id, position, template_id)
select private.mirrored_id(ticket.id::text, 'crane ' || (crane ->> 'id')), ticket.id, (crane ->> 'id')::uuid, place,
  coalesce(crane ->> 'template_id', '')
from public.service_tickets as ticket, jsonb_array_elements(ticket.cranes) with ordinality as listed (crane, place)
where crane ->> 'id' ~* '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
order by place
on conflict do nothing;

-- Devices get these tickets again, now with their parts.
insert into private.extra_stamps (id, table_name, txid)
select id, 'service_tickets', pg_current_xact_id() from public.service_tickets
where visits is not null or cranes is not null;

-- Clashes that the office has settled, so that work which is replayed after a restore does not bring them back.
create table private.settled_clashes (id uuid primary key);
alter table public.clashes alter column id drop default;
