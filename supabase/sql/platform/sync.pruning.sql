-- Logs that only grow are pruned after 90 days. A device that was offline for longer still loses and
-- duplicates nothing.

-- True if the cursor may have missed a removal that has been pruned. A first pull needs no removals.
create function private.predates_pruning(cursor jsonb) returns boolean
language sql stable set search_path = ''
as $$
  select coalesce(
    pg_snapshot_xmin(nullif(cursor ->> 'since', '1:1:')::pg_snapshot)
      <= (select pruned_through from private.sync_epoch),
    false
  )
$$;

create function private.pruning_cutoff() returns timestamptz
language sql stable set search_path = ''
as $$ select private.app_now() - interval '90 days' $$;

-- How many rows one step of a pruning chore takes.
create function private.pruning_batch() returns integer
language sql immutable set search_path = ''
as $$ select 5000 $$;

-- Forgets only operations that are safe to receive again: creating a card or a form, which is never deleted,
-- and edits whose operation id is in the row history. The others stay, and are not read again.
create function private.prune_applied_operations() returns boolean
language plpgsql set search_path = ''
as $$
declare
  start private.chore_positions := private.position_of_chore('prune_applied_operations');
  applied private.applied_operations;
  taken integer := 0;
begin
  for applied in
    select * from private.applied_operations
    where (applied_at, id) > (start.reached_at, start.reached_id) and applied_at < private.pruning_cutoff()
    order by applied_at, id
    limit private.pruning_batch()
  loop
    taken := taken + 1;
    if applied.kind in ('time_card.create', 'submission.create')
      or exists (select from public.row_history where operation_id = applied.id and changed_by = applied.user_id)
    then
      delete from private.applied_operations where user_id = applied.user_id and id = applied.id;
    end if;
  end loop;

  if taken > 0 then
    perform private.move_chore_to(start.chore, applied.applied_at, applied.id);
  end if;
  return taken = private.pruning_batch();
end
$$;

-- Devices keep what they sent for 35 days, so no replay needs the order of anything older.
create function private.prune_latest_operations() returns boolean
language sql set search_path = ''
as $$
  with pruned as (
    delete from private.latest_operations
    where record_id = any (array(
      select record_id from private.latest_operations
      where arrived_at < private.app_now() - interval '35 days'
      order by arrived_at
      limit private.pruning_batch()
      -- A record that is being changed right now is about to get a new row.
      for update skip locked
    ))
    returning 1
  )
  select count(*) = private.pruning_batch() from pruned
$$;

create function private.prune_removals() returns boolean
language plpgsql set search_path = ''
as $$
declare
  taken integer;
  newest xid8;
begin
  with pruned as (
    delete from public.sync_removals
    where id = any (array(
      select id from public.sync_removals
      where created_at < private.pruning_cutoff()
      order by created_at
      limit private.pruning_batch()
    ))
    returning txid
  )
  select count(*), max(txid) into taken, newest from pruned;

  update private.sync_epoch set pruned_through = greatest(pruned_through, newest) where newest is not null;
  return taken = private.pruning_batch();
end
$$;

-- pg_cron never prunes its own log. The rows of the project's other jobs are left alone.
create function private.prune_schedule_log() returns boolean
language plpgsql set search_path = ''
as $$
declare
  taken integer;
begin
  if to_regclass('cron.job_run_details') is null then
    return false;
  end if;
  execute 'delete from cron.job_run_details where runid in (
    select runid from cron.job_run_details where end_time < $1 and command like $2 limit $3
  )'
  using private.app_now() - interval '7 days', '%private.call_function%', private.pruning_batch();
  get diagnostics taken = row_count;
  return taken = private.pruning_batch();
end
$$;

grant execute on function private.predates_pruning to authenticated;
