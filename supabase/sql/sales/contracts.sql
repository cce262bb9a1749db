-- Schedules create dues, and dues create tickets. Their ids are derived from the crane or site and the month,
-- so neither is ever created twice.

create function private.month_of(day date) returns date
language sql immutable set search_path = ''
as $$ select day - extract(day from day)::integer + 1 $$;

-- Counts calendar months, whatever the days.
create function private.months_between(earlier date, later date) returns integer
language plpgsql immutable set search_path = ''
as $$
begin
  return 12 * (date_part('year', later) - date_part('year', earlier))
    + date_part('month', later) - date_part('month', earlier);
end
$$;

-- The app has this rule too, as `dueDates`. dues-agreement.test.ts checks that they agree.
create function private.due_dates(first_due date, every_months integer, until date, since date default null)
returns setof date
language sql immutable rows 2 set search_path = ''
as $$
  select due_on
  from
    generate_series(
      greatest(0, private.months_between(first_due, since)) / every_months,
      private.months_between(first_due, until) / every_months
    ) as turn,
    lateral (select (first_due + make_interval(months => turn * every_months))::date as due_on) as dated
  where due_on between coalesce(since, first_due) and until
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
language plpgsql set search_path = ''
as $$
declare
  listed public.ticket_cranes;
  reminder text;
begin
  perform from public.service_tickets
  where id = due.ticket_id and status <> 'completed' and deleted_at is null for update;
  if not found then
    return;
  end if;

  select * into listed from public.ticket_cranes
  where ticket_id = due.ticket_id and not is_void and equipment_id = any (private.with_twins(due.equipment_id));
  if (case
    when found then private.meets(due.template_id, listed.template_id)
    else (select count(*) < 500 from public.ticket_cranes where ticket_id = due.ticket_id and not is_void)
  end) then
    perform private.put_crane(due.ticket_id, coalesce(listed.equipment_id, due.equipment_id), due.template_id);
  elsif private.meets(listed.template_id, due.template_id) is not true then
    select format('Also due on %s: %s.', crane.unit_number, template.name) into reminder
    from public.equipment as crane, public.form_templates as template
    where crane.id = due.equipment_id and key = due.template_id;
    update public.service_tickets set description = left(concat_ws(E'\n', description, reminder), 10000)
    where id = due.ticket_id and strpos(coalesce(description, ''), reminder) = 0;
  end if;

  update public.service_tickets set due_date = due.due_on
  where id = due.ticket_id and (due_date <= due.due_on) is not true and assigned_to is null
    and not private.has_visits(id);
  update public.service_tickets set dispatched_at = private.app_now()
  where id = due.ticket_id and dispatched_at is distinct from private.app_now();
end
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
  perform private.settle_dues(crane.id, due.id);
end
$$;

-- When an idle crane returns to service, the inspections that it missed become one due.
create function private.resume_due(schedule public.schedules, due_id uuid, today date) returns void
language plpgsql set search_path = ''
as $$
declare
  due public.dues;
begin
  update public.dues set awaits_return = false where id = due_id returning * into due;
  if due.due_on < private.month_of(today) then
    perform private.make_due(schedule, crane, today) from public.equipment as crane where id = due.equipment_id;
  else
    update public.dues set skip_reason = null, ticket_id = private.ticket_for_round(schedule, due_on)
    where id = due.id returning * into due;
    perform private.list_on_ticket(due);
  end if;
end
$$;
