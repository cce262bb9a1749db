-- Brings schedules up to date. The views list what is left to do, so a run can stop after any step.
-- Each `offset 0` makes Postgres look dues up by index, and never read those of past years.

-- `open_from` is the first month in which a schedule can still create dues.
create view private.schedule_terms as
select schedule.id, site_id, template_id, cranes, first_due, every_months, is_stopped, open_from,
  starts_on, ends_on, lead_days, today, is_stopped or coalesce(ends_on < open_from, false) as is_over
from public.schedules as schedule
join public.contracts as contract on contract.id = contract_id
cross join private.working_date(private.app_now()) as today;

create view private.dues_to_skip as
select terms.id as schedule_id, due.id,
  case when is_stopped then 'The schedule was stopped' else 'The contract has ended' end as reason
from private.schedule_terms as terms, lateral (
  select id from public.dues
  where schedule_id = terms.id and inspection_id is null and skip_reason is null
    and due_on > case when is_stopped then today else ends_on end
  offset 0
) as due;

-- The dues that a schedule requires up to its lead time, and lacks.
-- The app forecasts later dues by the same rule, in `comingDates`. dues-agreement.test.ts checks that they agree.
create view private.dues_to_make as
select terms.id as schedule_id, day, crane.*
from
  private.schedule_terms as terms,
  private.due_dates(first_due, every_months, least(today + lead_days, ends_on), greatest(open_from, starts_on)) as day,
  private.month_of(day) as month,
  lateral (
    select id as crane_id, bay, unit_number from public.equipment as crane
    where site_id = terms.site_id and kind = 'crane' and merged_into is null
      and is_active and deleted_at is null and service_state <> 'retired'
      and (terms.cranes is null or terms.cranes ? id::text or exists (
        select from public.equipment
        where merged_into = crane.id and site_id = crane.site_id and terms.cranes ? id::text
      ))
      and not exists (
        select from public.dues
        where equipment_id = crane.id and template_id = terms.template_id
          and due_on >= month and due_on < month + interval '1 month'
        offset 0
      )
    offset 0
  ) as crane
where not is_over and (
  day >= today
  -- A crane that is new to the site has missed nothing.
  or not exists (select from public.dues where schedule_id = terms.id and due_on = day offset 0)
  or exists (select from private.unfinished_days where schedule_id = terms.id and due_on = day)
);

create view private.dues_to_resume as
select schedule_id, due.id, due_on, today
from private.schedule_terms as terms
join public.dues as due on schedule_id = terms.id and awaits_return
join public.equipment as crane on crane.id = equipment_id and service_state = 'active'
where not is_over and today <= coalesce(ends_on, today);

-- Takes at most `room` steps, or all if that is null. Returns the room that is left.
create function private.run_schedule(of_schedule uuid, room integer default null) returns integer
language plpgsql set search_path = ''
as $$
declare
  schedule public.schedules := (select stored from public.schedules as stored where id = of_schedule);
  step record;
begin
  perform pg_advisory_xact_lock(hashtext('schedules'));
  for step in select * from private.dues_to_skip where schedule_id = of_schedule limit room loop
    perform private.set_skip(step.id, step.reason, null);
    room := room - 1;
  end loop;

  for step in
    select crane_id, day from private.dues_to_make where schedule_id = of_schedule
    order by day, bay, length(unit_number), unit_number, crane_id
    limit room
  loop
    perform private.make_due(schedule, crane, step.day) from public.equipment as crane where id = step.crane_id;
    room := room - 1;
    -- Or the next run would take that day's other cranes for new ones.
    if room = 0 then
      insert into private.unfinished_days (schedule_id, due_on) values (of_schedule, step.day) on conflict do nothing;
    end if;
  end loop;
  if room is distinct from 0 then
    delete from private.unfinished_days where schedule_id = of_schedule;
  end if;

  for step in select * from private.dues_to_resume where schedule_id = of_schedule order by due_on, id limit room loop
    perform private.resume_due(schedule, step.id, step.today);
    room := room - 1;
  end loop;
  return room;
end
$$;

-- True if it ran out of room.
create function private.run_schedules_among(ids uuid[], room integer default null) returns boolean
language plpgsql set search_path = ''
as $$
declare
  this_month date := private.month_of(private.working_date(private.app_now()));
  schedule_id uuid;
begin
  for schedule_id in select id from unnest(ids) as id order by id loop
    room := private.run_schedule(schedule_id, room);
    exit when room = 0;
    update public.schedules set open_from = this_month where id = schedule_id and open_from < this_month;
    room := room - found::integer;
    exit when room = 0;
  end loop;
  return room is not distinct from 0;
end
$$;

-- Few enough for a small part of the hosted limit of 8 seconds for a statement.
create function private.steps_per_run() returns integer
language sql immutable set search_path = ''
as $$ select 100 $$;

-- Call it again, in a new transaction, for as long as it returns true.
create function private.run_schedules() returns boolean
language plpgsql set search_path = '' set jit = off
as $$
declare
  behind uuid[];
begin
  perform pg_advisory_xact_lock(hashtext('schedules'));
  -- Planned afresh each time, because a plan from when there were few dues is slow once there are thousands.
  execute $query$
    select array(
      select schedule_id from private.dues_to_skip
      union select schedule_id from private.dues_to_make
      union select schedule_id from private.dues_to_resume
      union select schedule_id from private.unfinished_days
      union select id from private.schedule_terms where open_from < private.month_of(today)
    )
  $query$ into behind;
  return private.run_schedules_among(behind, private.steps_per_run());
end
$$;

create function private.run_schedules_at(site uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.run_schedules_among(array(select id from public.schedules where site_id = site));
end
$$;

-- A schedule runs both before and after a change to it, its contract or a crane's service state. The run before
-- creates whatever fell due under the old terms, however long ago the hourly run last happened.
create function private.catch_up_schedule() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if tg_op = 'UPDATE' and old.open_from = new.open_from then
    perform private.run_schedule(old.id);
  end if;
  new.open_from := greatest(old.open_from, private.month_of(private.working_date(private.app_now())));
  return new;
end
$$;

create trigger catch_up before insert or update on public.schedules
for each row execute function private.catch_up_schedule();

-- New terms can ask for thousands of dues. The save makes the first few, and has the chore make the rest at once.
create function private.start_schedules(ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
begin
  if private.run_schedules_among(ids, 2 * private.steps_per_run()) then
    -- If its row is locked, the chore is running now.
    update public.chores set due_at = private.app_now()
    where id in (select id from public.chores where name = 'run_schedules' for update skip locked);
  end if;
end
$$;

create function private.run_changed_schedule() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.start_schedules(array[new.id]);
  return null;
end
$$;

create function private.run_schedules_of_contract() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  ids uuid[] := array(select id from public.schedules where contract_id = new.id);
begin
  perform private.refuse('A contract cannot end before it starts.') where new.ends_on < new.starts_on;
  if tg_when = 'BEFORE' then
    perform private.run_schedules_among(ids);
  else
    perform private.start_schedules(ids);
  end if;
  return new;
end
$$;

create trigger run after insert or update on public.schedules
for each row execute function private.run_changed_schedule();

create trigger catch_up before insert or update on public.contracts
for each row execute function private.run_schedules_of_contract();

create trigger run after update on public.contracts
for each row execute function private.run_schedules_of_contract();

-- `prepare_equipment` does the run before the change.
create function private.run_schedules_of_crane() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.run_schedules_at(new.site_id);
  return null;
end
$$;

create trigger run_schedules after update on public.equipment
for each row when (old.service_state <> new.service_state) execute function private.run_schedules_of_crane();
