create table public.yards (id uuid primary key, name text not null, audience uuid[] not null default '{}');
call private.sync_table('yards');

create table public.winches (
  id uuid primary key,
  name text not null,
  yard_id uuid references public.yards,
  audience uuid[] not null default '{}'
);
call private.sync_table('winches');

create table public.reminders (id uuid primary key, user_id uuid not null, words text not null);
call private.sync_table('reminders');

alter table public.service_tickets
  add column order_code text,
  add column yard_id uuid references public.yards,
  drop constraint service_tickets_status_check;
create index on public.service_tickets (yard_id);

-- With no new stamp, so that no pull would ever bring it.
alter table public.service_tickets disable trigger user;
update public.service_tickets set order_code = left('PO-' || ticket_number, 20);
alter table public.service_tickets enable trigger user;
