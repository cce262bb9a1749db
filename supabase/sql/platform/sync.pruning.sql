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

-- Called every minute. It does its work once an hour, in batches small enough for the statement timeout.
create function public.portal_tidy() returns void
language plpgsql security definer set search_path = ''
as $$
declare
  long_ago timestamptz := private.app_now() - interval '90 days';
  most integer := 20000;
  newest xid8;
begin
  -- Done on every call. Without QuickBase, nothing else links work to a ticket that a desk resent after a restore.
  perform private.link_unknown_refs();

  update private.sync_epoch set tidied_at = private.app_now()
  where (private.app_now() between tidied_at and tidied_at + interval '1 hour') is not true;
  if not found then
    return;
  end if;

  -- With more to do, the next minute's call goes on.
  if private.run_schedules() then
    update private.sync_epoch set tidied_at = null where only_row;
    return;
  end if;

  -- Takes a site off the tablets of people whose last ticket there was completed long ago.
  update public.sites as site set audience = private.audience_of_sites(site) where audience <> '{}';

  -- Forget only operations that are safe to receive again: creating a card or a form, which is never deleted,
  -- and edits whose operation id is in the row history.
  delete from private.applied_operations where (user_id, id) in (
    select user_id, id from private.applied_operations as applied
    where applied_at < long_ago and (
      kind in ('time_card.create', 'submission.create')
      or exists (select from public.row_history where operation_id = applied.id and changed_by = applied.user_id)
    )
    limit most
  );

  with pruned as (
    delete from public.sync_removals
    where id in (select id from public.sync_removals where created_at < long_ago limit most)
    returning txid
  )
  select txid into newest from pruned order by txid desc limit 1;
  update private.sync_epoch set pruned_through = greatest(pruned_through, newest) where newest is not null;

  -- A device that reported unsent work stays listed until the office retires it.
  delete from public.devices
  where last_contact_at < private.app_now() - interval '1 year' and (unsent = 0 or is_retired);

  if to_regclass('cron.job_run_details') is not null then
    execute 'delete from cron.job_run_details where runid in (
      select runid from cron.job_run_details where end_time < $1 and command like $2 limit $3
    )'
    using private.app_now() - interval '7 days', '%private.call_function%', most;
  end if;
end
$$;

grant execute on function private.predates_pruning to authenticated;
