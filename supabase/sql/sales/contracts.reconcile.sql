-- Compares a site's dues with what its contracts ask for, and mends the difference. A second run changes nothing.
--
-- A due's id is derived from its crane, inspection and month, so none is made twice. Only months from `since` on
-- follow a change of terms. What is done is never changed, and neither is a person's skip.
-- Each function takes at most `room` steps, or all if that is null, and returns the room that is left.

create function private.due_id(crane uuid, template text, day date) returns uuid
language sql stable set search_path = ''
as $$ select private.mirrored_id(crane::text, to_char(day, 'YYYY-MM ') || template) $$;

-- The site's dues that are not done, each as it should be.
create function private.dues_as_asked(site uuid, since date, today date)
returns table (id uuid, schedule_id uuid, due_on date, met_before date, is_withdrawn boolean, is_idle boolean)
language sql stable set search_path = ''
as $$
  with open as materialized (
    select due.*, private.month_of(due.due_on) as month, crane.service_state = 'idle' as is_idle,
      private.due_id(crane.id, due.template_id, due.due_on) as own_id
    from public.equipment as crane join public.dues as due on due.equipment_id = crane.id
    where crane.site_id = site and inspection_id is null
      -- In earlier months, a skip matters only if it came with a merged crane, and so may be a duplicate.
      and (due.due_on >= since or not due.is_withdrawn and (
        skip_reason is null or due.id <> private.due_id(crane.id, due.template_id, due.due_on)
      ))
  ),
  asked as materialized (
    select * from private.dates_asked(
      site, since, (select max(month) + interval '1 month - 1 day' from open)::date
    )
  ),
  judged as (
    select distinct on (open.id) open.*, asked.day, asked.every_months, asked.is_before_arrival,
      asked.schedule_id as asked_by,
      case when is_catch_up then private.schedule_covering(equipment_id, open.template_id, open.due_on) end as kept_by,
      -- Merged cranes can each have had one. One that is done counts, or else that of the crane which was kept.
      exists (
        select from public.dues as other
        where other.equipment_id = open.equipment_id and other.template_id = open.template_id
          and other.due_on >= open.month and other.due_on < open.month + interval '1 month'
          and (other.inspection_id is null, other.is_withdrawn, other.id <> own_id, other.id)
            < (true, open.is_withdrawn, open.id <> own_id, open.id)
      ) as is_duplicate,
      -- Overdue work stays in view, unless its date is outside the contract's term, or First Due was corrected.
      not open.is_withdrawn and (open.due_on < since or open.skipped_by is not null or open.due_on < today and exists (
        select from private.schedule_terms as own
        where own.id = open.schedule_id and open.due_on between starts_on and coalesce(ends_on, open.due_on)
          and (is_catch_up or exists (select from private.due_dates(first_due, 1, open.due_on, open.due_on)))
      )) as stays
    from open
    left join asked
      on (asked.crane_id, asked.template_id, asked.month) = (open.equipment_id, open.template_id, open.month)
      and not (open.is_withdrawn and (made_on > today or (is_before_arrival and asked.schedule_id <> open.schedule_id)))
    order by open.id, asked.schedule_id <> open.schedule_id, is_before_arrival, made_on, asked.schedule_id
  )
  select
    judged.id,
    case when judged.due_on < since then judged.schedule_id else coalesce(kept_by, asked_by, judged.schedule_id) end,
    case when kept_by is null and not is_before_arrival then day else judged.due_on end,
    coalesce((month + make_interval(months => every_months))::date, judged.met_before),
    is_duplicate or not (stays or coalesce(kept_by, asked_by) is not null),
    case when judged.due_on >= since then judged.is_idle else skip_reason is not null end
  from judged
$$;

create function private.mend_dues(site uuid, since date, today date, room integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  step record;
begin
  for step in
    select wanted.*, equipment_id, is_missed, reason
    from private.dues_as_asked(site, since, today) as wanted
    join public.dues as due using (id)
    cross join lateral (select is_idle and not wanted.is_withdrawn and skipped_by is null as is_missed) as idleness
    cross join lateral (
      select case when skipped_by is not null then skip_reason when is_missed then 'Idle' end as reason
    ) as skip
    where (wanted.schedule_id, wanted.due_on, wanted.met_before, wanted.is_withdrawn, reason)
      is distinct from (due.schedule_id, due.due_on, due.met_before, due.is_withdrawn, skip_reason)
    order by id limit room
  loop
    update public.dues set
      (schedule_id, due_on, met_before) = (step.schedule_id, step.due_on, step.met_before),
      is_withdrawn = step.is_withdrawn,
      skip_reason = step.reason,
      awaits_return = step.is_missed
    where id = step.id;
    perform private.settle_dues(step.equipment_id, step.id);
    room := room - 1;
  end loop;
  return room;
end
$$;

create function private.make_due(crane uuid, schedule uuid, day date, makes_up boolean) returns void
language plpgsql set search_path = ''
as $$
declare
  made uuid;
begin
  insert into public.dues (
    id, schedule_id, equipment_id, template_id, due_on, met_before, skip_reason, awaits_return, is_catch_up, is_listed
  )
  select
    private.due_id(crane, template_id, day), schedule, crane, template_id,
    day, private.month_of(day) + make_interval(months => every_months),
    case when is_idle then 'Idle' end, is_idle, makes_up, false
  from public.schedules, private.cranes_in_use where schedules.id = schedule and cranes_in_use.id = crane
  on conflict (id) do update set (schedule_id, due_on, met_before, is_catch_up, is_withdrawn)
    = (excluded.schedule_id, excluded.due_on, excluded.met_before, excluded.is_catch_up, false)
  returning id into made;
  perform private.settle_dues(crane, made);
end
$$;

create function private.make_missing_dues(site uuid, since date, today date, room integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  until date := today + (select max(lead_days) from private.schedule_terms where site_id = site);
  step record;
begin
  for step in
    -- If two schedules ask for one inspection in a month, the one whose ticket is made first counts.
    select distinct on (month, crane_id, template_id) * from private.dates_asked(site, since, until) as asked
    where made_on <= today and not is_before_arrival and not exists (
      select from public.dues
      where equipment_id = crane_id and template_id = asked.template_id
        and due_on >= month and due_on < month + interval '1 month'
      -- This makes Postgres look dues up by index, and never read those of past years.
      offset 0
    )
    order by month, crane_id, template_id, made_on, schedule_id
    limit room
  loop
    perform private.make_due(step.crane_id, step.schedule_id, step.day, false);
    room := room - 1;
  end loop;
  return room;
end
$$;

-- When an idle crane returns to service, the inspections that it missed in earlier months become one that is due today.
create function private.make_up_for_idle_months(site uuid, today date, room integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  month date := private.month_of(today);
  step record;
begin
  for step in
    select due.id, equipment_id, template_id, schedule
    from private.cranes_in_use as crane
    join public.dues as due on equipment_id = crane.id and inspection_id is null and awaits_return and due_on < month
    cross join private.schedule_covering(equipment_id, template_id, today) as schedule
    where site_id = site and not is_idle and schedule is not null
    order by due.id limit room
  loop
    update public.dues set awaits_return = false where id = step.id;
    if not exists (
      select from public.dues
      where equipment_id = step.equipment_id and template_id = step.template_id and not is_withdrawn
        and due_on >= month and due_on < month + interval '1 month'
    ) then
      perform private.make_due(step.equipment_id, step.schedule, today, true);
    end if;
    room := room - 1;
  end loop;
  return room;
end
$$;

-- The caller holds the lock on schedules.
-- The queries are planned afresh each time, because a plan from when there were few dues is slow with thousands.
create function private.reconcile_dues(site uuid, room integer default null) returns integer
language plpgsql set search_path = '' set jit = off set plan_cache_mode = force_custom_plan
as $$
declare
  today date := private.working_date(private.app_now());
  since date;
begin
  -- Days may have passed with no run. The terms have not changed since, because a change runs this first.
  since := private.month_of(least(today, (select reconciled_on from private.reconciled_sites where site_id = site)));

  room := private.mend_dues(site, since, today, room);
  room := private.make_missing_dues(site, since, today, room);
  room := private.make_up_for_idle_months(site, today, room);
  insert into private.reconciled_sites select id, today from public.sites where id = site and room is distinct from 0
  on conflict (site_id) do update set reconciled_on = today;
  return room;
end
$$;

create function private.reconcile_site(site uuid, room integer default null) returns integer
language plpgsql set search_path = '' set jit = off
as $$
begin
  perform pg_advisory_xact_lock(hashtext('schedules'));
  delete from private.changed_sites where site_id = site;
  room := private.put_dues_on_tickets(site, private.reconcile_dues(site, room));
  if room = 0 then
    perform private.note_changed_site(site);
  else
    perform private.list_merged_cranes_once(site);
    perform private.tidy_rounds(site);
    delete from private.changed_sites where site_id = site and changed_in = pg_current_xact_id();
  end if;
  return room;
end
$$;
