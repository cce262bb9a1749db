-- The order of a pull now comes from each table's declaration.
alter table private.synced_tables drop column position;

-- When a part of each record last changed.
create table private.part_stamps (id uuid primary key, table_name text not null, txid xid8 not null);
create index on private.part_stamps (table_name, txid, id);
grant select on private.part_stamps to authenticated;

create index on public.sync_removals (table_name, txid, id);

-- What one table adds to a page: its changes, how much room they take, and where the next page goes on.
create type private.page_part as (changes json[], size integer, last_key jsonb);

-- What lets a restored server take its lost operations back in their first order.
create table private.signing_key (key uuid primary key default gen_random_uuid());
insert into private.signing_key default values;

create table private.latest_operations (
  record_id uuid primary key,
  user_id uuid not null,
  operation_id uuid not null,
  arrived_at timestamptz not null
);
create index on private.latest_operations (arrived_at);

alter table private.applied_operations add column acceptance jsonb;
