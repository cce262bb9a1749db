-- The mapping that the functions work by. The one in company_settings is a copy, for the devices.
create table private.quickbase_connection (
  only_row boolean primary key default true check (only_row),
  mapping jsonb not null,
  -- Null for a mapping that no admin has looked at. Nothing is written by such a one.
  confirmed_at timestamptz,
  confirmed_by uuid
);

insert into private.quickbase_connection (mapping)
select quickbase_mapping from public.company_settings where quickbase_mapping is not null;

alter table public.company_settings
  add column quickbase_state text not null default 'none',
  add column quickbase_minutes integer not null default 2 check (quickbase_minutes between 1 and 60);

update public.company_settings set quickbase_state = 'unconfirmed' where quickbase_mapping is not null;

alter table private.quickbase_records
  -- In a table that has a key of its own.
  add column key text,
  -- QuickBase no longer shows it, and it has yet to count as deleted.
  add column is_missing boolean not null default false,
  -- What is odd about it beside the other records.
  add column doubt text;

create index on private.quickbase_records (source, lower(key)) where key is not null;
create index on private.quickbase_records (source) where is_missing;

create table private.quickbase_reads (source text primary key, read_at timestamptz not null);

alter table private.quickbase_copies
  add column refusals integer not null default 0,
  add column retry_at timestamptz;

create table public.quickbase_questions (
  id uuid primary key,
  kind text not null check (kind in ('missing', 'relink')),
  subject text not null,
  amount integer not null,
  detail text not null,
  is_answered boolean not null default false,
  -- Of missing records: our table that they are rows of.
  table_name text,
  -- Of a relinking, whose id is the new ticket's.
  old_ticket_id uuid
);
call private.sync_table('quickbase_questions');

-- The ticket that this one turned out to be.
alter table public.service_tickets add column replaced_by uuid;

-- The names in Storage whose arrival makes it due again.
alter table public.submission_deliveries add column awaited_files text[] not null default '{}';
create index on public.submission_deliveries (id) where awaited_files <> '{}';
