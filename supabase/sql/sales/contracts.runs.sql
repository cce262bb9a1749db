-- When a site is reconciled: once a day, and after anything changes that its dues or rounds depend on.

create function private.note_changed_site(site uuid) returns void
language sql set search_path = ''
as $$ insert into private.changed_sites (site_id) select site where site is not null on conflict do nothing $$;

-- A user's change already holds locks on rows, so waiting for this one could deadlock with the chore.
create function private.try_to_lock_schedules() returns boolean
language sql set search_path = ''
as $$ select pg_try_advisory_xact_lock(hashtext('schedules')) $$;

create function private.wait_for_schedules() returns void
language sql set search_path = ''
as $$ select private.wait_for('The server is bringing the contracts up to date. This follows in a moment.') $$;

-- True if it ran out of room. A hundred steps take a small part of the hosted limit of 8 seconds for a statement.
create function private.reconcile_sites(sites uuid[], room integer default 100) returns boolean
language plpgsql set search_path = ''
as $$
declare
  site uuid;
begin
  perform set_config('portal.has_reconciled', 'yes', true);
  foreach site in array sites loop
    -- Looking at a site costs about as much as a few steps.
    room := private.reconcile_site(site, room) - 3;
    exit when room <= 0;
  end loop;
  return room <= 0;
end
$$;

-- The chore. Call it again, in a new transaction, for as long as it returns true.
create function private.run_schedules() returns boolean
language sql set search_path = ''
as $$
  select private.reconcile_sites(array(
    select site_id from private.changed_sites
    union (
      select site_id from public.schedules
      except
      select site_id from private.reconciled_sites
      where reconciled_on = (select private.working_date(private.app_now()))
    )
    order by site_id
  ))
$$;

-- Runs as a transaction ends, so that a merge or a renewal is seen whole. The chore does the rest within a minute.
create function private.reconcile_changed_sites() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  -- A technician may not edit tickets.
  if current_setting('portal.has_reconciled', true) is distinct from 'yes' and private.acts_for('dispatch')
    and private.try_to_lock_schedules()
  then
    perform private.reconcile_sites(
      array(select site_id from private.changed_sites where changed_in = pg_current_xact_id() order by site_id), 300
    );
  end if;
  return null;
exception when others then
  -- The user's change is kept. The chore meets the same error, and shows it to the office.
  perform set_config('portal.has_reconciled', 'yes', true);
  return null;
end
$$;

create constraint trigger reconcile after insert on private.changed_sites
deferrable initially deferred
for each row execute function private.reconcile_changed_sites();

-- Call before a change. It makes whatever fell due under the old terms, however long ago the chore last ran.
create function private.prepare_site_for_change(site uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  today date := private.working_date(private.app_now());
  last_run date;
  has_caught_up boolean;
begin
  site := private.survivor_of('sites', site);
  select reconciled_on into last_run from private.reconciled_sites where site_id = site and reconciled_on < today;
  if found then
    has_caught_up := case when private.try_to_lock_schedules() then private.reconcile_dues(site, 1000) > 0 end;
    -- Within a month, the dues follow the new terms anyway.
    perform private.wait_for_schedules() where has_caught_up is not true and last_run < private.month_of(today);
  end if;
  perform private.note_changed_site(site);
end
$$;

create function private.prepare_schedule() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.prepare_site_for_change(old.site_id), private.prepare_site_for_change(new.site_id);
  -- A renewal carries on the dates of the schedule that it copies.
  if new.first_due is distinct from old.first_due then
    select coalesce(min(dated_on), private.working_date(private.app_now())) into new.dated_on from public.schedules
    where (site_id, template_id, first_due) = (new.site_id, new.template_id, new.first_due);
  end if;
  return new;
end
$$;

create trigger prepare before insert or update on public.schedules
for each row execute function private.prepare_schedule();

create function private.prepare_sites_of_contract() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.prepare_site_for_change(site_id) from public.schedules where contract_id = new.id;
  return new;
end
$$;

create trigger prepare_sites before update of starts_on, ends_on, lead_days on public.contracts
for each row execute function private.prepare_sites_of_contract();

create function private.prepare_sites_of_crane() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.prepare_site_for_change(old.site_id), private.prepare_site_for_change(new.site_id);
  return new;
end
$$;

create trigger prepare_sites before update on public.equipment
for each row when (
  old.site_id is distinct from new.site_id or old.kind is distinct from new.kind
  or old.service_state <> new.service_state or old.is_active <> new.is_active
  or old.deleted_at is distinct from new.deleted_at or old.merged_into is distinct from new.merged_into
)
execute function private.prepare_sites_of_crane();

create function private.note_crane_arrival() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if old.site_id is distinct from new.site_id or (old.service_state = 'retired' and new.service_state <> 'retired')
    or (new.is_active and not old.is_active)
  then
    insert into private.crane_arrivals values (new.id, private.working_date(private.edit_time()))
    on conflict (equipment_id) do update set arrived_on = excluded.arrived_on;
    perform private.note_changed_site(new.site_id);
  end if;
  return null;
end
$$;

create trigger note_arrival after insert or update of site_id, service_state, is_active on public.equipment
for each row when (new.site_id is not null) execute function private.note_crane_arrival();

create function private.note_site_of_listing() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.note_changed_site(site_id) from public.service_tickets join private.reconciled_sites using (site_id)
  where id = new.ticket_id;
  return null;
end
$$;

create trigger note_changed_site after insert or update on public.ticket_cranes
for each row execute function private.note_site_of_listing();

create function private.note_sites_of_ticket() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.note_changed_site(site_id) from private.reconciled_sites where site_id in (old.site_id, new.site_id);
  return null;
end
$$;

create trigger note_changed_site after update on public.service_tickets
for each row when (
  old.status <> new.status or old.deleted_at is distinct from new.deleted_at or old.site_id is distinct from new.site_id
)
execute function private.note_sites_of_ticket();
