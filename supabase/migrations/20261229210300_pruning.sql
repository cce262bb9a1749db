alter table public.sync_removals add column created_at timestamptz not null default private.app_now();
create index on public.sync_removals (created_at);

alter table private.sync_epoch
  -- The newest removal that has been pruned. A device that has not seen it pulls afresh.
  add column pruned_through xid8,
  add column tidied_at timestamptz;

-- With this, a row's history tells that an operation was applied, after its own entry is pruned.
alter table public.row_history add column operation_id uuid default (private.current_operation() ->> 'id')::uuid;
create index on public.row_history (operation_id) where operation_id is not null;
create index on private.applied_operations (applied_at);
