-- Written by `npm run migration`, from supabase/sql and the declarations.
-- A function may call one that comes later in this file.
set check_function_bodies = off;

drop policy "read the photos of a defect that one is sent to repair" on storage.objects;

drop policy "read own attachments, or all as admin" on storage.objects;

drop policy "its audience reads" on public.service_tickets;
call private.offer_again('service_tickets');

drop trigger record_leaving on public.service_tickets;

drop trigger pass_audience_on on public.service_tickets;

drop trigger new_audience_of_sites on public.service_tickets;

drop trigger link on public.service_tickets;

drop trigger keep_audience on public.sites;

drop view private.latest_stamps;

drop view private.quickbase_due;

drop view private.number_twins;

drop view private.numbers_in_use;

drop view private.active_admins;

CREATE OR REPLACE FUNCTION private.acts_for(desk text)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select auth.uid() is null or private.has_desk(desk) $function$;
revoke all on routine private.acts_for(text) from public, anon, authenticated;
grant execute on routine private.acts_for(text) to service_role;

CREATE OR REPLACE FUNCTION private.approve_timesheet(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  worker uuid := fields ->> 'user_id';
  predates_runs boolean := not fields ? 'app_version'
    and private.edit_time() < (select began_at from private.payroll_beginning);
  mark_version integer;
begin
  perform private.require_desk('payroll');
  if not predates_runs then
    perform private.require_payroll_app(fields ->> 'app_version');
  end if;

  mark_version := private.mark_timesheet(row_id, 'approval', worker, fields);
  if predates_runs then
    perform pg_advisory_xact_lock(hashtextextended('payroll', 0));
    perform private.take_as_paid(worker, (fields ->> 'period_start')::date);
  end if;
  return mark_version;
end
$function$;
revoke all on routine private.approve_timesheet(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.approve_timesheet(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.attach_form(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  form public.form_submissions;
begin
  select * into form from public.form_submissions as stored
  where id = (fields ->> 'submission_id')::uuid and template_kind in ('jsa', 'dvir') and (
    user_id = auth.uid() or exists (select from public.shared_steps where submission_id = stored.id and user_id = auth.uid())
  );
  if not found then
    perform private.refuse('The server has no such JSA or DVIR of yours.');
  elsif abs(form.form_date - private.working_date(private.edit_time(), auth.uid())) > 1 then
    perform private.refuse('Only a form of the same day can be used for another ticket.');
  end if;
  perform private.share_step(form, (fields ->> 'ticket_id')::uuid, auth.uid());
  return 1;
end
$function$;
revoke all on routine private.attach_form(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.attach_form(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.audience_of_service_tickets(ticket public.service_tickets)
 RETURNS uuid[]
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select case when ticket.deleted_at is null then private.crew_of(ticket) end $function$;
revoke all on routine private.audience_of_service_tickets(public.service_tickets) from public, anon, authenticated;
grant execute on routine private.audience_of_service_tickets(public.service_tickets) to service_role;

CREATE OR REPLACE FUNCTION private.begin_correction(reason text)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.require_desk('payroll');
  if coalesce(reason, '') !~ '\S' then
    perform private.refuse('A correction takes a reason.');
  elsif length(reason) > 1000 then
    perform private.refuse('The reason can be at most 1,000 characters long.');
  end if;

  perform set_config(
    'portal.operation',
    (private.current_operation() || jsonb_build_object('reason', reason))::text,
    true
  );
end
$function$;
revoke all on routine private.begin_correction(text) from public, anon, authenticated;
grant execute on routine private.begin_correction(text) to service_role;

CREATE OR REPLACE FUNCTION private.catch_up_schedule()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if tg_op = 'UPDATE' and old.open_from = new.open_from then
    perform private.run_schedule(old);
  end if;
  new.open_from := greatest(old.open_from, private.month_of(private.working_date(private.app_now())));
  return new;
end
$function$;
revoke all on routine private.catch_up_schedule() from public, anon, authenticated;
grant execute on routine private.catch_up_schedule() to service_role;

CREATE OR REPLACE FUNCTION private.check_payroll_run(run public.payroll_runs, lines public.payroll_lines[])
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  latest public.payroll_runs := (select issued from public.payroll_runs as issued order by number desc limit 1);
begin
  if run.number is distinct from coalesce(latest.number, 0) + 1 then
    perform private.refuse(format(
      '%s has just issued run %s. Look at what is still owed.', latest.issuer_name, latest.number
    ));
  elsif cardinality(lines) = 0 then
    perform private.refuse('Nothing is owed.');
  end if;

  perform private.refuse(format(
    'The server has other hours for %s than this computer. Sync, and look at them again.',
    private.name_of(sheet.user_id)
  ))
  from (
    select user_id, period_start,
      array_agg(concat_ws(' ', week_start, pay_code, minutes) order by week_start, pay_code) as paid
    from unnest(lines)
    group by 1, 2
  ) as sheet
  where sheet.period_start <> private.pay_period_start(sheet.period_start) or sheet.paid <> array(
    select concat_ws(' ', week_start, pay_code, minutes)
    from private.minutes_owed(sheet.user_id, sheet.period_start)
    order by week_start, pay_code
  );
end
$function$;
revoke all on routine private.check_payroll_run(public.payroll_runs,public.payroll_lines[]) from public, anon, authenticated;
grant execute on routine private.check_payroll_run(public.payroll_runs,public.payroll_lines[]) to service_role;

CREATE OR REPLACE FUNCTION private.complete_ticket(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  row_version integer;
begin
  if not private.is_active() then
    perform private.refuse('Your account has been deactivated.');
  end if;

  -- After a restore, the ticket and the links to it come back with the next QuickBase sync.
  if exists (
    select from public.time_cards as card
    where user_id = auth.uid() and unknown_refs is not null and unknown_refs ->> 'ticket_id' = row_id::text
      and not exists (
        select from public.sync_logs where status = 'completed' and started_at > card.created_at
      )
  ) then
    raise object_not_in_prerequisite_state;
  end if;

  update public.service_tickets set status = 'completed'
  where id = private.current_ticket(row_id) and auth.uid() = any (audience)
  returning version into row_version;

  if not found then
    perform private.refuse('This ticket is no longer assigned to you.');
  end if;
  return row_version;
end
$function$;
revoke all on routine private.complete_ticket(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.complete_ticket(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.create_row(target text, row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  declaration jsonb := private.declaration_of(target);
  entry jsonb := private.entered(target, fields);
  stamps jsonb := jsonb_build_object('created_at', private.edit_time(), 'created_by', auth.uid(), 'author_name', private.name_of(auth.uid()));
begin
  if declaration ->> 'edited_by' = 'owner' then
    stamps := stamps || jsonb_build_object(declaration ->> 'owner', auth.uid());
  elsif declaration ->> 'edited_by' = 'field' and not private.has_desk('dispatch') then
    perform private.require_field_rights(target, entry);
    -- Its maker may be outside its audience by now, and then no pull would mention it. This is void otherwise.
    insert into public.sync_removals (table_name, row_id, user_id) values (target, row_id, auth.uid());
  else
    perform private.require_desk(declaration ->> 'desk');
  end if;
  perform private.check_fields(target, row_id, entry);
  if private.insert_row(target, row_id, entry || stamps) then
    return private.locked_row(target, row_id) ->> 'version';
  end if;
  return private.editable_row(target, row_id) ->> 'version';
end
$function$;
revoke all on routine private.create_row(text,uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.create_row(text,uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.crew_of(ticket public.service_tickets)
 RETURNS uuid[]
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select array(
    select ticket.assigned_to where ticket.assigned_to is not null
    union select technician_id from jsonb_to_recordset(ticket.visits) as visit (technician_id uuid) where technician_id is not null
  )
$function$;
revoke all on routine private.crew_of(public.service_tickets) from public, anon, authenticated;
grant execute on routine private.crew_of(public.service_tickets) to service_role;

CREATE OR REPLACE FUNCTION private.date_period_change()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  boundary date;
  kept jsonb;
begin
  new.period_changes := old.period_changes;
  if new.pay_period_days = old.pay_period_days then
    return new;
  end if;

  perform pg_advisory_xact_lock(hashtextextended('payroll', 0));
  boundary := 1 + private.pay_period_end(greatest(
    private.working_date(private.app_now()),
    (select max(period_start) from public.payroll_lines),
    (select max(period_start) from public.timesheet_marks where kind = 'approval')
  ));
  kept := (
    select coalesce(jsonb_agg(change), '[]') from jsonb_array_elements(old.period_changes) as change
    where (change ->> 'starts_on')::date < boundary
  );
  new.period_changes := case
    when coalesce((kept -> -1 ->> 'days')::integer, 14) = new.pay_period_days then kept
    else kept || jsonb_build_object('starts_on', boundary, 'days', new.pay_period_days)
  end;
  return new;
end
$function$;
revoke all on routine private.date_period_change() from public, anon, authenticated;
grant execute on routine private.date_period_change() to service_role;

CREATE OR REPLACE FUNCTION private.dismiss_clash(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.require_desk('dispatch');
  delete from public.clashes where id = dismiss_clash.row_id;
  select 2147483647;
$function$;
revoke all on routine private.dismiss_clash(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.dismiss_clash(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.due_dates(first_due date, every_months integer, until date)
 RETURNS SETOF date
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select due_on
  from generate_series(0, (until - first_due) / (28 * every_months) + 1) as turn,
    lateral (select (first_due + make_interval(months => turn * every_months))::date as due_on) as dated
  where due_on <= until
$function$;
revoke all on routine private.due_dates(date,integer,date) from public, anon, authenticated;
grant execute on routine private.due_dates(date,integer,date) to service_role;

CREATE OR REPLACE FUNCTION private.editable_row(target text, row_id uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  declaration jsonb := private.declaration_of(target);
  stored jsonb := private.locked_row(target, row_id);
begin
  if declaration ->> 'edited_by' = 'field' then
    perform private.require_field_rights(target, stored) where stored is not null;
  elsif declaration ->> 'edited_by' is distinct from 'owner' then
    perform private.require_desk(declaration ->> 'desk');
  elsif (stored ->> (declaration ->> 'owner'))::uuid <> auth.uid() then
    perform private.refuse('That record belongs to someone else.');
  end if;

  if stored is null then
    perform private.refuse(format('The server does not have that %s.', declaration ->> 'noun'));
  end if;
  return stored;
end
$function$;
revoke all on routine private.editable_row(text,uuid) from public, anon, authenticated;
grant execute on routine private.editable_row(text,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.file_finding(form public.form_submissions, crane uuid, first_id uuid, given public.defects)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  own_id uuid := private.mirrored_id(first_id::text, coalesce(given.id::text, given.check_key));
  same uuid := (select id from public.defects where id = private.current_defect(own_id));
begin
  -- A reading can fail in only one way, so an open finding of it that this tablet had not heard of is the same.
  if same is null and given.is_reading then
    update public.defects set also_known_as = also_known_as || own_id
    where id = (
      select id from public.defects
      where equipment_id = crane and check_key = private.current_check(given.check_key) and status = 'open' limit 1
    )
    returning id into same;
  end if;

  if same is null then
    insert into public.defects (
      id, submission_id, equipment_id, found_on_ticket_id, reported_by, reporter_name, reported_at,
      part, description, photos, severity, recommendation, rule, check_key, is_reading, seen_by
    )
    values (
      own_id, form.id, crane, form.ticket_id, form.user_id, private.name_of(form.user_id), form.submitted_at,
      given.part, given.description, given.photos, given.severity, given.recommendation, given.rule,
      private.current_check(given.check_key), given.is_reading is true, array[first_id]
    );
    return;
  end if;

  update public.defects set (submission_id, description, photos, severity, recommendation, rule) = (
    form.id, given.description, given.photos, given.severity, given.recommendation, given.rule
  )
  where id = own_id and seen_by = '{}';
  perform private.see_again(same, first_id, given);
end
$function$;
revoke all on routine private.file_finding(public.form_submissions,uuid,uuid,public.defects) from public, anon, authenticated;
grant execute on routine private.file_finding(public.form_submissions,uuid,uuid,public.defects) to service_role;

CREATE OR REPLACE FUNCTION private.follow_visits()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  crew uuid[];
begin
  if new.visits is null or new.visits = old.visits then
    return new;
  end if;
  perform private.refuse('Each visit needs a day, and a technician who has an account or none.')
  from jsonb_to_recordset(new.visits) as visit (id uuid, technician_id uuid, day date, start time, minutes integer)
  where visit.id is null or day is null or (technician_id is not null and not exists (select from public.profiles where id = technician_id));

  new.visits := (
    select jsonb_agg(visit order by visit ->> 'day', place) from jsonb_array_elements(new.visits) with ordinality as listed (visit, place)
  );
  crew := array(select technician_id from jsonb_to_recordset(new.visits) as visit (technician_id uuid) where technician_id is not null);
  new.assigned_to := case when new.assigned_to = any (crew) then new.assigned_to else crew[1] end;
  new.due_date := new.visits -> 0 ->> 'day';
  return new;
end
$function$;
revoke all on routine private.follow_visits() from public, anon, authenticated;
grant execute on routine private.follow_visits() to service_role;

CREATE OR REPLACE FUNCTION private.guard_equipment()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if old.quickbase_record_id is not null
    and (new.unit_number, new.name, new.serial_number, new.kind, new.is_active)
      is distinct from (old.unit_number, old.name, old.serial_number, old.kind, old.is_active)
  then
    perform private.refuse('Its number, description and serial number come from QuickBase. Change them there.');
  elsif old.site_id is not null and new.site_id is null then
    perform private.refuse('A crane cannot be left with no site. Move it to another, or retire it.');
  elsif not private.has_desk('dispatch') and (
    (new.kind, new.service_state, new.is_active)
      <> (coalesce(old.kind, 'crane'), coalesce(old.service_state, 'active'), coalesce(old.is_active, true))
    or (tg_op = 'UPDATE' and new.site_id is distinct from old.site_id)
  ) then
    perform private.refuse('Only the office can move or retire a crane.');
  end if;
  return new;
end
$function$;
revoke all on routine private.guard_equipment() from public, anon, authenticated;
grant execute on routine private.guard_equipment() to service_role;

CREATE OR REPLACE FUNCTION private.guard_hoist()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if new.equipment_id <> private.survivor_of('equipment', old.equipment_id) and not private.acts_for('dispatch') then
    perform private.refuse('Only the office can move a hoist.');
  end if;
  return new;
end
$function$;
revoke all on routine private.guard_hoist() from public, anon, authenticated;
grant execute on routine private.guard_hoist() to service_role;

CREATE OR REPLACE FUNCTION private.guard_ticket()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  missing text[];
begin
  if not private.acts_for('dispatch') and private.differing_fields(to_jsonb(new), to_jsonb(old)) - array[
    case when new.status = 'completed' then 'status' end,
    case when old.site_id is null then 'site_id' end
  ] <> '{}' then
    perform private.refuse('A technician can complete a ticket, but not edit it.');
  end if;

  if new.status = 'completed' and old.status <> 'completed' and auth.uid() = any (old.audience) then
    missing := private.missing_ticket_work(old.id);
    if cardinality(missing) > 0 then
      perform private.refuse(format('This ticket still needs %s.', array_to_string(missing, ', ')));
    end if;
  end if;
  return new;
end
$function$;
revoke all on routine private.guard_ticket() from public, anon, authenticated;
grant execute on routine private.guard_ticket() to service_role;

CREATE OR REPLACE FUNCTION private.guard_time_card()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if tg_op = 'DELETE' then
    perform private.refuse('A time card is never deleted. Void it, with a reason.');
  end if;
  if tg_op = 'UPDATE' and (new.id, new.user_id) <> (old.id, old.user_id) then
    perform private.refuse('A time card cannot be moved to another person.');
  end if;
  if new.clock_out < new.clock_in then
    perform private.refuse('Out Time cannot be before In Time.');
  end if;
  if new.voided_at is not null and coalesce(trim(new.void_reason), '') = '' then
    perform private.refuse('Voiding a time card takes a reason.');
  end if;
  if old.voided_at is not null and new.voided_at is null and not private.acts_for('payroll') then
    perform private.refuse('Only an administrator can restore a voided time card.');
  end if;
  return new;
end
$function$;
revoke all on routine private.guard_time_card() from public, anon, authenticated;
grant execute on routine private.guard_time_card() to service_role;

CREATE OR REPLACE FUNCTION private.has_desk(VARIADIC desks text[])
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return exists (select from public.user_roles where user_id = auth.uid() and role = any (desks || '{admin}')) and private.is_active();
end
$function$;
revoke all on routine private.has_desk(text[]) from public, anon, authenticated;
grant execute on routine private.has_desk(text[]) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.has_worked_on(unit uuid, person uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select exists (
    select from public.user_roles join public.profiles on profiles.id = user_id
    where user_id = person and is_active and role in ('admin', 'dispatch')
  ) or exists (
    select from public.equipment
    where id = private.survivor_of('equipment', unit) and kind = 'crane' and (site_id is null or person = any (visitors))
  )
$function$;
revoke all on routine private.has_worked_on(uuid,uuid) from public, anon, authenticated;
grant execute on routine private.has_worked_on(uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.import_batch(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  item jsonb;
  job uuid;
  taken jsonb;
  all_taken jsonb := '[]';
  versions jsonb := '{}';
begin
  perform private.require_desk('dispatch');
  if jsonb_array_length(fields -> 'jobs') + jsonb_array_length(fields -> 'tickets') > 500 then
    perform private.refuse('A batch of an import can hold at most 500 rows.');
  end if;
  -- Or two imports of one number could each miss the other.
  perform pg_advisory_xact_lock(hashtext('unique fields'));

  for item in select jsonb_array_elements(fields -> 'jobs') loop
    taken := private.taken_number('jobs', (item ->> 'id')::uuid, item ->> 'job_number', item ->> 'job_name');
    all_taken := all_taken || coalesce(taken, '[]');
    continue when taken is not null;
    versions := versions || jsonb_build_object(item ->> 'id', private.create_row('jobs', (item ->> 'id')::uuid, item, 0));
  end loop;

  for item in select jsonb_array_elements(fields -> 'tickets') loop
    taken := private.taken_number('tickets', (item ->> 'id')::uuid, item ->> 'ticket_number', item ->> 'title');
    all_taken := all_taken || coalesce(taken, '[]');
    continue when taken is not null;

    -- By number too, because the job that the device made may have been one of those left out.
    select id into job from public.jobs
    where upper(job_number) = upper(item ->> 'job_number') and deleted_at is null
    order by id::text = item ->> 'job_id' desc
    limit 1;
    item := item - 'job_number' || jsonb_strip_nulls(jsonb_build_object('job_id', job));
    versions := versions
      || jsonb_build_object(item ->> 'id', private.create_row('service_tickets', (item ->> 'id')::uuid, item, 0));
  end loop;

  insert into public.import_batches (id, file_name, imported_by, imported_at, taken_numbers)
  values (row_id, left(fields ->> 'file_name', 200), auth.uid(), private.edit_time(), all_taken)
  on conflict (id) do nothing;
  return versions || jsonb_build_object(row_id, (select version from public.import_batches where id = row_id));
end
$function$;
revoke all on routine private.import_batch(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.import_batch(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.in_portal_terms(INOUT field text, INOUT value text, OUT label text)
 RETURNS record
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  label := value;
  if field = 'assigned_employee_id' then
    field := 'assigned_to';
    value := private.account_of_employee(value);
  elsif field = 'quickbase_job_id' then
    field := 'job_id';
    value := (select id from public.jobs where quickbase_record_id = value::integer);
  end if;

  if field = 'assigned_to' then
    label := coalesce(private.name_of(value::uuid), label);
  elsif field = 'job_id' then
    label := coalesce((select job_number from public.jobs where id = value::uuid), label);
  elsif field = 'site_id' then
    label := (select name from public.sites where id = value::uuid);
  elsif field = 'customer_id' then
    label := (select name from public.customers where id = value::uuid);
  elsif field = 'photo' then
    label := value::jsonb ->> 'name';
  elsif field = 'visits' then
    label := (
      select string_agg(concat_ws(' ', coalesce(private.name_of(technician_id), 'Unassigned'), to_char(day, 'Mon FMDD'), start), ', ')
      from jsonb_to_recordset(value::jsonb) as visit (technician_id uuid, day date, start text)
    );
  elsif field = 'cranes' then
    label := (
      select string_agg(unit_number, ', ') from public.equipment
      where id in (select coalesce(crane ->> 'id', crane #>> '{}')::uuid from jsonb_array_elements(value::jsonb) as crane)
    );
  end if;
end
$function$;
revoke all on routine private.in_portal_terms(text,text) from public, anon, authenticated;
grant execute on routine private.in_portal_terms(text,text) to service_role;

CREATE OR REPLACE FUNCTION private.issue_payroll_run(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  run public.payroll_runs := jsonb_populate_record(null::public.payroll_runs, fields);
  lines public.payroll_lines[] := array(
    select line from jsonb_populate_recordset(null::public.payroll_lines, fields -> 'lines') as line
  );
begin
  perform private.require_desk('payroll');
  -- Two desks take turns, so the second sees what the first has paid.
  perform pg_advisory_xact_lock(hashtextextended('payroll', 0));
  if exists (select from public.payroll_runs where id = row_id) then
    return 1;
  end if;

  -- Its desk notes the epoch once a run is confirmed. So this one was lost in a restore, and has
  -- been paid whatever cards the server has got back so far.
  if not exists (select from private.former_epochs where epoch::text = fields ->> 'epoch') then
    perform private.require_payroll_app(fields ->> 'app_version');
    perform private.check_payroll_run(run, lines);
  end if;

  insert into public.payroll_runs (id, number, period_start, issued_by, issuer_name, issued_at, content)
  values (
    row_id, run.number, run.period_start, auth.uid(), private.name_of(auth.uid()), private.edit_time(), run.content
  );
  insert into public.payroll_lines (id, run_id, user_id, period_start, week_start, pay_code, minutes)
  select
    private.mirrored_id(row_id::text, concat_ws(' ', user_id, period_start, week_start, pay_code)),
    row_id, user_id, period_start, week_start, pay_code, minutes
  from unnest(lines);
  return 1;
end
$function$;
revoke all on routine private.issue_payroll_run(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.issue_payroll_run(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.list_on_ticket(due public.dues)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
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
      when cranes @> jsonb_build_array(jsonb_build_object('id', due.equipment_id)) or jsonb_array_length(cranes) >= 500 then '[]'
      else jsonb_build_array(jsonb_build_object('id', due.equipment_id, 'template_id', due.template_id))
    end
  where id = due.ticket_id and status <> 'completed' and deleted_at is null;

  update public.service_tickets as ticket set description = left(concat_ws(E'\n', ticket.description, reminder), 10000)
  from (
    select format('Also due on %s: %s.', crane.unit_number, template.name) as reminder
    from public.equipment as crane, public.form_templates as template where crane.id = due.equipment_id and key = due.template_id
  ) as worded
  where id = due.ticket_id and status <> 'completed' and deleted_at is null and strpos(coalesce(description, ''), reminder) = 0
    and not exists (
      select from jsonb_to_recordset(cranes) as listed (id uuid, template_id text)
      where listed.id = due.equipment_id and private.meets(listed.template_id, due.template_id)
    );
$function$;
revoke all on routine private.list_on_ticket(public.dues) from public, anon, authenticated;
grant execute on routine private.list_on_ticket(public.dues) to service_role;

CREATE OR REPLACE FUNCTION private.locked_defect(row_id uuid)
 RETURNS public.defects
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  defect public.defects;
begin
  perform private.require_desk('dispatch');
  select * into defect from public.defects where id = row_id for update;
  if not found then
    perform private.refuse('The server has no such defect.');
  end if;
  return defect;
end
$function$;
revoke all on routine private.locked_defect(uuid) from public, anon, authenticated;
grant execute on routine private.locked_defect(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.make_due(schedule public.schedules, crane public.equipment, day date)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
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
  insert into public.dues (id, schedule_id, equipment_id, template_id, due_on, met_before, ticket_id, skip_reason, awaits_return)
  values (
    private.mirrored_id(crane.id::text, to_char(day, 'YYYY-MM ') || schedule.template_id), schedule.id, crane.id, schedule.template_id,
    day, private.month_of(day) + make_interval(months => schedule.every_months),
    case when not is_idle then private.ticket_for_round(schedule, day) end, case when is_idle then 'Idle' end, is_idle
  )
  returning * into due;
  perform private.list_on_ticket(due);
  perform private.settle_dues(crane.id);
end
$function$;
revoke all on routine private.make_due(public.schedules,public.equipment,date) from public, anon, authenticated;
grant execute on routine private.make_due(public.schedules,public.equipment,date) to service_role;

CREATE OR REPLACE FUNCTION private.meets(done text, wanted text)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select done = wanted or (private.purpose_of(done), private.purpose_of(wanted)) is not distinct from ('periodic', 'frequent') $function$;
revoke all on routine private.meets(text,text) from public, anon, authenticated;
grant execute on routine private.meets(text,text) to service_role;

CREATE OR REPLACE FUNCTION private.merge_cranes(twin uuid, survivor uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  pair record;
begin
  perform private.fill_blanks(
    'equipment', survivor,
    private.pick(private.locked_row('equipment', twin), '{bay, crane_type, make, model, span, service_class, photo}')
  );
  update public.equipment as kept set
    site_id = coalesce(kept.site_id, other.site_id),
    visitors = kept.visitors || other.visitors,
    serial_number = case when kept.quickbase_record_id is null then coalesce(kept.serial_number, other.serial_number) else kept.serial_number end,
    capacity = coalesce(kept.capacity, other.capacity),
    capacity_unit = case when kept.capacity is null then other.capacity_unit else kept.capacity_unit end
  from public.equipment as other where kept.id = survivor and other.id = twin;
  update public.equipment set site_id = (select site_id from public.equipment where id = survivor) where merged_into = survivor;

  -- Two hoists of one name are one hoist too, and so are the only two.
  for pair in
    with live as (
      select *, count(*) over (partition by equipment_id) as of_crane from public.hoists
      where equipment_id in (twin, survivor) and merged_into is null and not is_retired
    )
    select distinct on (other.id) other.id as other_id, kept.id as kept_id, private.pick(
      to_jsonb(other),
      '{capacity}'::text[] || case when other.hook_changes = kept.hook_changes then '{hook_id, hook_throat, hook_saddle}'::text[] end
        || case when other.rope_changes = kept.rope_changes then '{medium, rope_id, rope_diameter, chain_length}'::text[] end
    ) as facts
    from live as other join live as kept on kept.equipment_id = survivor
      and (upper(kept.name) = upper(other.name) or (kept.of_crane, other.of_crane) = (1, 1))
    where other.equipment_id = twin
  loop
    perform private.fill_blanks('hoists', pair.kept_id, pair.facts);
    update public.hoists set merged_into = pair.kept_id where pair.other_id in (id, merged_into);
    update public.defects set check_key = private.current_check(check_key) where equipment_id = twin;
  end loop;

  update public.hoists set equipment_id = survivor where equipment_id = twin;
  update public.dues set equipment_id = survivor where equipment_id = twin;
  update public.inspections set equipment_id = survivor where equipment_id = twin;
  update public.defects set equipment_id = survivor where equipment_id = twin;
  update public.tag_outs set equipment_id = survivor where equipment_id = twin;
  perform private.fold_findings(survivor);
  perform private.settle_dues(survivor);
  perform private.mark_recent_inspections(survivor);
end
$function$;
revoke all on routine private.merge_cranes(uuid,uuid) from public, anon, authenticated;
grant execute on routine private.merge_cranes(uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.merge_twins(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  target text := fields ->> 'table';
  survivor uuid;
begin
  perform private.require_desk('dispatch');
  if target is null or target not in ('customers', 'sites', 'equipment') then
    perform private.refuse('Only customers, sites and cranes can be merged.');
  end if;
  -- Or two desks could each merge one into the other.
  perform pg_advisory_xact_lock(hashtext('merging'));
  survivor := private.survivor_of(target, (fields ->> 'merged_into')::uuid);
  if private.locked_row(target, row_id) is null or private.locked_row(target, survivor) is null then
    perform private.refuse('The server does not have both of them.');
  end if;

  -- A merge that another desk has made already stands, whichever way round.
  if survivor <> row_id and private.survivor_of(target, row_id) = row_id then
    execute format('update public.%I set merged_into = $1 where $2 in (id, merged_into)', target) using survivor, row_id;
    if target = 'customers' then
      update public.sites set customer_id = survivor where customer_id = row_id;
      update public.contracts set customer_id = survivor where customer_id = row_id;
    elsif target = 'sites' then
      update public.sites set visitors = visitors || (select visitors from public.sites where id = row_id) where id = survivor;
      update public.equipment set site_id = survivor where site_id = row_id;
      update public.jobs set site_id = survivor where site_id = row_id;
      update public.service_tickets set site_id = survivor where site_id = row_id;
      update public.schedules set site_id = survivor where site_id = row_id;
    else
      perform private.merge_cranes(row_id, survivor);
    end if;
  end if;
  return private.locked_row(target, row_id) ->> 'version';
end
$function$;
revoke all on routine private.merge_twins(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.merge_twins(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.minutes_by_pay_code(cards public.time_cards[], period_start date)
 RETURNS TABLE(week_start date, pay_code text, minutes integer)
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  with counted as (
    select
      row_number() over (order by clock_in, id) as place,
      work_date,
      work_date - (extract(dow from work_date)::integer - workweek_start + 7) % 7 as week_start,
      round(coalesce(total_hours, 0)::numeric * 60, case when keeps_total then 6 else 0 end) as minutes
    from unnest(cards)
    where voided_at is null and work_date between period_start - 6 and private.pay_period_end(period_start)
  ),
  split as (
    select card.week_start, card.minutes, least(card.minutes, greatest(0, 2400 - before.minutes)) as regular
    from counted as card,
      lateral (
        select min(week_start) as since from counted
        where place <= card.place and week_start + 6 >= card.work_date
      ) as week,
      lateral (
        select coalesce(sum(minutes), 0) as minutes from counted
        where place < card.place and work_date >= week.since
      ) as before
    where card.work_date >= period_start
  )
  select week_start, coded.pay_code, round(sum(coded.minutes))::integer
  from split, lateral (values ('regular', regular), ('overtime', minutes - regular)) as coded (pay_code, minutes)
  group by 1, 2
$function$;
revoke all on routine private.minutes_by_pay_code(public.time_cards[],date) from public, anon, authenticated;
grant execute on routine private.minutes_by_pay_code(public.time_cards[],date) to service_role;

CREATE OR REPLACE FUNCTION private.minutes_owed(worker uuid, period date)
 RETURNS TABLE(week_start date, pay_code text, minutes integer)
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select week_start, pay_code, sum(minutes)::integer
  from (
    select * from private.minutes_by_pay_code(private.cards_for_period(worker, period), period)
    union all
    select day - (extract(dow from day)::integer - workweek_start + 7) % 7, kind, minutes from public.leave_days
    where user_id = worker and day between period and private.pay_period_end(period)
    union all
    select week_start, pay_code, -minutes from public.payroll_lines
    where user_id = worker and period_start = period
  ) as entries
  group by 1, 2
  having sum(minutes) <> 0
$function$;
revoke all on routine private.minutes_owed(uuid,date) from public, anon, authenticated;
grant execute on routine private.minutes_owed(uuid,date) to service_role;

CREATE OR REPLACE FUNCTION private.missing_ticket_work(ticket uuid)
 RETURNS text[]
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  with cards as (
    select clock_out from public.time_cards
    where ticket_id = ticket and user_id = auth.uid() and voided_at is null
  ),
  -- A tablet that took a form for a JSA let its user complete the ticket and drive off. That
  -- completion stands, and the form is flagged `other_kind`.
  steps as (
    select unnest(array[
      template_kind,
      case when private.current_operation() is not null then template ->> 'kind' end
    ]) as step
    from public.form_submissions
    where ticket_id = ticket and user_id = auth.uid()
    union select template_kind from public.shared_steps where ticket_id = ticket and user_id = auth.uid()
  )
  select array_remove(
    array[
      case
        when not exists (select from cards) then 'a time card'
        when exists (select from cards where clock_out is null) then 'a clock-out'
      end,
      case when not exists (select from steps where step = 'jsa') then 'a JSA' end,
      case when not exists (select from steps where step = 'dvir') then 'a DVIR' end
    ],
    null
  )
$function$;
revoke all on routine private.missing_ticket_work(uuid) from public, anon, authenticated;
grant execute on routine private.missing_ticket_work(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.month_of(day date)
 RETURNS date
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select day - extract(day from day)::integer + 1 $function$;
revoke all on routine private.month_of(date) from public, anon, authenticated;
grant execute on routine private.month_of(date) to service_role;

CREATE OR REPLACE FUNCTION private.move_visits()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if new.visits = old.visits and (new.assigned_to, new.due_date) is distinct from (old.assigned_to, old.due_date) then
    new.visits := (
      select jsonb_agg(
        visit || jsonb_build_object(
          'day', (visit ->> 'day')::date + coalesce(new.due_date - (old.visits -> 0 ->> 'day')::date, 0),
          'technician_id', case
            when (visit ->> 'technician_id')::uuid is not distinct from old.assigned_to
              and (new.assigned_to = any (private.crew_of(old))) is not true
            then new.assigned_to
            else (visit ->> 'technician_id')::uuid
          end
        )
        order by place
      )
      from jsonb_array_elements(old.visits) with ordinality as listed (visit, place)
    );
  end if;
  -- A technician may not read the others' profiles.
  if (new.visits, new.assigned_to) is distinct from (old.visits, old.assigned_to) then
    new.crew_names := (
      select jsonb_object_agg(person, private.name_of(person)) from unnest(private.crew_of(new)) as person where new.visits is not null
    );
  end if;
  return new;
end
$function$;
revoke all on routine private.move_visits() from public, anon, authenticated;
grant execute on routine private.move_visits() to service_role;

CREATE OR REPLACE FUNCTION private.note_absence()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  delete from public.absences where id = new.id and new.minutes = 0;
  insert into public.absences (id, user_id, day, kind)
  select new.id, new.user_id, new.day, new.kind where new.minutes > 0
  on conflict (id) do update set kind = excluded.kind;
  return null;
end
$function$;
revoke all on routine private.note_absence() from public, anon, authenticated;
grant execute on routine private.note_absence() to service_role;

CREATE OR REPLACE FUNCTION private.note_dispatch()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  changed jsonb := private.differing_fields(to_jsonb(new), coalesce(to_jsonb(old), '{}'));
begin
  -- Nobody needs telling of their own change.
  if not changed ?| private.keys_of(private.declaration_of(tg_table_name) -> 'fields')
    or (private.crew_of(new) = array[auth.uid()] and private.crew_of(old) <@ array[auth.uid()] and not changed ? 'assigned_to')
  then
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
revoke all on routine private.note_dispatch() from public, anon, authenticated;
grant execute on routine private.note_dispatch() to service_role;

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

    insert into public.ticket_receipts (id, ticket_id, user_id, is_acknowledged, created_at)
    select private.mirrored_id(id::text, caller::text), id, caller, false, private.app_now() from public.service_tickets
    where audience @> array[caller] and is_emergency and status <> 'completed' and pg_visible_in_snapshot(txid, since)
    on conflict (id) do nothing;
  end if;
end
$function$;
revoke all on routine private.note_receipts(uuid,pg_snapshot) from public, anon, authenticated;
grant execute on routine private.note_receipts(uuid,pg_snapshot) to authenticated, service_role;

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
    entry || jsonb_build_object('assigned_to', auth.uid(), 'priority', 'high', 'created_at', private.edit_time())
  );
  -- After a restore it may be back already, and someone else's by now.
  insert into public.sync_removals (table_name, row_id, user_id) values ('service_tickets', row_id, auth.uid());
  return 1;
end
$function$;
revoke all on routine private.open_call_out(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.open_call_out(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.own_change_flags(old public.time_cards, new public.time_cards)
 RETURNS text[]
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  changed text[] := private.keys_of(private.differing_fields(to_jsonb(new), coalesce(to_jsonb(old), '{}')));
  sets_times boolean := changed && '{clock_in, clock_out, break_minutes}';
  -- Clocking out of a card is no change to what the office wrote on it.
  is_second_thought boolean := 'clock_in' = any (changed)
    or (old.clock_out is not null and (sets_times or changed && '{kind, ticket_id, job_id, notes, voided_at}'));
  arrival public.time_cards := new;
begin
  arrival.clock_in := private.app_now();
  return private.sender_flags() || private.window_flags(new.clock_in) || private.window_flags(old.clock_in)
    || array[
      -- By the server's clock, which no tablet can set back.
      case when sets_times and private.work_date(arrival) > new.work_date + 7 then 'arrived_late' end,
      case when is_second_thought and private.current_operation() ->> 'reason' is null and exists (
        select from public.card_revisions where card_id = new.id and kind in ('correction', 'entry')
      ) then 'changed_since_correction' end
    ];
end
$function$;
revoke all on routine private.own_change_flags(public.time_cards,public.time_cards) from public, anon, authenticated;
grant execute on routine private.own_change_flags(public.time_cards,public.time_cards) to service_role;

CREATE OR REPLACE FUNCTION private.pay_period_end(day date)
 RETURNS date
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select (private.pay_period_of(day, period_changes)).ends_on from public.company_settings $function$;
revoke all on routine private.pay_period_end(date) from public, anon, authenticated;
grant execute on routine private.pay_period_end(date) to service_role;

CREATE OR REPLACE FUNCTION private.pay_period_of(day date, changes jsonb, OUT starts_on date, OUT ends_on date)
 RETURNS record
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select first_day, first_day + days - 1
  from (
    select starts_on, days from jsonb_to_recordset(changes) as change (starts_on date, days integer) where starts_on <= day
    union all select null, 14
    order by starts_on desc nulls last limit 1
  ) as rule,
  lateral (select day - ((day - coalesce(rule.starts_on, '2025-01-01')) % days + days) % days as first_day) as period
$function$;
revoke all on routine private.pay_period_of(date,jsonb) from public, anon, authenticated;
grant execute on routine private.pay_period_of(date,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.pay_period_start(day date)
 RETURNS date
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select (private.pay_period_of(day, period_changes)).starts_on from public.company_settings $function$;
revoke all on routine private.pay_period_start(date) from public, anon, authenticated;
grant execute on routine private.pay_period_start(date) to service_role;

CREATE OR REPLACE FUNCTION private.people_on(ticket uuid)
 RETURNS uuid[]
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select audience from public.service_tickets where id = ticket $function$;
revoke all on routine private.people_on(uuid) from public, anon, authenticated;
grant execute on routine private.people_on(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.publish_revision(change public.row_history)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  shown text[] := array[
    'clock_in', 'clock_out', 'break_minutes', 'total_hours', 'kind', 'ticket_id', 'job_id', 'notes',
    'in_location', 'out_location', 'voided_at', 'void_reason'
  ];
  reason text := private.current_operation() ->> 'reason';
  new_values jsonb := private.pick(change.new_values, shown);
  kind text := case
    when change.outcome = 'overruled' then 'overruled'
    when change.old_values = '{}' then 'entry'
    when change.is_correction or reason is not null then 'correction'
    else 'edit'
  end;
begin
  -- Nearly every card is clocked out once. That replaces no value, and would double what admins pull.
  if change.changed_by is null
    or new_values = '{}'
    or (kind = 'edit' and change.old_values -> 'clock_out' = 'null'
      and new_values - array['clock_out', 'total_hours'] = '{}')
  then
    return;
  end if;

  insert into public.card_revisions (
    card_id, user_id, history_id, kind, editor_name, reason, old_values, new_values, edited_at
  )
  values (
    change.row_id, change.owner_id, change.id, kind, coalesce(private.name_of(change.changed_by), ''),
    reason, private.pick(change.old_values, shown), new_values, change.edited_at
  );
end
$function$;
revoke all on routine private.publish_revision(public.row_history) from public, anon, authenticated;
grant execute on routine private.publish_revision(public.row_history) to service_role;

CREATE OR REPLACE FUNCTION private.publish_template(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  stored public.form_templates;
  given public.form_templates := jsonb_populate_record(null::public.form_templates, fields);
begin
  perform private.require_admin();
  select * into stored from public.form_templates where id = row_id for update;
  if stored.quickbase_record_id is not null then
    perform private.refuse('That template belongs to QuickBase. Make a copy to change it here.');
  elsif given.template_version::integer <> coalesce(stored.template_version::integer, 0) + 1 then
    perform private.refuse(format('Someone has published version %s meanwhile. Make your changes to that.', stored.template_version));
  elsif jsonb_typeof(given.definition -> 'sections') is distinct from 'array' or octet_length(given.definition::text) > 500000
    or (length(given.name) between 1 and 200) is not true
  then
    perform private.refuse('A template needs a name, and at most 500 KB of questions.');
  end if;

  insert into public.form_templates (id, name, template_version, chosen_kind, is_active, definition)
  values (row_id, given.name, given.template_version, given.settled_kind, given.is_active, given.definition)
  on conflict (id) do update set (name, template_version, chosen_kind, is_active, definition) = (
    excluded.name, excluded.template_version, excluded.chosen_kind, excluded.is_active, excluded.definition
  )
  returning * into stored;
  return stored.version;
end
$function$;
revoke all on routine private.publish_template(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.publish_template(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.purpose_of(template_key text)
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(definition ->> 'purpose', case key
    when 'c0000000-0000-8000-8000-000000000001' then 'frequent'
    when 'c0000000-0000-8000-8000-000000000002' then 'periodic'
    when 'c0000000-0000-8000-8000-000000000003' then 'load_test'
  end)
  from public.form_templates where key = template_key
$function$;
revoke all on routine private.purpose_of(text) from public, anon, authenticated;
grant execute on routine private.purpose_of(text) to service_role;

CREATE OR REPLACE FUNCTION private.record_history()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  changed jsonb := private.differing_fields(to_jsonb(new), to_jsonb(old)) - array['version', 'txid'];
  owner_id uuid := to_jsonb(new) ->> 'user_id';
begin
  insert into public.row_history (
    table_name, row_id, row_version, owner_id, outcome, old_values, new_values, is_correction
  )
  values (
    tg_table_name, new.id, new.version, owner_id, 'applied',
    private.pick(to_jsonb(old), private.keys_of(changed)), changed,
    private.has_desk('dispatch', 'payroll') and auth.uid() is distinct from owner_id
  );
  return null;
end
$function$;
revoke all on routine private.record_history() from public, anon, authenticated;
grant execute on routine private.record_history() to service_role;

CREATE OR REPLACE FUNCTION private.relink_ticket(old_id uuid, new_id uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  earlier jsonb := private.locked_row('service_tickets', old_id);
  later jsonb := private.locked_row('service_tickets', new_id);
  theirs jsonb := (select copy from private.quickbase_copies where row_id = new_id);
begin
  if later ->> 'deleted_at' is not null or exists (
    select from private.quickbase_records
    where (source, record_id) = ('assignments', (earlier ->> 'quickbase_record_id')::integer) and not is_missing
  ) then
    return;
  end if;

  delete from private.quickbase_records
  where (source, record_id) = ('assignments', (earlier ->> 'quickbase_record_id')::integer);
  delete from private.quickbase_copies where row_id = new_id;
  delete from public.clashes where row_id = old_id and kept_label is null;

  update public.service_tickets set quickbase_record_id = null, deleted_at = private.app_now(), replaced_by = old_id
  where id = new_id;
  perform private.write_fields(
    'service_tickets',
    old_id,
    private.pick(later, private.quickbase_fields('service_tickets') || '{quickbase_record_id,assigned_to}'::text[])
      || jsonb_build_object('deleted_at', null)
      || case when earlier ->> 'status' = 'completed' then '{"status": "completed"}'::jsonb else '{}' end
  );
  perform private.save_copy('service_tickets', private.locked_row('service_tickets', old_id), theirs);

  perform private.fill_blanks('service_tickets', old_id, private.pick(later, '{site_id, cranes}'));
  update public.shared_steps set ticket_id = old_id where ticket_id = new_id;
  update public.time_cards set ticket_id = old_id where ticket_id = new_id;
  update public.form_submissions set ticket_id = old_id where ticket_id = new_id;
  update public.defects set ticket_id = old_id where ticket_id = new_id;
end
$function$;
revoke all on routine private.relink_ticket(uuid,uuid) from public, anon, authenticated;
grant execute on routine private.relink_ticket(uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.require_desk(desk text)
 RETURNS void
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select private.refuse('Admin access required') where not private.has_desk(desk) $function$;
revoke all on routine private.require_desk(text) from public, anon, authenticated;
grant execute on routine private.require_desk(text) to service_role;

CREATE OR REPLACE FUNCTION private.require_field_rights(target text, given jsonb)
 RETURNS void
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.refuse('That belongs to a site where you have had no ticket.')
  where not private.has_desk('dispatch') and private.may_edit_in_field(target, given) is not true
$function$;
revoke all on routine private.require_field_rights(text,jsonb) from public, anon, authenticated;
grant execute on routine private.require_field_rights(text,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.run_changed_schedule()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if tg_table_name = 'schedules' then
    perform private.run_schedule(new);
  else
    perform private.refuse('A contract cannot end before it starts.') where new.ends_on < new.starts_on;
    update public.schedules set open_from = open_from where contract_id = new.id;
  end if;
  return new;
end
$function$;
revoke all on routine private.run_changed_schedule() from public, anon, authenticated;
grant execute on routine private.run_changed_schedule() to service_role;

CREATE OR REPLACE FUNCTION private.run_schedule(schedule public.schedules)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  today date := private.working_date(private.app_now());
  contract public.contracts := (select stored from public.contracts as stored where id = schedule.contract_id);
begin
  perform pg_advisory_xact_lock(hashtext('schedules'));
  perform private.set_skip(id, case when schedule.is_stopped then 'The schedule was stopped' else 'The contract has ended' end, null)
  from public.dues
  where schedule_id = schedule.id and inspection_id is null and skip_reason is null
    and due_on > case when schedule.is_stopped then today else contract.ends_on end;
  if schedule.is_stopped or contract.ends_on < schedule.open_from then
    return;
  end if;
  perform private.make_due(schedule, crane, day)
  from (
    select crane, day
    from private.due_dates(schedule.first_due, schedule.every_months, least(today + contract.lead_days, contract.ends_on)) as day,
      public.equipment as crane
    where day >= greatest(schedule.open_from, contract.starts_on)
      -- A crane that is new to the site has missed nothing.
      and (day >= today or not exists (select from public.dues where schedule_id = schedule.id and due_on = day))
      and crane.site_id = schedule.site_id and crane.kind = 'crane' and crane.merged_into is null
      and crane.is_active and crane.deleted_at is null and crane.service_state <> 'retired'
      and (schedule.cranes is null or exists (
        select from public.equipment where crane.id in (id, merged_into) and site_id = crane.site_id and schedule.cranes ? id::text
      ))
    order by day, crane.bay, length(crane.unit_number), crane.unit_number
  ) as wanted;
  if today <= coalesce(contract.ends_on, today) then
    perform private.wake_dues(schedule, today);
  end if;
end
$function$;
revoke all on routine private.run_schedule(public.schedules) from public, anon, authenticated;
grant execute on routine private.run_schedule(public.schedules) to service_role;

CREATE OR REPLACE FUNCTION private.run_schedules()
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select pg_advisory_xact_lock(hashtext('schedules'));
  select private.run_schedule(schedule) from public.schedules as schedule;
  update public.schedules set open_from = this_month
  from private.month_of(private.working_date(private.app_now())) as this_month where open_from < this_month;
$function$;
revoke all on routine private.run_schedules() from public, anon, authenticated;
grant execute on routine private.run_schedules() to service_role;

CREATE OR REPLACE FUNCTION private.run_schedules_of_crane()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  update public.schedules set open_from = open_from where site_id = new.site_id;
  return new;
end
$function$;
revoke all on routine private.run_schedules_of_crane() from public, anon, authenticated;
grant execute on routine private.run_schedules_of_crane() to service_role;

CREATE OR REPLACE FUNCTION private.scope_version()
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case
    when private.is_admin() then 'admin'
    when private.has_desk('dispatch') then 'dispatch'
    when private.has_desk('payroll') then 'payroll'
    when private.is_active() then 'technician'
    else 'inactive'
  end
$function$;
revoke all on routine private.scope_version() from public, anon, authenticated;
grant execute on routine private.scope_version() to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.sees_history_of(crane uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.has_desk('dispatch') or (private.is_active() and exists (
    select from public.equipment where id = crane and (site_id is null or auth.uid() = any (audience))
  ))
$function$;
revoke all on routine private.sees_history_of(uuid) from public, anon, authenticated;
grant execute on routine private.sees_history_of(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.set_leave(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  given public.leave_days := jsonb_populate_record(null::public.leave_days, private.entered('leave_days', fields));
begin
  perform private.require_desk('payroll');
  insert into public.leave_days (id, user_id, day, kind, minutes, workweek_start)
  values (
    private.mirrored_id(given.user_id::text, to_char(given.day, 'YYYY-MM-DD')),
    given.user_id, given.day, given.kind, given.minutes, (private.pay_rule_on(given.day)).workweek_start
  )
  on conflict (id) do update set (kind, minutes) = (excluded.kind, excluded.minutes)
  returning * into given;
  return given.version;
end
$function$;
revoke all on routine private.set_leave(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.set_leave(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.set_skip(due_id uuid, reason text, skipper text)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  due public.dues;
begin
  update public.dues set skip_reason = reason, skipped_by = case when reason is not null then skipper end
  where id = due_id returning * into due;
  if not found then
    perform private.refuse('The server has no such inspection due.');
  end if;

  update public.service_tickets set cranes = (
    select jsonb_agg(crane order by place) from jsonb_array_elements(cranes) with ordinality as listed (crane, place)
    where (crane ->> 'id')::uuid <> due.equipment_id
  )
  where id = due.ticket_id and status <> 'completed' and reason is not null;
  perform private.list_on_ticket(other) from public.dues as other
  where equipment_id = due.equipment_id and ticket_id = due.ticket_id and skip_reason is null;
  return due.version;
end
$function$;
revoke all on routine private.set_skip(uuid,text,text) from public, anon, authenticated;
grant execute on routine private.set_skip(uuid,text,text) to service_role;

CREATE OR REPLACE FUNCTION private.settle_dues(crane uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  update public.dues as due set (inspection_id, not_inspected_id) = (
    select
      (array_agg(id order by inspected_on) filter (where result <> 'not_inspected'))[1],
      (array_agg(id order by inspected_on desc) filter (where result = 'not_inspected'))[1]
    from public.inspections
    where equipment_id = crane and not is_amended and private.meets(template_id, due.template_id)
      and (ticket_id = private.current_ticket(due.ticket_id) or (inspected_on >= private.month_of(due.due_on) and inspected_on < due.met_before))
  )
  where equipment_id = crane
    and (inspection_id is null or exists (select from public.inspections where id = inspection_id and is_amended))
$function$;
revoke all on routine private.settle_dues(uuid) from public, anon, authenticated;
grant execute on routine private.settle_dues(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.settle_dues_of_inspection()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.settle_dues(new.equipment_id);
  return null;
end
$function$;
revoke all on routine private.settle_dues_of_inspection() from public, anon, authenticated;
grant execute on routine private.settle_dues_of_inspection() to service_role;

CREATE OR REPLACE FUNCTION private.share_signed_jsa()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.share_step(new, new.ticket_id, person)
  from public.service_tickets as ticket, unnest(private.crew_of(ticket) || ticket.taken_from) as person
  where ticket.id = new.ticket_id and new.answers #>> array['crew:' || person, 'png'] <> '';
  return null;
end
$function$;
revoke all on routine private.share_signed_jsa() from public, anon, authenticated;
grant execute on routine private.share_signed_jsa() to service_role;

CREATE OR REPLACE FUNCTION private.share_step(form public.form_submissions, ticket uuid, person uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  insert into public.shared_steps (id, ticket_id, user_id, submission_id, template_kind, form_date)
  values (private.mirrored_id(form.id::text, ticket || ' ' || person), ticket, person, form.id, form.template_kind, form.form_date)
  on conflict (id) do nothing
$function$;
revoke all on routine private.share_step(public.form_submissions,uuid,uuid) from public, anon, authenticated;
grant execute on routine private.share_step(public.form_submissions,uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.skip_due(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.require_desk('dispatch');
  select private.set_skip(row_id, nullif(trim(fields ->> 'skip_reason'), ''), private.name_of(auth.uid()));
$function$;
revoke all on routine private.skip_due(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.skip_due(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.ticket_flags(ticket_id uuid, worker_id uuid, unknown_refs jsonb)
 RETURNS text[]
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select array[
    case when ticket.deleted_at is not null or unknown_refs ? 'ticket_id' then 'ticket_deleted' end,
    case when ticket.id is not null and worker_id <> all (private.crew_of(ticket))
      then 'ticket_reassigned' end,
    -- One of a crew completes the ticket, while the others' work of that day is still on their tablets.
    case when ticket.status = 'completed' and (
      ticket.visits is not null and worker_id = any (ticket.audience) and private.edit_time() < ticket.completed_at + interval '12 hours'
    ) is not true then 'ticket_closed' end
  ]
  from (select) as always_one_row
  left join public.service_tickets as ticket on ticket.id = ticket_id
$function$;
revoke all on routine private.ticket_flags(uuid,uuid,jsonb) from public, anon, authenticated;
grant execute on routine private.ticket_flags(uuid,uuid,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.ticket_for_round(schedule public.schedules, due_on date)
 RETURNS uuid
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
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
  select ticket.id, to_char(due_on, '"PM-"YYMM-') || upper(left(ticket.id::text, 6)), 'Crane inspections, ' || to_char(due_on, 'FMMonth YYYY'),
    due_on, id, concat_ws(', ', nullif(customer_name, name), name), schedule.job_id
  from public.sites where id = schedule.site_id;
  return ticket.id;
end
$function$;
revoke all on routine private.ticket_for_round(public.schedules,date) from public, anon, authenticated;
grant execute on routine private.ticket_for_round(public.schedules,date) to service_role;

CREATE OR REPLACE FUNCTION private.wake_dues(schedule public.schedules, today date)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  due public.dues;
begin
  for due in
    update public.dues set awaits_return = false
    where schedule_id = schedule.id and awaits_return and equipment_id in (select id from public.equipment where service_state = 'active')
    returning *
  loop
    if due.due_on < private.month_of(today) then
      perform private.make_due(schedule, crane, today) from public.equipment as crane where id = due.equipment_id;
    else
      update public.dues set skip_reason = null, ticket_id = private.ticket_for_round(schedule, due_on) where id = due.id returning * into due;
      perform private.list_on_ticket(due);
    end if;
  end loop;
end
$function$;
revoke all on routine private.wake_dues(public.schedules,date) from public, anon, authenticated;
grant execute on routine private.wake_dues(public.schedules,date) to service_role;

CREATE OR REPLACE FUNCTION public.portal_tidy()
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  long_ago timestamptz := private.app_now() - interval '90 days';
  most integer := 20000;
  newest xid8;
begin
  update private.sync_epoch set tidied_at = private.app_now()
  where (private.app_now() between tidied_at and tidied_at + interval '1 hour') is not true;
  if not found then
    return;
  end if;

  perform private.run_schedules();

  -- Lets a site go from the tablets of those whose last ticket there is long done.
  update public.sites set audience = audience where audience <> '{}';

  -- Only those that a repeat cannot harm: a card or form is never deleted, and history names its operation.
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

  -- One that said it had unsent work stays in the office's sight, until it is retired.
  delete from public.devices
  where last_contact_at < private.app_now() - interval '1 year' and (unsent = 0 or is_retired);

  if to_regclass('cron.job_run_details') is not null then
    execute 'delete from cron.job_run_details where runid in (
      select runid from cron.job_run_details where end_time < $1 and command like $2 limit $3
    )'
    using private.app_now() - interval '7 days', '%private.call_function%', most;
  end if;
end
$function$;
revoke all on routine public.portal_tidy() from public, anon, authenticated;
grant execute on routine public.portal_tidy() to service_role;

CREATE OR REPLACE FUNCTION public.shared_form(form_id uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if not exists (select from public.inspections where id = form_id and private.sees_history_of(equipment_id))
    and not exists (select from public.reports where id = form_id and auth.uid() = any (audience) and private.is_active())
    and not private.has_desk('dispatch')
  then
    raise insufficient_privilege using message = 'That form is of none of your sites.';
  end if;
  return (select jsonb_build_object('template', template, 'answers', answers) from public.form_submissions where id = form_id);
end
$function$;
revoke all on routine public.shared_form(uuid) from public, anon, authenticated;
grant execute on routine public.shared_form(uuid) to authenticated, service_role;

create view private.active_admins as
 SELECT profiles.id
   FROM (public.profiles
     JOIN public.user_roles ON ((user_roles.user_id = profiles.id)))
  WHERE (profiles.is_active AND (user_roles.role = 'admin'::text));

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
  WHERE ((quickbase_copies.unsent <> '{}'::jsonb) AND ((quickbase_copies.retry_at > private.app_now()) IS NOT TRUE) AND (COALESCE(job.deleted_at, ticket.deleted_at) IS NULL) AND (NOT (EXISTS ( SELECT
           FROM private.quickbase_records
          WHERE (quickbase_records.is_missing AND (quickbase_records.source =
                CASE quickbase_copies.table_name
                    WHEN 'jobs'::text THEN 'jobs'::text
                    ELSE 'assignments'::text
                END) AND (quickbase_records.record_id = COALESCE(job.quickbase_record_id, ticket.quickbase_record_id)))))));

create view private.latest_stamps as
 SELECT 'absences'::text AS name,
    ( SELECT absences.txid
           FROM public.absences
          ORDER BY absences.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'bulletin_dismissals'::text AS name,
    ( SELECT bulletin_dismissals.txid
           FROM public.bulletin_dismissals
          ORDER BY bulletin_dismissals.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'bulletins'::text AS name,
    ( SELECT bulletins.txid
           FROM public.bulletins
          ORDER BY bulletins.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'card_revisions'::text AS name,
    ( SELECT card_revisions.txid
           FROM public.card_revisions
          ORDER BY card_revisions.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'clashes'::text AS name,
    ( SELECT clashes.txid
           FROM public.clashes
          ORDER BY clashes.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'company_settings'::text AS name,
    ( SELECT company_settings.txid
           FROM public.company_settings
          ORDER BY company_settings.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'contracts'::text AS name,
    ( SELECT contracts.txid
           FROM public.contracts
          ORDER BY contracts.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'customers'::text AS name,
    ( SELECT customers.txid
           FROM public.customers
          ORDER BY customers.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'defect_reviews'::text AS name,
    ( SELECT defect_reviews.txid
           FROM public.defect_reviews
          ORDER BY defect_reviews.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'defects'::text AS name,
    ( SELECT defects.txid
           FROM public.defects
          ORDER BY defects.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'devices'::text AS name,
    ( SELECT devices.txid
           FROM public.devices
          ORDER BY devices.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'dues'::text AS name,
    ( SELECT dues.txid
           FROM public.dues
          ORDER BY dues.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'employees'::text AS name,
    ( SELECT employees.txid
           FROM public.employees
          ORDER BY employees.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'equipment'::text AS name,
    ( SELECT equipment.txid
           FROM public.equipment
          ORDER BY equipment.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'form_submissions'::text AS name,
    ( SELECT form_submissions.txid
           FROM public.form_submissions
          ORDER BY form_submissions.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'form_template_lines'::text AS name,
    ( SELECT form_template_lines.txid
           FROM public.form_template_lines
          ORDER BY form_template_lines.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'form_templates'::text AS name,
    ( SELECT form_templates.txid
           FROM public.form_templates
          ORDER BY form_templates.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'hoists'::text AS name,
    ( SELECT hoists.txid
           FROM public.hoists
          ORDER BY hoists.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'import_batches'::text AS name,
    ( SELECT import_batches.txid
           FROM public.import_batches
          ORDER BY import_batches.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'inspections'::text AS name,
    ( SELECT inspections.txid
           FROM public.inspections
          ORDER BY inspections.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'jobs'::text AS name,
    ( SELECT jobs.txid
           FROM public.jobs
          ORDER BY jobs.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'leave_days'::text AS name,
    ( SELECT leave_days.txid
           FROM public.leave_days
          ORDER BY leave_days.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'left_work'::text AS name,
    ( SELECT left_work.txid
           FROM public.left_work
          ORDER BY left_work.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'payroll_lines'::text AS name,
    ( SELECT payroll_lines.txid
           FROM public.payroll_lines
          ORDER BY payroll_lines.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'payroll_runs'::text AS name,
    ( SELECT payroll_runs.txid
           FROM public.payroll_runs
          ORDER BY payroll_runs.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'profiles'::text AS name,
    ( SELECT profiles.txid
           FROM public.profiles
          ORDER BY profiles.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'quickbase_questions'::text AS name,
    ( SELECT quickbase_questions.txid
           FROM public.quickbase_questions
          ORDER BY quickbase_questions.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'quickbase_refusals'::text AS name,
    ( SELECT quickbase_refusals.txid
           FROM public.quickbase_refusals
          ORDER BY quickbase_refusals.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'relationship_options'::text AS name,
    ( SELECT relationship_options.txid
           FROM public.relationship_options
          ORDER BY relationship_options.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'reports'::text AS name,
    ( SELECT reports.txid
           FROM public.reports
          ORDER BY reports.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'schedules'::text AS name,
    ( SELECT schedules.txid
           FROM public.schedules
          ORDER BY schedules.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'service_tickets'::text AS name,
    ( SELECT service_tickets.txid
           FROM public.service_tickets
          ORDER BY service_tickets.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'shared_steps'::text AS name,
    ( SELECT shared_steps.txid
           FROM public.shared_steps
          ORDER BY shared_steps.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'sites'::text AS name,
    ( SELECT sites.txid
           FROM public.sites
          ORDER BY sites.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'submission_deliveries'::text AS name,
    ( SELECT submission_deliveries.txid
           FROM public.submission_deliveries
          ORDER BY submission_deliveries.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'sync_logs'::text AS name,
    ( SELECT sync_logs.txid
           FROM public.sync_logs
          ORDER BY sync_logs.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'sync_removals'::text AS name,
    ( SELECT sync_removals.txid
           FROM public.sync_removals
          ORDER BY sync_removals.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'tag_outs'::text AS name,
    ( SELECT tag_outs.txid
           FROM public.tag_outs
          ORDER BY tag_outs.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'ticket_receipts'::text AS name,
    ( SELECT ticket_receipts.txid
           FROM public.ticket_receipts
          ORDER BY ticket_receipts.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'time_cards'::text AS name,
    ( SELECT time_cards.txid
           FROM public.time_cards
          ORDER BY time_cards.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'timesheet_marks'::text AS name,
    ( SELECT timesheet_marks.txid
           FROM public.timesheet_marks
          ORDER BY timesheet_marks.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'timesheet_recounts'::text AS name,
    ( SELECT timesheet_recounts.txid
           FROM public.timesheet_recounts
          ORDER BY timesheet_recounts.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'user_roles'::text AS name,
    ( SELECT user_roles.txid
           FROM public.user_roles
          ORDER BY user_roles.txid DESC
         LIMIT 1) AS txid;

CREATE TRIGGER catch_up BEFORE INSERT OR UPDATE ON public.contracts FOR EACH ROW EXECUTE FUNCTION private.run_changed_schedule();

CREATE TRIGGER catch_up BEFORE INSERT OR UPDATE ON public.schedules FOR EACH ROW EXECUTE FUNCTION private.catch_up_schedule();

CREATE TRIGGER catch_up BEFORE UPDATE ON public.equipment FOR EACH ROW WHEN ((old.service_state <> new.service_state)) EXECUTE FUNCTION private.run_schedules_of_crane();

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.contracts FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('name', 'Name', '200', 'po_number', 'Purchase Order', '100');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.dues FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('skip_reason', 'The reason', '1000');

CREATE TRIGGER date_period_change BEFORE UPDATE ON public.company_settings FOR EACH ROW EXECUTE FUNCTION private.date_period_change();

CREATE TRIGGER follow_merge BEFORE INSERT OR UPDATE OF customer_id ON public.contracts FOR EACH ROW EXECUTE FUNCTION private.follow_merge('customer_id', 'customers');

CREATE TRIGGER follow_merge BEFORE INSERT OR UPDATE OF site_id ON public.schedules FOR EACH ROW EXECUTE FUNCTION private.follow_merge('site_id', 'sites');

CREATE TRIGGER follow_visits BEFORE INSERT OR UPDATE ON public.service_tickets FOR EACH ROW EXECUTE FUNCTION private.follow_visits();

CREATE TRIGGER join_references BEFORE INSERT OR UPDATE ON public.service_tickets FOR EACH ROW EXECUTE FUNCTION private.link_ticket();

CREATE TRIGGER join_visits BEFORE INSERT OR UPDATE ON public.service_tickets FOR EACH ROW EXECUTE FUNCTION private.move_visits();

CREATE TRIGGER keep_audience BEFORE INSERT OR UPDATE OF id, audience ON public.sites FOR EACH ROW EXECUTE FUNCTION private.keep_audience('select unnest(people) from (select (case when status <> ''completed'' or completed_at > private.app_now() - interval ''14 days'' then audience end) as people from public.service_tickets where site_id = ($1).id) as sources');

CREATE TRIGGER keep_audience BEFORE INSERT OR UPDATE ON public.service_tickets FOR EACH ROW EXECUTE FUNCTION private.keep_audience('select unnest(private.audience_of_service_tickets($1))');

CREATE TRIGGER new_audience_of_sites AFTER UPDATE ON public.service_tickets FOR EACH ROW WHEN (((old.site_id IS DISTINCT FROM new.site_id) OR (
        CASE
            WHEN ((old.status <> 'completed'::text) OR (old.completed_at > (private.app_now() - '14 days'::interval))) THEN old.audience
            ELSE NULL::uuid[]
        END IS DISTINCT FROM
        CASE
            WHEN ((new.status <> 'completed'::text) OR (new.completed_at > (private.app_now() - '14 days'::interval))) THEN new.audience
            ELSE NULL::uuid[]
        END))) EXECUTE FUNCTION private.pass_audience_on('sites', 'id', 'site_id');

CREATE TRIGGER note_absence AFTER INSERT OR UPDATE ON public.leave_days FOR EACH ROW EXECUTE FUNCTION private.note_absence();

CREATE TRIGGER pass_audience_on AFTER UPDATE ON public.service_tickets FOR EACH ROW WHEN ((old.audience <> new.audience)) EXECUTE FUNCTION private.pass_ticket_audience_on();

CREATE TRIGGER record_deletion AFTER DELETE ON public.absences FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.contracts FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.dues FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.leave_days FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.schedules FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.shared_steps FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.ticket_receipts FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_history AFTER UPDATE ON public.contracts FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_history AFTER UPDATE ON public.leave_days FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_history AFTER UPDATE ON public.schedules FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_leaving AFTER UPDATE ON public.leave_days FOR EACH ROW WHEN (((old.user_id IS NOT NULL) AND (NOT (NOT (new.user_id IS DISTINCT FROM old.user_id))))) EXECUTE FUNCTION private.record_leaving('user_id');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.service_tickets FOR EACH ROW WHEN ((NOT (new.audience @> old.audience))) EXECUTE FUNCTION private.record_leaving('audience');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.shared_steps FOR EACH ROW WHEN (((old.user_id IS NOT NULL) AND (NOT (NOT (new.user_id IS DISTINCT FROM old.user_id))))) EXECUTE FUNCTION private.record_leaving('user_id');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.ticket_receipts FOR EACH ROW WHEN (((old.user_id IS NOT NULL) AND (NOT (NOT (new.user_id IS DISTINCT FROM old.user_id))))) EXECUTE FUNCTION private.record_leaving('user_id');

CREATE TRIGGER run AFTER INSERT OR UPDATE ON public.schedules FOR EACH ROW EXECUTE FUNCTION private.run_changed_schedule();

CREATE TRIGGER run AFTER UPDATE ON public.contracts FOR EACH ROW EXECUTE FUNCTION private.run_changed_schedule();

CREATE TRIGGER run_schedules AFTER UPDATE ON public.equipment FOR EACH ROW WHEN ((old.service_state <> new.service_state)) EXECUTE FUNCTION private.run_schedules_of_crane();

CREATE TRIGGER settle_dues AFTER INSERT OR UPDATE OF equipment_id, ticket_id ON public.inspections FOR EACH ROW EXECUTE FUNCTION private.settle_dues_of_inspection();

CREATE TRIGGER share_signed_jsa AFTER INSERT OR UPDATE OF ticket_id, settled_kind ON public.form_submissions FOR EACH ROW WHEN ((new.template_kind = 'jsa'::text)) EXECUTE FUNCTION private.share_signed_jsa();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.absences FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.contracts FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.dues FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.leave_days FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.schedules FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.shared_steps FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.ticket_receipts FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

create policy "its audience reads" on public.absences
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.contracts
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.dues
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.leave_days
as permissive for select to authenticated
using ((((user_id = ( SELECT auth.uid() AS uid)) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.schedules
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.service_tickets
as permissive for select to authenticated
using ((((audience && ARRAY[( SELECT auth.uid() AS uid), '00000000-0000-0000-0000-000000000000'::uuid]) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.shared_steps
as permissive for select to authenticated
using ((((user_id = ( SELECT auth.uid() AS uid)) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.ticket_receipts
as permissive for select to authenticated
using ((((user_id = ( SELECT auth.uid() AS uid)) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its desks read" on public.absences
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.card_revisions
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['payroll'::text]) AS has_desk));

create policy "its desks read" on public.clashes
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.contracts
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.customers
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.defects
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.devices
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text, 'payroll'::text]) AS has_desk));

create policy "its desks read" on public.dues
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.equipment
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.form_submissions
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text, 'payroll'::text]) AS has_desk));

create policy "its desks read" on public.hoists
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.import_batches
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.inspections
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.leave_days
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['payroll'::text]) AS has_desk));

create policy "its desks read" on public.payroll_lines
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['payroll'::text]) AS has_desk));

create policy "its desks read" on public.payroll_runs
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['payroll'::text]) AS has_desk));

create policy "its desks read" on public.profiles
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text, 'payroll'::text]) AS has_desk));

create policy "its desks read" on public.quickbase_refusals
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.reports
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.schedules
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.service_tickets
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text, 'payroll'::text]) AS has_desk));

create policy "its desks read" on public.shared_steps
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text, 'payroll'::text]) AS has_desk));

create policy "its desks read" on public.sites
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.submission_deliveries
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.tag_outs
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.ticket_receipts
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.time_cards
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['payroll'::text]) AS has_desk));

create policy "its desks read" on public.timesheet_marks
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['payroll'::text]) AS has_desk));

create policy "its desks read" on public.timesheet_recounts
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['payroll'::text]) AS has_desk));

create policy "its desks read" on public.user_roles
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text, 'payroll'::text]) AS has_desk));

create policy "read own attachments, or all as dispatch" on storage.objects
as permissive for select to authenticated
using (((bucket_id = 'attachments'::text) AND ((starts_with(name, (( SELECT auth.uid() AS uid) || '/'::text)) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk))));

create policy "read the photos of a defect that one is sent to repair" on storage.objects
as permissive for select to authenticated
using (((bucket_id = 'attachments'::text) AND (regexp_replace(name, '-small$'::text, ''::text) IN ( SELECT ((defect.reported_by || '/'::text) || (photo.value ->> 'id'::text))
   FROM (public.service_tickets ticket
     JOIN public.defects defect ON ((defect.ticket_id = ticket.id))),
    LATERAL jsonb_array_elements(defect.photos) photo(value)
  WHERE (ticket.audience && ARRAY[( SELECT auth.uid() AS uid)])))));

revoke all on public.absences from anon, authenticated;
grant select on public.absences to authenticated;
grant select, insert, update, delete on public.absences to service_role;

revoke all on public.contracts from anon, authenticated;
grant select on public.contracts to authenticated;
grant select, insert, update, delete on public.contracts to service_role;

revoke all on public.dues from anon, authenticated;
grant select on public.dues to authenticated;
grant select, insert, update, delete on public.dues to service_role;

revoke all on public.leave_days from anon, authenticated;
grant select on public.leave_days to authenticated;
grant select, insert, update, delete on public.leave_days to service_role;

revoke all on public.schedules from anon, authenticated;
grant select on public.schedules to authenticated;
grant select, insert, update, delete on public.schedules to service_role;

revoke all on public.shared_steps from anon, authenticated;
grant select on public.shared_steps to authenticated;
grant select, insert, update, delete on public.shared_steps to service_role;

revoke all on public.ticket_receipts from anon, authenticated;
grant select on public.ticket_receipts to authenticated;
grant select, insert, update, delete on public.ticket_receipts to service_role;

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "user_id", "day", "kind"]}'
where name = 'absences';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "company_name", "company_address", "logo", "auto_activate", "rounding_minutes", "deduct_breaks", "workweek_start", "pay_rules", "pay_period_days", "period_changes", "pay_codes", "oldest_payroll_app", "suggest_provider", "suggest_url", "reverse_provider", "reverse_url", "quickbase_state", "quickbase_minutes", "quickbase_mapping"]}'
where name = 'company_settings';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "contract", "fields": {"name": {"label": "Name"}, "ends_on": {"label": "Last Day"}, "lead_days": {"label": "Days Ahead That Tickets Are Made"}, "po_number": {"label": "Purchase Order"}, "starts_on": {"label": "First Day"}, "customer_id": {"label": "Customer", "references": "customers"}}, "weight": 1, "columns": ["id", "version", "customer_id", "name", "starts_on", "ends_on", "po_number", "lead_days"], "edited_by": "office"}'
where name = 'contracts';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "customer", "fields": {"name": {"label": "Customer"}, "bill_to": {"label": "Bill-to Address"}, "contacts": {"label": "Contacts"}, "needs_po": {"label": "Needs a purchase order"}, "is_retired": {"label": "Retired"}}, "weight": 1, "columns": ["id", "version", "name", "needs_po", "bill_to", "contacts", "is_retired", "merged_into"], "edited_by": "office"}'
where name = 'customers';

update private.synced_tables set declaration = '{"fields": {"skip_reason": {"label": "The reason"}}, "weight": 1, "columns": ["id", "version", "skip_reason", "equipment_id", "template_id", "due_on", "ticket_id", "inspection_id", "not_inspected_id", "skipped_by"]}'
where name = 'dues';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "crane", "fields": {"bay": {"label": "Bay"}, "kind": {"label": "Kind"}, "make": {"label": "Make"}, "name": {"label": "Description"}, "span": {"label": "Span"}, "model": {"label": "Model"}, "photo": {"label": "Photo"}, "site_id": {"label": "Site", "references": "sites"}, "capacity": {"label": "Capacity"}, "is_active": {"label": "Active"}, "crane_type": {"label": "Type"}, "unit_number": {"label": "Crane Number"}, "capacity_unit": {"label": "Capacity Unit"}, "serial_number": {"label": "Serial Number"}, "service_class": {"label": "Service Class"}, "service_state": {"label": "Use"}}, "weight": 1, "columns": ["id", "version", "site_id", "unit_number", "name", "bay", "crane_type", "make", "model", "serial_number", "capacity", "capacity_unit", "span", "service_class", "service_state", "photo", "kind", "is_active", "quickbase_record_id", "deleted_at", "merged_into"], "edited_by": "field"}'
where name = 'equipment';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "hoist", "fields": {"name": {"label": "Name"}, "medium": {"label": "Rope or Chain"}, "hook_id": {"label": "Hook Identifier"}, "rope_id": {"label": "Rope or Chain Identifier"}, "capacity": {"label": "Capacity"}, "is_retired": {"label": "Removed from the crane"}, "hook_saddle": {"label": "First Saddle Depth (in)"}, "hook_throat": {"label": "First Throat Opening (in)"}, "chain_length": {"label": "First Length of 11 Links (in)"}, "equipment_id": {"label": "Crane", "references": "equipment"}, "hook_changes": {"label": "Hooks Replaced"}, "rope_changes": {"label": "Ropes Replaced"}, "rope_diameter": {"label": "First Rope Diameter (in)"}}, "weight": 1, "columns": ["id", "version", "equipment_id", "name", "capacity", "medium", "hook_id", "hook_throat", "hook_saddle", "rope_id", "rope_diameter", "chain_length", "hook_changes", "rope_changes", "is_retired", "merged_into"], "edited_by": "field"}'
where name = 'hoists';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "job", "fields": {"site_id": {"label": "Registered Site", "references": "sites"}, "job_name": {"label": "Job Name"}, "job_type": {"label": "Job Type"}, "job_number": {"label": "Job Number", "unique": true}, "job_status": {"label": "Job Status"}, "customer_name": {"label": "Customer"}, "site_location": {"label": "Site Location"}, "units_assigned": {"label": "Units Assigned"}}, "weight": 1, "columns": ["id", "version", "job_number", "job_name", "customer_name", "site_location", "job_status", "job_type", "units_assigned", "site_id", "quickbase_record_id", "deleted_at"], "edited_by": "office"}'
where name = 'jobs';

update private.synced_tables set declaration = '{"owner": "user_id", "fields": {"day": {"label": "Day"}, "kind": {"label": "Kind"}, "minutes": {"label": "Minutes"}, "user_id": {"label": "Person", "references": "profiles"}}, "weight": 1, "columns": ["id", "version", "user_id", "day", "kind", "minutes", "workweek_start"]}'
where name = 'leave_days';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "schedule", "fields": {"cranes": {"label": "Cranes"}, "job_id": {"label": "Job", "references": "jobs"}, "site_id": {"label": "Site", "references": "sites"}, "first_due": {"label": "First Due"}, "is_stopped": {"label": "Stopped"}, "contract_id": {"label": "Contract", "references": "contracts"}, "template_id": {"label": "Inspection"}, "every_months": {"label": "Months Between"}}, "weight": 1, "columns": ["id", "version", "contract_id", "site_id", "job_id", "template_id", "cranes", "first_due", "every_months", "is_stopped"], "edited_by": "office"}'
where name = 'schedules';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "ticket", "fields": {"title": {"label": "Title"}, "cranes": {"label": "Cranes"}, "job_id": {"label": "Job", "references": "jobs"}, "status": {"label": "Status"}, "visits": {"label": "Visits"}, "site_id": {"label": "Registered Site", "references": "sites"}, "due_date": {"label": "Due Date"}, "priority": {"label": "Priority"}, "site_name": {"label": "Site"}, "assigned_to": {"label": "Technician", "references": "profiles"}, "description": {"label": "Description"}, "is_emergency": {"label": "Emergency"}, "ticket_number": {"label": "Ticket Number", "unique": true}, "equipment_name": {"label": "Equipment"}}, "weight": 1, "columns": ["id", "version", "ticket_number", "title", "description", "priority", "status", "site_name", "equipment_name", "due_date", "assigned_to", "job_id", "site_id", "cranes", "visits", "is_emergency", "crew_names", "assigned_employee_id", "dispatched_at", "taken_from", "created_at", "deleted_at"], "edited_by": "office"}'
where name = 'service_tickets';

update private.synced_tables set declaration = '{"owner": "user_id", "fields": {}, "weight": 1, "columns": ["id", "version", "ticket_id", "user_id", "submission_id", "template_kind", "form_date"]}'
where name = 'shared_steps';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "site", "fields": {"name": {"label": "Site"}, "address": {"label": "Address"}, "ppe_notes": {"label": "Protective Equipment"}, "time_zone": {"label": "Time Zone"}, "is_retired": {"label": "Retired"}, "customer_id": {"label": "Customer", "references": "customers"}, "access_notes": {"label": "Access"}, "contact_name": {"label": "Contact"}, "contact_phone": {"label": "Phone"}}, "weight": 1, "columns": ["id", "version", "customer_id", "name", "address", "time_zone", "contact_name", "contact_phone", "access_notes", "ppe_notes", "is_retired", "customer_name", "merged_into"], "edited_by": "office"}'
where name = 'sites';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "tag-out", "fields": {"told": {"label": "Who Was Told"}, "level": {"label": "Status"}, "reason": {"label": "Reason"}, "is_refused": {"label": "They refuse to stop using it"}, "tag_number": {"label": "Tag Number"}, "equipment_id": {"label": "Crane", "references": "equipment"}}, "weight": 1, "columns": ["id", "version", "equipment_id", "level", "tag_number", "reason", "told", "is_refused", "created_at", "author_name", "crane_name", "released_at", "releaser_name", "release_note", "not_released_because"], "edited_by": "field"}'
where name = 'tag_outs';

update private.synced_tables set declaration = '{"noun": "acknowledgement", "owner": "user_id", "fields": {"ticket_id": {"label": "Ticket", "references": "service_tickets"}, "is_acknowledged": {"label": "Acknowledged"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "is_acknowledged", "user_id", "created_at"], "edited_by": "owner"}'
where name = 'ticket_receipts';

update private.synced_tables set declaration = '{"owner": "user_id", "fields": {"kind": {"label": "Kind of Time"}, "notes": {"label": "Notes"}, "job_id": {"label": "Job", "references": "jobs"}, "clock_in": {"label": "In"}, "clock_out": {"label": "Out"}, "ticket_id": {"label": "Ticket", "references": "service_tickets"}, "time_zone": {"label": "A time zone"}, "voided_at": {"label": "Voided"}, "work_date": {"label": "Date"}, "in_location": {"label": "A location"}, "void_reason": {"label": "The reason"}, "out_location": {"label": "A location"}, "break_minutes": {"label": "Break"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "job_id", "clock_in", "clock_out", "break_minutes", "time_zone", "work_date", "kind", "notes", "in_location", "out_location", "voided_at", "void_reason", "rounding_minutes", "deduct_breaks", "workweek_start", "user_id", "total_hours", "keeps_total", "ticket_job_id", "flags", "held_edit"]}'
where name = 'time_cards';

insert into private.operation_kinds (kind, format, handler, table_name)
values ('contract.create', 1, 'create_row', 'contracts');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('contract.update', 1, 'update_row', 'contracts');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('due.skip', 1, 'skip_due', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('leave.set', 1, 'set_leave', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('schedule.create', 1, 'create_row', 'schedules');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('schedule.update', 1, 'update_row', 'schedules');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('submission.attach', 1, 'attach_form', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('template.publish', 1, 'publish_template', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('ticket.acknowledge', 1, 'create_row', 'ticket_receipts');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('ticket.call_out', 1, 'open_call_out', NULL);

update public.sites set audience = audience;

update public.service_tickets set audience = audience;

reset check_function_bodies;
