-- The tickets and jobs whose changes QuickBase will not take. `id` is that of the ticket or job.
create table public.quickbase_refusals (
  id uuid primary key,
  table_name text not null,
  cause text not null
);
alter table public.quickbase_refusals enable row level security;
call private.sync_table('quickbase_refusals');

create policy "admins read" on public.quickbase_refusals
for select to authenticated using ((select private.is_admin()));

-- `page` is {table} with `causes` by row id, or with one `cause` for all that the table has unsent.
create function public.quickbase_note_refusals(run_lease uuid, page jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.leased_run_log(run_lease);

  insert into public.quickbase_refusals as known (id, table_name, cause)
  select row_id, table_name, left(cause, 1000)
  from private.quickbase_copies, coalesce(page -> 'causes' ->> row_id::text, page ->> 'cause') as cause
  where table_name = page ->> 'table' and unsent <> '{}' and cause is not null
  on conflict (id) do update set cause = excluded.cause
  where known.cause <> excluded.cause;
end
$$;

-- It has gone through, or was taken back, or lost to an edit made in QuickBase.
create function private.forget_refusal() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  delete from public.quickbase_refusals where id = new.row_id;
  return null;
end
$$;

create trigger forget_refusal after update on private.quickbase_copies
for each row when (old.unsent <> '{}' and new.unsent = '{}')
execute function private.forget_refusal();

revoke all on public.quickbase_refusals from anon, authenticated;
grant select on public.quickbase_refusals to authenticated;
grant select, insert, update, delete on public.quickbase_refusals to service_role;

revoke all on all routines in schema private from public;
revoke all on function public.quickbase_note_refusals from public, anon, authenticated;
grant execute on all routines in schema public, private to service_role;
