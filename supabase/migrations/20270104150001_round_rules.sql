-- Written by `npm run migration`, from supabase/sql and the declarations.
-- A function may call one that comes later in this file.
set check_function_bodies = off;

drop trigger summarize_ticket on public.dues;

drop trigger run_schedules on public.equipment;

drop trigger run on public.contracts;

drop trigger run on public.schedules;

drop trigger catch_up on public.schedules;

drop trigger catch_up on public.contracts;

drop view private.latest_stamps;

drop view private.quickbase_due;

drop view private.number_twins;

drop view private.numbers_in_use;

drop view private.active_admins;

drop routine private.ticket_for_round(public.schedules,date);

drop routine private.steps_per_run();

drop routine private.start_schedules(uuid[]);

drop routine private.set_skip(uuid,text,text);

drop routine private.run_schedules_of_crane();

drop routine private.run_schedules_of_contract();

drop routine private.run_schedules_at(uuid);

drop routine private.run_schedules_among(uuid[],integer);

drop routine private.run_schedule(uuid,integer);

drop routine private.run_changed_schedule();

drop routine private.resume_due(public.schedules,uuid,date);

drop routine private.make_due(public.schedules,public.equipment,date);

drop routine private.catch_up_schedule();

CREATE OR REPLACE FUNCTION private.can_complete(ticket public.service_tickets)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select auth.uid() = any (private.crew_of(ticket))
    and (ticket.deleted_at is null or ticket.quickbase_status is not null or ticket.cancel_reason is not null)
$function$;
revoke all on routine private.can_complete(public.service_tickets) from public, anon, authenticated;
grant execute on routine private.can_complete(public.service_tickets) to service_role;

CREATE OR REPLACE FUNCTION private.cancel_ticket(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  ticket public.service_tickets := private.ticket_for_dispatch(row_id);
  reason text := private.reason_given(fields, 'cancel_reason');
begin
  if reason is not null and ticket.status = 'completed' then
    perform private.refuse('This ticket has been completed, so it cannot be canceled.');
  end if;
  update public.service_tickets set cancel_reason = reason, is_withdrawn = false, is_newly_withdrawn = false
  where id = ticket.id and (deleted_at is null or cancel_reason is not null);
  return (select version from public.service_tickets where id = ticket.id);
end
$function$;
revoke all on routine private.cancel_ticket(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.cancel_ticket(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.check_contract()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.refuse('A contract cannot end before it starts.') where new.ends_on < new.starts_on;
  return new;
end
$function$;
revoke all on routine private.check_contract() from public, anon, authenticated;
grant execute on routine private.check_contract() to service_role;

CREATE OR REPLACE FUNCTION private.clear_outdated_listings(ticket uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  outdated record;
begin
  perform from public.service_tickets where id = ticket and status <> 'completed' for update;
  if not found then
    return;
  end if;
  for outdated in
    delete from private.outdated_listings where ticket_id = ticket
    returning private.survivor_of('equipment', equipment_id) as crane, template_id
  loop
    perform private.put_crane(ticket, unnest(private.with_twins(outdated.crane)), null);
    update public.service_tickets
    set description = nullif(btrim(replace(E'\n' || description, E'\n' || reminder, ''), E'\n'), '')
    from private.reminder_of(outdated.crane, outdated.template_id) as reminder
    where id = ticket and strpos(description, reminder) > 0;
    perform private.list_on_ticket(due) from public.dues as due
    where equipment_id = outdated.crane and ticket_id = ticket and is_listed order by template_id;
    perform private.note_changed_cranes(ticket);
  end loop;
end
$function$;
revoke all on routine private.clear_outdated_listings(uuid) from public, anon, authenticated;
grant execute on routine private.clear_outdated_listings(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.dates_asked(site uuid, since date, until date)
 RETURNS TABLE(crane_id uuid, template_id text, month date, day date, schedule_id uuid, every_months integer, made_on date, is_before_arrival boolean)
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select crane.id, terms.template_id, month, day, terms.id, terms.every_months, day - lead_days,
    coalesce(arrived_on > day and (dated_on <= day or arrived_on >= month + interval '1 month'), false)
  from private.schedule_terms as terms
  cross join private.due_dates(first_due, terms.every_months, least(until, ends_on), greatest(since, starts_on)) as day
  cross join private.month_of(day) as month
  join private.cranes_in_use as crane on crane.site_id = site
  left join private.crane_arrivals on equipment_id = crane.id
  where terms.site_id = site and not is_stopped
    and (cranes is null or cranes ?| private.with_twins(crane.id)::text[])
$function$;
revoke all on routine private.dates_asked(uuid,date,date) from public, anon, authenticated;
grant execute on routine private.dates_asked(uuid,date,date) to service_role;

CREATE OR REPLACE FUNCTION private.due_id(crane uuid, template text, day date)
 RETURNS uuid
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select private.mirrored_id(crane::text, to_char(day, 'YYYY-MM ') || template) $function$;
revoke all on routine private.due_id(uuid,text,date) from public, anon, authenticated;
grant execute on routine private.due_id(uuid,text,date) to service_role;

CREATE OR REPLACE FUNCTION private.dues_as_asked(site uuid, since date, today date)
 RETURNS TABLE(id uuid, schedule_id uuid, due_on date, met_before date, is_withdrawn boolean, is_idle boolean)
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.dues_as_asked(uuid,date,date) from public, anon, authenticated;
grant execute on routine private.dues_as_asked(uuid,date,date) to service_role;

CREATE OR REPLACE FUNCTION private.end_renewed_contract(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  copied jsonb := (fields -> 'schedules') || (fields -> 'prices');
  stored jsonb;
begin
  perform private.editable_row('contracts', row_id);
  perform private.refuse('That contract has already been renewed.') from public.contracts where renews = row_id;

  select coalesce(jsonb_agg(one), '[]') into stored from (
    select private.pick(to_jsonb(schedules), '{id, site_id, job_id, template_id, cranes, first_due, every_months}')
    from public.schedules where contract_id = row_id and not is_stopped
    union all
    select private.pick(to_jsonb(prices), '{id, price, is_taxable}')
    from public.prices where scope_id = row_id and price is not null
  ) as parts (one);
  -- A renewal that is sent again after a restore was checked the first time.
  if not (copied @> stored and stored @> copied) and private.current_operation() -> 'acceptance' is null then
    perform private.refuse('Another desk has changed that contract''s schedules or prices. Renew it again.');
  end if;
  return private.update_row('contracts', row_id, private.pick(fields, '{ends_on}'), base_version);
end
$function$;
revoke all on routine private.end_renewed_contract(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.end_renewed_contract(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.has_room_for(ticket uuid, crane uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select count(*) < 500 from public.ticket_cranes where ticket_id = ticket and not is_void and equipment_id <> crane
$function$;
revoke all on routine private.has_room_for(uuid,uuid) from public, anon, authenticated;
grant execute on routine private.has_room_for(uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.has_work(ticket uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select exists (select from public.time_cards where ticket_id = ticket and voided_at is null)
    or exists (select from public.inspections where ticket_id = ticket)
    or exists (select from public.part_uses where ticket_id = ticket and not is_void)
$function$;
revoke all on routine private.has_work(uuid) from public, anon, authenticated;
grant execute on routine private.has_work(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.hold_ticket(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  ticket public.service_tickets := private.ticket_for_dispatch(row_id);
  reason text := private.reason_given(fields, 'hold_reason');
  until date := case when reason is not null then fields ->> 'hold_until' end;
begin
  if reason is not null and (until between '2000-01-01' and '2099-12-31') is not true then
    perform private.refuse('A hold needs a date between the years 2000 and 2099.');
  end if;
  update public.service_tickets set hold_reason = reason, hold_until = until, dispatched_at = private.app_now()
  where id = ticket.id;
  return (select version from public.service_tickets where id = ticket.id);
end
$function$;
revoke all on routine private.hold_ticket(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.hold_ticket(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.is_on_live_ticket(due public.dues)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select exists (
    select from public.service_tickets as ticket
    join public.ticket_cranes as listed on listed.ticket_id = ticket.id and not is_void
    where ticket.id = due.ticket_id and status <> 'completed' and deleted_at is null
      and site_id = (select site_id from public.equipment where id = due.equipment_id)
      and equipment_id = any (private.with_twins(due.equipment_id))
  )
$function$;
revoke all on routine private.is_on_live_ticket(public.dues) from public, anon, authenticated;
grant execute on routine private.is_on_live_ticket(public.dues) to service_role;

CREATE OR REPLACE FUNCTION private.is_ticket_at(ticket uuid, site uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select exists (select from public.service_tickets where id = ticket and site_id = site) $function$;
revoke all on routine private.is_ticket_at(uuid,uuid) from public, anon, authenticated;
grant execute on routine private.is_ticket_at(uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.label_of_site(site public.sites)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select left(concat_ws(', ', nullif(site.customer_name, site.name), site.name), 500) $function$;
revoke all on routine private.label_of_site(public.sites) from public, anon, authenticated;
grant execute on routine private.label_of_site(public.sites) to service_role;

CREATE OR REPLACE FUNCTION private.list_on_ticket(due public.dues)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  listed public.ticket_cranes;
begin
  select * into listed from public.ticket_cranes
  where ticket_id = due.ticket_id and not is_void and equipment_id = any (private.with_twins(due.equipment_id));
  if not found or private.meets(due.template_id, listed.template_id) then
    perform private.put_crane(due.ticket_id, coalesce(listed.equipment_id, due.equipment_id), due.template_id);
  elsif not private.meets(listed.template_id, due.template_id) then
    update public.service_tickets set description = left(concat_ws(E'\n', description, reminder), 10000)
    from private.reminder_of(due.equipment_id, due.template_id) as reminder
    where id = due.ticket_id and strpos(coalesce(description, ''), reminder) = 0;
  end if;
  perform private.note_changed_cranes(due.ticket_id);
end
$function$;
revoke all on routine private.list_on_ticket(public.dues) from public, anon, authenticated;
grant execute on routine private.list_on_ticket(public.dues) to service_role;

CREATE OR REPLACE FUNCTION private.make_due(crane uuid, schedule uuid, day date, makes_up boolean)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.make_due(uuid,uuid,date,boolean) from public, anon, authenticated;
grant execute on routine private.make_due(uuid,uuid,date,boolean) to service_role;

CREATE OR REPLACE FUNCTION private.make_missing_dues(site uuid, since date, today date, room integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.make_missing_dues(uuid,date,date,integer) from public, anon, authenticated;
grant execute on routine private.make_missing_dues(uuid,date,date,integer) to service_role;

CREATE OR REPLACE FUNCTION private.make_ticket_for_due(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  due public.dues;
begin
  perform private.require_desk('dispatch');
  perform private.wait_for_schedules() where not private.try_to_lock_schedules();
  select * into due from public.dues where id = row_id for update;
  if not found then
    perform private.wait_for('The server does not have that due inspection yet.');
  end if;

  -- Another desk may have seen to it meanwhile.
  perform private.put_on_ticket(due, private.round_for(due, site_id, true)), private.note_changed_site(site_id)
  from private.cranes_in_use
  where id = due.equipment_id and not is_idle
    and due.inspection_id is null and due.skip_reason is null and not due.is_withdrawn
    and not private.is_on_live_ticket(due);
  return (select version from public.dues where id = row_id);
end
$function$;
revoke all on routine private.make_ticket_for_due(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.make_ticket_for_due(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.make_up_for_idle_months(site uuid, today date, room integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.make_up_for_idle_months(uuid,date,integer) from public, anon, authenticated;
grant execute on routine private.make_up_for_idle_months(uuid,date,integer) to service_role;

CREATE OR REPLACE FUNCTION private.mark_ticket_seen(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  ticket public.service_tickets := private.ticket_for_dispatch(row_id);
begin
  update public.service_tickets set is_new_call_out = false, is_newly_withdrawn = false where id = ticket.id;
  return (select version from public.service_tickets where id = ticket.id);
end
$function$;
revoke all on routine private.mark_ticket_seen(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.mark_ticket_seen(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.mend_dues(site uuid, since date, today date, room integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.mend_dues(uuid,date,date,integer) from public, anon, authenticated;
grant execute on routine private.mend_dues(uuid,date,date,integer) to service_role;

CREATE OR REPLACE FUNCTION private.merge_from_quickbase(target text, incoming jsonb)
 RETURNS boolean
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  target_id uuid := incoming ->> 'id';
  theirs jsonb := private.pick(incoming, private.quickbase_fields(target));
  stored jsonb := private.locked_row(target, target_id);
  -- For a company whose QuickBase app has no such field.
  defaults jsonb := case target when 'jobs' then '{"job_name": ""}' else '{"title": "Untitled"}' end;
  base jsonb;
  taken jsonb;
  field text;
  editor text;
  has_changed boolean := false;
begin
  incoming := defaults || incoming;
  theirs := private.without_unwritten_blanks(target_id, theirs, defaults);

  -- If we sent a change and only the reply was lost, that value is not an edit made in QuickBase.
  select copy || (offered - private.keys_of(private.differing_fields(offered, theirs)))
  into base
  from private.quickbase_copies
  where row_id = target_id;

  if stored is not null then
    taken := private.differing_fields(theirs, base);

    for field in select jsonb_object_keys(private.unsent_fields(stored, base)) loop
      continue when not taken ? field or taken -> field = stored -> field;
      editor := coalesce(nullif(private.rival_editor(target_id, 0, array[field]), 'QuickBase'), 'the office');

      -- QuickBase's value is the later arrival and wins, but it does not undo finished work.
      if field = 'status' and stored ->> field = 'completed' then
        perform private.record_overruled(target, stored, private.pick(taken, array[field]));
        perform private.note_clash(target, target_id, field, 'completed', editor, taken ->> field, 'QuickBase');
        taken := taken - field;
      -- It does undo a cancellation that it did not know of. `note_overruled_cancellation` shows the office that.
      elsif field = 'status' and stored ->> 'cancel_reason' is not null then
        taken := taken || '{"cancel_reason": null}';
      -- It does not move visits that it did not know of.
      elsif field = 'due_date' and taken ->> field is not null and private.has_visits(target_id) then
        perform private.note_clash(
          target, target_id, 'visits', private.visits_of(target_id)::text, editor,
          private.visits_starting_on(target_id, (taken ->> field)::date)::text, 'QuickBase'
        );
        taken := taken - field;
      else
        perform private.note_clash(target, target_id, field, taken ->> field, 'QuickBase', stored ->> field, editor);
      end if;
      if stored ? 'flags' then
        taken := taken || jsonb_build_object(
          'flags',
          private.with_flags(array(select jsonb_array_elements_text(stored -> 'flags')), '{conflict}')
        );
      end if;
    end loop;

    incoming := private.pick(stored, private.keys_of(incoming))
      || taken
      || private.pick(incoming, '{quickbase_record_id,quickbase_status,deleted_at}');

    -- QuickBase has the cancellation from us. It is no news, unless someone there has opened the ticket again.
    if base ->> 'status' = 'cancelled' then
      incoming := (incoming - '{quickbase_status,deleted_at}'::text[])
        || case when taken ? 'status' then '{"cancel_reason": null}' else '{}' end::jsonb;
    end if;
  end if;
  if private.differing_fields(incoming, stored) <> '{}' then
    has_changed := private.upsert_mirrored(target, incoming);
    stored := private.locked_row(target, target_id);
  end if;

  -- A field that could not be read is absent from `theirs`, and counts as unchanged.
  perform private.save_copy(
    target,
    stored,
    private.pick(stored, private.quickbase_fields(target)) || coalesce(base, '{}') || theirs
  );
  return has_changed;
end
$function$;
revoke all on routine private.merge_from_quickbase(text,jsonb) from public, anon, authenticated;
grant execute on routine private.merge_from_quickbase(text,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.note_changed_cranes(ticket uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  update public.service_tickets set dispatched_at = private.app_now()
  where id = ticket and dispatched_at is distinct from private.app_now()
$function$;
revoke all on routine private.note_changed_cranes(uuid) from public, anon, authenticated;
grant execute on routine private.note_changed_cranes(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.note_changed_site(site uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$ insert into private.changed_sites (site_id) select site where site is not null on conflict do nothing $function$;
revoke all on routine private.note_changed_site(uuid) from public, anon, authenticated;
grant execute on routine private.note_changed_site(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.note_crane_arrival()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.note_crane_arrival() from public, anon, authenticated;
grant execute on routine private.note_crane_arrival() to service_role;

CREATE OR REPLACE FUNCTION private.note_overruled_cancellation()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into public.clashes (id, table_name, row_id, field, kept_label, kept_by, lost_label, lost_by)
  values (
    private.clash_id(tg_table_name, new.id, 'canceled ' || old.cancel_reason), tg_table_name, new.id, 'status',
    new.status, coalesce(private.name_of(auth.uid()), 'QuickBase'), 'Canceled: ' || old.cancel_reason, 'the office'
  )
  on conflict do nothing;
  return null;
end
$function$;
revoke all on routine private.note_overruled_cancellation() from public, anon, authenticated;
grant execute on routine private.note_overruled_cancellation() to service_role;

CREATE OR REPLACE FUNCTION private.note_receipts(device uuid, since pg_snapshot)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  caller uuid := auth.uid();
  known timestamptz := coalesce(
    (select received_through from public.devices where user_id = caller and device_id = device),
    '-infinity'
  );
  newest timestamptz;
begin
  select max(dispatched_at) into newest
  from public.service_tickets
  where (assigned_to = caller or audience @> array[caller] or (taken_from <> '{}' and taken_from @> array[caller]))
    and dispatched_at > known
    and pg_visible_in_snapshot(txid, since);

  if newest is not null then
    update public.devices set received_through = newest, last_contact_at = private.app_now()
    where user_id = caller and device_id = device;

    insert into public.ticket_receipts (id, ticket_id, user_id, emergency_number, is_acknowledged, created_at)
    select private.mirrored_id(id::text, caller || ' ' || emergency_number), id, caller, emergency_number, false,
      private.app_now()
    from public.service_tickets
    where audience @> array[caller] and is_emergency and status <> 'completed' and pg_visible_in_snapshot(txid, since)
    on conflict (id) do nothing;
  end if;
end
$function$;
revoke all on routine private.note_receipts(uuid,pg_snapshot) from public, anon, authenticated;
grant execute on routine private.note_receipts(uuid,pg_snapshot) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.note_site_of_listing()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.note_changed_site(site_id) from public.service_tickets join private.reconciled_sites using (site_id)
  where id = new.ticket_id;
  return null;
end
$function$;
revoke all on routine private.note_site_of_listing() from public, anon, authenticated;
grant execute on routine private.note_site_of_listing() to service_role;

CREATE OR REPLACE FUNCTION private.note_sites_of_ticket()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.note_changed_site(site_id) from private.reconciled_sites where site_id in (old.site_id, new.site_id);
  return null;
end
$function$;
revoke all on routine private.note_sites_of_ticket() from public, anon, authenticated;
grant execute on routine private.note_sites_of_ticket() to service_role;

CREATE OR REPLACE FUNCTION private.open_call_out(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  entry jsonb := private.pick(
    private.entered('service_tickets', fields), '{ticket_number, title, description, site_name, site_id, due_date}'
  );
begin
  if not private.is_active() then
    perform private.refuse('Your account has been deactivated.');
  end if;
  perform private.check_fields('service_tickets', row_id, entry);
  perform private.insert_row(
    'service_tickets', row_id,
    entry || jsonb_build_object(
      'assigned_to', auth.uid(), 'priority', 'high', 'created_at', private.edit_time(), 'is_new_call_out', true,
      -- Release 0.2.0 also sent a place that was typed before the site was chosen, and then hidden.
      'site_name', case when entry ->> 'site_id' is null then entry ->> 'site_name' end
    )
  );
  -- After a restore, the ticket may already exist and belong to someone else. Then this takes it off the tablet.
  insert into public.sync_removals (table_name, row_id, user_id) values ('service_tickets', row_id, auth.uid());
  return 1;
end
$function$;
revoke all on routine private.open_call_out(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.open_call_out(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.other_ticket_for(due public.dues, site uuid)
 RETURNS uuid
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select ticket.id from public.service_tickets as ticket
  join public.ticket_cranes as listed on listed.ticket_id = ticket.id and not is_void
  where site_id = site and status <> 'completed' and deleted_at is null and not is_round
    and listed.equipment_id = any (private.with_twins(due.equipment_id))
    and private.meets(listed.template_id, due.template_id)
    and not exists (
      select from public.dues
      where equipment_id = due.equipment_id and ticket_id = ticket.id and template_id = due.template_id
        and id <> due.id and is_listed
    )
  order by ticket.id limit 1
$function$;
revoke all on routine private.other_ticket_for(public.dues,uuid) from public, anon, authenticated;
grant execute on routine private.other_ticket_for(public.dues,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.pass_site_name_to_tickets()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  update public.service_tickets set site_name = private.label_of_site(new)
  where site_id = new.id and status <> 'completed' and site_name = private.label_of_site(old);
  return null;
end
$function$;
revoke all on routine private.pass_site_name_to_tickets() from public, anon, authenticated;
grant execute on routine private.pass_site_name_to_tickets() to service_role;

CREATE OR REPLACE FUNCTION private.prepare_equipment()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if new.site_id is distinct from old.site_id then
    new.site_id := private.survivor_of('sites', new.site_id);
  end if;
  if auth.uid() is not null then
    perform private.check_equipment_edit(old, new);
  end if;
  new.visitors := private.with_visitors(
    new.visitors, private.audience_of_equipment(new) || case when tg_op = 'INSERT' then auth.uid() end
  );
  return new;
end
$function$;
revoke all on routine private.prepare_equipment() from public, anon, authenticated;
grant execute on routine private.prepare_equipment() to service_role;

CREATE OR REPLACE FUNCTION private.prepare_schedule()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.prepare_site_for_change(old.site_id), private.prepare_site_for_change(new.site_id);
  -- A renewal carries on the dates of the schedule that it copies.
  if new.first_due is distinct from old.first_due then
    select coalesce(min(dated_on), private.working_date(private.app_now())) into new.dated_on from public.schedules
    where (site_id, template_id, first_due) = (new.site_id, new.template_id, new.first_due);
  end if;
  return new;
end
$function$;
revoke all on routine private.prepare_schedule() from public, anon, authenticated;
grant execute on routine private.prepare_schedule() to service_role;

CREATE OR REPLACE FUNCTION private.prepare_site_for_change(site uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.prepare_site_for_change(uuid) from public, anon, authenticated;
grant execute on routine private.prepare_site_for_change(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.prepare_sites_of_contract()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.prepare_site_for_change(site_id) from public.schedules where contract_id = new.id;
  return new;
end
$function$;
revoke all on routine private.prepare_sites_of_contract() from public, anon, authenticated;
grant execute on routine private.prepare_sites_of_contract() to service_role;

CREATE OR REPLACE FUNCTION private.prepare_sites_of_crane()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.prepare_site_for_change(old.site_id), private.prepare_site_for_change(new.site_id);
  return new;
end
$function$;
revoke all on routine private.prepare_sites_of_crane() from public, anon, authenticated;
grant execute on routine private.prepare_sites_of_crane() to service_role;

CREATE OR REPLACE FUNCTION private.prepare_ticket()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if new.site_id is distinct from old.site_id then
    new.site_id := private.survivor_of('sites', new.site_id);
  end if;
  if tg_op = 'UPDATE' then
    perform private.check_ticket_edit(old, new);
  end if;
  new := private.with_assignee_and_job_linked(old, new);
  new := private.with_visits_moved(old, new);
  new := private.with_cancellation(old, new);
  new := private.with_dispatch_noted(old, new);
  new := private.with_site_of_job(old, new);
  new := private.with_site_name(old, new);
  -- Each emergency is acknowledged by itself. The app counts the same way until it hears from the server.
  if new.is_emergency and new.status <> 'completed' and new.deleted_at is null
    and (not old.is_emergency or old.status = 'completed' or old.deleted_at is not null)
  then
    new.emergency_number := old.emergency_number + 1;
  end if;
  -- Once a person has chosen a round's date or crew, a change to its contract moves it no more.
  if new.due_date is distinct from new.proposed_date or new.assigned_to is not null or new.crew_names is not null then
    new.proposed_date := null;
  end if;
  new.completed_at := case
    when new.status <> 'completed' then null
    when old.status <> 'completed' then private.arrival_time()
    else old.completed_at
  end;
  return new;
end
$function$;
revoke all on routine private.prepare_ticket() from public, anon, authenticated;
grant execute on routine private.prepare_ticket() to service_role;

CREATE OR REPLACE FUNCTION private.purchase_order_of(ticket uuid)
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(
    (select po_number from public.billings where id = ticket),
    (
      select po_number from public.quote_answers
      where ticket_id = ticket and po_number is not null order by line_id limit 1
    ),
    (
      select string_agg(po_number, ', ' order by starts_on desc, id) from (
        select distinct on (contract.po_number) contract.po_number, contract.starts_on, contract.id
        from public.contracts as contract
        where id in (
          select contract_id from public.dues join public.schedules on schedules.id = schedule_id
          where ticket_id = ticket and not is_withdrawn
            and site_id = (select site_id from public.service_tickets where id = ticket)
          union select contract_id from public.service_tickets where id = ticket
        )
        order by contract.po_number, contract.starts_on desc, contract.id
      ) as orders
    )
  )
$function$;
revoke all on routine private.purchase_order_of(uuid) from public, anon, authenticated;
grant execute on routine private.purchase_order_of(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.put_dues_on_tickets(site uuid, room integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  step record;
  chosen uuid;
begin
  for step in
    select due, is_to_be_done
    from public.equipment as crane
    join public.dues as due on equipment_id = crane.id and inspection_id is null
    left join private.cranes_in_use as in_use on in_use.id = crane.id
    left join public.service_tickets as ticket on ticket.id = due.ticket_id
    cross join lateral (
      select not due.is_withdrawn and skip_reason is null and is_idle is false as is_to_be_done,
        ticket.site_id is not distinct from site as is_here
    ) as facts
    where crane.site_id = site and case
      when is_to_be_done then not (is_listed and is_here and ticket.status <> 'completed' and ticket.deleted_at is null)
        or not exists (
          select from public.ticket_cranes
          where ticket_id = ticket.id and equipment_id = crane.id and not is_void
        )
      else is_listed
    end
    order by private.month_of(due_on), crane.bay, length(crane.unit_number), crane.unit_number, due.template_id, due.id
  loop
    exit when room = 0;
    continue when step.is_to_be_done and (step.due).is_listed and private.is_on_live_ticket(step.due);
    chosen := case when step.is_to_be_done then private.ticket_to_take(step.due, site) end;
    if chosen is not null then
      perform private.put_on_ticket(step.due, chosen);
    elsif (step.due).is_listed and not (step.is_to_be_done and private.is_ticket_at((step.due).ticket_id, site)) then
      perform private.take_off_ticket(step.due);
    else
      continue;
    end if;
    room := room - 1;
  end loop;
  return room;
end
$function$;
revoke all on routine private.put_dues_on_tickets(uuid,integer) from public, anon, authenticated;
grant execute on routine private.put_dues_on_tickets(uuid,integer) to service_role;

CREATE OR REPLACE FUNCTION private.put_on_ticket(due public.dues, ticket uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.take_off_ticket(due) where due.ticket_id <> ticket;
  -- A round that was withdrawn comes back with the date and the crew that it had.
  update public.service_tickets set cancel_reason = null where id = ticket and is_withdrawn;
  update public.dues set ticket_id = ticket, is_listed = true where id = due.id returning * into due;
  perform private.list_on_ticket(due);
  perform private.settle_dues(due.equipment_id, due.id);
end
$function$;
revoke all on routine private.put_on_ticket(public.dues,uuid) from public, anon, authenticated;
grant execute on routine private.put_on_ticket(public.dues,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.reason_given(fields jsonb, name text)
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.refuse('The reason can have at most 1,000 characters.') where length(fields ->> name) > 1000;
  select nullif(trim(fields ->> name), '');
$function$;
revoke all on routine private.reason_given(jsonb,text) from public, anon, authenticated;
grant execute on routine private.reason_given(jsonb,text) to service_role;

CREATE OR REPLACE FUNCTION private.reconcile_changed_sites()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.reconcile_changed_sites() from public, anon, authenticated;
grant execute on routine private.reconcile_changed_sites() to service_role;

CREATE OR REPLACE FUNCTION private.reconcile_dues(site uuid, room integer DEFAULT NULL::integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
 SET jit TO 'off'
 SET plan_cache_mode TO 'force_custom_plan'
AS $function$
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
$function$;
revoke all on routine private.reconcile_dues(uuid,integer) from public, anon, authenticated;
grant execute on routine private.reconcile_dues(uuid,integer) to service_role;

CREATE OR REPLACE FUNCTION private.reconcile_site(site uuid, room integer DEFAULT NULL::integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
 SET jit TO 'off'
AS $function$
begin
  perform pg_advisory_xact_lock(hashtext('schedules'));
  delete from private.changed_sites where site_id = site;
  room := private.put_dues_on_tickets(site, private.reconcile_dues(site, room));
  if room = 0 then
    perform private.note_changed_site(site);
  else
    perform private.tidy_rounds(site);
    delete from private.changed_sites where site_id = site and changed_in = pg_current_xact_id();
  end if;
  return room;
end
$function$;
revoke all on routine private.reconcile_site(uuid,integer) from public, anon, authenticated;
grant execute on routine private.reconcile_site(uuid,integer) to service_role;

CREATE OR REPLACE FUNCTION private.reconcile_sites(sites uuid[], room integer DEFAULT 100)
 RETURNS boolean
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.reconcile_sites(uuid[],integer) from public, anon, authenticated;
grant execute on routine private.reconcile_sites(uuid[],integer) to service_role;

CREATE OR REPLACE FUNCTION private.reminder_of(crane uuid, template text)
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select format('Also due on %s: %s.', unit_number, form_templates.name)
  from public.equipment, public.form_templates where equipment.id = crane and key = template
$function$;
revoke all on routine private.reminder_of(uuid,text) from public, anon, authenticated;
grant execute on routine private.reminder_of(uuid,text) to service_role;

CREATE OR REPLACE FUNCTION private.round_for(due public.dues, site uuid, is_asked_for boolean)
 RETURNS uuid
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  round text := to_char(due.due_on, 'YYYY-MM');
  ticket public.service_tickets;
  is_taken boolean;
  withdrawn uuid;
  canceled uuid;
begin
  loop
    is_taken := false;
    -- A site that was merged into this one may have had its round already.
    for ticket in
      select * from public.service_tickets where id in (
        select private.current_ticket(private.mirrored_id(id::text, round)) from public.sites
        where site in (id, merged_into)
      )
      order by id
    loop
      is_taken := true;
      canceled := null;
      continue when ticket.status = 'completed' or ticket.site_id is distinct from site;
      if ticket.is_withdrawn then
        withdrawn := coalesce(withdrawn, ticket.id);
      elsif ticket.deleted_at is not null then
        canceled := ticket.id;
      elsif private.has_room_for(ticket.id, due.equipment_id) then
        return ticket.id;
      end if;
    end loop;
    exit when not is_taken;
    round := round || '+';
  end loop;

  if withdrawn is not null or (canceled is not null and not is_asked_for) then
    return coalesce(withdrawn, canceled);
  end if;

  ticket.id := private.mirrored_id(site::text, round);
  insert into public.service_tickets (
    id, ticket_number, title, due_date, proposed_date, site_id, site_name, is_round, job_id, contract_id
  )
  select
    ticket.id, to_char(due.due_on, '"PM-"YYMM-') || upper(left(ticket.id::text, 6)),
    'Crane inspections, ' || to_char(due.due_on, 'FMMonth YYYY'),
    due.due_on, due.due_on, site, private.label_of_site(sites), true, job_id, contract_id
  from public.sites
  -- A crane that was overdue when it was moved does not bring its old site's contract along.
  left join public.schedules on schedules.id = due.schedule_id and site_id = site
  where sites.id = site;
  return ticket.id;
end
$function$;
revoke all on routine private.round_for(public.dues,uuid,boolean) from public, anon, authenticated;
grant execute on routine private.round_for(public.dues,uuid,boolean) to service_role;

CREATE OR REPLACE FUNCTION private.run_schedules()
 RETURNS boolean
 LANGUAGE sql
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.run_schedules() from public, anon, authenticated;
grant execute on routine private.run_schedules() to service_role;

CREATE OR REPLACE FUNCTION private.schedule_covering(crane uuid, template text, day date)
 RETURNS uuid
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select terms.id from private.schedule_terms as terms
  join private.cranes_in_use as unit on unit.id = crane and unit.site_id = terms.site_id
  where template_id = template and not is_stopped and day between starts_on and coalesce(ends_on, day)
    and (cranes is null or cranes ?| private.with_twins(crane)::text[])
  order by terms.id limit 1
$function$;
revoke all on routine private.schedule_covering(uuid,text,date) from public, anon, authenticated;
grant execute on routine private.schedule_covering(uuid,text,date) to service_role;

CREATE OR REPLACE FUNCTION private.settle_dues(crane uuid, only_due uuid DEFAULT NULL::uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  update public.dues as due set (inspection_id, not_inspected_id) = (
    select
      (array_agg(id order by inspected_on) filter (where result <> 'not_inspected'))[1],
      (array_agg(id order by inspected_on desc) filter (where result = 'not_inspected'))[1]
    from public.inspections
    where equipment_id = crane and not is_amended and private.meets(template_id, due.template_id)
      and (
        ticket_id = private.current_ticket(due.ticket_id)
        or (inspected_on >= private.month_of(due.due_on) and inspected_on < due.met_before)
      )
  )
  where equipment_id = crane and id = coalesce(only_due, id) and not is_withdrawn
    and (inspection_id is null or exists (select from public.inspections where id = inspection_id and is_amended));
end
$function$;
revoke all on routine private.settle_dues(uuid,uuid) from public, anon, authenticated;
grant execute on routine private.settle_dues(uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.settle_dues_of_inspection()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.settle_dues(new.equipment_id);
  perform private.note_changed_site(site_id) from public.equipment join private.reconciled_sites using (site_id)
  where id = new.equipment_id;
  return null;
end
$function$;
revoke all on routine private.settle_dues_of_inspection() from public, anon, authenticated;
grant execute on routine private.settle_dues_of_inspection() to service_role;

CREATE OR REPLACE FUNCTION private.skip_due(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  reason text := nullif(trim(fields ->> 'skip_reason'), '');
  due public.dues;
begin
  perform private.require_desk('dispatch');
  update public.dues set
    skip_reason = reason,
    skipped_by = case when reason is not null then private.name_of(auth.uid()) end,
    awaits_return = false
  where id = row_id returning * into due;
  if not found then
    perform private.wait_for('The server does not have that due inspection yet.');
  end if;
  perform private.note_changed_site(site_id) from public.equipment where id = due.equipment_id;
  return due.version;
end
$function$;
revoke all on routine private.skip_due(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.skip_due(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.take_off_ticket(due public.dues)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  update public.dues set is_listed = false where id = due.id and is_listed;
  if found then
    insert into private.outdated_listings
    select id, due.equipment_id, due.template_id from public.service_tickets
    -- What the office has listed on a ticket of its own stays there, unless the office skips it.
    where id = due.ticket_id and (is_round or due.skipped_by is not null)
    on conflict do nothing;
    perform private.clear_outdated_listings(due.ticket_id);
  end if;
end
$function$;
revoke all on routine private.take_off_ticket(public.dues) from public, anon, authenticated;
grant execute on routine private.take_off_ticket(public.dues) to service_role;

CREATE OR REPLACE FUNCTION private.ticket_for_dispatch(ticket_id uuid)
 RETURNS public.service_tickets
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  ticket public.service_tickets;
begin
  perform private.require_desk('dispatch');
  select * into ticket from public.service_tickets where id = private.current_ticket(ticket_id) for update;
  if not found then
    perform private.wait_for('The server does not have that ticket yet.');
  end if;
  return ticket;
end
$function$;
revoke all on routine private.ticket_for_dispatch(uuid) from public, anon, authenticated;
grant execute on routine private.ticket_for_dispatch(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.ticket_to_take(due public.dues, site uuid)
 RETURNS uuid
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  ticket uuid := case when due.ticket_id is not null then private.other_ticket_for(due, site) end;
begin
  if ticket is not null or (due.is_listed and private.is_ticket_at(due.ticket_id, site)) then
    return ticket;
  end if;
  select id into ticket from public.service_tickets
  where id = due.ticket_id and site_id = site and status <> 'completed' and (deleted_at is null or is_withdrawn)
    and private.has_room_for(id, due.equipment_id);
  if ticket is null and exists (select from public.schedules where id = due.schedule_id and site_id = site)
    and (due.ticket_id is null or due.due_on >= private.month_of(private.working_date(private.app_now())))
  then
    ticket := private.round_for(due, site, false);
  end if;
  return ticket;
end
$function$;
revoke all on routine private.ticket_to_take(public.dues,uuid) from public, anon, authenticated;
grant execute on routine private.ticket_to_take(public.dues,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.tidy_rounds(site uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  round public.service_tickets;
  first record;
begin
  for round in
    select * from public.service_tickets
    where site_id = site and is_round and status <> 'completed' and deleted_at is null
  loop
    perform private.clear_outdated_listings(round.id);
    -- What was inspected on another ticket needs no second visit.
    perform private.take_off_ticket(due) from public.dues as due
    join public.inspections as done on done.id = inspection_id and done.ticket_id <> round.id
    where due.ticket_id = round.id and is_listed
      and not exists (select from public.inspections where ticket_id = round.id and equipment_id = due.equipment_id);
    -- A crane that has left has taken its dues to its new site.
    perform private.put_crane(round.id, equipment_id, null), private.note_changed_cranes(round.id)
    from public.ticket_cranes join public.equipment on equipment.id = equipment_id
    where ticket_id = round.id and not is_void and equipment.site_id is distinct from site
      and not exists (select from public.inspections where ticket_id = round.id and equipment_id = equipment.id);

    select due_on, contract_id into first
    from public.dues join public.schedules on schedules.id = schedule_id and schedules.site_id = site
    join public.equipment as crane on crane.id = equipment_id and crane.site_id = site
    where ticket_id = round.id and is_listed and inspection_id is null
    order by due_on, dues.id limit 1;
    if found then
      update public.service_tickets set due_date = first.due_on, proposed_date = first.due_on
      where id = round.id and proposed_date <> first.due_on;
      update public.service_tickets set contract_id = first.contract_id
      where id = round.id and contract_id is distinct from first.contract_id;
    end if;

    if not private.has_cranes(round.id) and not private.has_work(round.id)
      and not exists (select from public.defects where ticket_id = round.id and status = 'open')
    then
      update public.service_tickets set
        cancel_reason = 'No inspection is due on it any more.',
        is_withdrawn = true,
        is_newly_withdrawn = proposed_date is null
      where id = round.id;
    end if;
  end loop;
end
$function$;
revoke all on routine private.tidy_rounds(uuid) from public, anon, authenticated;
grant execute on routine private.tidy_rounds(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.try_to_lock_schedules()
 RETURNS boolean
 LANGUAGE sql
 SET search_path TO ''
AS $function$ select pg_try_advisory_xact_lock(hashtext('schedules')) $function$;
revoke all on routine private.try_to_lock_schedules() from public, anon, authenticated;
grant execute on routine private.try_to_lock_schedules() to service_role;

CREATE OR REPLACE FUNCTION private.unsent_fields(stored jsonb, copy jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 IMMUTABLE
 SET search_path TO ''
AS $function$
begin
  -- A ticket that is canceled here keeps its status. For QuickBase, that is a status of its own.
  if stored ->> 'cancel_reason' is not null then
    stored := stored || '{"status": "cancelled"}';
  end if;
  return private.differing_fields(private.pick(stored, private.keys_of(copy)), copy) - case
    when stored ->> 'assigned_to' is not null and stored ->> 'assigned_employee_id' is null
    then array['assigned_employee_id']
    else '{}'
  end;
end
$function$;
revoke all on routine private.unsent_fields(jsonb,jsonb) from public, anon, authenticated;
grant execute on routine private.unsent_fields(jsonb,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.update_ticket(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  ticket jsonb := private.editable_row('service_tickets', row_id);
begin
  -- Release 0.2.0 sent whole lists, and null for an empty one. The app converts those when it is updated.
  if fields ?| '{visits, cranes}' then
    raise feature_not_supported;
  end if;

  if ticket ->> 'cancel_reason' is not null then
    perform private.refuse('That ticket has been canceled meanwhile: ' || (ticket ->> 'cancel_reason'));
  end if;

  -- After a restore, the user may have seen a row that another desk has yet to send again.
  if base_version > (ticket ->> 'version')::integer and private.lacks_seen_part(row_id, fields -> 'parts') then
    perform private.wait_for('The server does not have that visit or crane yet.');
  end if;

  -- A round is planned for the date that the user saw, even if its contract has moved it since.
  if fields ? 'seen_date' then
    update public.service_tickets set due_date = (fields ->> 'seen_date')::date, proposed_date = null
    where id = row_id and proposed_date is not null;
    ticket := private.locked_row('service_tickets', row_id);
  end if;

  -- The one visit that the ticket's columns stand for becomes a row, under the ticket's id as its key.
  if fields #> '{parts, visits}' <> '[]' and not private.has_visits(row_id) then
    perform private.put_visit(
      row_id, row_id, jsonb_build_object('technician_id', ticket -> 'assigned_to', 'day', ticket -> 'due_date')
    )
    where ticket ->> 'assigned_to' is not null or ticket ->> 'due_date' is not null
      or fields #> '{parts, visits}' @> jsonb_build_array(jsonb_build_object('key', row_id));
  end if;
  perform private.save_parts(
    row_id, fields -> 'parts',
    private.rival_editor(row_id, base_version, '{dispatched_at, assigned_to, due_date, visits, cranes}')
  );
  perform private.update_row('service_tickets', row_id, fields - '{parts, seen_date}'::text[], base_version);
  return private.versions_with_parts(row_id);
end
$function$;
revoke all on routine private.update_ticket(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.update_ticket(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.wait_for_schedules()
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$ select private.wait_for('The server is bringing the contracts up to date. This follows in a moment.') $function$;
revoke all on routine private.wait_for_schedules() from public, anon, authenticated;
grant execute on routine private.wait_for_schedules() to service_role;

CREATE OR REPLACE FUNCTION private.with_cancellation(old public.service_tickets, new public.service_tickets)
 RETURNS public.service_tickets
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if new.status = 'completed' then
    new.cancel_reason := null;
    new.hold_reason := null;
    new.hold_until := null;
  end if;
  if new.cancel_reason is not null then
    new.deleted_at := coalesce(old.deleted_at, private.app_now());
  elsif old.cancel_reason is not null then
    new.deleted_at := null;
    new.quickbase_status := null;
    new.is_withdrawn := false;
    new.is_newly_withdrawn := false;
  end if;
  return new;
end
$function$;
revoke all on routine private.with_cancellation(public.service_tickets,public.service_tickets) from public, anon, authenticated;
grant execute on routine private.with_cancellation(public.service_tickets,public.service_tickets) to service_role;

CREATE OR REPLACE FUNCTION private.with_derived_columns(old public.time_cards, new public.time_cards)
 RETURNS public.time_cards
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  -- True if a trigger made this write, because another card, a ticket or a rule changed.
  is_knock_on boolean := pg_trigger_depth() > 1;
  is_correction boolean := not is_knock_on and coalesce(private.current_operation() ? 'reason', false);
  has_new_times boolean := (new.clock_in, new.clock_out, new.break_minutes)
    is distinct from (old.clock_in, old.clock_out, old.break_minutes);
  is_restored boolean := old.voided_at is not null and new.voided_at is null;
  rule private.pay_rule;
begin
  -- One person's cards are counted together, so they change one transaction at a time.
  perform pg_advisory_xact_lock(hashtextextended('cards of ' || new.user_id, 0));

  if not private.is_trusted_write() then
    new.flags := coalesce(old.flags, '{}');
    new.unknown_refs := old.unknown_refs;
    new.held_edit := old.held_edit;
  end if;

  new.created_at := coalesce(old.created_at, private.arrival_time());
  new.time_zone := coalesce(new.time_zone, (select time_zone from public.company_settings));
  new.work_date := private.work_date(new);
  new.keeps_total := not has_new_times and not is_restored and old.keeps_total
    and (new.keeps_total or auth.uid() is not null);

  if old.id is null or new.ticket_id is distinct from old.ticket_id then
    new.ticket_job_id := private.job_at_edit_time(new.ticket_id);
    new.flags := case
      when old.unknown_refs ? 'ticket_id' then private.flags_once_linked(new.flags, new.ticket_id)
      else private.with_flags(new.flags, private.ticket_flags(new.ticket_id, new.user_id, new.unknown_refs))
    end;
  elsif not is_knock_on then
    new.ticket_job_id := old.ticket_job_id;
  end if;

  if has_new_times and auth.uid() = new.user_id then
    new.flags := private.with_flags(new.flags, array[case when private.has_left(new.user_id) then 'unaccepted' end]);
  end if;
  if is_correction then
    new.flags := array_remove(new.flags, 'changed_since_correction');
  end if;
  -- The `future` flag stays after the time has passed, because a card written in advance does not prove any work.
  if not new.keeps_total and (has_new_times or is_correction or old.keeps_total) then
    new.flags := private.with_flags(
      array_remove(new.flags, 'future'),
      array[case when new.clock_out > private.arrival_time() + interval '5 minutes' then 'future' end]
    );
  end if;

  if new.keeps_total then
    new.rounding_minutes := old.rounding_minutes;
    new.deduct_breaks := old.deduct_breaks;
    new.workweek_start := old.workweek_start;
  else
    rule := private.pay_rule_on(new.work_date);
    new.rounding_minutes := rule.rounding_minutes;
    new.deduct_breaks := rule.deduct_breaks;
    new.workweek_start := rule.workweek_start;
  end if;
  new.total_hours := old.total_hours;

  if auth.uid() = new.user_id and not is_knock_on and new is distinct from old then
    new.flags := private.with_flags(new.flags, private.own_change_flags(old, new));
  end if;
  new.flags := private.as_first_noted(new.id, new.flags);
  -- This comes last, because a flag can hold a card out of pay.
  if not new.keeps_total then
    new.total_hours := private.total_hours(new);
  end if;
  return new;
end
$function$;
revoke all on routine private.with_derived_columns(public.time_cards,public.time_cards) from public, anon, authenticated;
grant execute on routine private.with_derived_columns(public.time_cards,public.time_cards) to service_role;

CREATE OR REPLACE FUNCTION private.with_dispatch_noted(old public.service_tickets, new public.service_tickets)
 RETURNS public.service_tickets
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  changed jsonb := private.differing_fields(to_jsonb(new), coalesce(to_jsonb(old), '{}'));
  entered text[] := private.keys_of(private.declaration_of('service_tickets') -> 'fields');
begin
  -- Whatever changes the visits or the cranes writes `dispatched_at`. Nobody needs to be told of their own change.
  if not changed ?| (entered || '{dispatched_at, crew_names, cancel_reason}')
    or (
      private.crew_of(new) = array[auth.uid()] and private.crew_of(old) <@ array[auth.uid()]
      and not changed ? 'assigned_to'
    )
  then
    new.dispatched_at := old.dispatched_at;
    return new;
  end if;

  new.dispatched_at := private.app_now();
  new.taken_from := array(
    select distinct person from unnest(old.taken_from || private.crew_of(old)) as person
    where person is not null
      and person <> all (private.crew_of(new))
      and (person = any (private.crew_of(old)) or exists (
        select from public.devices
        where user_id = person and not is_retired and (received_through >= old.dispatched_at) is not true
      ))
    order by person
  );
  return new;
end
$function$;
revoke all on routine private.with_dispatch_noted(public.service_tickets,public.service_tickets) from public, anon, authenticated;
grant execute on routine private.with_dispatch_noted(public.service_tickets,public.service_tickets) to service_role;

CREATE OR REPLACE FUNCTION private.with_site_name(old public.service_tickets, new public.service_tickets)
 RETURNS public.service_tickets
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if new.site_id is distinct from old.site_id and new.site_id is not null and (
    (new.site_name is null and new.job_id is null and new.quickbase_record_id is null)
    or new.site_name = (select private.label_of_site(sites) from public.sites where id = old.site_id)
  ) then
    new.site_name := (select private.label_of_site(sites) from public.sites where id = new.site_id);
  end if;
  return new;
end
$function$;
revoke all on routine private.with_site_name(public.service_tickets,public.service_tickets) from public, anon, authenticated;
grant execute on routine private.with_site_name(public.service_tickets,public.service_tickets) to service_role;

create view private.active_admins as
 SELECT profiles.id
   FROM (public.profiles
     JOIN public.user_roles ON ((user_roles.user_id = profiles.id)))
  WHERE (profiles.is_active AND (user_roles.role = 'admin'::text));

create view private.schedule_terms as
 SELECT schedule.id,
    schedule.contract_id,
    schedule.site_id,
    schedule.job_id,
    schedule.template_id,
    schedule.cranes,
    schedule.first_due,
    schedule.every_months,
    schedule.is_stopped,
    schedule.dated_on,
    contract.starts_on,
    contract.ends_on,
    contract.lead_days
   FROM (public.schedules schedule
     JOIN public.contracts contract ON ((contract.id = schedule.contract_id)));

create view private.cranes_in_use as
 SELECT id,
    site_id,
    bay,
    unit_number,
    (service_state = 'idle'::text) AS is_idle
   FROM public.equipment
  WHERE ((kind = 'crane'::text) AND (merged_into IS NULL) AND is_active AND (deleted_at IS NULL) AND (service_state <> 'retired'::text));

create view private.numbers_in_use as
 SELECT 'service_tickets'::text AS table_name,
    service_tickets.id,
    service_tickets.ticket_number AS number,
    (service_tickets.id IS DISTINCT FROM private.mirrored_id('assignments'::text, (service_tickets.quickbase_record_id)::text)) AS is_made_here
   FROM public.service_tickets
  WHERE (service_tickets.deleted_at IS NULL)
UNION ALL
 SELECT 'jobs'::text AS table_name,
    jobs.id,
    jobs.job_number AS number,
    (jobs.id IS DISTINCT FROM private.mirrored_id('jobs'::text, (jobs.quickbase_record_id)::text)) AS is_made_here
   FROM public.jobs
  WHERE (jobs.deleted_at IS NULL);

create view private.number_twins as
 SELECT ours.table_name,
    ours.id AS row_id,
    twin.id AS twin_id,
    ours.number
   FROM (private.numbers_in_use ours
     JOIN private.numbers_in_use twin ON (((twin.table_name = ours.table_name) AND (upper(twin.number) = upper(ours.number)) AND (twin.id <> ours.id))))
  WHERE (ours.is_made_here OR (EXISTS ( SELECT
           FROM public.row_history
          WHERE ((row_history.row_id = ours.id) AND (row_history.changed_by IS NOT NULL) AND ((row_history.new_values ->> private.number_column(ours.table_name)) = ours.number)))));

create view private.quickbase_due as
 SELECT quickbase_copies.table_name,
    quickbase_copies.row_id
   FROM ((private.quickbase_copies
     LEFT JOIN public.jobs job ON ((job.id = quickbase_copies.row_id)))
     LEFT JOIN public.service_tickets ticket ON ((ticket.id = quickbase_copies.row_id)))
  WHERE ((quickbase_copies.unsent <> '{}'::jsonb) AND ((quickbase_copies.retry_at > private.app_now()) IS NOT TRUE) AND ((COALESCE(job.deleted_at, ticket.deleted_at) IS NULL) OR ((ticket.cancel_reason IS NOT NULL) AND (ticket.quickbase_record_id IS NOT NULL))) AND (NOT (EXISTS ( SELECT
           FROM private.quickbase_records
          WHERE (quickbase_records.is_missing AND (quickbase_records.source =
                CASE quickbase_copies.table_name
                    WHEN 'jobs'::text THEN 'jobs'::text
                    ELSE 'assignments'::text
                END) AND (quickbase_records.record_id = COALESCE(job.quickbase_record_id, ticket.quickbase_record_id)))))));

create view private.latest_stamps as
 SELECT 'absences'::text AS name,
    GREATEST(( SELECT absences.txid
           FROM public.absences
          ORDER BY absences.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'billing_lines'::text AS name,
    GREATEST(( SELECT billing_lines.txid
           FROM public.billing_lines
          ORDER BY billing_lines.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'billing_lines'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'billing_runs'::text AS name,
    GREATEST(( SELECT billing_runs.txid
           FROM public.billing_runs
          ORDER BY billing_runs.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'billings'::text AS name,
    GREATEST(( SELECT billings.txid
           FROM public.billings
          ORDER BY billings.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'bulletin_dismissals'::text AS name,
    GREATEST(( SELECT bulletin_dismissals.txid
           FROM public.bulletin_dismissals
          ORDER BY bulletin_dismissals.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'bulletins'::text AS name,
    GREATEST(( SELECT bulletins.txid
           FROM public.bulletins
          ORDER BY bulletins.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'card_revisions'::text AS name,
    GREATEST(( SELECT card_revisions.txid
           FROM public.card_revisions
          ORDER BY card_revisions.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'card_revisions'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'chores'::text AS name,
    GREATEST(( SELECT chores.txid
           FROM public.chores
          ORDER BY chores.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'clashes'::text AS name,
    GREATEST(( SELECT clashes.txid
           FROM public.clashes
          ORDER BY clashes.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'company_settings'::text AS name,
    GREATEST(( SELECT company_settings.txid
           FROM public.company_settings
          ORDER BY company_settings.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'components'::text AS name,
    GREATEST(( SELECT components.txid
           FROM public.components
          ORDER BY components.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'contracts'::text AS name,
    GREATEST(( SELECT contracts.txid
           FROM public.contracts
          ORDER BY contracts.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'customers'::text AS name,
    GREATEST(( SELECT customers.txid
           FROM public.customers
          ORDER BY customers.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'defect_reviews'::text AS name,
    GREATEST(( SELECT defect_reviews.txid
           FROM public.defect_reviews
          ORDER BY defect_reviews.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'defect_reviews'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'defects'::text AS name,
    GREATEST(( SELECT defects.txid
           FROM public.defects
          ORDER BY defects.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'defects'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'devices'::text AS name,
    GREATEST(( SELECT devices.txid
           FROM public.devices
          ORDER BY devices.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'dues'::text AS name,
    GREATEST(( SELECT dues.txid
           FROM public.dues
          ORDER BY dues.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'dues'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'employees'::text AS name,
    GREATEST(( SELECT employees.txid
           FROM public.employees
          ORDER BY employees.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'equipment'::text AS name,
    GREATEST(( SELECT equipment.txid
           FROM public.equipment
          ORDER BY equipment.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'equipment'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'form_submissions'::text AS name,
    GREATEST(( SELECT form_submissions.txid
           FROM public.form_submissions
          ORDER BY form_submissions.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'form_submissions'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'form_template_lines'::text AS name,
    GREATEST(( SELECT form_template_lines.txid
           FROM public.form_template_lines
          ORDER BY form_template_lines.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'form_templates'::text AS name,
    GREATEST(( SELECT form_templates.txid
           FROM public.form_templates
          ORDER BY form_templates.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'hoists'::text AS name,
    GREATEST(( SELECT hoists.txid
           FROM public.hoists
          ORDER BY hoists.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'hoists'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'import_batches'::text AS name,
    GREATEST(( SELECT import_batches.txid
           FROM public.import_batches
          ORDER BY import_batches.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'inspections'::text AS name,
    GREATEST(( SELECT inspections.txid
           FROM public.inspections
          ORDER BY inspections.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'inspections'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'jobs'::text AS name,
    GREATEST(( SELECT jobs.txid
           FROM public.jobs
          ORDER BY jobs.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'leave_days'::text AS name,
    GREATEST(( SELECT leave_days.txid
           FROM public.leave_days
          ORDER BY leave_days.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'left_work'::text AS name,
    GREATEST(( SELECT left_work.txid
           FROM public.left_work
          ORDER BY left_work.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'part_uses'::text AS name,
    GREATEST(( SELECT part_uses.txid
           FROM public.part_uses
          ORDER BY part_uses.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'part_uses'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'parts'::text AS name,
    GREATEST(( SELECT parts.txid
           FROM public.parts
          ORDER BY parts.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'payroll_lines'::text AS name,
    GREATEST(( SELECT payroll_lines.txid
           FROM public.payroll_lines
          ORDER BY payroll_lines.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'payroll_runs'::text AS name,
    GREATEST(( SELECT payroll_runs.txid
           FROM public.payroll_runs
          ORDER BY payroll_runs.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'prices'::text AS name,
    GREATEST(( SELECT prices.txid
           FROM public.prices
          ORDER BY prices.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'profiles'::text AS name,
    GREATEST(( SELECT profiles.txid
           FROM public.profiles
          ORDER BY profiles.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'question_sets'::text AS name,
    GREATEST(( SELECT question_sets.txid
           FROM public.question_sets
          ORDER BY question_sets.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'quickbase_questions'::text AS name,
    GREATEST(( SELECT quickbase_questions.txid
           FROM public.quickbase_questions
          ORDER BY quickbase_questions.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'quickbase_refusals'::text AS name,
    GREATEST(( SELECT quickbase_refusals.txid
           FROM public.quickbase_refusals
          ORDER BY quickbase_refusals.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'quote_answers'::text AS name,
    GREATEST(( SELECT quote_answers.txid
           FROM public.quote_answers
          ORDER BY quote_answers.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'quote_answers'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'quote_charges'::text AS name,
    GREATEST(( SELECT quote_charges.txid
           FROM public.quote_charges
          ORDER BY quote_charges.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'quote_lines'::text AS name,
    GREATEST(( SELECT quote_lines.txid
           FROM public.quote_lines
          ORDER BY quote_lines.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'quote_lines'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'quotes'::text AS name,
    GREATEST(( SELECT quotes.txid
           FROM public.quotes
          ORDER BY quotes.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'quotes'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'relationship_options'::text AS name,
    GREATEST(( SELECT relationship_options.txid
           FROM public.relationship_options
          ORDER BY relationship_options.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'reports'::text AS name,
    GREATEST(( SELECT reports.txid
           FROM public.reports
          ORDER BY reports.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'reports'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'return_visits'::text AS name,
    GREATEST(( SELECT return_visits.txid
           FROM public.return_visits
          ORDER BY return_visits.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'return_visits'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'schedules'::text AS name,
    GREATEST(( SELECT schedules.txid
           FROM public.schedules
          ORDER BY schedules.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'service_tickets'::text AS name,
    GREATEST(( SELECT service_tickets.txid
           FROM public.service_tickets
          ORDER BY service_tickets.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'service_tickets'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'shared_steps'::text AS name,
    GREATEST(( SELECT shared_steps.txid
           FROM public.shared_steps
          ORDER BY shared_steps.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'shared_steps'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'sites'::text AS name,
    GREATEST(( SELECT sites.txid
           FROM public.sites
          ORDER BY sites.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'submission_deliveries'::text AS name,
    GREATEST(( SELECT submission_deliveries.txid
           FROM public.submission_deliveries
          ORDER BY submission_deliveries.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'submission_deliveries'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'sync_logs'::text AS name,
    GREATEST(( SELECT sync_logs.txid
           FROM public.sync_logs
          ORDER BY sync_logs.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'tag_outs'::text AS name,
    GREATEST(( SELECT tag_outs.txid
           FROM public.tag_outs
          ORDER BY tag_outs.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'ticket_cranes'::text AS name,
    GREATEST(( SELECT ticket_cranes.txid
           FROM public.ticket_cranes
          ORDER BY ticket_cranes.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'ticket_receipts'::text AS name,
    GREATEST(( SELECT ticket_receipts.txid
           FROM public.ticket_receipts
          ORDER BY ticket_receipts.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'ticket_receipts'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'ticket_summaries'::text AS name,
    GREATEST(( SELECT ticket_summaries.txid
           FROM public.ticket_summaries
          ORDER BY ticket_summaries.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'time_cards'::text AS name,
    GREATEST(( SELECT time_cards.txid
           FROM public.time_cards
          ORDER BY time_cards.txid DESC
         LIMIT 1), ( SELECT extra_stamps.txid
           FROM private.extra_stamps
          WHERE (extra_stamps.table_name = 'time_cards'::text)
          ORDER BY extra_stamps.txid DESC
         LIMIT 1)) AS txid
UNION ALL
 SELECT 'timesheet_marks'::text AS name,
    GREATEST(( SELECT timesheet_marks.txid
           FROM public.timesheet_marks
          ORDER BY timesheet_marks.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'timesheet_recounts'::text AS name,
    GREATEST(( SELECT timesheet_recounts.txid
           FROM public.timesheet_recounts
          ORDER BY timesheet_recounts.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'user_roles'::text AS name,
    GREATEST(( SELECT user_roles.txid
           FROM public.user_roles
          ORDER BY user_roles.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'usual_findings'::text AS name,
    GREATEST(( SELECT usual_findings.txid
           FROM public.usual_findings
          ORDER BY usual_findings.txid DESC
         LIMIT 1), NULL::xid8) AS txid
UNION ALL
 SELECT 'visits'::text AS name,
    GREATEST(( SELECT visits.txid
           FROM public.visits
          ORDER BY visits.txid DESC
         LIMIT 1), NULL::xid8) AS txid;

CREATE CONSTRAINT TRIGGER reconcile AFTER INSERT ON private.changed_sites DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION private.reconcile_changed_sites();

CREATE TRIGGER check_contract BEFORE INSERT OR UPDATE ON public.contracts FOR EACH ROW EXECUTE FUNCTION private.check_contract();

CREATE TRIGGER note_arrival AFTER INSERT OR UPDATE OF site_id, service_state, is_active ON public.equipment FOR EACH ROW WHEN ((new.site_id IS NOT NULL)) EXECUTE FUNCTION private.note_crane_arrival();

CREATE TRIGGER note_changed_site AFTER INSERT OR UPDATE ON public.ticket_cranes FOR EACH ROW EXECUTE FUNCTION private.note_site_of_listing();

CREATE TRIGGER note_changed_site AFTER UPDATE ON public.service_tickets FOR EACH ROW WHEN (((old.status <> new.status) OR (old.deleted_at IS DISTINCT FROM new.deleted_at) OR (old.site_id IS DISTINCT FROM new.site_id))) EXECUTE FUNCTION private.note_sites_of_ticket();

CREATE TRIGGER note_overruled_cancellation AFTER UPDATE ON public.service_tickets FOR EACH ROW WHEN (((old.cancel_reason IS NOT NULL) AND (new.status <> old.status))) EXECUTE FUNCTION private.note_overruled_cancellation();

CREATE TRIGGER pass_name_to_tickets AFTER UPDATE ON public.sites FOR EACH ROW WHEN (((old.name IS DISTINCT FROM new.name) OR (old.customer_name IS DISTINCT FROM new.customer_name))) EXECUTE FUNCTION private.pass_site_name_to_tickets();

CREATE TRIGGER prepare BEFORE INSERT OR UPDATE ON public.schedules FOR EACH ROW EXECUTE FUNCTION private.prepare_schedule();

CREATE TRIGGER prepare_sites BEFORE UPDATE OF starts_on, ends_on, lead_days ON public.contracts FOR EACH ROW EXECUTE FUNCTION private.prepare_sites_of_contract();

CREATE TRIGGER prepare_sites BEFORE UPDATE ON public.equipment FOR EACH ROW WHEN (((old.site_id IS DISTINCT FROM new.site_id) OR (old.kind IS DISTINCT FROM new.kind) OR (old.service_state <> new.service_state) OR (old.is_active <> new.is_active) OR (old.deleted_at IS DISTINCT FROM new.deleted_at) OR (old.merged_into IS DISTINCT FROM new.merged_into))) EXECUTE FUNCTION private.prepare_sites_of_crane();

CREATE TRIGGER summarize_round AFTER UPDATE ON public.service_tickets FOR EACH ROW WHEN ((old.contract_id IS DISTINCT FROM new.contract_id)) EXECUTE FUNCTION private.summarize_ticket_of_row('id');

CREATE TRIGGER summarize_ticket AFTER INSERT OR DELETE OR UPDATE OF ticket_id, schedule_id, is_withdrawn ON public.dues FOR EACH ROW EXECUTE FUNCTION private.summarize_ticket_of_row('ticket_id');

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "contract", "fields": {"name": {"label": "Name"}, "renews": {"label": "Renews", "references": "contracts"}, "ends_on": {"label": "Last Day"}, "lead_days": {"label": "Days Ahead That Tickets Are Made"}, "po_number": {"label": "Purchase Order"}, "starts_on": {"label": "First Day"}, "customer_id": {"label": "Customer", "references": "customers"}}, "weight": 1, "columns": ["id", "version", "customer_id", "name", "starts_on", "ends_on", "po_number", "lead_days", "renews"], "position": 47, "edited_by": "office"}'
where name = 'contracts';

update private.synced_tables set declaration = '{"day": "case when not (t.inspection_id is null) then t.due_on end", "fields": {"skip_reason": {"label": "The reason"}}, "weight": 1, "columns": ["id", "version", "skip_reason", "schedule_id", "equipment_id", "template_id", "due_on", "ticket_id", "inspection_id", "not_inspected_id", "skipped_by", "is_withdrawn"], "position": 49, "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'dues';

update private.synced_tables set declaration = '{"day": "t.completed_at", "desk": "dispatch", "noun": "ticket", "fields": {"title": {"label": "Title"}, "job_id": {"label": "Job", "references": "jobs"}, "status": {"label": "Status"}, "site_id": {"label": "Registered Site", "references": "sites"}, "due_date": {"label": "Due Date"}, "priority": {"label": "Priority"}, "site_name": {"label": "Site"}, "assigned_to": {"label": "Technician", "references": "profiles"}, "description": {"label": "Description"}, "is_emergency": {"label": "Emergency"}, "ticket_number": {"label": "Ticket Number", "unique": true}, "equipment_name": {"label": "Equipment"}}, "weight": 1, "columns": ["id", "version", "ticket_number", "title", "description", "priority", "status", "site_name", "equipment_name", "due_date", "assigned_to", "job_id", "site_id", "is_emergency", "crew_names", "assigned_employee_id", "quickbase_status", "emergency_number", "is_new_call_out", "hold_reason", "hold_until", "cancel_reason", "is_newly_withdrawn", "contract_id", "completed_at", "dispatched_at", "taken_from", "created_at", "deleted_at"], "position": 19, "edited_by": "office"}'
where name = 'service_tickets';

update private.synced_tables set declaration = '{"day": "private.first_day_ever()", "noun": "acknowledgement", "owner": "user_id", "fields": {"ticket_id": {"label": "Ticket", "references": "service_tickets"}, "is_acknowledged": {"label": "Acknowledged"}, "emergency_number": {"label": "Emergency"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "is_acknowledged", "emergency_number", "user_id", "created_at"], "position": 46, "edited_by": "owner", "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'ticket_receipts';

insert into private.operation_kinds (kind, format, handler, table_name)
values ('contract.renew', 1, 'end_renewed_contract', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('due.make_ticket', 1, 'make_ticket_for_due', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('ticket.cancel', 1, 'cancel_ticket', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('ticket.hold', 1, 'hold_ticket', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('ticket.mark_seen', 1, 'mark_ticket_seen', NULL);

reset check_function_bodies;
