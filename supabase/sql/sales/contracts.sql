-- Schedules create dues, and dues create tickets. Their ids are derived from the crane or site and the month,
-- so neither is ever created twice.

create function private.month_of(day date) returns date
language sql immutable set search_path = ''
as $$ select day - extract(day from day)::integer + 1 $$;

-- The app has this rule too, as `dueDates`. dues-agreement.test.ts checks that they agree.
create function private.due_dates(first_due date, every_months integer, until date) returns setof date
language sql immutable set search_path = ''
as $$
  select due_on
  from generate_series(0, (until - first_due) / (28 * every_months) + 1) as turn,
    lateral (select (first_due + make_interval(months => turn * every_months))::date as due_on) as dated
  where due_on <= until
$$;

create trigger follow_merge before insert or update of customer_id on public.contracts
for each row execute function private.follow_merge('customer_id', 'customers');

create trigger follow_merge before insert or update of site_id on public.schedules
for each row execute function private.follow_merge('site_id', 'sites');

-- The site's ticket for that month. If it is completed, another is created. A canceled one is not created again.
create function private.ticket_for_round(schedule public.schedules, due_on date) returns uuid
language plpgsql set search_path = ''
as $$
declare
  round text := to_char(due_on, 'YYYY-MM');
  ticket public.service_tickets;
begin
  loop
    -- A site that was merged into this one may have had its ticket already.
    select * into ticket from public.service_tickets
    where id in (
      select private.current_ticket(private.mirrored_id(site.id::text, round)) from public.sites as site
      where schedule.site_id in (site.id, merged_into)
    )
    order by id limit 1;
    exit when not found;
    if ticket.status <> 'completed' or ticket.deleted_at is not null then
      return ticket.id;
    end if;
    round := round || '+';
  end loop;

  ticket.id := private.mirrored_id(schedule.site_id::text, round);
  insert into public.service_tickets (id, ticket_number, title, due_date, site_id, site_name, job_id)
  select
    ticket.id, to_char(due_on, '"PM-"YYMM-') || upper(left(ticket.id::text, 6)),
    'Crane inspections, ' || to_char(due_on, 'FMMonth YYYY'),
    due_on, id, concat_ws(', ', nullif(customer_name, name), name), schedule.job_id
  from public.sites where id = schedule.site_id;
  return ticket.id;
end
$$;

-- A crane is listed once, with the inspection that covers the most. Any other that is due goes in the description.
-- A completed or canceled ticket is not changed.
create function private.list_on_ticket(due public.dues) returns void
language sql set search_path = ''
as $$
  update public.service_tickets set
    due_date = case when assigned_to is null and visits is null then least(due_date, due.due_on) else due_date end,
    cranes = coalesce((
      select jsonb_agg(
        case when (crane ->> 'id')::uuid = due.equipment_id and private.meets(due.template_id, crane ->> 'template_id')
          then crane || jsonb_build_object('template_id', due.template_id) else crane end
        order by place
      )
      from jsonb_array_elements(cranes) with ordinality as listed (crane, place)
    ), '[]') || case
      when cranes @> jsonb_build_array(jsonb_build_object('id', due.equipment_id)) then '[]'
      when jsonb_array_length(cranes) >= 500 then '[]'
      else jsonb_build_array(jsonb_build_object('id', due.equipment_id, 'template_id', due.template_id))
    end
  where id = due.ticket_id and status <> 'completed' and deleted_at is null;

  update public.service_tickets as ticket set description = left(concat_ws(E'\n', ticket.description, reminder), 10000)
  from (
    select format('Also due on %s: %s.', crane.unit_number, template.name) as reminder
    from public.equipment as crane, public.form_templates as template
    where crane.id = due.equipment_id and key = due.template_id
  ) as worded
  where id = due.ticket_id and status <> 'completed' and deleted_at is null
    and strpos(coalesce(description, ''), reminder) = 0
    and not exists (
      select from jsonb_to_recordset(cranes) as listed (id uuid, template_id text)
      where listed.id = due.equipment_id and private.meets(listed.template_id, due.template_id)
    );
$$;

create function private.make_due(schedule public.schedules, crane public.equipment, day date) returns void
language plpgsql set search_path = ''
as $$
declare
  due public.dues;
  is_idle boolean := crane.service_state = 'idle';
begin
  if exists (
    select from public.dues
    where equipment_id = crane.id and template_id = schedule.template_id
      and due_on >= private.month_of(day) and due_on < private.month_of(day) + interval '1 month'
  ) then
    return;
  end if;
  insert into public.dues (
    id, schedule_id, equipment_id, template_id, due_on, met_before, ticket_id, skip_reason, awaits_return
  )
  values (
    private.mirrored_id(crane.id::text, to_char(day, 'YYYY-MM ') || schedule.template_id),
    schedule.id, crane.id, schedule.template_id,
    day, private.month_of(day) + make_interval(months => schedule.every_months),
    case when not is_idle then private.ticket_for_round(schedule, day) end, case when is_idle then 'Idle' end, is_idle
  )
  returning * into due;
  perform private.list_on_ticket(due);
  perform private.settle_dues(crane.id);
end
$$;

-- When an idle crane returns to service, the inspections that it missed become one due.
create function private.resume_dues(schedule public.schedules, today date) returns void
language plpgsql set search_path = ''
as $$
declare
  due public.dues;
begin
  for due in
    update public.dues set awaits_return = false
    where schedule_id = schedule.id and awaits_return
      and equipment_id in (select id from public.equipment where service_state = 'active')
    returning *
  loop
    if due.due_on < private.month_of(today) then
      perform private.make_due(schedule, crane, today) from public.equipment as crane where id = due.equipment_id;
    else
      update public.dues set skip_reason = null, ticket_id = private.ticket_for_round(schedule, due_on)
      where id = due.id returning * into due;
      perform private.list_on_ticket(due);
    end if;
  end loop;
end
$$;

-- Creates the dues that a schedule requires up to its lead time.
-- The app forecasts later dues by the same rule, in `comingDates`. dues-agreement.test.ts checks that they agree.
create function private.run_schedule(schedule public.schedules) returns void
language plpgsql set search_path = ''
as $$
declare
  today date := private.working_date(private.app_now());
  contract public.contracts := (select stored from public.contracts as stored where id = schedule.contract_id);
begin
  perform pg_advisory_xact_lock(hashtext('schedules'));
  perform private.set_skip(
    id, case when schedule.is_stopped then 'The schedule was stopped' else 'The contract has ended' end, null
  )
  from public.dues
  where schedule_id = schedule.id and inspection_id is null and skip_reason is null
    and due_on > case when schedule.is_stopped then today else contract.ends_on end;
  if schedule.is_stopped or contract.ends_on < schedule.open_from then
    return;
  end if;
  perform private.make_due(schedule, crane, day)
  from (
    select crane, day
    from
      private.due_dates(
        schedule.first_due, schedule.every_months, least(today + contract.lead_days, contract.ends_on)
      ) as day,
      public.equipment as crane
    where day >= greatest(schedule.open_from, contract.starts_on)
      -- A crane that is new to the site has missed nothing.
      and (day >= today or not exists (select from public.dues where schedule_id = schedule.id and due_on = day))
      and crane.site_id = schedule.site_id and crane.kind = 'crane' and crane.merged_into is null
      and crane.is_active and crane.deleted_at is null and crane.service_state <> 'retired'
      and (schedule.cranes is null or exists (
        select from public.equipment
        where crane.id in (id, merged_into) and site_id = crane.site_id and schedule.cranes ? id::text
      ))
    order by day, crane.bay, length(crane.unit_number), crane.unit_number
  ) as wanted;
  if today <= coalesce(contract.ends_on, today) then
    perform private.resume_dues(schedule, today);
  end if;
end
$$;

-- Brings these schedules up to date. `open_from` is the first month in which a schedule can still create dues.
create function private.run_schedules_among(ids uuid[]) returns void
language sql set search_path = ''
as $$
  select pg_advisory_xact_lock(hashtext('schedules')) where ids <> '{}';
  select private.run_schedule(schedule) from public.schedules as schedule where id = any (ids);
  update public.schedules set open_from = this_month
  from private.month_of(private.working_date(private.app_now())) as this_month
  where id = any (ids) and open_from < this_month;
$$;

-- `portal_tidy` calls this once an hour.
create function private.run_schedules() returns void
language sql set search_path = ''
as $$ select private.run_schedules_among(array(select id from public.schedules)) $$;

create function private.run_schedules_at(site uuid) returns void
language sql set search_path = ''
as $$ select private.run_schedules_among(array(select id from public.schedules where site_id = site)) $$;

-- A schedule runs both before and after a change to it, its contract or a crane's service state. The run before
-- creates whatever fell due under the old terms, however long ago the hourly run last happened.
create function private.catch_up_schedule() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if tg_op = 'UPDATE' and old.open_from = new.open_from then
    perform private.run_schedule(old);
  end if;
  new.open_from := greatest(old.open_from, private.month_of(private.working_date(private.app_now())));
  return new;
end
$$;

create trigger catch_up before insert or update on public.schedules
for each row execute function private.catch_up_schedule();

create function private.run_changed_schedule() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.run_schedule(new);
  return null;
end
$$;

create function private.run_schedules_of_contract() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.refuse('A contract cannot end before it starts.') where new.ends_on < new.starts_on;
  perform private.run_schedules_among(array(select id from public.schedules where contract_id = new.id));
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
