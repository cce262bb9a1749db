-- The server's upkeep. Each chore is named after the function in `private` that takes one step of it.
create table public.chores (
  id uuid primary key,
  name text not null unique,
  title text not null,
  -- An hour after it last had nothing left to do.
  due_at timestamptz not null default private.app_now(),
  runs_every_minute boolean not null default false,
  failure text
);
call private.sync_table('chores');

-- How far a chore has read through rows that are in order of time, so that it reads each one once.
create table private.chore_positions (
  chore text primary key,
  reached_at timestamptz not null default '-infinity',
  reached_id uuid not null default '00000000-0000-0000-0000-000000000000'
);

drop index private.applied_operations_applied_at_idx;
create index on private.applied_operations (applied_at, id);
create index on public.service_tickets (completed_at, id) where completed_at is not null;

alter table private.sync_epoch drop column tidied_at;
