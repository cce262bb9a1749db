-- Written by `npm run migration`, from supabase/sql and the declarations.
-- A function may call one that comes later in this file.
set check_function_bodies = off;

delete from private.operation_kinds where kind = 'ticket.update' and format = 1;

delete from private.operation_kinds where kind = 'ticket.create' and format = 1;

delete from private.operation_kinds where kind = 'quote.edit_lines' and format = 1;

delete from private.operation_kinds where kind = 'hoist.update' and format = 1;

delete from private.operation_kinds where kind = 'hoist.create' and format = 1;

drop policy "its desks read" on public.hoists;

drop policy "its audience reads" on public.hoists;
call private.offer_again('hoists');

drop trigger zz_stamp on public.user_roles;

drop trigger zz_stamp on public.timesheet_recounts;

drop trigger zz_stamp on public.timesheet_marks;

drop trigger zz_stamp on public.time_cards;

drop trigger zz_stamp on public.ticket_receipts;

drop trigger zz_stamp on public.tag_outs;

drop trigger zz_stamp on public.sync_logs;

drop trigger zz_stamp on public.submission_deliveries;

drop trigger zz_stamp on public.sites;

drop trigger zz_stamp on public.shared_steps;

drop trigger zz_stamp on public.service_tickets;

drop trigger zz_stamp on public.schedules;

drop trigger zz_stamp on public.return_visits;

drop trigger zz_stamp on public.reports;

drop trigger zz_stamp on public.relationship_options;

drop trigger zz_stamp on public.quotes;

drop trigger zz_stamp on public.quote_answers;

drop trigger zz_stamp on public.quickbase_refusals;

drop trigger zz_stamp on public.quickbase_questions;

drop trigger zz_stamp on public.profiles;

drop trigger zz_stamp on public.prices;

drop trigger zz_stamp on public.payroll_runs;

drop trigger zz_stamp on public.payroll_lines;

drop trigger zz_stamp on public.parts;

drop trigger zz_stamp on public.part_uses;

drop trigger zz_stamp on public.left_work;

drop trigger zz_stamp on public.leave_days;

drop trigger zz_stamp on public.jobs;

drop trigger zz_stamp on public.inspections;

drop trigger zz_stamp on public.import_batches;

drop trigger zz_stamp on public.hoists;

drop trigger zz_stamp on public.form_templates;

drop trigger zz_stamp on public.form_template_lines;

drop trigger zz_stamp on public.form_submissions;

drop trigger zz_stamp on public.equipment;

drop trigger zz_stamp on public.employees;

drop trigger zz_stamp on public.dues;

drop trigger zz_stamp on public.devices;

drop trigger zz_stamp on public.defects;

drop trigger zz_stamp on public.defect_reviews;

drop trigger zz_stamp on public.customers;

drop trigger zz_stamp on public.contracts;

drop trigger zz_stamp on public.company_settings;

drop trigger zz_stamp on public.clashes;

drop trigger zz_stamp on public.card_revisions;

drop trigger zz_stamp on public.bulletins;

drop trigger zz_stamp on public.bulletin_dismissals;

drop trigger zz_stamp on public.billings;

drop trigger zz_stamp on public.billing_runs;

drop trigger zz_stamp on public.billing_lines;

drop trigger zz_stamp on public.absences;

drop trigger watch_number on public.service_tickets;

drop trigger watch_number on public.jobs;

drop trigger watch_new_number on public.service_tickets;

drop trigger watch_new_number on public.jobs;

drop trigger run on public.contracts;

drop trigger record_leaving on public.hoists;

drop trigger record_deletion on public.hoists;

drop trigger read_out on public.submission_deliveries;

drop trigger read_out on public.form_submissions;

drop trigger queue_redelivery on public.form_submissions;

drop trigger queue_delivery on public.form_submissions;

drop trigger place on public.service_tickets;

drop trigger pass_new_parts_on on public.hoists;

drop trigger note_visitors on public.sites;

drop trigger note_visitors on public.equipment;

drop trigger note_dispatch on public.service_tickets;

drop trigger new_audience_of_hoists on public.equipment;

drop trigger name_customer on public.sites;

drop trigger keep_unchanged on public.form_submissions;

drop trigger keep_audience on public.tag_outs;

drop trigger keep_audience on public.service_tickets;

drop trigger keep_audience on public.reports;

drop trigger keep_audience on public.inspections;

drop trigger keep_audience on public.equipment;

drop trigger keep_audience on public.defects;

drop trigger keep_audience on public.return_visits;

drop trigger keep_audience on public.part_uses;

drop trigger keep_audience on public.sites;

drop trigger keep_audience on public.hoists;

drop trigger join_visits on public.service_tickets;

drop trigger join_references on public.service_tickets;

drop trigger guard on public.service_tickets;

drop trigger guard on public.equipment;

drop trigger follow_visits on public.service_tickets;

drop trigger follow_merge on public.service_tickets;

drop trigger follow_merge on public.equipment;

drop trigger follow_merge on public.sites;

drop trigger derive_other_units on public.form_submissions;

drop trigger derive_kind on public.form_submissions;

drop trigger derive on public.time_cards;

drop trigger derive on public.form_submissions;

drop trigger check_size on public.form_submissions;

drop trigger check_rules on public.time_cards;

drop trigger check_lengths on public.hoists;

drop trigger check_dates on public.time_cards;

drop trigger catch_up on public.equipment;

drop trigger catch_up on public.contracts;

drop trigger card_keeps_zone on public.time_cards;

drop trigger audience_of_hoists on public.equipment;

drop trigger act_on_current_ticket on public.time_cards;

drop trigger act_on_current_ticket on public.return_visits;

drop trigger act_on_current_ticket on public.part_uses;

drop trigger act_on_current_ticket on public.form_submissions;

drop view private.latest_stamps;

drop view private.quickbase_due;

drop view private.number_twins;

drop view private.numbers_in_use;

drop view private.active_admins;

drop routine public.sync_fill(text,jsonb,uuid,integer);

drop routine public.portal_tidy();

drop routine private.watch_number();

drop routine private.wake_dues(public.schedules,date);

drop routine private.versions_read_out_of(uuid);

drop routine private.stamp_row();

drop routine private.settle_dues(uuid);

drop routine private.run_schedules();

drop routine private.run_schedule(public.schedules);

drop routine private.require_payroll_app(text);

drop routine private.require_desks_back(text);

drop routine private.read_out();

drop routine private.queue_delivery();

drop routine private.pull_steps(pg_snapshot);

drop routine private.pull_rows(text,jsonb,integer);

drop routine private.publish_template(uuid,jsonb,integer);

drop routine private.place_ticket();

drop routine private.pass_new_parts_on();

drop routine private.note_visitors();

drop routine private.note_dispatch();

drop routine private.name_customer();

drop routine private.move_visits();

drop routine private.merge_cranes(uuid,uuid);

drop routine private.link_unknown_refs();

drop routine private.link_ticket();

drop routine private.keep_time_zone();

drop routine private.keep_submission_unchanged();

drop routine private.keep_audience();

drop routine private.is_billed_rightly(uuid);

drop routine private.guard_time_card();

drop routine private.guard_ticket();

drop routine private.guard_equipment();

drop routine private.graver(text,text);

drop routine private.follow_visits();

drop routine private.fold_findings(uuid);

drop routine private.file_hoist_facts(public.form_submissions,uuid);

drop routine private.edit_quote_lines(uuid,jsonb,integer);

drop routine private.due_dates(date,integer,date);

drop routine private.derive_time_card();

drop routine private.derive_submission_kind();

drop routine private.derive_submission();

drop routine private.derive_other_units();

drop routine private.confirm_finding(public.form_submissions,uuid,public.form_submissions,public.defects);

drop routine private.checksums();

drop routine private.check_submission_size();

drop routine private.check_card_dates();

CREATE OR REPLACE FUNCTION private.accept(operation jsonb, versions jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  record_ids uuid[] := private.keys_of(coalesce(versions, '{}') || private.noted_rows());
  acceptance jsonb := private.current_operation() -> 'acceptance';
begin
  if acceptance is null then
    acceptance := jsonb_build_object(
      'at', private.app_now(),
      'was_active', private.is_active(),
      'flags', (select jsonb_object_agg(key, value) from jsonb_each(private.noted_rows()) where value <> 'true'),
      -- A device keeps what it has sent for 35 days, so nothing older can be waited for.
      'after', (
        select jsonb_object_agg(operation_id, user_id) from private.latest_operations
        where record_id = any (record_ids) and arrived_at > private.app_now() - interval '35 days'
      )
    );
    acceptance := jsonb_strip_nulls(acceptance);
    acceptance := acceptance || jsonb_build_object('signature', private.signature_of(operation, acceptance));
  end if;

  insert into private.latest_operations (record_id, user_id, operation_id, arrived_at)
  select unnest(record_ids), auth.uid(), (operation ->> 'id')::uuid, private.arrival_time()
  on conflict (record_id) do update
  set (user_id, operation_id, arrived_at) = (excluded.user_id, excluded.operation_id, excluded.arrived_at);
  return acceptance;
end
$function$;
revoke all on routine private.accept(jsonb,jsonb) from public, anon, authenticated;
grant execute on routine private.accept(jsonb,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.acceptance_of(operation jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  if operation #>> '{acceptance, signature}' is null then
    return null;
  end if;
  return case operation #>> '{acceptance, signature}'
    when private.signature_of(operation, operation -> 'acceptance') then operation -> 'acceptance'
  end;
end
$function$;
revoke all on routine private.acceptance_of(jsonb) from public, anon, authenticated;
grant execute on routine private.acceptance_of(jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.all_held_from(cursor jsonb)
 RETURNS date
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select nullif(max(value::date), private.first_day_ever()) from jsonb_each_text(cursor -> 'held') $function$;
revoke all on routine private.all_held_from(jsonb) from public, anon, authenticated;
grant execute on routine private.all_held_from(jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.amount_of(quantity numeric, price numeric, per numeric)
 RETURNS numeric
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select round(quantity * price / per) $function$;
revoke all on routine private.amount_of(numeric,numeric,numeric) from public, anon, authenticated;
grant execute on routine private.amount_of(numeric,numeric,numeric) to service_role;

CREATE OR REPLACE FUNCTION private.answer_line(quote public.quotes, given public.quote_answers, was_approved boolean)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  line jsonb := (
    select one from jsonb_array_elements(quote.sent_lines) as one where one ->> 'id' = given.line_id::text
  );
  finding uuid := private.current_defect((line -> 'finding' ->> 'id')::uuid);
  earlier public.quote_answers := (select stored from public.quote_answers as stored where id = given.id);
begin
  perform from public.defects where id = finding for update;
  -- A line can be approved in only one revision, so its answers keep their order across all of them.
  perform private.keep_in_order_on(given.line_id);
  if line is null then
    perform private.refuse('That quote has no such line.');
  elsif finding is not null and not private.can_see_row('defects', finding) then
    perform private.wait_for(format('The server does not have the finding of "%s" yet.', line ->> 'title'));
  elsif earlier.id is null and was_approved is not null then
    -- Unless a restore has lost it, the earlier answer was refused, and will never come.
    perform private.wait_for(format('The server does not have the earlier answer to "%s" yet.', line ->> 'title'))
    from private.former_epochs where ended_at > private.app_now() - interval '35 days';
    perform private.refuse(format('The earlier answer to "%s" was not recorded. Answer it again.', line ->> 'title'));
  elsif earlier.is_approved is distinct from was_approved or (given.is_approved and exists (
    select from public.quote_answers as other join public.service_tickets as repair on repair.id = other.ticket_id
    where is_approved and (line_id = given.line_id or (defect_id = finding and deleted_at is null))
  )) then
    perform private.refuse(format('Another desk has recorded an answer to "%s" meanwhile.', line ->> 'title'));
  elsif given.ticket_id is not null and not private.can_see_row('service_tickets', given.ticket_id) then
    perform private.wait_for('The server does not have the repair ticket yet.');
  end if;

  insert into public.quote_answers (
    id, quote_id, line_id, defect_id, is_approved, answered_by, answered_on, po_number, ticket_id
  )
  values (
    given.id, quote.id, given.line_id, finding, given.is_approved,
    given.answered_by, given.answered_on, given.po_number, given.ticket_id
  )
  on conflict (id) do update set (is_approved, answered_by, answered_on, po_number, ticket_id)
    = (excluded.is_approved, excluded.answered_by, excluded.answered_on, excluded.po_number, excluded.ticket_id)
  returning * into given;

  update public.defects set
    ticket_id = case when given.is_approved then given.ticket_id else nullif(ticket_id, given.ticket_id) end,
    declined_by = case when not given.is_approved then given.answered_by end,
    declined_on = case when not given.is_approved then given.answered_on end
  where id = finding and status = 'open';

  return jsonb_build_object(given.id, given.version)
    || coalesce((select jsonb_build_object(id, version) from public.defects where id = finding), '{}');
end
$function$;
revoke all on routine private.answer_line(public.quotes,public.quote_answers,boolean) from public, anon, authenticated;
grant execute on routine private.answer_line(public.quotes,public.quote_answers,boolean) to service_role;

CREATE OR REPLACE FUNCTION private.answer_quote(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  quote public.quotes := jsonb_populate_record(null::public.quotes, private.editable_row('quotes', row_id));
  answer jsonb;
  versions jsonb := '{}';
begin
  if quote.sent_at is null then
    perform private.wait_for('The server does not have the sending of that quote yet.');
  end if;
  for answer in select jsonb_array_elements(fields -> 'answers') loop
    versions := versions || private.answer_line(
      quote,
      jsonb_populate_record(
        null::public.quote_answers,
        answer || jsonb_build_object('id', private.mirrored_id(row_id::text, answer ->> 'line_id'))
      ),
      (answer ->> 'was_approved')::boolean
    );
  end loop;

  update public.quotes set state = 'answered'
  where id = row_id and state = 'sent'
    and jsonb_array_length(sent_lines) = (select count(*) from public.quote_answers where quote_id = row_id);
  return versions || private.versions_of_quote(row_id);
end
$function$;
revoke all on routine private.answer_quote(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.answer_quote(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.apply_together(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  operation text := private.current_operation();
  step jsonb;
  versions jsonb := '{}';
begin
  if jsonb_typeof(fields -> 'steps') is distinct from 'array' or fields @? '$.steps[*] ? (@.kind == "together")' then
    perform private.refuse('Send the steps as one plain list.');
  elsif jsonb_array_length(fields -> 'steps') > 500 then
    perform private.refuse('A change can have at most 500 steps.');
  end if;

  for step in select jsonb_array_elements(fields -> 'steps') loop
    versions := versions || private.apply(step);
    -- Reset what the step told the triggers, such as a correction's reason, before the next step.
    perform set_config('portal.operation', operation, true);
  end loop;
  return versions;
end
$function$;
revoke all on routine private.apply_together(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.apply_together(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.approve_timesheet(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  worker uuid := fields ->> 'user_id';
  predates_runs boolean := not fields ? 'app_version';
  mark_version integer;
begin
  perform private.require_desk('payroll');
  if predates_runs and (private.edit_time() < (select began_at from private.payroll_beginning)) is not true then
    perform private.refuse('This version of the app counts hours differently. Update it, and approve again.');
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

CREATE OR REPLACE FUNCTION private.approved_charges(ticket uuid)
 RETURNS SETOF jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_array_elements(line -> 'charges')
  from public.quote_answers join public.quotes on quotes.id = quote_id, jsonb_array_elements(sent_lines) as line
  where ticket_id = ticket and is_approved and line ->> 'id' = line_id::text
$function$;
revoke all on routine private.approved_charges(uuid) from public, anon, authenticated;
grant execute on routine private.approved_charges(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.arrival_time()
 RETURNS timestamp with time zone
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select coalesce((private.current_operation() #>> '{acceptance, at}')::timestamptz, private.app_now()) $function$;
revoke all on routine private.arrival_time() from public, anon, authenticated;
grant execute on routine private.arrival_time() to service_role;

CREATE OR REPLACE FUNCTION private.as_first_noted(row_id uuid, flags text[])
 RETURNS text[]
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  first_flags jsonb := private.current_operation() #> array['acceptance', 'flags', row_id::text];
begin
  if private.current_operation() is null or pg_trigger_depth() > 1 then
    return flags;
  elsif first_flags is not null then
    return array(select jsonb_array_elements_text(first_flags));
  end if;
  perform set_config('portal.noted_rows', (private.noted_rows() || jsonb_build_object(row_id, flags))::text, true);
  return flags;
end
$function$;
revoke all on routine private.as_first_noted(uuid,text[]) from public, anon, authenticated;
grant execute on routine private.as_first_noted(uuid,text[]) to service_role;

CREATE OR REPLACE FUNCTION private.ask_to_update(cursor jsonb)
 RETURNS json
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  message text := format(
    'Update this app to version %s or later. Until then it gets no new tickets or tag-outs, so ask the office '
    'before you rely on a crane''s status. Your work is kept.',
    private.oldest_app()
  );
begin
  -- Answer as `sync_push` does, so that the device resends the work that a restored server lost.
  if private.predates_restore(cursor) then
    return json_build_object('resync', true, 'server_time', private.app_now());
  end if;

  -- In the middle of a pass, a device would treat an empty page as the end, and delete the rows not yet pulled.
  if (cursor ? 'since' and not private.is_mid_pass(cursor)) is not true then
    -- Set an error status without raising, which would roll back the record of the device's contact.
    perform set_config('response.status', '400', true);
    return json_build_object('code', 'app_too_old', 'message', message);
  end if;

  -- The pull has to succeed, because an app uploads its photos only after one that does.
  return json_build_object(
    'resync', false,
    'server_time', private.app_now(),
    'oldest_app', private.oldest_app(),
    'changes', json_build_array(json_build_object(
      'table', 'bulletins',
      'columns', array['id', 'version', 'message', 'type', 'is_active', 'created_at'],
      'lists', json_build_array(
        array[private.update_bulletin_id(cursor)], array[1], array[message],
        array['error'], array[true], array[private.app_now()]
      )
    )),
    'more', false,
    'cursor', cursor,
    'checksums', null
  );
end
$function$;
revoke all on routine private.ask_to_update(jsonb) from public, anon, authenticated;
grant execute on routine private.ask_to_update(jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.attach_form(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  form public.form_submissions;
begin
  if not exists (select from public.form_submissions where id = (fields ->> 'submission_id')::uuid) then
    perform private.wait_for('The server does not have that JSA or DVIR yet.');
  end if;
  select * into form from public.form_submissions as stored
  where id = (fields ->> 'submission_id')::uuid and template_kind in ('jsa', 'dvir') and (
    user_id = auth.uid()
    or exists (select from public.shared_steps where submission_id = stored.id and user_id = auth.uid())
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

CREATE OR REPLACE FUNCTION private.audience_of_defects(defect public.defects)
 RETURNS uuid[]
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  at_site uuid[] := private.people_at(defect.equipment_id);
begin
  if at_site = array[private.everyone()] then
    return at_site;
  end if;
  return array[defect.reported_by, defect.certified_by]
    || private.people_on(defect.ticket_id) || private.people_on(defect.closed_on_ticket_id)
    -- The site's people keep a closed defect while a recent inspection saw it, because that report lists it.
    || case when defect.status = 'open' or private.is_in_recent_inspection(defect) then at_site end;
end
$function$;
revoke all on routine private.audience_of_defects(public.defects) from public, anon, authenticated;
grant execute on routine private.audience_of_defects(public.defects) to service_role;

CREATE OR REPLACE FUNCTION private.audience_of_equipment(unit public.equipment)
 RETURNS uuid[]
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  -- A unit from QuickBase goes to everyone, because QuickBase's forms can name any of its units.
  return (select audience from public.sites where id = unit.site_id for share)
    || case when unit.site_id is null or unit.quickbase_record_id is not null then private.everyone() end;
end
$function$;
revoke all on routine private.audience_of_equipment(public.equipment) from public, anon, authenticated;
grant execute on routine private.audience_of_equipment(public.equipment) to service_role;

CREATE OR REPLACE FUNCTION private.audience_of_part_uses(public.part_uses)
 RETURNS uuid[]
 LANGUAGE sql
 SET search_path TO ''
AS $function$ select array(select distinct unnest(people) from (select audience as people from public.service_tickets where id = ($1).ticket_id for share) as sources order by 1) $function$;
revoke all on routine private.audience_of_part_uses(public.part_uses) from public, anon, authenticated;
grant execute on routine private.audience_of_part_uses(public.part_uses) to service_role;

CREATE OR REPLACE FUNCTION private.audience_of_question_sets(questions public.question_sets)
 RETURNS uuid[]
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select questions.used_by $function$;
revoke all on routine private.audience_of_question_sets(public.question_sets) from public, anon, authenticated;
grant execute on routine private.audience_of_question_sets(public.question_sets) to service_role;

CREATE OR REPLACE FUNCTION private.audience_of_return_visits(public.return_visits)
 RETURNS uuid[]
 LANGUAGE sql
 SET search_path TO ''
AS $function$ select array(select distinct unnest(people) from (select audience as people from public.service_tickets where id = ($1).ticket_id for share) as sources order by 1) $function$;
revoke all on routine private.audience_of_return_visits(public.return_visits) from public, anon, authenticated;
grant execute on routine private.audience_of_return_visits(public.return_visits) to service_role;

CREATE OR REPLACE FUNCTION private.audience_of_sites(public.sites)
 RETURNS uuid[]
 LANGUAGE sql
 SET search_path TO ''
AS $function$ select array(select distinct unnest(people) from (select (case when status <> 'completed' or completed_at > private.app_now() - interval '14 days' then audience end) as people from public.service_tickets where site_id = ($1).id) as sources order by 1) $function$;
revoke all on routine private.audience_of_sites(public.sites) from public, anon, authenticated;
grant execute on routine private.audience_of_sites(public.sites) to service_role;

CREATE OR REPLACE FUNCTION private.audience_of_tag_outs(tag_out public.tag_outs)
 RETURNS uuid[]
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select case
    when tag_out.released_at is null then array[private.everyone()]
    else private.people_at(tag_out.equipment_id)
  end
$function$;
revoke all on routine private.audience_of_tag_outs(public.tag_outs) from public, anon, authenticated;
grant execute on routine private.audience_of_tag_outs(public.tag_outs) to service_role;

CREATE OR REPLACE FUNCTION private.before_everything()
 RETURNS pg_snapshot
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select '1:1:'::pg_snapshot $function$;
revoke all on routine private.before_everything() from public, anon, authenticated;
grant execute on routine private.before_everything() to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.begin_correction(reason text)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.require_desk('payroll');
  if coalesce(reason, '') !~ '\S' then
    perform private.refuse('A correction needs a reason.');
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

CREATE OR REPLACE FUNCTION private.can_complete(ticket public.service_tickets)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select auth.uid() = any (private.crew_of(ticket))
    and (ticket.deleted_at is null or ticket.quickbase_status is not null)
$function$;
revoke all on routine private.can_complete(public.service_tickets) from public, anon, authenticated;
grant execute on routine private.can_complete(public.service_tickets) to service_role;

CREATE OR REPLACE FUNCTION private.cards_as_of(cards public.time_cards[], instant timestamp with time zone)
 RETURNS public.time_cards[]
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select array(
    select earlier
    from unnest(cards) as card,
      lateral (
        -- When a key repeats, the last value is kept. In this order, that is the earliest change.
        select jsonb_object_agg(key, value order by change.id desc) as old_values
        from public.row_history as change, jsonb_each(change.old_values)
        where row_id = card.id and outcome = 'applied' and recorded_at > instant
      ) as undone,
      jsonb_populate_record(card, coalesce(undone.old_values, '{}')) as earlier
    where card.created_at <= instant and not private.has_wild_dates(earlier)
  )
$function$;
revoke all on routine private.cards_as_of(public.time_cards[],timestamp with time zone) from public, anon, authenticated;
grant execute on routine private.cards_as_of(public.time_cards[],timestamp with time zone) to service_role;

CREATE OR REPLACE FUNCTION private.catch_up_schedule()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if tg_op = 'UPDATE' and old.open_from = new.open_from then
    perform private.run_schedule(old.id);
  end if;
  new.open_from := greatest(old.open_from, private.month_of(private.working_date(private.app_now())));
  return new;
end
$function$;
revoke all on routine private.catch_up_schedule() from public, anon, authenticated;
grant execute on routine private.catch_up_schedule() to service_role;

CREATE OR REPLACE FUNCTION private.change_parts(list text, ticket uuid, changes jsonb, is_replaced boolean, rival text)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  before jsonb := (
    select coalesce(jsonb_object_agg(part ->> 'id', part - 'id'), '{}')
    from jsonb_array_elements(private.parts_listed(list, ticket)) as part
  );
  most integer := case list when 'visits' then 200 else 500 end;
  change record;
  stored jsonb;
  merged jsonb;
  clashed text[] := '{}';
  after jsonb;
begin
  if is_replaced then
    changes := changes || coalesce((
      select jsonb_agg(jsonb_build_object('key', key)) from jsonb_object_keys(before) as key
      where not changes @> jsonb_build_array(jsonb_build_object('key', key))
    ), '[]');
  end if;

  for change in select * from jsonb_to_recordset(changes) as given (key uuid, was jsonb, now jsonb) loop
    perform private.check_part(list, change.key, change.now);
    stored := before -> change.key::text;
    if (case
      when is_replaced then rival is not null and stored is distinct from change.now
      else private.overwrites(stored, change.was, change.now)
    end) then
      clashed := clashed || change.key::text;
    end if;

    merged := case when change.now is not null
      then coalesce(stored || private.differing_fields(change.now, change.was), change.now)
    end;
    if list = 'visits' then
      perform private.put_visit(ticket, change.key, merged);
    else
      perform private.put_crane(ticket, change.key, merged ->> 'template_id');
    end if;
  end loop;

  after := private.parts_listed(list, ticket);
  if jsonb_array_length(after) > most then
    perform private.refuse(format('A ticket can have at most %s %s.', most, list));
  end if;
  if clashed <> '{}' then
    perform private.note_clash(
      'service_tickets', ticket, list, after::text, private.name_of(auth.uid()),
      coalesce(jsonb_agg(part), '[]')::text, coalesce(rival, 'the office')
    )
    from (
      select part from jsonb_array_elements(after) as part where part ->> 'id' <> all (clashed)
      union all
      select value || jsonb_build_object('id', key) from jsonb_each(before) where key = any (clashed)
    ) as set_aside;
  end if;
end
$function$;
revoke all on routine private.change_parts(text,uuid,jsonb,boolean,text) from public, anon, authenticated;
grant execute on routine private.change_parts(text,uuid,jsonb,boolean,text) to service_role;

CREATE OR REPLACE FUNCTION private.changed_within(mark jsonb, stamps text DEFAULT 't'::text)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select format(
    '(%1$I.txid, %1$I.id) > (%4$L::xid8, %5$L::uuid) and %1$I.txid < pg_snapshot_xmax(%3$L)
     and not pg_visible_in_snapshot(%1$I.txid, %2$L) and pg_visible_in_snapshot(%1$I.txid, %3$L)',
    stamps,
    mark ->> 'since',
    mark ->> 'until',
    coalesce((mark ->> 'txid')::xid8, pg_snapshot_xmin((mark ->> 'since')::pg_snapshot)),
    coalesce(mark ->> 'id', '00000000-0000-0000-0000-000000000000')
  )
$function$;
revoke all on routine private.changed_within(jsonb,text) from public, anon, authenticated;
grant execute on routine private.changed_within(jsonb,text) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.check_bill(bill jsonb, seen_revision integer)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  ticket uuid := bill ->> 'ticket_id';
begin
  update public.billings set is_waiting = false where id = ticket and is_waiting and revision = seen_revision;
  if not found or not private.is_billed_correctly(ticket) then
    perform private.refuse(format(
      'The server has other work for ticket #%s than this computer. Sync, and look at it again.',
      bill ->> 'ticket_number'
    ));
  end if;
end
$function$;
revoke all on routine private.check_bill(jsonb,integer) from public, anon, authenticated;
grant execute on routine private.check_bill(jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.check_card_dates(old public.time_cards, new public.time_cards)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if (new.clock_in, new.clock_out) is distinct from (old.clock_in, old.clock_out)
    and (new.clock_in < '2000-01-01Z' or greatest(new.clock_in, new.clock_out) >= '2100-01-01Z')
  then
    perform private.refuse('A time card must be between the years 2000 and 2099.');
  end if;

  if new.clock_out is null and new.voided_at is null
    and (old.clock_out is not null or old.voided_at is not null)
    and (auth.uid() <> new.user_id or private.current_operation() ? 'reason')
  then
    perform private.refuse('Out Time is required. The office cannot put someone back on the clock.');
  end if;
end
$function$;
revoke all on routine private.check_card_dates(public.time_cards,public.time_cards) from public, anon, authenticated;
grant execute on routine private.check_card_dates(public.time_cards,public.time_cards) to service_role;

CREATE OR REPLACE FUNCTION private.check_card_rules(old public.time_cards, new public.time_cards)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if new.id <> old.id or new.user_id <> old.user_id then
    perform private.refuse('A time card cannot be moved to another person.');
  end if;
  if new.clock_out < new.clock_in then
    perform private.refuse('Out Time cannot be before In Time.');
  end if;
  if new.voided_at is not null and coalesce(trim(new.void_reason), '') = '' then
    perform private.refuse('Voiding a time card needs a reason.');
  end if;
  if old.voided_at is not null and new.voided_at is null and not private.acts_for('payroll') then
    perform private.refuse('Only an administrator can restore a voided time card.');
  end if;
end
$function$;
revoke all on routine private.check_card_rules(public.time_cards,public.time_cards) from public, anon, authenticated;
grant execute on routine private.check_card_rules(public.time_cards,public.time_cards) to service_role;

CREATE OR REPLACE FUNCTION private.check_charge(charge jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  label text := nullif(trim(charge ->> 'label'), '');
begin
  if label is null then
    perform private.refuse('Say what each charge is for.');
  elsif not private.is_whole_number(charge -> 'quantity', 1, 99999999) then
    perform private.refuse(format('%s: the quantity must be over 0 and under 100,000.', label));
  elsif not private.is_whole_number(charge -> 'price', -999999999, 999999999) then
    perform private.refuse(format('%s: the price must be whole cents, and at most $9,999,999.99.', label));
  end if;
end
$function$;
revoke all on routine private.check_charge(jsonb) from public, anon, authenticated;
grant execute on routine private.check_charge(jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.check_equipment_edit(old public.equipment, new public.equipment)
 RETURNS void
 LANGUAGE plpgsql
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
    or (old.id is not null and new.site_id is distinct from old.site_id)
  ) then
    perform private.refuse('Only the office can move or retire a crane.');
  end if;
end
$function$;
revoke all on routine private.check_equipment_edit(public.equipment,public.equipment) from public, anon, authenticated;
grant execute on routine private.check_equipment_edit(public.equipment,public.equipment) to service_role;

CREATE OR REPLACE FUNCTION private.check_fields(target text, row_id uuid, edit jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  field record;
begin
  for field in
    select key as name, value as rules, edit ->> key as given
    from jsonb_each(private.declaration_of(target) -> 'fields')
    where edit ->> key is not null
  loop
    if field.rules ? 'unique' then
      perform private.check_is_free(target, row_id, field.name, field.given);
    end if;
    if field.rules ? 'references' and not private.can_see_row(field.rules ->> 'references', field.given::uuid) then
      perform private.wait_for(format('The server does not have that %s yet.', lower(field.rules ->> 'label')));
    end if;
  end loop;
end
$function$;
revoke all on routine private.check_fields(text,uuid,jsonb) from public, anon, authenticated;
grant execute on routine private.check_fields(text,uuid,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.check_is_free(target text, row_id uuid, field text, number text)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  is_taken boolean;
begin
  perform pg_advisory_xact_lock(hashtext('unique fields'));
  -- A row that already has the number keeps it, even if QuickBase has given it to another row too.
  execute format(
    $query$
      select bool_and(id <> $1) filter (where id = $1 or to_jsonb(t) ->> 'deleted_at' is null)
      from public.%I as t where upper(%I) = upper($2)
    $query$,
    target, field
  )
  into is_taken
  using row_id, number;

  if is_taken then
    perform private.refuse(format('Someone else has just used the number %s. Choose another number.', number));
  end if;
end
$function$;
revoke all on routine private.check_is_free(text,uuid,text,text) from public, anon, authenticated;
grant execute on routine private.check_is_free(text,uuid,text,text) to service_role;

CREATE OR REPLACE FUNCTION private.check_part(list text, key uuid, part jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if key is null then
    perform private.refuse('Each visit and each crane needs an id.');
  elsif part is null then
    return;
  elsif list = 'cranes' then
    if (length(part ->> 'template_id') <= 100) is not true then
      perform private.refuse('Each crane needs an inspection.');
    elsif not exists (select from public.equipment where id = key) then
      perform private.wait_for('The server does not have that crane yet.');
    end if;
  elsif part ->> 'start' !~ '^([01]\d|2[0-3]):[0-5]\d$' then
    perform private.refuse('A start needs a whole time.');
  elsif (part ->> 'minutes')::numeric not between 1 and 1440 then
    perform private.refuse('A visit can last from one minute to 24 hours.');
  elsif (part ->> 'day')::date not between '1900-01-01' and '9999-12-31' then
    perform private.refuse('A visit''s day needs a year of four digits.');
  elsif part ->> 'technician_id' is not null
    and not exists (select from public.profiles where id = (part ->> 'technician_id')::uuid)
  then
    perform private.wait_for('The server does not have that technician yet.');
  end if;
end
$function$;
revoke all on routine private.check_part(text,uuid,jsonb) from public, anon, authenticated;
grant execute on routine private.check_part(text,uuid,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.check_quote_line(quote_id uuid, line_id uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  -- The lock makes two desks take turns, so that each counts the other's rows.
  is_sent boolean := (select sent_at is not null from public.quotes where id = quote_id for update);
begin
  perform private.check_quote_size(
    (select count(*) from public.quote_lines as line where line.quote_id = check_quote_line.quote_id and not is_void),
    (select count(*) from public.quote_charges as one where one.line_id = check_quote_line.line_id and not is_void)
  );
  if is_sent then
    perform private.note_left_out_lines(quote_id);
  end if;
end
$function$;
revoke all on routine private.check_quote_line(uuid,uuid) from public, anon, authenticated;
grant execute on routine private.check_quote_line(uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.check_quote_size(line_count bigint, charge_count bigint)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if line_count > 100 then
    perform private.refuse('A quote can have at most 100 lines.');
  elsif charge_count > 50 then
    perform private.refuse('A line can have at most 50 charges.');
  end if;
end
$function$;
revoke all on routine private.check_quote_size(bigint,bigint) from public, anon, authenticated;
grant execute on routine private.check_quote_size(bigint,bigint) to service_role;

CREATE OR REPLACE FUNCTION private.check_sent_lines(lines jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if jsonb_typeof(lines) is distinct from 'array' or lines = '[]' or exists (
    select from jsonb_to_recordset(lines) as line (id uuid, title text, charges jsonb)
    where id is null or title is null or jsonb_typeof(charges) is distinct from 'array'
  ) then
    perform private.refuse('A quote needs lines, each with a title and charges.');
  end if;
  perform private.check_quote_size(jsonb_array_length(lines), jsonb_array_length(line -> 'charges'))
  from jsonb_array_elements(lines) as line;
  perform private.check_charge(charge) from jsonb_path_query(lines, '$[*].charges[*]') as charge;
end
$function$;
revoke all on routine private.check_sent_lines(jsonb) from public, anon, authenticated;
grant execute on routine private.check_sent_lines(jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.check_submission_size(new public.form_submissions)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if octet_length(to_jsonb(new)::text) > 3000000 then
    perform private.refuse('A form can be at most 3 MB.');
  end if;

  perform private.refuse('An answer can be at most 10,000 characters long.')
  from jsonb_path_query(new.answers, 'lax $.* ? (@.type() == "object").keyvalue() ? (@.key != "png")') as part
  where length(trim(part ->> 'value', E' \t\r\n')) > 10000;
end
$function$;
revoke all on routine private.check_submission_size(public.form_submissions) from public, anon, authenticated;
grant execute on routine private.check_submission_size(public.form_submissions) to service_role;

CREATE OR REPLACE FUNCTION private.check_submission_unchanged(old public.form_submissions, new public.form_submissions)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  -- Only what was unknown when it arrived is filled in: a reference that was set aside, or its kind.
  fillable text[] := private.keys_of(old.unknown_refs) || 'unknown_refs'::text
    || case when old.settled_kind is null then array['settled_kind', 'template_kind', 'flags'] end
    -- Its ticket may also be replaced, when two tickets turn out to be the same.
    || case when new.ticket_id = private.current_ticket(old.ticket_id) then array['ticket_id'] end;
begin
  if new.id is null or to_jsonb(new) - fillable <> to_jsonb(old) - fillable then
    perform private.refuse('A submitted form cannot be changed or deleted.');
  end if;
end
$function$;
revoke all on routine private.check_submission_unchanged(public.form_submissions,public.form_submissions) from public, anon, authenticated;
grant execute on routine private.check_submission_unchanged(public.form_submissions,public.form_submissions) to service_role;

CREATE OR REPLACE FUNCTION private.check_ticket_edit(old public.service_tickets, new public.service_tickets)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  missing text[];
begin
  if not private.acts_for('dispatch') and private.differing_fields(to_jsonb(new), to_jsonb(old)) - array[
    case when new.status = 'completed' then 'status' end,
    case when new.status = 'completed' and new.deleted_at is null then 'deleted_at' end,
    case when old.site_id is null then 'site_id' end
  ] <> '{}' then
    perform private.refuse('A technician can complete a ticket, but not edit it.');
  end if;

  if new.status = 'completed' and old.status <> 'completed' and private.can_complete(old) then
    missing := private.missing_ticket_work(old.id);
    if cardinality(missing) > 0 then
      perform private.refuse(format('This ticket still needs %s.', array_to_string(missing, ', ')));
    end if;
  end if;
end
$function$;
revoke all on routine private.check_ticket_edit(public.service_tickets,public.service_tickets) from public, anon, authenticated;
grant execute on routine private.check_ticket_edit(public.service_tickets,public.service_tickets) to service_role;

CREATE OR REPLACE FUNCTION private.checksums(cursor jsonb DEFAULT '{}'::jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  table_name text;
  checksum text;
  checksums jsonb := '{}';
begin
  for table_name in select name from private.synced_tables loop
    execute format(
      $query$
        select count(*) || ':' || coalesce(sum(('x' || right(id::text, 7))::bit(28)::bigint * version), 0) %% 2147483647
        from public.%I as t where %s
      $query$,
      table_name, private.held_now(cursor, table_name)
    )
    into checksum;
    checksums := checksums || jsonb_build_object(table_name, checksum);
  end loop;
  return checksums;
end
$function$;
revoke all on routine private.checksums(jsonb) from public, anon, authenticated;
grant execute on routine private.checksums(jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.choose_current_template(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  step text := fields ->> 'chosen_as';
  versions jsonb;
begin
  perform private.require_admin();
  perform pg_advisory_xact_lock(hashtext('form templates'));
  if not exists (
    select from public.form_templates
    where id = row_id and kind = step and step in ('jsa', 'dvir') and is_active and deleted_at is null
  ) then
    perform private.refuse('Tickets can only open a JSA or a DVIR that is in use.');
  end if;

  with changed as (
    update public.form_templates set chosen_as = case when id = row_id then step end
    where id = row_id or chosen_as = step
    returning id, version
  )
  select jsonb_object_agg(id, version) into versions from changed;
  return versions;
end
$function$;
revoke all on routine private.choose_current_template(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.choose_current_template(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.choose_line_role(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  chosen text := fields ->> 'role';
  template text;
  versions jsonb;
begin
  perform private.require_admin();
  perform pg_advisory_xact_lock(hashtext('form templates'));
  select template_id into template from public.form_template_lines where id = row_id;
  if not found then
    perform private.wait_for('The server has no such question.');
  elsif chosen is null then
    perform private.refuse('Say what role the question has.');
  end if;

  with changed as (
    update public.form_template_lines
    set role = case when id = row_id then chosen else 'none' end, waits_for_date_role = false
    where id = row_id or (chosen = 'form_date' and role = chosen and template_id = template)
    returning id, version
  )
  select jsonb_object_agg(id, version) into versions from changed;
  return versions;
end
$function$;
revoke all on routine private.choose_line_role(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.choose_line_role(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.choose_template_kind(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  row_version integer;
begin
  perform private.require_admin();
  if fields ->> 'settled_kind' is null then
    perform private.refuse('Say what kind of form this is.');
  end if;

  update public.form_templates set chosen_kind = fields ->> 'settled_kind'
  where id = row_id
  returning version into row_version;
  if not found then
    perform private.wait_for('The server has no such template.');
  end if;
  return row_version;
end
$function$;
revoke all on routine private.choose_template_kind(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.choose_template_kind(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.clash_id(target text, target_id uuid, detail text)
 RETURNS uuid
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.mirrored_id(
    coalesce(private.current_operation() ->> 'id', private.locked_row(target, target_id) ->> 'version', ''),
    concat_ws(' ', target_id, detail)
  )
$function$;
revoke all on routine private.clash_id(text,uuid,text) from public, anon, authenticated;
grant execute on routine private.clash_id(text,uuid,text) to service_role;

CREATE OR REPLACE FUNCTION private.close_finding(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  defect public.defects := private.locked_finding(row_id);
begin
  if coalesce(trim(fields ->> 'certification_note'), '') = '' then
    perform private.refuse('Say what was done.');
  end if;

  update public.defects set
    status = 'repaired',
    certification_note = fields ->> 'certification_note',
    closed_on_ticket_id = private.current_ticket((fields ->> 'closed_on_ticket_id')::uuid),
    certified_by = auth.uid(),
    certifier_name = private.name_of(auth.uid()),
    certified_at = private.edit_time()
  where id = defect.id and status = 'open';
  -- The second person's photos are kept too.
  update public.defects set repair_photos = repair_photos || (
    select coalesce(
      jsonb_agg(private.pick(photo, '{id, name, media_type, size}') || jsonb_build_object('owner_id', auth.uid())),
      '[]'
    )
    from jsonb_array_elements(fields -> 'repair_photos') as photo
    where not repair_photos @> jsonb_build_array(private.pick(photo, '{id}'))
  )
  where id = defect.id;
  insert into public.sync_removals (table_name, row_id, user_id) values ('defects', row_id, auth.uid());
  return (select version from public.defects where id = defect.id);
end
$function$;
revoke all on routine private.close_finding(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.close_finding(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.comparable_answers(answers jsonb)
 RETURNS jsonb
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_object_agg(key, case jsonb_typeof(value) when 'object' then value - 'png' else value end), '{}')
  from jsonb_each(case jsonb_typeof(answers) when 'object' then answers end)
$function$;
revoke all on routine private.comparable_answers(jsonb) from public, anon, authenticated;
grant execute on routine private.comparable_answers(jsonb) to service_role;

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
  if not exists (select from public.service_tickets where id = row_id) or exists (
    select from public.time_cards as card
    where user_id = auth.uid() and unknown_refs is not null and unknown_refs ->> 'ticket_id' = row_id::text
      and not exists (
        select from public.sync_logs where status = 'completed' and started_at > card.created_at
      )
  ) then
    perform private.wait_for('The server does not have that ticket yet.');
  end if;

  update public.service_tickets as ticket set status = 'completed', deleted_at = null
  where id = private.current_ticket(row_id) and private.can_complete(ticket)
  returning version into row_version;

  if not found then
    perform private.refuse('This ticket is no longer assigned to you.');
  end if;
  return row_version;
end
$function$;
revoke all on routine private.complete_ticket(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.complete_ticket(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.confirm_finding(form public.form_submissions, crane uuid, first public.form_submissions, sighting public.defects, seen_before uuid[])
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  known public.defects;
begin
  select * into known from public.defects where id = private.current_defect(sighting.id) and equipment_id = crane;
  -- What an earlier form of this inspection confirmed was open then, whatever the tablet's clock said.
  if known.status = 'open' or known.id = any (seen_before) or known.certified_at > first.submitted_at then
    perform private.see_again(known.id, first.id, sighting);
  elsif found then
    known.check_key := coalesce(known.check_key, known.id::text);
    known.photos := '[]';
    known.severity := private.more_severe(known.severity, sighting.severity);
    known.description := coalesce(sighting.description, known.description);
    perform private.file_finding(form, crane, first.id, known);
  end if;
end
$function$;
revoke all on routine private.confirm_finding(public.form_submissions,uuid,public.form_submissions,public.defects,uuid[]) from public, anon, authenticated;
grant execute on routine private.confirm_finding(public.form_submissions,uuid,public.form_submissions,public.defects,uuid[]) to service_role;

CREATE OR REPLACE FUNCTION private.correct_time_card(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  card public.time_cards;
  edit jsonb := private.entered('time_cards', fields - 'reason') - array['time_zone', 'in_location', 'out_location'];
  kept_clock_out timestamptz;
begin
  perform private.begin_correction(fields ->> 'reason');
  select * into card from public.time_cards where id = row_id for update;
  if not found then
    perform private.wait_for('The server has no such time card.');
  end if;

  if private.rival_editor(row_id, base_version, private.keys_of(edit)) is not null then
    edit := edit || jsonb_build_object('flags', private.with_flags(card.flags, '{conflict}'));
  end if;
  kept_clock_out := private.clock_out_to_keep(card, edit, base_version);
  if edit -> 'clock_out' = 'null' and kept_clock_out >= (jsonb_populate_record(card, edit)).clock_in then
    edit := edit - 'clock_out';
  end if;

  perform private.write_fields(
    'time_cards',
    row_id,
    private.with_refs_set_aside(coalesce(card.unknown_refs, '{}') || edit)
  );
  return (select version from public.time_cards where id = row_id);
end
$function$;
revoke all on routine private.correct_time_card(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.correct_time_card(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.crane_name_with_site(unit uuid)
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select concat_ws(', ', crane.unit_number, nullif(site.customer_name, site.name), site.name)
  from public.equipment as crane left join public.sites as site on site.id = crane.site_id
  where crane.id = private.survivor_of('equipment', unit)
$function$;
revoke all on routine private.crane_name_with_site(uuid) from public, anon, authenticated;
grant execute on routine private.crane_name_with_site(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.cranes_of(ticket uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_agg(jsonb_build_object('id', equipment_id, 'template_id', template_id) order by position), '[]')
  from public.ticket_cranes where ticket_id = ticket and not is_void
$function$;
revoke all on routine private.cranes_of(uuid) from public, anon, authenticated;
grant execute on routine private.cranes_of(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.create_format_2_hoist(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  is_repeat boolean := exists (select from public.hoists where id = row_id);
  hoist_version integer := private.create_row('hoists', row_id, private.without_format_2_parts(fields), base_version);
  given jsonb := jsonb_strip_nulls(fields) - '{hook_changes, rope_changes}'::text[];
begin
  return jsonb_build_object(row_id, hoist_version)
    || case when is_repeat then '{}' else private.write_format_2_parts(row_id, given, base_version) end;
end
$function$;
revoke all on routine private.create_format_2_hoist(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.create_format_2_hoist(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.create_row(target text, row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  declaration jsonb := private.declaration_of(target);
  entry jsonb := private.entered(target, fields);
  stamps jsonb := jsonb_build_object(
    'created_at', private.edit_time(), 'created_by', auth.uid(), 'author_name', private.name_of(auth.uid())
  );
begin
  if declaration ->> 'edited_by' = 'owner' then
    stamps := stamps || jsonb_build_object(declaration ->> 'owner', auth.uid());
  elsif declaration ->> 'edited_by' = 'field' and not private.has_desk('dispatch') then
    perform private.require_field_rights(target, entry);
    -- If the author may no longer read the row, this takes it off their device. Otherwise the pull ignores it.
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

CREATE OR REPLACE FUNCTION private.create_submission(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  form jsonb := private.with_refs_set_aside(private.entered('form_submissions', fields - 'if_needed'))
    || jsonb_build_object('user_id', auth.uid());
  form_id uuid := row_id;
  is_new boolean;
  row_version integer;
  given jsonb;
begin
  perform private.store_questions(fields #>> '{if_needed, questions}') where fields ? 'if_needed';
  is_new := private.insert_row('form_submissions', row_id, form);
  row_version := private.own_row_version('form_submissions', row_id);
  if not is_new then
    given := private.comparable_answers(form -> 'answers');
    if given <> (select private.comparable_answers(answers) from public.form_submissions where id = row_id) then
      form_id := private.mirrored_id(row_id::text, given::text);
      perform private.insert_row('form_submissions', form_id, form);
    end if;
  end if;
  return private.versions_filed_by(form_id) || jsonb_build_object(row_id, row_version);
end
$function$;
revoke all on routine private.create_submission(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.create_submission(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.create_ticket(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  is_repeat boolean := exists (select from public.service_tickets where id = row_id);
begin
  perform private.create_row('service_tickets', row_id, fields - 'parts', base_version);
  if not is_repeat then
    perform private.save_parts(row_id, fields -> 'parts', null);
  end if;
  return private.versions_with_parts(row_id);
end
$function$;
revoke all on routine private.create_ticket(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.create_ticket(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.crew_names_of(ticket uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_object_agg(technician_id, private.name_of(technician_id)) from public.visits
  where ticket_id = ticket and not is_void and technician_id is not null
$function$;
revoke all on routine private.crew_names_of(uuid) from public, anon, authenticated;
grant execute on routine private.crew_names_of(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.crew_of(ticket public.service_tickets)
 RETURNS uuid[]
 LANGUAGE plpgsql
 IMMUTABLE
 SET search_path TO ''
AS $function$
begin
  return array(
    select ticket.assigned_to where ticket.assigned_to is not null
    union
    select jsonb_object_keys(ticket.crew_names)::uuid
  );
end
$function$;
revoke all on routine private.crew_of(public.service_tickets) from public, anon, authenticated;
grant execute on routine private.crew_of(public.service_tickets) to service_role;

CREATE OR REPLACE FUNCTION private.current_check(check_key text)
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case
    when check_key ~ '^[0-9a-f-]{36}:'
      then private.survivor_of('hoists', left(check_key, 36)::uuid) || substr(check_key, 37)
    else check_key
  end
$function$;
revoke all on routine private.current_check(text) from public, anon, authenticated;
grant execute on routine private.current_check(text) to service_role;

CREATE OR REPLACE FUNCTION private.date_pay_rule()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  starts_on date := new.rule_starts_on;
  latest private.pay_rule := jsonb_populate_record(null::private.pay_rule, old.pay_rules -> -1);
  keeps_values boolean := (new.rounding_minutes, new.deduct_breaks, new.workweek_start)
    = (old.rounding_minutes, old.deduct_breaks, old.workweek_start);
  today date;
begin
  new.rule_starts_on := null;
  new.pay_rules := old.pay_rules;
  if auth.uid() is not null then
    new.quickbase_mapping := old.quickbase_mapping;
    new.quickbase_state := old.quickbase_state;
  end if;
  if starts_on is null and keeps_values then
    return new;
  end if;

  today := private.working_date(private.app_now());
  starts_on := coalesce(starts_on, greatest(today, latest.starts_on));
  -- One extra day allows for a desk in another time zone.
  if auth.uid() is not null and starts_on < least(private.pay_period_start(today), today - 1) then
    perform private.refuse('A pay rule cannot start before the running pay period.');
  elsif starts_on > today + 366 then
    perform private.refuse('A pay rule can start at most a year from now.');
  end if;

  new.pay_rules := private.with_pay_rule(
    -- Changing only the date moves a rule that has not started yet.
    case when keeps_values and latest.starts_on > today then old.pay_rules - (-1) else old.pay_rules end,
    (starts_on, new.rounding_minutes, new.deduct_breaks, new.workweek_start)
  );
  return new;
end
$function$;
revoke all on routine private.date_pay_rule() from public, anon, authenticated;
grant execute on routine private.date_pay_rule() to service_role;

CREATE OR REPLACE FUNCTION private.decide_card(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  is_accepted boolean := fields -> 'is_accepted' = 'true';
  reason text := case when is_accepted then 'Accepted' else 'Declined' end || ' after the account was deactivated';
  card public.time_cards;
  change jsonb;
begin
  perform private.begin_correction(reason);
  select * into card from public.time_cards where id = row_id for update;
  if not found then
    perform private.wait_for('The server has no such time card.');
  elsif card.held_edit is null and not 'unaccepted' = any (card.flags) then
    return card.version;
  elsif private.rival_editor(row_id, base_version, '{clock_in, clock_out, break_minutes, held_edit}') is not null then
    perform private.refuse('This card has changed since you looked at it. Discard this, and look again.');
  end if;

  change := case
    when is_accepted then coalesce(card.held_edit, '{}')
    when 'unaccepted' = any (card.flags) and card.voided_at is null
      then jsonb_build_object('voided_at', private.edit_time(), 'void_reason', reason)
    else '{}'
  end;
  perform private.write_fields(
    'time_cards', row_id,
    change || jsonb_build_object('held_edit', null, 'flags', array_remove(card.flags, 'unaccepted'))
  );
  return (select version from public.time_cards where id = row_id);
end
$function$;
revoke all on routine private.decide_card(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.decide_card(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.decide_form(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.require_admin();
  if not exists (select from public.submission_deliveries where id = row_id) then
    perform private.wait_for('The server has no such form.');
  end if;
  update public.submission_deliveries set hold = case when fields -> 'is_accepted' <> 'true' then 'declined' end
  where id = row_id and hold is not null;
  return (select version from public.submission_deliveries where id = row_id);
end
$function$;
revoke all on routine private.decide_form(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.decide_form(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE PROCEDURE private.define_latest_stamps()
 LANGUAGE plpgsql
 SET search_path TO ''
AS $procedure$
begin
  execute (
    select 'create or replace view private.latest_stamps (name, txid) as ' || string_agg(
      format(
        'select %1$L::text, greatest((select txid from public.%1$I order by txid desc limit 1), %2$s)',
        name,
        case
          when private.has_extra_stamps(name)
          then format('(select txid from private.extra_stamps where table_name = %L order by txid desc limit 1)', name)
          else 'null'
        end
      ),
      ' union all ' order by name
    )
    from private.synced_tables
  );
end
$procedure$;
revoke all on routine private.define_latest_stamps() from public, anon, authenticated;
grant execute on routine private.define_latest_stamps() to service_role;

CREATE OR REPLACE FUNCTION private.delete_missing(source_name text, table_name text)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  gone uuid[];
begin
  with forgotten as (
    delete from private.quickbase_records where source = source_name and is_missing returning record_id
  )
  select array_agg(private.row_of_source(source_name, table_name, record_id)) into gone from forgotten;

  execute format(
    'update public.%I set deleted_at = private.app_now() where id = any ($1) and deleted_at is null', table_name
  )
  using gone;
  update public.service_tickets set quickbase_status = null where id = any (gone) and quickbase_status is not null;

  perform private.note_clash(copies.table_name, row_id, key, null, 'QuickBase', value, 'the office')
  from private.quickbase_copies as copies, jsonb_each_text(unsent)
  where row_id = any (gone);

  delete from public.quickbase_questions where id = private.mirrored_id('missing', source_name);
  return coalesce(cardinality(gone), 0);
end
$function$;
revoke all on routine private.delete_missing(text,text) from public, anon, authenticated;
grant execute on routine private.delete_missing(text,text) to service_role;

CREATE OR REPLACE FUNCTION private.describe_by_latest_readings(crane uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  update public.defects as finding set description = coalesce((
    select sighting ->> 'description'
    from public.inspections as inspection
    join public.form_submissions as form using (id)
    cross join jsonb_array_elements(
      (form.template #> '{read_out, findings}') || (form.template #> '{read_out, confirmed}')
    ) as sighting
    where inspection.equipment_id = crane and not is_amended
      and (inspection.id = any (finding.seen_by) or amends is not null)
      and coalesce((form.template #>> '{crane, first_id}')::uuid, form.id) = any (finding.seen_by)
      and private.current_check(sighting ->> 'check_key') = finding.check_key
    order by inspected_on desc, first_signed_at desc limit 1
  ), description)
  where equipment_id = crane and status = 'open' and is_reading
$function$;
revoke all on routine private.describe_by_latest_readings(uuid) from public, anon, authenticated;
grant execute on routine private.describe_by_latest_readings(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.digest_of_work(ticket uuid)
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select md5(jsonb_build_array(
    array(
      select item || ' ' || trim_scale(quantity) from private.work_on_ticket(ticket) where quantity <> 0 order by 1
    ),
    array(select concat_ws(' ', item, price, is_taxable) from public.prices where scope_id = ticket order by 1),
    coalesce((select concat_ws(' ', basis, customer_id, po_number) from public.billings where id = ticket), '')
  )::text)
$function$;
revoke all on routine private.digest_of_work(uuid) from public, anon, authenticated;
grant execute on routine private.digest_of_work(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.dismiss_clash(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.require_desk('dispatch');
  delete from public.clashes where id = dismiss_clash.row_id;
  insert into private.settled_clashes (id) values (dismiss_clash.row_id) on conflict do nothing;
  select 2147483647;
$function$;
revoke all on routine private.dismiss_clash(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.dismiss_clash(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.dismiss_left_out(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.editable_row('quotes', row_id);
  update public.quotes set left_out = null where id = row_id and left_out = fields -> 'seen';
  select version from public.quotes where id = row_id;
$function$;
revoke all on routine private.dismiss_left_out(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.dismiss_left_out(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.due_dates(first_due date, every_months integer, until date, since date DEFAULT NULL::date)
 RETURNS SETOF date
 LANGUAGE sql
 IMMUTABLE ROWS 2
 SET search_path TO ''
AS $function$
  select due_on
  from
    generate_series(
      greatest(0, private.months_between(first_due, since)) / every_months,
      private.months_between(first_due, until) / every_months
    ) as turn,
    lateral (select (first_due + make_interval(months => turn * every_months))::date as due_on) as dated
  where due_on between coalesce(since, first_due) and until
$function$;
revoke all on routine private.due_dates(date,integer,date,date) from public, anon, authenticated;
grant execute on routine private.due_dates(date,integer,date,date) to service_role;

CREATE OR REPLACE FUNCTION private.edit_quote_line(line_row_id uuid, edit jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  has_unseen_charges boolean := exists (
    select key, label, quantity, price, is_taxable from public.quote_charges where line_id = line_row_id and not is_void
    except
    select key, label, quantity, price, is_taxable
    from jsonb_populate_recordset(null::public.quote_charges, jsonb_path_query_array(edit, '$.charges[*].row'))
  );
begin
  perform private.edit_quote_row('quote_lines', line_row_id, edit, has_unseen_charges);
  -- Removals come first, to make room.
  perform private.edit_quote_row(
    'quote_charges', private.mirrored_id(line_row_id::text, charge #>> '{row, key}'), charge, false
  )
  from jsonb_array_elements(edit -> 'charges') as charge
  where charge -> 'was' not in ('null', '{}')
  order by charge #> '{row, is_void}' desc;
end
$function$;
revoke all on routine private.edit_quote_line(uuid,jsonb) from public, anon, authenticated;
grant execute on routine private.edit_quote_line(uuid,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.edit_quote_row(target text, row_id uuid, edit jsonb, has_unseen_charges boolean)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  stored jsonb := private.locked_row(target, row_id);
  changed jsonb := private.differing_fields(private.pick(edit -> 'row', private.keys_of(edit -> 'was')), stored);
  unseen text[] := private.keys_of(private.differing_fields(
    (edit -> 'row') - '{is_void, place, finding}'::text[], stored
  ));
  editor text := private.name_of(auth.uid());
  field text;
begin
  if stored is null then
    return;
  end if;

  for field in select key from jsonb_each(changed) where stored -> key <> edit -> 'was' -> key loop
    perform private.note_clash(
      target, row_id, field, changed ->> field, editor, stored ->> field, private.last_editor(row_id, array[field])
    );
  end loop;
  if changed -> 'is_void' = 'true' and (unseen <> '{}' or has_unseen_charges) then
    perform private.note_clash(target, row_id, 'is_void', 'true', editor, 'false', private.last_editor(row_id, unseen));
  elsif stored -> 'is_void' = 'true' and not edit -> 'was' ? 'is_void' then
    perform private.note_clash(
      target, row_id, 'is_void', 'true', private.last_editor(row_id, '{is_void}'), 'false', editor
    );
  end if;
  perform private.write_fields(target, row_id, changed);
end
$function$;
revoke all on routine private.edit_quote_row(text,uuid,jsonb,boolean) from public, anon, authenticated;
grant execute on routine private.edit_quote_row(text,uuid,jsonb,boolean) to service_role;

CREATE OR REPLACE FUNCTION private.edit_quote_rows(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.editable_row('quotes', row_id);
  perform private.check_charge(charge)
  from jsonb_path_query(fields, '$.edits[*] ? (@.row.is_void == false).charges[*].row ? (@.is_void == false)')
    as charge;

  perform private.edit_quote_line(private.quote_line_id(row_id, edit #>> '{row, key}'), edit)
  from jsonb_array_elements(fields -> 'edits') as edit
  where edit -> 'was' <> 'null'
  order by edit #> '{row, is_void}' desc;

  insert into public.quote_lines (id, quote_id, key, place, finding, title, description, work, is_void)
  select private.quote_line_id(row_id, key::text), row_id, key, place, finding, title, description, work, is_void
  from jsonb_populate_recordset(null::public.quote_lines, jsonb_path_query_array(fields, '$.edits[*].row'))
  on conflict (id) do nothing;

  insert into public.quote_charges (id, line_id, key, place, label, item, quantity, price, is_taxable, is_void)
  select
    private.mirrored_id(line_row_id::text, key::text), line_row_id,
    key, place, label, item, quantity, price, is_taxable, is_void
  from jsonb_array_elements(fields -> 'edits') as edit,
    private.quote_line_id(row_id, edit #>> '{row, key}') as line_row_id,
    jsonb_populate_recordset(null::public.quote_charges, jsonb_path_query_array(edit, '$.charges[*].row'))
  on conflict (id) do nothing;

  return (
    with lines as (
      select id, version from public.quote_lines
      where id in (
        select private.quote_line_id(row_id, edit #>> '{row, key}')
        from jsonb_array_elements(fields -> 'edits') as edit
      )
    )
    select jsonb_object_agg(id, version) from (
      table lines
      union all select id, version from public.quote_charges where line_id in (select id from lines)
      union all select id, version from public.quotes where id = row_id
    ) as edited
  );
end
$function$;
revoke all on routine private.edit_quote_rows(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.edit_quote_rows(uuid,jsonb,integer) to service_role;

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
    perform private.wait_for(format('The server does not have that %s yet.', declaration ->> 'noun'));
  end if;
  return stored;
end
$function$;
revoke all on routine private.editable_row(text,uuid) from public, anon, authenticated;
grant execute on routine private.editable_row(text,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.enter_time_card(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  card public.time_cards;
begin
  perform private.begin_correction(fields ->> 'reason');

  if private.insert_row(
    'time_cards',
    row_id,
    private.with_refs_set_aside(
      private.entered('time_cards', fields - 'reason')
        - array['in_location', 'out_location', 'voided_at', 'void_reason']
    ) || private.pick(fields, '{user_id}')
  ) then
    select * into card from public.time_cards where id = row_id;
    insert into public.row_history (
      table_name, row_id, row_version, owner_id, outcome, old_values, new_values
    )
    -- As of version 0, so that no later edit counts as clashing with it.
    values ('time_cards', card.id, 0, card.user_id, 'applied', '{}', jsonb_strip_nulls(to_jsonb(card) - 'txid'));
  end if;
  return (select version from public.time_cards where id = row_id);
end
$function$;
revoke all on routine private.enter_time_card(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.enter_time_card(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.expect_billed_work(run_id uuid, number integer, tickets uuid[])
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  insert into private.restored_bills as stored (ticket_id, run_number, digest)
  select ticket, number, coalesce(digest, '')
  from unnest(tickets, private.as_first_noted(run_id, '{}')) as billed (ticket, digest)
  on conflict (ticket_id) do update set (run_number, digest) = (excluded.run_number, excluded.digest)
  where stored.run_number <= excluded.run_number;
  select private.queue_for_billing(unnest(tickets));
$function$;
revoke all on routine private.expect_billed_work(uuid,integer,uuid[]) from public, anon, authenticated;
grant execute on routine private.expect_billed_work(uuid,integer,uuid[]) to service_role;

CREATE OR REPLACE FUNCTION private.file_component_facts(form public.form_submissions, crane uuid, facts jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  part_id uuid := coalesce(
    (facts ->> 'id')::uuid,
    private.numbered_part_id((facts ->> 'hoist_id')::uuid, facts ->> 'kind', (facts ->> 'number')::integer)
  );
  part public.components;
  replaced_on date;
begin
  insert into public.components (id, hoist_id, kind)
  select part_id, id, facts ->> 'kind' from public.hoists
  where equipment_id = crane and private.numbered_part_id(id, facts ->> 'kind', 0) = part_id
  on conflict do nothing;

  select components.* into part from public.components join public.hoists on hoists.id = hoist_id
  where components.id = part_id and equipment_id = crane;
  if not found or part.unit <> facts #>> '{values, unit}' then
    return;
  elsif part.number > 0 and part.fitted_on > form.form_date + 1 then
    -- A form that is entered late is about the part before this one.
    return;
  end if;

  select min(fitted_on) into replaced_on from public.components
  where kind = part.kind and number > part.number and not is_void
    and hoist_id in (
      select id from public.hoists
      where equipment_id = crane and coalesce(merged_into, id) = private.survivor_of('hoists', part.hoist_id)
    );
  if replaced_on < form.form_date then
    return;
  end if;
  perform private.fill_blanks(
    'components', part_id,
    private.pick(facts -> 'values', '{identifier, unit, hook_throat, hook_saddle, rope_diameter, chain_length}'),
    case when replaced_on = form.form_date then '{}' else coalesce(facts -> 'replaces', '{}') end
  );
end
$function$;
revoke all on routine private.file_component_facts(public.form_submissions,uuid,jsonb) from public, anon, authenticated;
grant execute on routine private.file_component_facts(public.form_submissions,uuid,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.file_finding(form public.form_submissions, crane uuid, first_id uuid, given public.defects)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  own_id uuid := private.mirrored_id(first_id::text, coalesce(given.id::text, given.check_key));
  same uuid := (select id from public.defects where id = private.current_defect(own_id));
begin
  -- A reading has only one open finding. If the tablet did not know of that one, the new finding joins it.
  if same is null and given.is_reading then
    update public.defects set also_known_as = also_known_as || own_id
    where id = (
      select id from public.defects
      where equipment_id = crane and check_key = private.current_check(given.check_key) and status = 'open'
      order by reported_at, id limit 1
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

CREATE OR REPLACE FUNCTION private.file_findings(form public.form_submissions, crane uuid, first public.form_submissions)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  read_out jsonb := form.template -> 'read_out';
  corrected uuid[] := array(
    select private.current_defect(named::uuid) from jsonb_array_elements_text(read_out -> 'corrected') as named
  );
  seen_before uuid[] := array(select id from public.defects where equipment_id = crane and first.id = any (seen_by));
begin
  -- For an amendment, first undo what the earlier forms of this inspection reported.
  update public.defects set seen_by = array_remove(seen_by, first.id) where id = any (seen_before);
  update public.defects set
    status = 'open', certified_by = null, certifier_name = null, certified_at = null, certification_note = null,
    closed_on_ticket_id = null, closed_by_form = null
  where equipment_id = crane and closed_by_form = first.id and id <> all (corrected) and status = 'repaired';

  update public.defects set
    status = 'repaired', certified_by = form.user_id, certifier_name = private.name_of(form.user_id),
    certified_at = form.submitted_at, certification_note = 'Seen to be corrected at an inspection.',
    closed_on_ticket_id = form.ticket_id, closed_by_form = first.id
  where id = any (corrected) and equipment_id = crane and status = 'open'
    and 'other_site' <> all (form.flags);

  perform private.file_finding(form, crane, first.id, given)
  from jsonb_populate_recordset(null::public.defects, read_out -> 'findings') as given;
  perform private.confirm_finding(form, crane, first, sighting, seen_before)
  from jsonb_populate_recordset(null::public.defects, read_out -> 'confirmed') as sighting;

  -- Withdraw findings that no inspection reports any more, and reopen withdrawn ones that are reported again.
  update public.defects set
    status = 'no_repair_needed', certified_by = form.user_id, certifier_name = private.name_of(form.user_id),
    certified_at = form.submitted_at, certification_note = 'Withdrawn by an amendment.', closed_by_form = first.id
  where id = any (seen_before) and status = 'open' and seen_by = '{}' and check_key is not null;
  update public.defects set
    status = 'open', certified_by = null, certifier_name = null, certified_at = null, certification_note = null,
    closed_by_form = null
  where equipment_id = crane and closed_by_form is not null and status = 'no_repair_needed'
    and first.id = any (seen_by);
  perform private.describe_by_latest_readings(crane);
end
$function$;
revoke all on routine private.file_findings(public.form_submissions,uuid,public.form_submissions) from public, anon, authenticated;
grant execute on routine private.file_findings(public.form_submissions,uuid,public.form_submissions) to service_role;

CREATE OR REPLACE FUNCTION private.file_inspection(form public.form_submissions)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  crane uuid := private.survivor_of('equipment', form.equipment_id);
  read_out jsonb := form.template -> 'read_out';
  amended public.form_submissions;
  first public.form_submissions;
begin
  -- If it has been filed already, only its ticket can have changed.
  update public.inspections set ticket_id = form.ticket_id where id = form.id;
  if found or crane is null then
    return;
  end if;
  -- Lock the crane, so that two inspections of it are filed one after the other.
  perform from public.equipment where id = crane for no key update;
  perform private.keep_in_order_on(crane);

  select * into amended from public.form_submissions
  where id = (form.template #>> '{crane, amends}')::uuid and user_id = form.user_id;
  select * into first from public.form_submissions
  where id in ((form.template #>> '{crane, first_id}')::uuid, form.id) and user_id = form.user_id
  order by id = form.id limit 1;
  update public.inspections set is_amended = true
  where equipment_id = crane and user_id = form.user_id and amended.id in (id, amends);

  -- In format 2, an amendment gave its own reason in place of the reason why the crane was not inspected.
  if amended.id is not null and not read_out ? 'amendment_reason' then
    read_out := read_out - 'reason' || jsonb_build_object('amendment_reason', read_out -> 'reason');
  end if;

  insert into public.inspections (
    id, equipment_id, ticket_id, user_id, inspector, template_id, template_name, purpose,
    inspected_on, submitted_at, first_signed_at, result, reason, amendment_reason, amends, readings, photos
  )
  values (
    form.id, crane, form.ticket_id, form.user_id, private.name_of(form.user_id), form.template_id, form.template_name,
    form.template #>> '{crane, purpose}', form.form_date, form.submitted_at, first.submitted_at,
    read_out ->> 'result',
    coalesce(read_out ->> 'reason', (select reason from public.inspections where id = amended.id)),
    read_out ->> 'amendment_reason', amended.id, read_out -> 'readings', read_out -> 'photos'
  );
  perform private.file_findings(form, crane, first);
  perform private.file_register_facts(form, crane);
  perform private.mark_recent_inspections(crane);
end
$function$;
revoke all on routine private.file_inspection(public.form_submissions) from public, anon, authenticated;
grant execute on routine private.file_inspection(public.form_submissions) to service_role;

CREATE OR REPLACE FUNCTION private.file_register_facts(form public.form_submissions, crane uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if not private.has_worked_on(crane, form.user_id) then
    return;
  end if;
  perform private.fill_blanks(
    'hoists', hoist.id, private.pick(facts -> 'values', '{medium}'), coalesce(facts -> 'replaces', '{}')
  )
  from jsonb_array_elements(form.template #> '{read_out, hoists}') as facts
  join public.hoists as hoist on hoist.id = private.survivor_of('hoists', (facts ->> 'id')::uuid)
  where hoist.equipment_id = crane;

  perform private.file_component_facts(form, crane, facts)
  from jsonb_array_elements(
    coalesce(form.template #> '{read_out, components}', private.format_2_component_facts(form))
  ) as facts;
end
$function$;
revoke all on routine private.file_register_facts(public.form_submissions,uuid) from public, anon, authenticated;
grant execute on routine private.file_register_facts(public.form_submissions,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.file_submission()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  form public.form_submissions;
begin
  select * into form from public.form_submissions where id = new.id;
  -- The delivery row comes first, because it says whether the form is held for an admin's decision.
  if tg_op = 'INSERT' then
    perform private.queue_delivery(form);
  end if;

  if not form.template ? 'read_out' then
    perform private.open_defects(form);
    perform private.record_reviews(form);
  elsif exists (select from public.submission_deliveries where id = form.id and hold is not null) then
    return null;
  elsif form.template ? 'report' then
    perform private.file_report(form);
  else
    perform private.file_inspection(form);
  end if;
  return null;
end
$function$;
revoke all on routine private.file_submission() from public, anon, authenticated;
grant execute on routine private.file_submission() to service_role;

CREATE OR REPLACE FUNCTION private.finish_write()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if tg_nargs > 0 then
    if tg_op = 'INSERT' or tg_argv[0] = 'always' or new.audience is distinct from old.audience
      or to_jsonb(new) -> tg_argv[0] <> to_jsonb(old) -> tg_argv[0]
    then
      execute format(
        'select array(select distinct person from unnest(private.%I($1)) as person
         where person is not null order by 1)',
        'audience_of_' || tg_table_name
      )
      into new.audience
      using new;
    end if;
  end if;

  if tg_op = 'UPDATE' then
    new.version := old.version;
    new.txid := old.txid;
    -- A write that changes nothing must not make every device pull the row again.
    if new is not distinct from old then
      return new;
    end if;
  end if;

  new.version := coalesce(old.version, 0) + 1;
  new.txid := pg_current_xact_id();
  return new;
end
$function$;
revoke all on routine private.finish_write() from public, anon, authenticated;
grant execute on routine private.finish_write() to service_role;

CREATE OR REPLACE FUNCTION private.first_day_ever()
 RETURNS date
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select date '0001-01-01' $function$;
revoke all on routine private.first_day_ever() from public, anon, authenticated;
grant execute on routine private.first_day_ever() to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.first_day_of(ticket uuid)
 RETURNS date
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select min(day) from public.visits where ticket_id = ticket and not is_void $function$;
revoke all on routine private.first_day_of(uuid) from public, anon, authenticated;
grant execute on routine private.first_day_of(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.flags_once_linked(flags text[], ticket uuid)
 RETURNS text[]
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case
    when exists (select from public.service_tickets where id = ticket and deleted_at is null)
    then array_remove(flags, 'ticket_deleted')
    else flags
  end
$function$;
revoke all on routine private.flags_once_linked(text[],uuid) from public, anon, authenticated;
grant execute on routine private.flags_once_linked(text[],uuid) to service_role;

CREATE OR REPLACE FUNCTION private.follow_charge_edit()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if not new.is_void then
    perform private.check_charge(to_jsonb(new));
  end if;
  perform private.check_quote_line((select quote_id from public.quote_lines where id = new.line_id), new.line_id);
  return null;
end
$function$;
revoke all on routine private.follow_charge_edit() from public, anon, authenticated;
grant execute on routine private.follow_charge_edit() to service_role;

CREATE OR REPLACE FUNCTION private.follow_line_edit()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.check_quote_line(new.quote_id, null);
  return null;
end
$function$;
revoke all on routine private.follow_line_edit() from public, anon, authenticated;
grant execute on routine private.follow_line_edit() to service_role;

CREATE OR REPLACE FUNCTION private.follow_visits(ticket uuid, new_lead uuid DEFAULT NULL::uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  update public.service_tickets set
    assigned_to = private.lead_of(ticket, array[new_lead, assigned_to]),
    due_date = private.first_day_of(ticket),
    crew_names = private.crew_names_of(ticket),
    dispatched_at = private.app_now()
  where id = ticket
$function$;
revoke all on routine private.follow_visits(uuid,uuid) from public, anon, authenticated;
grant execute on routine private.follow_visits(uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.forget_silent_devices()
 RETURNS boolean
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  with forgotten as (
    delete from public.devices
    where id in (
      select id from public.devices
      where last_contact_at < private.app_now() - interval '1 year' and (unsent = 0 or is_retired)
      limit private.pruning_batch()
    )
    returning 1
  )
  select count(*) = private.pruning_batch() from forgotten
$function$;
revoke all on routine private.forget_silent_devices() from public, anon, authenticated;
grant execute on routine private.forget_silent_devices() to service_role;

CREATE OR REPLACE FUNCTION private.format_2_columns()
 RETURNS TABLE(kind text, counter text, identifier text, sizes text[])
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  values
    ('hook', 'hook_changes', 'hook_id', '{hook_throat, hook_saddle}'::text[]),
    ('rope_or_chain', 'rope_changes', 'rope_id', '{rope_diameter, chain_length}')
$function$;
revoke all on routine private.format_2_columns() from public, anon, authenticated;
grant execute on routine private.format_2_columns() to service_role;

CREATE OR REPLACE FUNCTION private.format_2_component_facts(form public.form_submissions)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_agg(jsonb_strip_nulls(jsonb_build_object(
    'hoist_id', facts -> 'id',
    'kind', kind,
    'number', facts -> counter,
    'values', jsonb_build_object('identifier', facts -> 'values' -> identifier),
    'replaces', jsonb_build_object('identifier', facts -> 'replaces' -> identifier)
  )))
  from jsonb_array_elements(form.template #> '{read_out, hoists}') as facts
  join private.format_2_columns() on facts -> 'values' ? identifier
$function$;
revoke all on routine private.format_2_component_facts(public.form_submissions) from public, anon, authenticated;
grant execute on routine private.format_2_component_facts(public.form_submissions) to service_role;

CREATE OR REPLACE FUNCTION private.format_2_part_number(hoist uuid, part_kind text, counter text, base_version integer)
 RETURNS integer
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select greatest(
    0,
    (
      select max((new_values ->> counter)::integer) from public.row_history
      where row_id = hoist and row_version <= base_version
    ),
    (
      select max(number) from public.components
      where hoist_id = hoist and created_by = auth.uid() and id = private.numbered_part_id(hoist, part_kind, number)
    )
  )
$function$;
revoke all on routine private.format_2_part_number(uuid,text,text,integer) from public, anon, authenticated;
grant execute on routine private.format_2_part_number(uuid,text,text,integer) to service_role;

CREATE OR REPLACE FUNCTION private.free_template_name(row_id uuid, wanted text)
 RETURNS text
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  candidate text := wanted;
  number integer := 1;
begin
  -- A template that shares its name already can keep it.
  if exists (
    select from public.form_templates where id = row_id and private.plain_name(name) = private.plain_name(wanted)
  ) then
    return wanted;
  end if;
  while exists (
    select from public.form_templates
    where id <> row_id and private.plain_name(name) = private.plain_name(candidate) and deleted_at is null
      -- Skip built-in templates that were never edited. They may be hidden, and desks check the visible ones.
      and (definition is not null or (quickbase_record_id is not null and is_active))
  ) loop
    number := number + 1;
    candidate := format('%s (%s)', left(wanted, 190), number);
  end loop;
  return candidate;
end
$function$;
revoke all on routine private.free_template_name(uuid,text) from public, anon, authenticated;
grant execute on routine private.free_template_name(uuid,text) to service_role;

CREATE OR REPLACE FUNCTION private.guard_component()
 RETURNS trigger
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.refuse('A hook, rope or chain cannot be moved to another hoist. Fit a new one there.');
  return new;
end
$function$;
revoke all on routine private.guard_component() from public, anon, authenticated;
grant execute on routine private.guard_component() to service_role;

CREATE OR REPLACE FUNCTION private.guard_hoist()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if private.survivor_of('equipment', new.equipment_id) <> private.survivor_of('equipment', old.equipment_id)
    and not private.acts_for('dispatch')
  then
    perform private.refuse('Only the office can move a hoist.');
  end if;
  return new;
end
$function$;
revoke all on routine private.guard_hoist() from public, anon, authenticated;
grant execute on routine private.guard_hoist() to service_role;

CREATE OR REPLACE FUNCTION private.guard_quote()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  changed jsonb := private.differing_fields(to_jsonb(new), to_jsonb(old)) - '{state, site_id, txid, left_out}'::text[];
begin
  if old.sent_at is null or changed = '{}' then
    return new;
  elsif private.current_operation() is null or changed <> private.quote_terms(changed) then
    perform private.refuse_as_sent(old.number);
  end if;
  old.left_out := private.left_out_with(
    old.left_out, jsonb_build_object('terms', coalesce(old.left_out -> 'terms', '{}') || changed)
  );
  return old;
end
$function$;
revoke all on routine private.guard_quote() from public, anon, authenticated;
grant execute on routine private.guard_quote() to service_role;

CREATE OR REPLACE FUNCTION private.hand_in_work(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  insert into public.left_work (id, user_id, title, reason, details, files, content, edited_at)
  select row_id, auth.uid(), left(title, 500), left(reason, 2000), details, files, content, edited_at
  from jsonb_to_record(fields)
    as given (title text, reason text, details jsonb, files jsonb, content jsonb, edited_at timestamptz)
  on conflict (id) do nothing;
  return 0;
end
$function$;
revoke all on routine private.hand_in_work(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.hand_in_work(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.has_cranes(ticket uuid)
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return exists (select from public.ticket_cranes where ticket_id = ticket and not is_void);
end
$function$;
revoke all on routine private.has_cranes(uuid) from public, anon, authenticated;
grant execute on routine private.has_cranes(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.has_desk(VARIADIC desks text[])
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return exists (select from public.user_roles where user_id = auth.uid() and role = any (desks || '{admin}'))
    and private.is_active();
end
$function$;
revoke all on routine private.has_desk(text[]) from public, anon, authenticated;
grant execute on routine private.has_desk(text[]) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.has_extra_stamps(target text)
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return exists (
    select from private.synced_tables
    where declaration #>> '{part_of, table}' = target or (name = target and declaration ? 'stays_with')
  );
end
$function$;
revoke all on routine private.has_extra_stamps(text) from public, anon, authenticated;
grant execute on routine private.has_extra_stamps(text) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.has_visits(ticket uuid)
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return exists (select from public.visits where ticket_id = ticket and not is_void);
end
$function$;
revoke all on routine private.has_visits(uuid) from public, anon, authenticated;
grant execute on routine private.has_visits(uuid) to service_role;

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
    where id = private.survivor_of('equipment', unit) and kind = 'crane'
      and (site_id is null or person = any (visitors))
  )
$function$;
revoke all on routine private.has_worked_on(uuid,uuid) from public, anon, authenticated;
grant execute on routine private.has_worked_on(uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.held_condition(target text, first_day date)
 RETURNS text
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  declaration jsonb := (select synced.declaration from private.synced_tables as synced where name = target);
begin
  if not declaration ? 'day' or first_day <= private.first_day_ever() then
    return 'true';
  end if;
  return format('(%s)', concat_ws(' or ', private.is_from_day(declaration, first_day), (
    select string_agg(
      format('(t.%I in (select private.ids_from_day(%L, %L))) is true', link, other, first_day), ' or '
    )
    from jsonb_each_text(declaration -> 'stays_with') as others (link, other)
  )));
end
$function$;
revoke all on routine private.held_condition(text,date) from public, anon, authenticated;
grant execute on routine private.held_condition(text,date) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.held_from(cursor jsonb, target text)
 RETURNS date
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return coalesce((cursor #>> array['held', target])::date, (cursor #>> '{held, *}')::date, private.first_day_ever());
end
$function$;
revoke all on routine private.held_from(jsonb,text) from public, anon, authenticated;
grant execute on routine private.held_from(jsonb,text) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.held_now(cursor jsonb, target text)
 RETURNS text
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  part_of jsonb := (select declaration -> 'part_of' from private.synced_tables where name = target);
  of_record text;
begin
  if part_of is null then
    return private.held_condition(target, private.held_from(cursor, target));
  end if;
  of_record := private.held_now(cursor, part_of ->> 'table');
  return case of_record
    when 'true' then of_record
    else format(
      't.%I in (select id from public.%I as t where %s)', part_of ->> 'column', part_of ->> 'table', of_record
    )
  end;
end
$function$;
revoke all on routine private.held_now(jsonb,text) from public, anon, authenticated;
grant execute on routine private.held_now(jsonb,text) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.ids_from_day(target text, first_day date)
 RETURNS SETOF uuid
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return query execute format(
    'select id from public.%I as t where %s', target, private.is_from_day(private.declaration_of(target), first_day)
  );
end
$function$;
revoke all on routine private.ids_from_day(text,date) from public, anon, authenticated;
grant execute on routine private.ids_from_day(text,date) to authenticated, service_role;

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
  -- Without the lock, two imports could each add the same number.
  perform pg_advisory_xact_lock(hashtext('unique fields'));

  for item in select jsonb_array_elements(fields -> 'jobs') loop
    taken := private.taken_number('jobs', (item ->> 'id')::uuid, item ->> 'job_number', item ->> 'job_name');
    all_taken := all_taken || coalesce(taken, '[]');
    continue when taken is not null;
    versions := versions
      || jsonb_build_object(item ->> 'id', private.create_row('jobs', (item ->> 'id')::uuid, item, 0));
  end loop;

  for item in select jsonb_array_elements(fields -> 'tickets') loop
    taken := private.taken_number('tickets', (item ->> 'id')::uuid, item ->> 'ticket_number', item ->> 'title');
    all_taken := all_taken || coalesce(taken, '[]');
    continue when taken is not null;

    -- Look the job up by number, because the job that the device created may have been skipped above.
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
  elsif field = 'part_id' then
    label := (select part_number from public.parts where id = value::uuid);
  elsif field = 'cranes' and value not like '%template_id%' then
    -- A schedule's cranes. A ticket's visits and cranes stay as they are, and the app puts them in words.
    label := (select string_agg(unit_number, ', ') from public.equipment where value::jsonb ? id::text);
  end if;
end
$function$;
revoke all on routine private.in_portal_terms(text,text) from public, anon, authenticated;
grant execute on routine private.in_portal_terms(text,text) to service_role;

CREATE OR REPLACE FUNCTION private.inspections_for_verdict(crane uuid)
 RETURNS SETOF uuid
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  with fittings as (
    select fitted_on from public.components join public.hoists on hoists.id = hoist_id
    where equipment_id = crane and fitted_on is not null
  ),
  readings as (
    select
      id, inspected_on, first_signed_at, reading ->> 'hoist_id' as hoist, reading ->> 'key' as key,
      coalesce(reading ->> 'component_id', reading ->> 'part') as part,
      coalesce(reading ->> 'baseline', reading ->> 'baseline_from') is not null
        and reading ->> 'value' ~ '[1-9]' as can_be_baseline,
      array(
        select greatest(-2, least(1, inspected_on - fitted_on)) from fittings order by fitted_on
      ) as between_fittings
    from public.inspections, jsonb_array_elements(readings) as reading
    where equipment_id = crane and not is_amended
  )
  select id from (
    select
      id, can_be_baseline,
      inspected_on = max(inspected_on) over (partition by hoist, key) as is_on_last_day,
      row_number() over (partition by hoist, key, part order by inspected_on desc, first_signed_at desc) as from_last,
      row_number() over (
        partition by hoist, key, part, between_fittings, can_be_baseline order by inspected_on, first_signed_at
      ) as from_first
    from readings
  ) as ranked
  where (is_on_last_day and from_last = 1) or (can_be_baseline and from_first = 1)
$function$;
revoke all on routine private.inspections_for_verdict(uuid) from public, anon, authenticated;
grant execute on routine private.inspections_for_verdict(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.is_back_as_billed(ticket uuid)
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  billed text := (select digest from private.restored_bills where ticket_id = ticket);
begin
  if billed is null then
    return false;
  end if;
  return billed = private.digest_of_work(ticket);
end
$function$;
revoke all on routine private.is_back_as_billed(uuid) from public, anon, authenticated;
grant execute on routine private.is_back_as_billed(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.is_billed_correctly(ticket uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  with net as (
    select item, per, price, is_taxable, sum(quantity) as quantity, sum(amount) as amount
    from public.billing_lines where ticket_id = ticket
    group by 1, 2, 3, 4 having (sum(quantity), sum(amount)) <> (0, 0)
  ),
  work as (
    select * from private.work_on_ticket(ticket)
    union all select 'tax', sum(amount) from net where is_taxable
  )
  select count(*) = count(distinct item)
    and count(*) = count(*) filter (
      where (item, quantity) in (table work) and amount = private.amount_of(quantity, price, per)
    )
  from net
$function$;
revoke all on routine private.is_billed_correctly(uuid) from public, anon, authenticated;
grant execute on routine private.is_billed_correctly(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.is_chore_due(due_at timestamp with time zone)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select due_at <= private.app_now() or due_at > private.app_now() + interval '1 hour' $function$;
revoke all on routine private.is_chore_due(timestamp with time zone) from public, anon, authenticated;
grant execute on routine private.is_chore_due(timestamp with time zone) to service_role;

CREATE OR REPLACE FUNCTION private.is_current_cursor(cursor jsonb)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select cursor ->> 'oldest_app' is not distinct from private.oldest_app() $function$;
revoke all on routine private.is_current_cursor(jsonb) from public, anon, authenticated;
grant execute on routine private.is_current_cursor(jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.is_current_defect(defect public.defects)
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return defect.status = 'open' or private.is_in_recent_inspection(defect) or (
    exists (select from public.equipment where id = defect.equipment_id and kind = 'truck')
    and not exists (select from public.defect_reviews where defect_id = defect.id and status = defect.status)
  );
end
$function$;
revoke all on routine private.is_current_defect(public.defects) from public, anon, authenticated;
grant execute on routine private.is_current_defect(public.defects) to service_role;

CREATE OR REPLACE FUNCTION private.is_from_day(declaration jsonb, first_day date)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select format('((%1$s) >= %2$L::date or (%1$s) is null)', declaration ->> 'day', first_day) $function$;
revoke all on routine private.is_from_day(jsonb,date) from public, anon, authenticated;
grant execute on routine private.is_from_day(jsonb,date) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.is_from_leaver()
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(
    not (private.current_operation() #>> '{acceptance, was_active}')::boolean, private.has_left(auth.uid())
  )
$function$;
revoke all on routine private.is_from_leaver() from public, anon, authenticated;
grant execute on routine private.is_from_leaver() to service_role;

CREATE OR REPLACE FUNCTION private.is_in_own_report(form_id uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.is_active() and exists (
    select
    from public.form_submissions as form
    join public.reports on reports.ticket_id = form.ticket_id
    join public.form_submissions as close_out on close_out.id = reports.id
    where form.id = form_id and form.settled_kind = 'inspection' and auth.uid() = any (reports.audience)
      and close_out.template #> '{report, other_forms}' @> jsonb_build_array(jsonb_build_object('id', form_id))
  )
$function$;
revoke all on routine private.is_in_own_report(uuid) from public, anon, authenticated;
grant execute on routine private.is_in_own_report(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.is_in_recent_inspection(defect public.defects)
 RETURNS boolean
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return exists (
    select from public.inspections
    where equipment_id = defect.equipment_id and is_recent
      and (id = defect.submission_id or submitted_at between defect.reported_at and defect.certified_at)
  );
end
$function$;
revoke all on routine private.is_in_recent_inspection(public.defects) from public, anon, authenticated;
grant execute on routine private.is_in_recent_inspection(public.defects) to service_role;

CREATE OR REPLACE FUNCTION private.is_mid_pass(cursor jsonb)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select coalesce(cursor ?| array['ahead', 'moving', 'until'], false) $function$;
revoke all on routine private.is_mid_pass(jsonb) from public, anon, authenticated;
grant execute on routine private.is_mid_pass(jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.is_older_version(version text, other text)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select string_to_array(coalesce(substring(version from '^\d{1,6}\.\d{1,6}\.\d{1,6}'), '0'), '.')::integer[]
    < string_to_array(other, '.')::integer[]
$function$;
revoke all on routine private.is_older_version(text,text) from public, anon, authenticated;
grant execute on routine private.is_older_version(text,text) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.is_photo_at_own_site(path text)
 RETURNS boolean
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.is_active() and exists (
    select
    from public.equipment as crane,
      lateral (
        select jsonb_build_array(jsonb_build_object('id', substr(path, 38, 36))) as wanted, left(path, 36) as owner
      ) as photo
    where crane.audience && array[auth.uid(), private.everyone()] and crane.kind = 'crane' and (
      (crane.photo ->> 'owner_id', crane.photo ->> 'id') = (owner, substr(path, 38, 36))
      or (crane.site_id is null or auth.uid() = any (crane.audience))
        and exists (
          select from public.inspections where equipment_id = crane.id and user_id::text = owner and photos @> wanted
        )
      or auth.uid() = any (crane.audience)
        and exists (
          select from public.defects where equipment_id = crane.id and reported_by::text = owner and photos @> wanted
        )
    )
  )
$function$;
revoke all on routine private.is_photo_at_own_site(text) from public, anon, authenticated;
grant execute on routine private.is_photo_at_own_site(text) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.is_restored_run(fields jsonb)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(private.current_operation() ? 'acceptance', false)
    or exists (select from private.former_epochs where epoch::text = fields ->> 'epoch')
$function$;
revoke all on routine private.is_restored_run(jsonb) from public, anon, authenticated;
grant execute on routine private.is_restored_run(jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.is_too_old_to_pull(cursor jsonb, device jsonb)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case
    when device <> 'null' then private.is_older_version(device ->> 'version', private.oldest_app())
    else private.is_mid_pass(cursor) and not private.is_current_cursor(cursor)
  end
$function$;
revoke all on routine private.is_too_old_to_pull(jsonb,jsonb) from public, anon, authenticated;
grant execute on routine private.is_too_old_to_pull(jsonb,jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.is_whole_number(given jsonb, least_allowed numeric, most_allowed numeric)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select case jsonb_typeof(given)
    when 'number' then given::numeric % 1 = 0 and given::numeric between least_allowed and most_allowed
    else false
  end
$function$;
revoke all on routine private.is_whole_number(jsonb,numeric,numeric) from public, anon, authenticated;
grant execute on routine private.is_whole_number(jsonb,numeric,numeric) to service_role;

CREATE OR REPLACE FUNCTION private.issue_billing_run(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  run public.billing_runs := jsonb_populate_record(null::public.billing_runs, fields);
  tickets uuid[] := array(select (bill ->> 'ticket_id')::uuid from jsonb_array_elements(run.bills) as bill);
  latest public.billing_runs;
  -- A run that was lost in a restore has already been billed.
  is_restored boolean := private.is_restored_run(fields);
begin
  perform private.require_admin();
  -- The lock makes two desks take turns, so the second sees what the first has billed.
  perform pg_advisory_xact_lock(hashtextextended('billing', 0));
  if exists (select from public.billing_runs where id = row_id) then
    return 1;
  end if;

  perform private.require_desks_synced_since_restore('admin') where not is_restored;
  select * into latest from public.billing_runs order by number desc limit 1;
  if not is_restored and run.number is distinct from coalesce(latest.number, 0) + 1 then
    perform private.refuse(format(
      '%s has just issued run %s. Look at what is still to bill.', latest.issuer_name, latest.number
    ));
  elsif jsonb_array_length(run.bills) not between 1 and 200 then
    perform private.refuse('A run holds from 1 to 200 tickets.');
  end if;

  insert into public.billing_runs (id, number, issued_by, issuer_name, issued_at, total, bills)
  select
    row_id, run.number, auth.uid(), private.name_of(auth.uid()), private.edit_time(),
    coalesce(sum(amount::bigint), 0), run.bills
  from jsonb_path_query(run.bills, '$[*].lines[*].amount') as amount;

  insert into public.billing_lines (
    id, run_id, run_number, ticket_id, customer_id, item, label, quantity, per, price, is_taxable, amount
  )
  select
    private.mirrored_id(row_id::text, concat_ws(' ', bill.ticket_id, item, price, is_taxable, quantity)),
    row_id, run.number,
    bill.ticket_id, bill.customer_id, item, label, quantity, per, price, is_taxable, amount
  from jsonb_to_recordset(run.bills) as bill (ticket_id uuid, customer_id uuid, lines jsonb),
    jsonb_populate_recordset(null::public.billing_lines, bill.lines);

  if is_restored then
    perform private.expect_billed_work(row_id, run.number, tickets);
  else
    perform private.check_bill(bill, (fields -> 'revisions' ->> (bill ->> 'ticket_id'))::integer)
    from jsonb_array_elements(run.bills) as bill;
    perform private.note_billed_work(row_id, tickets);
  end if;
  return 1;
end
$function$;
revoke all on routine private.issue_billing_run(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.issue_billing_run(uuid,jsonb,integer) to service_role;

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
  -- The lock makes two desks take turns, so the second sees what the first has paid.
  perform pg_advisory_xact_lock(hashtextextended('payroll', 0));
  if exists (select from public.payroll_runs where id = row_id) then
    return 1;
  end if;

  -- A run that was lost in a restore has already been paid.
  if not private.is_restored_run(fields) then
    -- An app that is too old gets no data, so its run would leave out recent hours.
    if private.is_older_version(fields ->> 'app_version', private.oldest_app()) then
      perform private.refuse(format('Update this app to version %s or later to issue payroll.', private.oldest_app()));
    end if;
    perform private.check_payroll_run(run, lines);
    perform private.require_desks_synced_since_restore('payroll');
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

CREATE OR REPLACE FUNCTION private.judge_batch(operations jsonb, sent_at timestamp with time zone, is_for_review boolean)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  operation jsonb;
  verdict jsonb;
  verdicts jsonb[] := '{}';
  not_applied text[] := '{}';
begin
  for operation in select jsonb_array_elements(operations) loop
    if operation -> 'depends_on' ?| not_applied then
      verdict := jsonb_build_object('verdict', 'waiting');
    else
      verdict := private.judge_operation(operation, sent_at, is_for_review);
    end if;

    if verdict ->> 'verdict' <> 'applied' then
      not_applied := not_applied || (operation ->> 'id');
    end if;
    verdicts := verdicts || (verdict || jsonb_build_object('id', operation -> 'id'));
  end loop;

  if cardinality(not_applied) < cardinality(verdicts) then
    perform private.link_unknown_refs();
  end if;
  return to_jsonb(verdicts);
end
$function$;
revoke all on routine private.judge_batch(jsonb,timestamp with time zone,boolean) from public, anon, authenticated;
grant execute on routine private.judge_batch(jsonb,timestamp with time zone,boolean) to service_role;

CREATE OR REPLACE FUNCTION private.judge_operation(operation jsonb, sent_at timestamp with time zone, is_for_review boolean)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  applied private.applied_operations;
  versions jsonb;
  accepted jsonb;
  is_patient boolean := false;
begin
  -- The server took this operation once, before a restore. A refusal now may only mean that more is still to come.
  is_patient := operation ->> 'acceptance' is not null and private.may_wait(operation);

  if not private.was_ever_active() then
    perform private.refuse('Your account has not been activated yet.');
  end if;

  if octet_length(operation::text) > 3000000 then
    perform private.refuse('A change can be at most 3 MB.');
  end if;

  -- If the record of this operation was pruned, rebuild it from the row history.
  insert into private.applied_operations (user_id, id, device_id, kind, row_version, other_versions)
  select auth.uid(), (operation ->> 'id')::uuid, (operation ->> 'device_id')::uuid, operation ->> 'kind',
    coalesce(max(row_version) filter (where row_id::text = operation ->> 'row_id'), 0),
    jsonb_object_agg(row_id, row_version order by row_version) filter (where row_id::text <> operation ->> 'row_id')
  from public.row_history
  where operation_id = (operation ->> 'id')::uuid and changed_by = auth.uid()
  having count(*) > 0
  on conflict do nothing;

  -- A copy of this operation that is being applied right now makes this insert wait for it.
  insert into private.applied_operations (user_id, id, device_id, kind)
  values (auth.uid(), (operation ->> 'id')::uuid, (operation ->> 'device_id')::uuid, operation ->> 'kind')
  on conflict do nothing;

  if found then
    if not (private.may_send_work() or is_for_review) then
      perform private.refuse(
        'Your account was deactivated over 30 days ago. Save your work to a file, and give it to the office.'
      );
    end if;
    perform set_config('portal.operation', private.operation_context(operation, sent_at)::text, true);
    perform set_config('portal.noted_rows', '', true);
    perform private.wait_for_earlier_work();
    versions := private.apply(operation);
    accepted := private.accept(operation, versions);
    perform set_config('portal.operation', '', true);

    update private.applied_operations set
      row_version = coalesce((versions ->> (operation ->> 'row_id'))::integer, 0),
      other_versions = nullif(versions - (operation ->> 'row_id'), '{}'),
      acceptance = accepted
    where user_id = auth.uid() and id = (operation ->> 'id')::uuid;
  end if;

  select * into applied from private.applied_operations
  where user_id = auth.uid() and id = (operation ->> 'id')::uuid;
  return jsonb_strip_nulls(jsonb_build_object(
    'verdict', 'applied',
    'version', applied.row_version,
    'versions', applied.other_versions,
    'acceptance', applied.acceptance
  ));
exception
  -- It comes from a newer app, which keeps it until this server has been updated.
  when feature_not_supported then
    return jsonb_build_object('verdict', 'unsupported');
  -- The operation needs something that the server does not have yet. The device will send it again.
  when object_not_in_prerequisite_state then
    return jsonb_build_object('verdict', 'waiting', 'reason', sqlerrm);
  -- Any other error, such as a deadlock or a timeout, is not the operation's fault and fails the whole call.
  when data_exception or integrity_constraint_violation then
    return jsonb_build_object('verdict', case when is_patient then 'waiting' else 'refused' end, 'reason', sqlerrm);
end
$function$;
revoke all on routine private.judge_operation(jsonb,timestamp with time zone,boolean) from public, anon, authenticated;
grant execute on routine private.judge_operation(jsonb,timestamp with time zone,boolean) to service_role;

CREATE OR REPLACE FUNCTION private.keep_in_order_on(record_id uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select set_config('portal.noted_rows', (jsonb_build_object(record_id, true) || private.noted_rows())::text, true)
  where record_id is not null and private.current_operation() is not null
$function$;
revoke all on routine private.keep_in_order_on(uuid) from public, anon, authenticated;
grant execute on routine private.keep_in_order_on(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.lacks_seen_part(ticket uuid, parts jsonb)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select exists (
    select from jsonb_path_query(parts, '$.*[*] ? (@.was.type() == "object").key') as seen
    where (seen #>> '{}')::uuid not in (
      select ticket
      union all select key from public.visits where ticket_id = ticket
      union all select equipment_id from public.ticket_cranes where ticket_id = ticket
    )
  )
$function$;
revoke all on routine private.lacks_seen_part(uuid,jsonb) from public, anon, authenticated;
grant execute on routine private.lacks_seen_part(uuid,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.last_editor(row_id uuid, fields text[])
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select coalesce(private.rival_editor(row_id, 0, fields), 'another desk') $function$;
revoke all on routine private.last_editor(uuid,text[]) from public, anon, authenticated;
grant execute on routine private.last_editor(uuid,text[]) to service_role;

CREATE OR REPLACE FUNCTION private.lead_of(ticket uuid, preferred uuid[])
 RETURNS uuid
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select technician_id from public.visits
  where ticket_id = ticket and not is_void and technician_id is not null
  order by day, array_position(preferred, technician_id), start, position
  limit 1
$function$;
revoke all on routine private.lead_of(uuid,uuid[]) from public, anon, authenticated;
grant execute on routine private.lead_of(uuid,uuid[]) to service_role;

CREATE OR REPLACE FUNCTION private.left_out_with(left_out jsonb, changes jsonb)
 RETURNS jsonb
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select nullif(nothing || coalesce(left_out, '{}') || changes, nothing)
  from (select '{"terms": {}, "line_ids": [], "digest": null}'::jsonb) as blank (nothing)
$function$;
revoke all on routine private.left_out_with(jsonb,jsonb) from public, anon, authenticated;
grant execute on routine private.left_out_with(jsonb,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.likely_hoist_pairs(twin uuid, survivor uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  with live as (
    select id, equipment_id, name, count(*) over (partition by equipment_id) as of_crane from public.hoists
    where equipment_id in (twin, survivor) and merged_into is null and not is_retired
  )
  select jsonb_object_agg(other.id, kept.id)
  from live as other join live as kept on kept.equipment_id = survivor
    and (upper(kept.name) = upper(other.name) or (kept.of_crane, other.of_crane) = (1, 1))
  where other.equipment_id = twin
$function$;
revoke all on routine private.likely_hoist_pairs(uuid,uuid) from public, anon, authenticated;
grant execute on routine private.likely_hoist_pairs(uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.lines_of(form public.form_submissions)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return coalesce(
    (select lines::jsonb from public.question_sets where id = (form.template #>> '{questions, id}')::uuid),
    form.template -> 'lines'
  );
end
$function$;
revoke all on routine private.lines_of(public.form_submissions) from public, anon, authenticated;
grant execute on routine private.lines_of(public.form_submissions) to service_role;

CREATE OR REPLACE FUNCTION private.link_ticket_to_site(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if not exists (select from public.service_tickets where id = row_id) then
    perform private.wait_for('The server does not have that ticket yet.');
  elsif not private.is_active() or not private.is_on_ticket(row_id) then
    perform private.refuse('This ticket is no longer assigned to you.');
  end if;
  perform private.check_fields('service_tickets', row_id, fields);
  update public.service_tickets set site_id = (fields ->> 'site_id')::uuid where id = row_id and site_id is null;
  return (select version from public.service_tickets where id = row_id);
end
$function$;
revoke all on routine private.link_ticket_to_site(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.link_ticket_to_site(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.link_unknown_refs()
 RETURNS boolean
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  most integer := 100;
  target text;
  linked integer;
  has_more boolean := false;
begin
  foreach target in array array['time_cards', 'form_submissions'] loop
    execute format(
      'select count(private.write_fields(%1$L, id, private.with_refs_linked(unknown_refs))::text) from (
         select id, unknown_refs from public.%1$I
         where unknown_refs is not null and private.unknown_refs(unknown_refs) is distinct from unknown_refs
         limit $1
       ) as linkable',
      target
    )
    into linked using most;
    has_more := has_more or linked = most;
  end loop;
  return has_more;
end
$function$;
revoke all on routine private.link_unknown_refs() from public, anon, authenticated;
grant execute on routine private.link_unknown_refs() to service_role;

CREATE OR REPLACE FUNCTION private.list_on_ticket(due public.dues)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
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
    perform private.wait_for('The server has no such defect.');
  end if;
  perform private.keep_in_order_on(defect.equipment_id);
  return defect;
end
$function$;
revoke all on routine private.locked_defect(uuid) from public, anon, authenticated;
grant execute on routine private.locked_defect(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.locked_finding(row_id uuid)
 RETURNS public.defects
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  defect public.defects;
begin
  select * into defect from public.defects where id = private.current_defect(row_id) for update;
  if not found then
    perform private.wait_for('The server has no such defect.');
  elsif not private.is_active() then
    perform private.refuse('Your account has been deactivated.');
  elsif not private.has_worked_on(defect.equipment_id, auth.uid()) then
    perform private.refuse('That belongs to a site where you have had no ticket.');
  end if;
  perform private.keep_in_order_on(defect.equipment_id);
  return defect;
end
$function$;
revoke all on routine private.locked_finding(uuid) from public, anon, authenticated;
grant execute on routine private.locked_finding(uuid) to service_role;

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
$function$;
revoke all on routine private.make_due(public.schedules,public.equipment,date) from public, anon, authenticated;
grant execute on routine private.make_due(public.schedules,public.equipment,date) to service_role;

CREATE OR REPLACE FUNCTION private.mark_current_defect()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  new.is_current := private.is_current_defect(new);
  return new;
end
$function$;
revoke all on routine private.mark_current_defect() from public, anon, authenticated;
grant execute on routine private.mark_current_defect() to service_role;

CREATE OR REPLACE FUNCTION private.mark_recent_after_fitting()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.mark_recent_inspections(equipment_id) from public.hoists where id = new.hoist_id;
  return null;
end
$function$;
revoke all on routine private.mark_recent_after_fitting() from public, anon, authenticated;
grant execute on routine private.mark_recent_after_fitting() to service_role;

CREATE OR REPLACE FUNCTION private.mark_recent_inspections(crane uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  update public.inspections set is_recent = ranked.is_recent
  from (
    select id, not is_amended and (
      row_number() over (partition by is_amended, is_skipped, purpose order by inspected_on desc, first_signed_at desc)
        = 1
      or (
        not is_skipped
        and row_number() over (partition by is_amended, is_skipped order by inspected_on desc, first_signed_at desc)
          <= 3
      )
      or id in (select private.inspections_for_verdict(crane))
    ) as is_recent
    from public.inspections, lateral (select result = 'not_inspected' as is_skipped) as outcome
    where equipment_id = crane
  ) as ranked
  where inspections.id = ranked.id and inspections.is_recent <> ranked.is_recent;

  update public.defects as defect set audience = private.audience_of_defects(defect)
  where equipment_id = crane and status <> 'open';
$function$;
revoke all on routine private.mark_recent_inspections(uuid) from public, anon, authenticated;
grant execute on routine private.mark_recent_inspections(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.may_edit_in_field(target text, given jsonb)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case
    -- Anyone may report that a crane is unsafe.
    when target = 'tag_outs' then true
    -- As with a time card, someone who has been taken off the ticket can still send what they did.
    when target in ('part_uses', 'return_visits') then not given ? 'id'
      or (private.is_active() and (given ->> 'created_by')::uuid = auth.uid())
    when target = 'hoists' then (private.is_active() or not given ? 'id')
      and private.has_worked_on((given ->> 'equipment_id')::uuid, auth.uid())
    -- A new rope clears a crane's warning, so a deactivated user may not record one.
    when target = 'components' then private.is_active() and private.has_worked_on(
      (select equipment_id from public.hoists where id = (given ->> 'hoist_id')::uuid), auth.uid()
    )
    when given ? 'id' then private.is_active() and private.has_worked_on((given ->> 'id')::uuid, auth.uid())
    else exists (
      select from public.sites
      where id = private.survivor_of('sites', (given ->> 'site_id')::uuid) and auth.uid() = any (visitors)
    )
  end
$function$;
revoke all on routine private.may_edit_in_field(text,jsonb) from public, anon, authenticated;
grant execute on routine private.may_edit_in_field(text,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.may_wait(operation jsonb)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select operation ? 'waiting_since' and private.is_active()
    and ((operation ->> 'waiting_since')::timestamptz < private.app_now() - interval '3 days') is not true
$function$;
revoke all on routine private.may_wait(jsonb) from public, anon, authenticated;
grant execute on routine private.may_wait(jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.meets(done text, wanted text)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select done = wanted
    or (private.purpose_of(done), private.purpose_of(wanted)) is not distinct from ('periodic', 'frequent')
$function$;
revoke all on routine private.meets(text,text) from public, anon, authenticated;
grant execute on routine private.meets(text,text) to service_role;

CREATE OR REPLACE FUNCTION private.merge_cranes(twin uuid, survivor uuid, same_hoists jsonb)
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
    serial_number = case
      when kept.quickbase_record_id is null then coalesce(kept.serial_number, other.serial_number)
      else kept.serial_number
    end,
    capacity = coalesce(kept.capacity, other.capacity),
    capacity_unit = case when kept.capacity is null then other.capacity_unit else kept.capacity_unit end
  from public.equipment as other where kept.id = survivor and other.id = twin;
  update public.equipment set site_id = (select site_id from public.equipment where id = survivor)
  where merged_into = survivor;

  for pair in
    select other.id as other_id, kept.id as kept_id, private.pick(to_jsonb(other), '{capacity, medium}') as facts
    from jsonb_each_text(coalesce(same_hoists, private.likely_hoist_pairs(twin, survivor))) as named
    join public.hoists as other
      on other.id = private.survivor_of('hoists', named.key::uuid) and other.equipment_id = twin
    join public.hoists as kept
      on kept.id = private.survivor_of('hoists', named.value::uuid) and kept.equipment_id = survivor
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
  perform private.merge_duplicate_findings(survivor);
  perform private.settle_dues(survivor);
  perform private.mark_recent_inspections(survivor);
end
$function$;
revoke all on routine private.merge_cranes(uuid,uuid,jsonb) from public, anon, authenticated;
grant execute on routine private.merge_cranes(uuid,uuid,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.merge_duplicate_findings(crane uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  later public.defects;
  kept uuid;
begin
  for later in select * from public.defects where equipment_id = crane and status = 'open' and is_reading loop
    select id into kept from public.defects
    where equipment_id = crane and status = 'open' and check_key = later.check_key order by reported_at, id limit 1;
    continue when kept = later.id;
    perform private.see_again(kept, first_id, later) from unnest(later.seen_by) as first_id;
    update public.defects set also_known_as = also_known_as || later.id || later.also_known_as where id = kept;
    update public.defects set
      status = 'no_repair_needed', certified_by = auth.uid(), certifier_name = private.name_of(auth.uid()),
      certified_at = private.edit_time(),
      certification_note = 'The same as an earlier finding, which stays open.', seen_by = '{}', also_known_as = '{}'
    where id = later.id;
  end loop;
end
$function$;
revoke all on routine private.merge_duplicate_findings(uuid) from public, anon, authenticated;
grant execute on routine private.merge_duplicate_findings(uuid) to service_role;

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
      -- Nor does it move visits that it did not know of.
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
  -- Without the lock, two desks could each merge one into the other.
  perform pg_advisory_xact_lock(hashtext('merging'));
  survivor := private.survivor_of(target, (fields ->> 'merged_into')::uuid);
  if private.locked_row(target, row_id) is null or private.locked_row(target, survivor) is null then
    perform private.wait_for('The server does not have both of them.');
  end if;

  -- If another desk has already merged them, in either direction, that merge is kept.
  if survivor <> row_id and private.survivor_of(target, row_id) = row_id then
    execute format('update public.%I set merged_into = $1 where $2 in (id, merged_into)', target)
    using survivor, row_id;
    if target = 'customers' then
      update public.sites set customer_id = survivor where customer_id = row_id;
      update public.contracts set customer_id = survivor where customer_id = row_id;
    elsif target = 'sites' then
      update public.sites set visitors = visitors || (select visitors from public.sites where id = row_id)
      where id = survivor;
      update public.equipment set site_id = survivor where site_id = row_id;
      update public.jobs set site_id = survivor where site_id = row_id;
      update public.service_tickets set site_id = survivor where site_id = row_id;
      update public.schedules set site_id = survivor where site_id = row_id;
      update public.quotes set site_id = survivor where site_id = row_id;
    else
      perform private.merge_cranes(row_id, survivor, fields -> 'same_hoists');
    end if;
  end if;
  return private.locked_row(target, row_id) ->> 'version';
end
$function$;
revoke all on routine private.merge_twins(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.merge_twins(uuid,jsonb,integer) to service_role;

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
  -- If a tablet treated a form as a JSA, its user may have completed the ticket and left. That completion is
  -- accepted, and the form is flagged `other_kind`.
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

CREATE OR REPLACE FUNCTION private.months_between(earlier date, later date)
 RETURNS integer
 LANGUAGE plpgsql
 IMMUTABLE
 SET search_path TO ''
AS $function$
begin
  return 12 * (date_part('year', later) - date_part('year', earlier))
    + date_part('month', later) - date_part('month', earlier);
end
$function$;
revoke all on routine private.months_between(date,date) from public, anon, authenticated;
grant execute on routine private.months_between(date,date) to service_role;

CREATE OR REPLACE FUNCTION private.more_severe(one text, other text)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select severity from unnest('{safety, repair, monitor}'::text[]) as severity where severity in (one, other) limit 1
$function$;
revoke all on routine private.more_severe(text,text) from public, anon, authenticated;
grant execute on routine private.more_severe(text,text) to service_role;

CREATE OR REPLACE FUNCTION private.move_chore_to(name text, new_at timestamp with time zone, new_id uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$ update private.chore_positions set reached_at = new_at, reached_id = new_id where chore = name $function$;
revoke all on routine private.move_chore_to(text,timestamp with time zone,uuid) from public, anon, authenticated;
grant execute on routine private.move_chore_to(text,timestamp with time zone,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.name_tagged_crane()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  new.crane_name := private.crane_name_with_site(new.equipment_id);
  return new;
end
$function$;
revoke all on routine private.name_tagged_crane() from public, anon, authenticated;
grant execute on routine private.name_tagged_crane() to service_role;

CREATE OR REPLACE FUNCTION private.named_units(form public.form_submissions)
 RETURNS TABLE(place bigint, unit uuid)
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select place, (answer ->> 'equipment_id')::uuid
  from
    jsonb_array_elements(private.lines_of(form)) with ordinality as lines (line, place),
    lateral (select form.answers -> (line ->> 'id') as answer) as given
  where answer ->> 'type' = 'reference'
    -- Before questions had roles, a form was about every unit that it named.
    and (line ->> 'role' = 'unit' or not form.template ? 'format')
    and answer ->> 'equipment_id' ~* '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
$function$;
revoke all on routine private.named_units(public.form_submissions) from public, anon, authenticated;
grant execute on routine private.named_units(public.form_submissions) to service_role;

CREATE OR REPLACE FUNCTION private.next_move(cursor jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return (
    select jsonb_build_object('table', name, 'from', held, 'to', wanted)
    from private.synced_tables,
      private.held_from(cursor, name) as held,
      cast(cursor ->> 'wanted' as date) as wanted
    where declaration ? 'day' and held <> wanted
    -- An old ticket arrives after the work that stays with it, and leaves before, so it is never seen without that.
    order by (declaration ? 'stays_with') <> (held > wanted), (declaration ->> 'position')::integer
    limit 1
  );
end
$function$;
revoke all on routine private.next_move(jsonb) from public, anon, authenticated;
grant execute on routine private.next_move(jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.note_billed_work(run_id uuid, tickets uuid[])
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  delete from private.restored_bills where ticket_id = any (tickets);
  select private.as_first_noted(run_id, array(select private.digest_of_work(unnest(tickets))));
$function$;
revoke all on routine private.note_billed_work(uuid,uuid[]) from public, anon, authenticated;
grant execute on routine private.note_billed_work(uuid,uuid[]) to service_role;

CREATE OR REPLACE FUNCTION private.note_clash(target text, target_id uuid, changed_field text, kept text, keeper text, lost text, loser text)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  insert into public.clashes (
    id, table_name, row_id, field, kept_label, kept_by, lost_value, lost_label, lost_by
  )
  select private.clash_id(target, target_id, concat_ws(' ', changed_field, lost)),
    target, target_id, winning.field, winning.label, keeper, losing.value, losing.label, loser
  from
    private.in_portal_terms(changed_field, kept) as winning,
    private.in_portal_terms(changed_field, lost) as losing
$function$;
revoke all on routine private.note_clash(text,uuid,text,text,text,text,text) from public, anon, authenticated;
grant execute on routine private.note_clash(text,uuid,text,text,text,text,text) to service_role;

CREATE OR REPLACE FUNCTION private.note_clashes(target text, stored jsonb, edit jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  target_id uuid := stored ->> 'id';
  editor text := private.name_of(auth.uid());
  field text;
  rival text;
begin
  foreach field in array private.keys_of(edit) loop
    -- An assignment to someone who has no account changes only QuickBase's name for them.
    rival := private.rival_editor(
      target_id,
      base_version,
      array[field, case field when 'assigned_to' then 'assigned_employee_id' else field end]
    );
    -- A yes-or-no field needs no review.
    continue when rival is null or jsonb_typeof(stored -> field) = 'boolean';

    if (target, field, stored ->> field) = ('service_tickets', 'status', 'completed') then
      perform private.note_clash(target, target_id, field, 'completed', rival, edit ->> field, editor);
      edit := edit - field;
    else
      perform private.note_clash(target, target_id, field, edit ->> field, editor, stored ->> field, rival);
    end if;
  end loop;
  return edit;
end
$function$;
revoke all on routine private.note_clashes(text,jsonb,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.note_clashes(text,jsonb,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.note_doubts()
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  with live as (
    select 'assignments' as source, quickbase_record_id as record_id, ticket_number as number,
      case when job_id is null then quickbase_job_id end as unknown_job
    from public.service_tickets where deleted_at is null
    union all
    select 'jobs', quickbase_record_id, job_number, null from public.jobs where deleted_at is null
    union all
    select 'employees', quickbase_record_id, employee_id, null from public.employees where deleted_at is null
  ),
  numbered as (
    select live.*, known.doubt, min(record_id) over (partition by source, upper(number)) as first_id
    from live join private.quickbase_records as known using (source, record_id)
    where not is_missing
  ),
  judged as (
    select source, record_id, doubt,
      format('%s record %s (%s): ', source, record_id, left(number, 80)) || nullif(concat_ws(
        ' ',
        case when record_id > first_id then format('Record %s has the same number.', first_id) end,
        case when unknown_job is not null then format('Its job, record %s, is not among the jobs.', unknown_job) end
      ), '') as new_doubt
    from numbered
  )
  update private.quickbase_records as known set doubt = new_doubt, is_logged = false
  from judged
  where (known.source, known.record_id) = (judged.source, judged.record_id) and judged.doubt is distinct from new_doubt
$function$;
revoke all on routine private.note_doubts() from public, anon, authenticated;
grant execute on routine private.note_doubts() to service_role;

CREATE OR REPLACE FUNCTION private.note_left_out_lines(quote uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  with edited as (
    select line.key, title, description, work, charge.key as charge_key, label, quantity, price, is_taxable
    from public.quote_lines as line
    left join public.quote_charges as charge on charge.line_id = line.id and not charge.is_void
    where quote_id = quote and not line.is_void
  ),
  sent as (
    select line.id, line.title, line.description, line.work, charge.id, label, quantity, price, is_taxable
    from public.quotes,
      jsonb_to_recordset(sent_lines) as line (id uuid, title text, description text, work text, charges jsonb)
      left join jsonb_populate_recordset(null::public.quote_charges, line.charges) as charge on true
    where quotes.id = quote
  ),
  differing as ((table edited except table sent) union all (table sent except table edited))
  update public.quotes set left_out = private.left_out_with(left_out, (
    select jsonb_build_object(
      'line_ids', coalesce(jsonb_agg(distinct key), '[]'),
      'digest', md5(string_agg(differing::text, '' order by differing::text))
    )
    from differing
  ))
  where id = quote
$function$;
revoke all on routine private.note_left_out_lines(uuid) from public, anon, authenticated;
grant execute on routine private.note_left_out_lines(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.note_overruled_hold()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into public.clashes (id, table_name, row_id, field, kept_label, kept_by, lost_label, lost_by)
  select private.clash_id(tg_table_name, new.id, concat_ws(' ', 'hold', new.quickbase_status, new.status)),
    tg_table_name, new.id, 'status', new.status,
    coalesce(
      private.name_of(auth.uid()),
      nullif(private.rival_editor(new.id, 0, '{status}'), 'QuickBase'),
      'the office'
    ),
    new.quickbase_status, 'QuickBase'
  from private.quickbase_copies
  where row_id = new.id and copy ->> 'status' is distinct from new.status;
  return null;
end
$function$;
revoke all on routine private.note_overruled_hold() from public, anon, authenticated;
grant execute on routine private.note_overruled_hold() to service_role;

CREATE OR REPLACE FUNCTION private.note_twins_of(changed uuid, its_number text)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  insert into public.clashes (id, table_name, row_id, twin_id, field, kept_label, kept_by, lost_label, lost_by)
  select distinct on (least(row_id, twin_id), greatest(row_id, twin_id))
    private.clash_id(table_name, changed, concat_ws(' ', row_id, twin_id)),
    table_name, row_id, twin_id, private.number_column(table_name), number, 'QuickBase', number, 'the office'
  from private.number_twins as pair
  where upper(number) = upper(its_number) and changed in (row_id, twin_id) and not exists (
    select from public.clashes as known
    where (known.row_id, known.twin_id) in ((pair.row_id, pair.twin_id), (pair.twin_id, pair.row_id))
  );
end
$function$;
revoke all on routine private.note_twins_of(uuid,text) from public, anon, authenticated;
grant execute on routine private.note_twins_of(uuid,text) to service_role;

CREATE OR REPLACE FUNCTION private.note_unseen_assignee()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into public.clashes (
    id, table_name, row_id, field, kept_label, kept_by, lost_value, lost_label, lost_by
  )
  values (
    private.clash_id(tg_table_name, new.id, 'unseen assignee'), tg_table_name, new.id, 'assigned_to',
    coalesce(private.name_of(new.assigned_to), new.assigned_employee_id), 'QuickBase',
    old.assigned_to, private.name_of(old.assigned_to),
    coalesce(
      (
        select private.name_of(changed_by) from public.row_history
        where row_id = new.id and row_version < new.version and outcome = 'applied' and new_values ? 'assigned_to'
        order by id desc limit 1
      ),
      'the office'
    )
  );
  return null;
end
$function$;
revoke all on routine private.note_unseen_assignee() from public, anon, authenticated;
grant execute on routine private.note_unseen_assignee() to service_role;

CREATE OR REPLACE FUNCTION private.noted_rows()
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select coalesce(nullif(current_setting('portal.noted_rows', true), ''), '{}')::jsonb $function$;
revoke all on routine private.noted_rows() from public, anon, authenticated;
grant execute on routine private.noted_rows() to service_role;

CREATE OR REPLACE FUNCTION private.numbered_part_id(hoist uuid, kind text, number integer)
 RETURNS uuid
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select private.mirrored_id(hoist::text, kind || ' ' || number) $function$;
revoke all on routine private.numbered_part_id(uuid,text,integer) from public, anon, authenticated;
grant execute on routine private.numbered_part_id(uuid,text,integer) to service_role;

CREATE OR REPLACE FUNCTION private.offer_relinks()
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  with gone as (
    select ticket.id, ticket.ticket_number, ticket.title, ticket.quickbase_record_id, ticket.deleted_at,
      (select count(*) from public.time_cards where ticket_id = ticket.id)
        + (select count(*) from public.form_submissions where ticket_id = ticket.id) as work,
      twin.id as twin_id, twin.title as twin_title
    from public.service_tickets as ticket
    left join private.quickbase_records as record on (source, record_id) = ('assignments', ticket.quickbase_record_id)
    join public.service_tickets as twin on upper(twin.ticket_number) = upper(ticket.ticket_number)
      and twin.quickbase_record_id > ticket.quickbase_record_id and twin.deleted_at is null
    join private.quickbase_records as shown
      on (shown.source, shown.record_id) = ('assignments', twin.quickbase_record_id) and not shown.is_missing
    where record.is_missing or (record.record_id is null and ticket.deleted_at is not null)
  ),
  pairs as (
    select distinct on (twin_id) * from gone where work > 0 or deleted_at is null
    order by twin_id, work desc, quickbase_record_id desc
  ),
  outdated as (
    delete from public.quickbase_questions where kind = 'relink' and id not in (select twin_id from pairs)
  )
  insert into public.quickbase_questions (id, kind, subject, amount, detail, old_ticket_id)
  select
    twin_id, 'relink', ticket_number, work,
    case when title = twin_title then title else format('Was "%s", now "%s"', title, twin_title) end, id
  from pairs
  on conflict (id) do update set
    amount = excluded.amount, detail = excluded.detail, old_ticket_id = excluded.old_ticket_id
$function$;
revoke all on routine private.offer_relinks() from public, anon, authenticated;
grant execute on routine private.offer_relinks() to service_role;

CREATE OR REPLACE FUNCTION private.oldest_app()
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select '0.3.0' $function$;
revoke all on routine private.oldest_app() from public, anon, authenticated;
grant execute on routine private.oldest_app() to authenticated, service_role;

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
  -- After a restore, the ticket may already exist and belong to someone else. Then this takes it off the tablet.
  insert into public.sync_removals (table_name, row_id, user_id) values ('service_tickets', row_id, auth.uid());
  return 1;
end
$function$;
revoke all on routine private.open_call_out(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.open_call_out(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.open_defects(form public.form_submissions)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  insert into public.defects as stored (
    id, submission_id, equipment_id, found_on_ticket_id,
    part, description, photos, reported_by, reporter_name, reported_at, is_internal
  )
  select distinct on (1)
    private.mirrored_id(form.id::text, line ->> 'id'), form.id,
    coalesce(
      (select unit from private.named_units(form) where place < asked_at order by place desc limit 1),
      -- If the form names several units and none before this question, the defect has no unit.
      case when form.other_units is null then form.equipment_id end
    ),
    form.ticket_id,
    coalesce(line ->> 'label', ''), concat_ws(' ', answer ->> 'failure', nullif(answer ->> 'description', '')),
    jsonb_path_query_array(answer, 'lax $.photos[*]'),
    form.user_id, private.name_of(form.user_id), form.submitted_at, form.settled_kind is distinct from 'inspection'
  from
    jsonb_array_elements(private.lines_of(form)) with ordinality as lines (line, asked_at),
    lateral (select form.answers -> (line ->> 'id') as answer) as given
  where answer @> '{"type": "condition", "status": "Unsatisfactory"}'
    or (answer ->> 'type' = 'reading' and answer ->> 'failure' is not null)
  on conflict (id) do update set
    -- A certified defect stays with the unit that it was certified for.
    equipment_id = case
      when stored.status = 'open' or stored.equipment_id is null then excluded.equipment_id
      else stored.equipment_id
    end,
    found_on_ticket_id = excluded.found_on_ticket_id,
    photos = excluded.photos,
    is_internal = excluded.is_internal;
end
$function$;
revoke all on routine private.open_defects(public.form_submissions) from public, anon, authenticated;
grant execute on routine private.open_defects(public.form_submissions) to service_role;

CREATE OR REPLACE FUNCTION private.open_finding(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  given public.defects := jsonb_populate_record(null::public.defects, fields);
  crane uuid := (select equipment_id from public.inspections where id = given.submission_id);
begin
  perform private.require_desk('dispatch');
  perform from public.equipment where id = crane for no key update;
  if not found then
    perform private.wait_for('The server has no such inspection.');
  end if;
  perform private.keep_in_order_on(crane);

  -- Another desk, or the next inspection, may have opened it meanwhile.
  update public.defects set also_known_as = also_known_as || row_id
  where equipment_id = crane and check_key = private.current_check(given.check_key) and status = 'open'
    and id <> row_id;
  if found then
    insert into public.sync_removals (table_name, row_id, user_id) values ('defects', row_id, auth.uid());
    return 0;
  end if;

  insert into public.defects (
    id, submission_id, equipment_id, reported_by, reporter_name, reported_at,
    part, description, photos, severity, recommendation, rule, check_key, is_reading
  )
  values (
    row_id, given.submission_id, crane, auth.uid(), private.name_of(auth.uid()), private.edit_time(),
    given.part, given.description, '[]', given.severity, given.recommendation, given.rule,
    private.current_check(given.check_key), true
  )
  on conflict (id) do nothing;
  return (select version from public.defects where id = row_id);
end
$function$;
revoke all on routine private.open_finding(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.open_finding(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.operation_context(operation jsonb, sent_at timestamp with time zone)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_strip_nulls(jsonb_build_object(
    'id', operation ->> 'id',
    'device_id', operation ->> 'device_id',
    'edited_at', least(edited_at - clock_error, (acceptance ->> 'at')::timestamptz, private.app_now()),
    -- Check the clock at sending too, because it can go wrong while the device is offline.
    'wrong_clock', interval '5 minutes' < greatest(
      clock_error,
      -clock_error,
      sent_at - private.app_now(),
      private.app_now() - sent_at,
      edited_at - clock_error - private.app_now()
    ),
    'may_wait', private.may_wait(operation),
    'acceptance', acceptance
  ))
  from
    private.acceptance_of(operation) as acceptance,
    (
      select
        (operation ->> 'edited_at')::timestamptz as edited_at,
        coalesce((operation ->> 'clock_error_ms')::float8, 0) * interval '1 millisecond' as clock_error
    ) as device
$function$;
revoke all on routine private.operation_context(jsonb,timestamp with time zone) from public, anon, authenticated;
grant execute on routine private.operation_context(jsonb,timestamp with time zone) to service_role;

CREATE OR REPLACE FUNCTION private.other_units_of(form public.form_submissions)
 RETURNS uuid[]
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select array_agg(unit order by place)
  from (select unit, min(place) as place from private.named_units(form) group by unit order by 2 offset 1) as later
$function$;
revoke all on routine private.other_units_of(public.form_submissions) from public, anon, authenticated;
grant execute on routine private.other_units_of(public.form_submissions) to service_role;

CREATE OR REPLACE FUNCTION private.overwrites(stored jsonb, was jsonb, wanted jsonb)
 RETURNS boolean
 LANGUAGE plpgsql
 IMMUTABLE
 SET search_path TO ''
AS $function$
begin
  if stored is null or wanted is null then
    return stored is distinct from was and stored is distinct from wanted;
  end if;
  return exists (
    select from jsonb_each(private.differing_fields(wanted, was))
    where stored -> key <> value and stored -> key is distinct from was -> key
  );
end
$function$;
revoke all on routine private.overwrites(jsonb,jsonb,jsonb) from public, anon, authenticated;
grant execute on routine private.overwrites(jsonb,jsonb,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.own_change_flags(old public.time_cards, new public.time_cards)
 RETURNS text[]
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  changed text[] := private.keys_of(private.differing_fields(to_jsonb(new), coalesce(to_jsonb(old), '{}')));
  sets_times boolean := changed && '{clock_in, clock_out, break_minutes}';
  -- Clocking out does not count as changing what the office wrote on the card.
  is_second_thought boolean := 'clock_in' = any (changed)
    or (old.clock_out is not null and (sets_times or changed && '{kind, ticket_id, job_id, notes, voided_at}'));
  arrival public.time_cards := new;
begin
  arrival.clock_in := private.app_now();
  return private.sender_flags() || private.window_flags(new.clock_in) || private.window_flags(old.clock_in)
    || array[
      -- Uses the server's clock, which a tablet cannot set back.
      case when sets_times and private.work_date(arrival) > new.work_date + 7 then 'arrived_late' end,
      case when is_second_thought and private.current_operation() ->> 'reason' is null and exists (
        select from public.card_revisions where card_id = new.id and kind in ('correction', 'entry')
      ) then 'changed_since_correction' end
    ];
end
$function$;
revoke all on routine private.own_change_flags(public.time_cards,public.time_cards) from public, anon, authenticated;
grant execute on routine private.own_change_flags(public.time_cards,public.time_cards) to service_role;

CREATE OR REPLACE FUNCTION private.own_date(form public.form_submissions)
 RETURNS date
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return (
    select left(answer, 10)::date
    from
      jsonb_array_elements(private.lines_of(form)) with ordinality as lines (line, place),
      lateral (select form.answers -> (line ->> 'id') ->> 'value' as answer) as given
    where line ->> 'type' in ('date', 'datetime')
      and case
        when form.template ? 'format' then line ->> 'role' = 'form_date'
        -- A form from before questions had roles: 0.2.0 sent the date that it had picked, and 0.1.0 none.
        when form.form_date is not null then left(answer, 10) = to_char(form.form_date, 'YYYY-MM-DD')
        else exists (select from public.form_template_lines where key = line ->> 'id' and role = 'form_date')
      end
      and answer ~ '^20\d\d-\d\d-\d\d'
      and left(answer, 10) <= to_char((form.submitted_at at time zone 'UTC')::date + 1, 'YYYY-MM-DD')
    order by place
    limit 1
  );
exception when datetime_field_overflow then
  return null;
end
$function$;
revoke all on routine private.own_date(public.form_submissions) from public, anon, authenticated;
grant execute on routine private.own_date(public.form_submissions) to service_role;

CREATE OR REPLACE FUNCTION private.part_id(list text, ticket uuid, key uuid)
 RETURNS uuid
 LANGUAGE plpgsql
 IMMUTABLE
 SET search_path TO ''
AS $function$
begin
  return private.mirrored_id(ticket::text, case list when 'visits' then 'visit ' else 'crane ' end || key);
end
$function$;
revoke all on routine private.part_id(text,uuid,uuid) from public, anon, authenticated;
grant execute on routine private.part_id(text,uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.parts_listed(list text, ticket uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select case list when 'visits' then private.visits_of(ticket) else private.cranes_of(ticket) end $function$;
revoke all on routine private.parts_listed(text,uuid) from public, anon, authenticated;
grant execute on routine private.parts_listed(text,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.parts_of(target text)
 RETURNS TABLE(name text, link text)
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return query
  select synced.name, declaration #>> '{part_of, column}' from private.synced_tables as synced
  where declaration #>> '{part_of, table}' = target;
end
$function$;
revoke all on routine private.parts_of(text) from public, anon, authenticated;
grant execute on routine private.parts_of(text) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.pass_audience_on()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  call private.refresh_audience(
    tg_argv[0], tg_argv[1], array[to_jsonb(old) ->> tg_argv[2], to_jsonb(new) ->> tg_argv[2]]::uuid[]
  );
  return null;
end
$function$;
revoke all on routine private.pass_audience_on() from public, anon, authenticated;
grant execute on routine private.pass_audience_on() to service_role;

CREATE OR REPLACE FUNCTION private.pass_crane_audience_on()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  update public.inspections as inspection set audience = private.audience_of_inspections(inspection)
  where equipment_id = new.id and is_recent;
  update public.defects as defect set audience = private.audience_of_defects(defect)
  where equipment_id = new.id;
  update public.tag_outs as tag_out
  set audience = private.audience_of_tag_outs(tag_out), crane_name = private.crane_name_with_site(new.id)
  where equipment_id = new.id;
  update public.equipment set site_id = new.site_id
  where merged_into = new.id and old.site_id is distinct from new.site_id;
  return null;
end
$function$;
revoke all on routine private.pass_crane_audience_on() from public, anon, authenticated;
grant execute on routine private.pass_crane_audience_on() to service_role;

CREATE OR REPLACE FUNCTION private.pass_date_role_on()
 RETURNS trigger
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  update public.form_template_lines set role = 'form_date', waits_for_date_role = false
  where id = (
    select id from public.form_template_lines
    where template_id = old.template_id and waits_for_date_role and is_active and deleted_at is null
    order by quickbase_record_id desc
    limit 1
  ) and not exists (
    select from public.form_template_lines
    where template_id = old.template_id and role = 'form_date' and is_active and deleted_at is null
  );
  return null;
end
$function$;
revoke all on routine private.pass_date_role_on() from public, anon, authenticated;
grant execute on routine private.pass_date_role_on() to service_role;

CREATE OR REPLACE FUNCTION private.pass_site_to_tickets()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  update public.service_tickets set site_id = new.site_id
  where job_id = new.id and status <> 'completed' and site_id is not distinct from old.site_id
    and not private.has_cranes(id);
  return null;
end
$function$;
revoke all on routine private.pass_site_to_tickets() from public, anon, authenticated;
grant execute on routine private.pass_site_to_tickets() to service_role;

CREATE OR REPLACE FUNCTION private.pass_ticket_audience_on()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  update public.defects as defect set audience = private.audience_of_defects(defect)
  where ticket_id = new.id or closed_on_ticket_id = new.id;
  update public.reports as report set audience = private.audience_of_reports(report)
  where ticket_id = new.id;
  return null;
end
$function$;
revoke all on routine private.pass_ticket_audience_on() from public, anon, authenticated;
grant execute on routine private.pass_ticket_audience_on() to service_role;

CREATE OR REPLACE FUNCTION private.pay_period_of(day date, changes jsonb, OUT starts_on date, OUT ends_on date)
 RETURNS record
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select first_day, first_day + days - 1
  from (
    select starts_on, days from jsonb_to_recordset(changes) as change (starts_on date, days integer)
    where starts_on <= day
    union all select null, 14
    order by starts_on desc nulls last limit 1
  ) as rule,
  lateral (select day - ((day - coalesce(rule.starts_on, '2025-01-01')) % days + days) % days as first_day) as period
$function$;
revoke all on routine private.pay_period_of(date,jsonb) from public, anon, authenticated;
grant execute on routine private.pay_period_of(date,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.people_at(unit uuid)
 RETURNS uuid[]
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  return coalesce(
    (
      select array_remove(audience, private.everyone()) from public.equipment
      where id = unit and site_id is not null for share
    ),
    array[private.everyone()]
  );
end
$function$;
revoke all on routine private.people_at(uuid) from public, anon, authenticated;
grant execute on routine private.people_at(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.plain_name(name text)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  -- Spaces and accented capitals are listed, because `\s` and `lower` depend on the database's locale.
  select lower(trim(translate(
    regexp_replace(name, '[\s\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]+', ' ', 'g'),
    'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞ',
    'àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþ'
  )))
$function$;
revoke all on routine private.plain_name(text) from public, anon, authenticated;
grant execute on routine private.plain_name(text) to service_role;

CREATE OR REPLACE FUNCTION private.position_of_chore(name text)
 RETURNS private.chore_positions
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  insert into private.chore_positions (chore) values (name) on conflict do nothing;
  select * from private.chore_positions where chore = name;
$function$;
revoke all on routine private.position_of_chore(text) from public, anon, authenticated;
grant execute on routine private.position_of_chore(text) to service_role;

CREATE OR REPLACE FUNCTION private.predates_pruning(cursor jsonb)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(
    pg_snapshot_xmin(nullif(cursor ->> 'since', '1:1:')::pg_snapshot)
      <= (select pruned_through from private.sync_epoch),
    false
  )
$function$;
revoke all on routine private.predates_pruning(jsonb) from public, anon, authenticated;
grant execute on routine private.predates_pruning(jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.predates_restore(cursor jsonb)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(
    cursor ->> 'epoch' <> (select epoch::text from private.sync_epoch) or exists (
      select from jsonb_path_query(cursor, 'strict $.** ? (@.type() == "string" && @ like_regex "^\\d+:\\d+:")')
        as snapshot
      where pg_snapshot_xmax((snapshot #>> '{}')::pg_snapshot) > pg_snapshot_xmax(pg_current_snapshot())
    ),
    false
  )
$function$;
revoke all on routine private.predates_restore(jsonb) from public, anon, authenticated;
grant execute on routine private.predates_restore(jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.prepare_equipment()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if old.service_state <> new.service_state then
    perform private.run_schedules_at(new.site_id);
  end if;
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

CREATE OR REPLACE FUNCTION private.prepare_site()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if (new.customer_id, new.customer_name) is distinct from (old.customer_id, old.customer_name) then
    new.customer_id := private.survivor_of('customers', new.customer_id);
    new.customer_name := (select name from public.customers where id = new.customer_id);
  end if;
  new.visitors := private.with_visitors(new.visitors, new.audience || case when tg_op = 'INSERT' then auth.uid() end);
  return new;
end
$function$;
revoke all on routine private.prepare_site() from public, anon, authenticated;
grant execute on routine private.prepare_site() to service_role;

CREATE OR REPLACE FUNCTION private.prepare_submission()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if tg_op = 'INSERT' then
    perform private.check_submission_size(new);
    perform private.use_questions(new) where new.template ? 'questions';
    new.ticket_id := private.current_ticket(new.ticket_id);
    new.other_units := private.other_units_of(new);
    new := private.with_dates_and_flags(new);
  end if;
  if tg_op <> 'DELETE' and old.settled_kind is null then
    new := private.with_template_kind(new);
  end if;
  if tg_op = 'INSERT' then
    new.flags := private.as_first_noted(new.id, new.flags);
    return new;
  end if;

  perform private.check_submission_unchanged(old, new);
  if old.unknown_refs ? 'ticket_id' then
    new.flags := private.flags_once_linked(new.flags, new.ticket_id);
  end if;
  if old.unknown_refs ? 'equipment_id' and private.has_worked_on(new.equipment_id, new.user_id) then
    new.flags := array_remove(new.flags, 'other_site');
  end if;
  return new;
end
$function$;
revoke all on routine private.prepare_submission() from public, anon, authenticated;
grant execute on routine private.prepare_submission() to service_role;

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
  new := private.with_dispatch_noted(old, new);
  new := private.with_site_of_job(old, new);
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

CREATE OR REPLACE FUNCTION private.prepare_time_card()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if tg_op = 'DELETE' then
    perform private.refuse('A time card is never deleted. Void it, with a reason.');
  elsif tg_op = 'UPDATE' then
    new.time_zone := old.time_zone;
  end if;
  if new.ticket_id is distinct from old.ticket_id then
    new.ticket_id := private.current_ticket(new.ticket_id);
  end if;
  perform private.check_card_dates(old, new);
  perform private.check_card_rules(old, new);
  return private.with_derived_columns(old, new);
end
$function$;
revoke all on routine private.prepare_time_card() from public, anon, authenticated;
grant execute on routine private.prepare_time_card() to service_role;

CREATE OR REPLACE FUNCTION private.projection(table_name text, wanted text[], OUT columns text[], OUT aggregates text)
 RETURNS record
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  select array_agg(sent order by place), string_agg(format(
    case
      when declaration -> 'owner_only' ? sent then 'json_agg(case when t.%2$I = (select auth.uid()) then t.%1$I end)'
      else 'json_agg(t.%1$I)'
    end,
    sent, declaration ->> 'owner'
  ), ', ' order by place)
  into columns, aggregates
  from private.synced_tables,
    jsonb_array_elements_text(declaration -> 'columns') with ordinality as declared (sent, place)
  where name = table_name and (wanted is null or sent = any (wanted));
end
$function$;
revoke all on routine private.projection(text,text[]) from public, anon, authenticated;
grant execute on routine private.projection(text,text[]) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.prune_applied_operations()
 RETURNS boolean
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.prune_applied_operations() from public, anon, authenticated;
grant execute on routine private.prune_applied_operations() to service_role;

CREATE OR REPLACE FUNCTION private.prune_latest_operations()
 RETURNS boolean
 LANGUAGE sql
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.prune_latest_operations() from public, anon, authenticated;
grant execute on routine private.prune_latest_operations() to service_role;

CREATE OR REPLACE FUNCTION private.prune_removals()
 RETURNS boolean
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.prune_removals() from public, anon, authenticated;
grant execute on routine private.prune_removals() to service_role;

CREATE OR REPLACE FUNCTION private.prune_schedule_log()
 RETURNS boolean
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.prune_schedule_log() from public, anon, authenticated;
grant execute on routine private.prune_schedule_log() to service_role;

CREATE OR REPLACE FUNCTION private.pruning_batch()
 RETURNS integer
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select 5000 $function$;
revoke all on routine private.pruning_batch() from public, anon, authenticated;
grant execute on routine private.pruning_batch() to service_role;

CREATE OR REPLACE FUNCTION private.pruning_cutoff()
 RETURNS timestamp with time zone
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select private.app_now() - interval '90 days' $function$;
revoke all on routine private.pruning_cutoff() from public, anon, authenticated;
grant execute on routine private.pruning_cutoff() to service_role;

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
  -- Skip a plain clock-out. It replaces no value, and nearly every card has one, so admins would pull twice as much.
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
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  stored public.form_templates;
  given public.form_templates := jsonb_populate_record(null::public.form_templates, fields);
begin
  perform private.require_admin();
  perform pg_advisory_xact_lock(hashtext('form templates'));
  select * into stored from public.form_templates where id = row_id for update;
  -- The upgrade from format 2 raised each crane template's version. An offline desk did not know that.
  if given.template_version = stored.template_version and not coalesce(stored.definition ? 'format', false) then
    given.template_version := stored.template_version::integer + 1;
  end if;
  if stored.quickbase_record_id is not null then
    perform private.refuse('That template belongs to QuickBase. Make a copy to change it here.');
  elsif given.template_version::integer <> coalesce(stored.template_version::integer, 0) + 1
    or stored.definition is distinct from nullif(fields -> 'follows', 'null')
  then
    perform private.refuse(format(
      'Someone has published version %s meanwhile. '
      'To keep yours, copy it under Form Templates before you discard this.',
      stored.template_version
    ));
  elsif jsonb_typeof(given.definition -> 'sections') is distinct from 'array'
    or octet_length(given.definition::text) > 500000
    or (length(given.name) between 1 and 200) is not true
  then
    perform private.refuse('A template needs a name, and at most 500 KB of questions.');
  end if;

  insert into public.form_templates (id, name, template_version, chosen_kind, is_active, definition)
  values (
    row_id, private.free_template_name(row_id, given.name),
    given.template_version, given.settled_kind, given.is_active, given.definition
  )
  on conflict (id) do update set (name, template_version, chosen_kind, is_active, definition, chosen_as) = (
    excluded.name, excluded.template_version, excluded.chosen_kind, excluded.is_active, excluded.definition,
    case when excluded.is_active then stored.chosen_as end
  )
  returning * into stored;
  if given.chosen_as is not null then
    return private.choose_current_template(row_id, fields, base_version);
  end if;
  return jsonb_build_object(row_id, stored.version);
end
$function$;
revoke all on routine private.publish_template(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.publish_template(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.pull_changes(target text, mark jsonb, cursor jsonb, room integer)
 RETURNS private.page_part
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  is_first boolean := mark ->> 'since' = private.before_everything()::text;
  is_held text := private.held_condition(
    target, case when is_first then private.held_from(cursor, target) else private.sent_from(cursor, target) end
  );
  selection text := format(
    '(select t.*, t.txid as stamp, %s as is_held from public.%I as t where %s and %s order by txid, id limit $1)',
    is_held, target, private.changed_within(mark), case when is_first then is_held else 'true' end
  );
begin
  if not is_first and private.has_extra_stamps(target) then
    selection := selection || format(
      $query$
        union all (
          select t.*, stamps.txid, %s from private.extra_stamps as stamps join public.%I as t using (id)
          where stamps.table_name = %2$L and %s and pg_visible_in_snapshot(t.txid, %L)
          order by stamps.txid, id limit $1
        )
        order by stamp, id limit $1
      $query$,
      is_held, target, private.changed_within(mark, 'stamps'), mark ->> 'since'
    );
  end if;
  return private.send_rows(target, selection, room);
end
$function$;
revoke all on routine private.pull_changes(text,jsonb,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.pull_changes(text,jsonb,jsonb,integer) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.pull_current(INOUT cursor jsonb, INOUT room integer, OUT changes json[])
 RETURNS record
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  latest text := pg_current_snapshot();
  -- A first pull takes every row, and needs only the removals that were made after it began.
  rows_since text := case when cursor ? 'is_first' then private.before_everything()::text else cursor ->> 'since' end;
  source record;
  key text;
  mark jsonb;
  part private.page_part;
begin
  changes := '{}';
  for source in select * from private.pull_sources(rows_since::pg_snapshot) loop
    key := case when source.is_removals then '-' else '' end || source.name;
    mark := coalesce(
      cursor #> array['ahead', key],
      jsonb_build_object('since', case when source.is_removals then cursor ->> 'since' else rows_since end)
    );
    continue when source.txid < pg_snapshot_xmin((mark ->> 'since')::pg_snapshot);

    while mark ->> 'since' <> latest and room > 0 loop
      mark := jsonb_build_object('until', latest) || mark;
      if source.is_removals then
        part := private.pull_removals(source.name, mark, room);
      else
        part := private.pull_changes(source.name, mark, cursor, room);
      end if;
      changes := changes || part.changes;
      room := room - part.size;
      mark := case when room > 0 then jsonb_build_object('since', mark -> 'until') else mark || part.last_key end;
    end loop;

    cursor := cursor || jsonb_build_object(
      'ahead', coalesce(cursor -> 'ahead', '{}') || jsonb_build_object(key, mark)
    );
    if room <= 0 then
      return;
    end if;
  end loop;
  cursor := (cursor - array['ahead', 'is_first']) || jsonb_build_object('since', latest);
end
$function$;
revoke all on routine private.pull_current(jsonb,integer) from public, anon, authenticated;
grant execute on routine private.pull_current(jsonb,integer) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.pull_history(INOUT cursor jsonb, INOUT room integer, OUT changes json[])
 RETURNS record
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  move jsonb := cursor -> 'moving';
  goal jsonb := jsonb_build_object('*', cursor -> 'wanted');
  target text;
  is_dropping boolean;
  part private.page_part;
begin
  changes := '{}';
  while room > 0 and (move is not null or cursor -> 'held' is distinct from goal) loop
    move := coalesce(move, private.next_move(cursor));
    if move is null then
      cursor := cursor || jsonb_build_object('held', goal);
      exit;
    end if;

    target := move ->> 'table';
    is_dropping := (move ->> 'to')::date > (move ->> 'from')::date;
    part := private.send_rows(
      target,
      format(
        'select t.*, ''0''::xid8 as stamp, %L::boolean as is_held from public.%I as t
         where id > %L and %s and not %s order by id limit $1',
        not is_dropping, target, coalesce(move ->> 'id', '00000000-0000-0000-0000-000000000000'),
        private.held_condition(target, least(move ->> 'from', move ->> 'to')::date),
        private.held_condition(target, greatest(move ->> 'from', move ->> 'to')::date)
      ),
      room
    );
    changes := changes || part.changes;
    room := room - part.size;

    -- The device must not count on rows that have begun to leave, nor on those that have yet to arrive.
    if is_dropping or room > 0 then
      cursor := cursor || jsonb_build_object(
        'held', coalesce(cursor -> 'held', '{}') || jsonb_build_object(target, move -> 'to')
      );
    end if;
    move := case when room <= 0 then move || jsonb_build_object('id', part.last_key -> 'id') end;
  end loop;
  cursor := jsonb_strip_nulls(cursor || jsonb_build_object('moving', move));
end
$function$;
revoke all on routine private.pull_history(jsonb,integer) from public, anon, authenticated;
grant execute on routine private.pull_history(jsonb,integer) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.pull_page(cursor jsonb, page_size integer, with_checksums boolean)
 RETURNS json
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  origin jsonb := jsonb_build_object(
    'epoch', (select epoch from private.sync_epoch),
    'scope', private.scope_version()
  );
  changes json[] := '{}';
  current record;
  history record;
begin
  cursor := origin || coalesce(nullif(cursor, 'null'), '{}');
  if private.predates_restore(cursor) then
    return json_build_object('resync', true, 'server_time', private.app_now());
  elsif not cursor @> origin or private.predates_pruning(cursor) then
    -- Sending the epoch tells the device that the server has lost no data.
    return json_build_object('resync', true, 'server_time', private.app_now(), 'epoch', origin -> 'epoch');
  end if;

  if not cursor ? 'since' then
    cursor := cursor || jsonb_build_object(
      'since', pg_current_snapshot()::text, 'is_first', true, 'held', jsonb_build_object('*', private.window_start())
    );
  elsif not private.is_current_cursor(cursor) then
    changes := private.removals('bulletins', array[private.update_bulletin_id(cursor)]);
  end if;

  current := private.pull_current(
    private.with_wanted_settled(cursor) || jsonb_build_object('oldest_app', private.oldest_app()),
    least(greatest(page_size, 1), 5000)
  );
  history := private.pull_history(current.cursor, current.room);
  return json_build_object(
    'resync', false,
    'server_time', private.app_now(),
    'oldest_app', private.oldest_app(),
    'changes', to_json(changes || current.changes || history.changes),
    'is_current', current.room > 0,
    'has_news', cardinality(current.changes) > 0,
    'more', history.room <= 0,
    'cursor', history.cursor - 'wanted',
    'held_from', private.all_held_from(history.cursor),
    -- After a last page, the device has exactly what this snapshot holds.
    'checksums', case when with_checksums and history.room > 0 then private.checksums(history.cursor) end
  );
end
$function$;
revoke all on routine private.pull_page(jsonb,integer,boolean) from public, anon, authenticated;
grant execute on routine private.pull_page(jsonb,integer,boolean) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.pull_removals(target text, mark jsonb, room integer)
 RETURNS private.page_part
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  part private.page_part;
begin
  execute format(
    $query$
      with picked as (
        select txid, id, row_id from public.sync_removals as t
        where table_name = %1$L and %2$s order by txid, id limit $1
      )
      select
        private.removals(%1$L, array(
          select row_id from picked where not exists (select from public.%1$I as t where t.id = picked.row_id)
        )),
        (select count(*) from picked),
        (select jsonb_build_object('txid', txid::text, 'id', id) from picked order by txid desc, id desc limit 1)
    $query$,
    target, private.changed_within(mark)
  )
  into part
  using room;
  return part;
end
$function$;
revoke all on routine private.pull_removals(text,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.pull_removals(text,jsonb,integer) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.pull_sources(since pg_snapshot)
 RETURNS TABLE(name text, is_removals boolean, txid xid8)
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return query
  select changed.name, changed.is_removals, changed.txid
  from (
    select latest.name, false as is_removals, latest.txid from private.latest_stamps as latest
    union all
    select synced.name, true, (
      select removal.txid from public.sync_removals as removal
      where removal.table_name = synced.name order by removal.txid desc limit 1
    )
    from private.synced_tables as synced
    where exists (select from public.sync_removals as removal where removal.txid >= pg_snapshot_xmin(since))
  ) as changed
  join private.synced_tables as synced on synced.name = changed.name
  where changed.txid >= pg_snapshot_xmin(since) and not synced.declaration ? 'part_of'
  order by changed.is_removals, (synced.declaration ->> 'position')::integer * (1 - 2 * changed.is_removals::integer);
end
$function$;
revoke all on routine private.pull_sources(pg_snapshot) from public, anon, authenticated;
grant execute on routine private.pull_sources(pg_snapshot) to authenticated, service_role;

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
        from public.dues
        join public.schedules on schedules.id = dues.schedule_id
        join public.contracts as contract on contract.id = schedules.contract_id
        where dues.ticket_id = ticket
        order by contract.po_number, contract.starts_on desc, contract.id
      ) as orders
    )
  )
$function$;
revoke all on routine private.purchase_order_of(uuid) from public, anon, authenticated;
grant execute on routine private.purchase_order_of(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.put_crane(ticket uuid, crane uuid, template text)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if template is null then
    update public.ticket_cranes set is_void = true where ticket_id = ticket and equipment_id = crane;
    return;
  end if;
  insert into public.ticket_cranes (id, ticket_id, equipment_id, template_id, position)
  select private.part_id('cranes', ticket, crane), ticket, crane, template, coalesce(max(position), 0) + 1
  from public.ticket_cranes where ticket_id = ticket
  on conflict (id) do update set template_id = excluded.template_id, is_void = false;
end
$function$;
revoke all on routine private.put_crane(uuid,uuid,text) from public, anon, authenticated;
grant execute on routine private.put_crane(uuid,uuid,text) to service_role;

CREATE OR REPLACE FUNCTION private.put_visit(ticket uuid, visit_key uuid, visit jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if visit is null then
    update public.visits set is_void = true where ticket_id = ticket and key = visit_key;
    return;
  end if;
  insert into public.visits (id, ticket_id, key, technician_id, day, start, minutes, position)
  select private.part_id('visits', ticket, visit_key), ticket, visit_key, technician_id, day, start, minutes,
    (select coalesce(max(position), 0) + 1 from public.visits where ticket_id = ticket)
  from jsonb_to_record(visit) as given (technician_id uuid, day date, start text, minutes integer)
  on conflict (id) do update set (technician_id, day, start, minutes, is_void)
    = (excluded.technician_id, excluded.day, excluded.start, excluded.minutes, false);
end
$function$;
revoke all on routine private.put_visit(uuid,uuid,jsonb) from public, anon, authenticated;
grant execute on routine private.put_visit(uuid,uuid,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.queue_completed_ticket()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  -- A ticket that is completed a second time was reopened for its return visit, which is now done.
  update public.return_visits set is_settled = true
  where ticket_id = new.id and created_at < (select completed_at from public.billings where id = new.id);
  perform private.queue_for_billing(new.id);
  update public.billings set completed_at = new.completed_at where id = new.id;
  return null;
end
$function$;
revoke all on routine private.queue_completed_ticket() from public, anon, authenticated;
grant execute on routine private.queue_completed_ticket() to service_role;

CREATE OR REPLACE FUNCTION private.queue_delivery(form public.form_submissions)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  insert into public.submission_deliveries (id, user_id, hold, state)
  values (
    form.id, form.user_id, case when 'user_deactivated' = any (form.flags) then 'waiting' end,
    case when private.is_for_quickbase(form.template_id) then 'pending' else 'delivered' end
  )
  on conflict (id) do update set
    state = excluded.state,
    next_attempt_at = private.app_now(),
    delivered_parts = array_remove(submission_deliveries.delivered_parts, 'header');
end
$function$;
revoke all on routine private.queue_delivery(public.form_submissions) from public, anon, authenticated;
grant execute on routine private.queue_delivery(public.form_submissions) to service_role;

CREATE OR REPLACE FUNCTION private.queue_for_billing(ticket uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  insert into public.billings as stored (id, completed_at, is_waiting)
  select id, coalesce(completed_at, private.arrival_time()), not private.is_back_as_billed(ticket)
  from public.service_tickets
  where id = ticket and (status = 'completed' or exists (select from public.billings where id = ticket))
  on conflict (id) do update set revision = stored.revision + 1, is_waiting = excluded.is_waiting;
end
$function$;
revoke all on routine private.queue_for_billing(uuid) from public, anon, authenticated;
grant execute on routine private.queue_for_billing(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.queue_redelivery()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.queue_delivery(new);
  return null;
end
$function$;
revoke all on routine private.queue_redelivery() from public, anon, authenticated;
grant execute on routine private.queue_redelivery() to service_role;

CREATE OR REPLACE FUNCTION private.quote_line_id(quote_id uuid, key text)
 RETURNS uuid
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select private.mirrored_id(quote_id::text, 'line ' || key) $function$;
revoke all on routine private.quote_line_id(uuid,text) from public, anon, authenticated;
grant execute on routine private.quote_line_id(uuid,text) to service_role;

CREATE OR REPLACE FUNCTION private.quote_terms(quote jsonb)
 RETURNS jsonb
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select private.pick(quote, '{title, attention, valid_until, terms, tax_rate}') $function$;
revoke all on routine private.quote_terms(jsonb) from public, anon, authenticated;
grant execute on routine private.quote_terms(jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.record_reviews(form public.form_submissions)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  insert into public.defect_reviews (id, defect_id, submission_id, status, reviewer_name, reviewed_at)
  select
    private.mirrored_id(form.id::text, 'review ' || shown.id), shown.id, form.id, shown.status,
    private.name_of(form.user_id), form.submitted_at
  from jsonb_to_recordset(jsonb_path_query_array(form.answers, 'lax $."defect-review".defects[*]'))
    as shown (id uuid, status text)
  where form.answers -> 'defect-review' ->> 'png' <> ''
    and form.template_kind = 'dvir'
    and form.equipment_id is not null
    and not exists (
      select from public.defects
      where id = shown.id and equipment_id <> all (form.equipment_id || form.other_units)
    )
  on conflict (id) do nothing;

  update public.defects as defect set is_current = private.is_current_defect(defect)
  where id in (select defect_id from public.defect_reviews where submission_id = form.id);
end
$function$;
revoke all on routine private.record_reviews(public.form_submissions) from public, anon, authenticated;
grant execute on routine private.record_reviews(public.form_submissions) to service_role;

CREATE OR REPLACE FUNCTION private.recount_overlapped_cards()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  span tstzrange;
begin
  for span in select private.claimed_span(old) union select private.claimed_span(new) loop
    update public.time_cards as other set total_hours = private.total_hours(other)
    where user_id = new.user_id and id <> new.id and voided_at is null and not keeps_total
      and clock_in >= lower(span) - private.longest_card() and clock_in < upper(span)
      and case when clock_out > lower(span) then total_hours <> private.total_hours(other)::float8 end;
  end loop;
  return null;
end
$function$;
revoke all on routine private.recount_overlapped_cards() from public, anon, authenticated;
grant execute on routine private.recount_overlapped_cards() to service_role;

CREATE OR REPLACE FUNCTION private.recount_under_new_rule()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  update public.time_cards set (rounding_minutes, deduct_breaks, workweek_start) = (
    select rule.rounding_minutes, rule.deduct_breaks, rule.workweek_start from private.pay_rule_on(work_date) as rule
  )
  where not keeps_total and work_date >= (
    select min((rule ->> 'starts_on')::date)
    from jsonb_array_elements(old.pay_rules || new.pay_rules) as rule
    where not (old.pay_rules @> jsonb_build_array(rule) and new.pay_rules @> jsonb_build_array(rule))
  );
  return null;
end
$function$;
revoke all on routine private.recount_under_new_rule() from public, anon, authenticated;
grant execute on routine private.recount_under_new_rule() to service_role;

CREATE OR REPLACE PROCEDURE private.refresh_audience(IN target text, IN link text DEFAULT 'id'::text, IN ids uuid[] DEFAULT NULL::uuid[])
 LANGUAGE plpgsql
 SET search_path TO ''
AS $procedure$
begin
  execute format(
    'update public.%I as t set audience = private.%I(t) where $1 is null or %I = any ($1)',
    target, 'audience_of_' || target, link
  )
  using ids;
end
$procedure$;
revoke all on routine private.refresh_audience(text,text,uuid[]) from public, anon, authenticated;
grant execute on routine private.refresh_audience(text,text,uuid[]) to service_role;

CREATE OR REPLACE FUNCTION private.refuse_as_sent(number text)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$ select private.refuse(format('Quote %s has already been sent. Make this change in a revision.', number)) $function$;
revoke all on routine private.refuse_as_sent(text) from public, anon, authenticated;
grant execute on routine private.refuse_as_sent(text) to service_role;

CREATE OR REPLACE FUNCTION private.release_finished_sites()
 RETURNS boolean
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  start private.chore_positions := private.position_of_chore('release_finished_sites');
  days_kept integer := private.declaration_of('sites') ->> 'days_after';
  cutoff timestamptz := private.app_now() - make_interval(days => days_kept);
  -- A site takes its cranes with it, so some cost far more than others. Time bounds a step better than a count.
  stop_at timestamptz := clock_timestamp() + interval '250 milliseconds';
  most integer := 200;
  taken integer := 0;
  ticket record;
begin
  for ticket in
    select id, completed_at, site_id from public.service_tickets
    where (completed_at, id) > (start.reached_at, start.reached_id) and completed_at <= cutoff
    order by completed_at, id
    limit most
  loop
    update public.sites as site set audience = private.audience_of_sites(site)
    where id = ticket.site_id and audience <> '{}';
    perform private.move_chore_to(start.chore, ticket.completed_at, ticket.id);
    taken := taken + 1;
    if clock_timestamp() > stop_at then
      return true;
    end if;
  end loop;
  return taken = most;
end
$function$;
revoke all on routine private.release_finished_sites() from public, anon, authenticated;
grant execute on routine private.release_finished_sites() to service_role;

CREATE OR REPLACE FUNCTION private.release_tag_out(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  tag_out public.tag_outs;
  obstacle text;
begin
  select * into tag_out from public.tag_outs where id = row_id for update;
  if not found then
    perform private.wait_for('The server has no such tag-out.');
  elsif not private.has_worked_on(tag_out.equipment_id, auth.uid()) then
    perform private.refuse('That belongs to a site where you have had no ticket.');
  elsif (length(trim(fields ->> 'release_note')) between 1 and 1000) is not true then
    perform private.refuse('Say how the crane was tested.');
  end if;
  perform private.keep_in_order_on(tag_out.equipment_id);

  obstacle := case
    when not private.is_active() then 'their account has been deactivated'
    else (
      select 'a safety finding is open: ' || min(part) from public.defects
      where equipment_id = tag_out.equipment_id and status = 'open' and severity = 'safety'
    )
  end;
  if obstacle is null then
    update public.tag_outs set
      released_at = private.edit_time(),
      released_by = auth.uid(),
      releaser_name = private.name_of(auth.uid()),
      release_note = fields ->> 'release_note',
      not_released_because = null
    where id = row_id and released_at is null;
  else
    update public.tag_outs
    set not_released_because = format('%s released it, but %s.', private.name_of(auth.uid()), obstacle),
      -- This alternates, so that the row changes and reaches the tablet even when the reason is the same as last time.
      released_by = case when released_by is null then auth.uid() end
    where id = row_id and released_at is null;
  end if;
  return (select version from public.tag_outs where id = row_id);
end
$function$;
revoke all on routine private.release_tag_out(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.release_tag_out(uuid,jsonb,integer) to service_role;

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
  update public.part_uses set ticket_id = old_id where ticket_id = new_id;
  update public.return_visits set ticket_id = old_id where ticket_id = new_id;
  perform private.write_fields(
    'service_tickets',
    old_id,
    private.pick(later, private.quickbase_fields('service_tickets') || '{quickbase_record_id,assigned_to}'::text[])
      || jsonb_build_object('deleted_at', null)
      || case when earlier ->> 'status' = 'completed' then '{"status": "completed"}'::jsonb else '{}' end
  );
  perform private.save_copy('service_tickets', private.locked_row('service_tickets', old_id), theirs);

  perform private.fill_blanks('service_tickets', old_id, private.pick(later, '{site_id}'));
  if not private.has_cranes(old_id) then
    perform private.put_crane(old_id, equipment_id, template_id) from public.ticket_cranes
    where ticket_id = new_id and not is_void order by position;
  end if;
  update public.shared_steps set ticket_id = old_id where ticket_id = new_id;
  update public.time_cards set ticket_id = old_id where ticket_id = new_id;
  update public.form_submissions set ticket_id = old_id where ticket_id = new_id;
  update public.defects set ticket_id = old_id where ticket_id = new_id;
end
$function$;
revoke all on routine private.relink_ticket(uuid,uuid) from public, anon, authenticated;
grant execute on routine private.relink_ticket(uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.removals(target text, ids uuid[])
 RETURNS json[]
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select array(select json_build_object('table', target, 'removed', ids) where cardinality(ids) > 0)
$function$;
revoke all on routine private.removals(text,uuid[]) from public, anon, authenticated;
grant execute on routine private.removals(text,uuid[]) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.reopen_finding(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  defect public.defects := private.locked_finding(row_id);
begin
  update public.defects set
    status = 'open', certified_by = null, certifier_name = null, certified_at = null, certification_note = null,
    closed_on_ticket_id = null, closed_by_form = null, repair_photos = '[]',
    reopened_note = concat_ws(e'\n', reopened_note, format(
      'Reopened by %s. %s had marked it as repaired: %s',
      private.name_of(auth.uid()), certifier_name, certification_note
    ))
  where id = defect.id and status = 'repaired'
    and exists (select from public.equipment where id = defect.equipment_id and kind = 'crane')
    and not exists (
      select from public.defects
      where equipment_id = defect.equipment_id and check_key = defect.check_key and status = 'open' and is_reading
    );
  return (select version from public.defects where id = defect.id);
end
$function$;
revoke all on routine private.reopen_finding(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.reopen_finding(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.require_desks_synced_since_restore(desk text)
 RETURNS void
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.refuse(format(
    'The server was restored from a backup, and a computer that %s uses has not resent its runs yet. '
    'Start the app there, or retire that computer under Devices.',
    private.name_of(user_id)
  ))
  from public.devices join public.user_roles using (user_id) join public.profiles on profiles.id = user_id,
    (select max(ended_at) as restored_at from private.former_epochs) as latest
  where role in (desk, 'admin') and is_active and not is_retired
    and last_contact_at between restored_at - interval '60 days' and restored_at - interval '1 microsecond'
    and device_id is distinct from (private.current_operation() ->> 'device_id')::uuid
$function$;
revoke all on routine private.require_desks_synced_since_restore(text) from public, anon, authenticated;
grant execute on routine private.require_desks_synced_since_restore(text) to service_role;

CREATE OR REPLACE FUNCTION private.resume_due(schedule public.schedules, due_id uuid, today date)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.resume_due(public.schedules,uuid,date) from public, anon, authenticated;
grant execute on routine private.resume_due(public.schedules,uuid,date) to service_role;

CREATE OR REPLACE FUNCTION private.run_changed_schedule()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.start_schedules(array[new.id]);
  return null;
end
$function$;
revoke all on routine private.run_changed_schedule() from public, anon, authenticated;
grant execute on routine private.run_changed_schedule() to service_role;

CREATE OR REPLACE FUNCTION private.run_schedule(of_schedule uuid, room integer DEFAULT NULL::integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.run_schedule(uuid,integer) from public, anon, authenticated;
grant execute on routine private.run_schedule(uuid,integer) to service_role;

CREATE OR REPLACE FUNCTION private.run_schedules()
 RETURNS boolean
 LANGUAGE plpgsql
 SET search_path TO ''
 SET jit TO 'off'
AS $function$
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
$function$;
revoke all on routine private.run_schedules() from public, anon, authenticated;
grant execute on routine private.run_schedules() to service_role;

CREATE OR REPLACE FUNCTION private.run_schedules_among(ids uuid[], room integer DEFAULT NULL::integer)
 RETURNS boolean
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.run_schedules_among(uuid[],integer) from public, anon, authenticated;
grant execute on routine private.run_schedules_among(uuid[],integer) to service_role;

CREATE OR REPLACE FUNCTION private.run_schedules_at(site uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.run_schedules_among(array(select id from public.schedules where site_id = site));
end
$function$;
revoke all on routine private.run_schedules_at(uuid) from public, anon, authenticated;
grant execute on routine private.run_schedules_at(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.run_schedules_of_contract()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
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
$function$;
revoke all on routine private.run_schedules_of_contract() from public, anon, authenticated;
grant execute on routine private.run_schedules_of_contract() to service_role;

CREATE OR REPLACE FUNCTION private.run_schedules_of_crane()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.run_schedules_at(new.site_id);
  return null;
end
$function$;
revoke all on routine private.run_schedules_of_crane() from public, anon, authenticated;
grant execute on routine private.run_schedules_of_crane() to service_role;

CREATE OR REPLACE FUNCTION private.save_parts(ticket uuid, parts jsonb, rival text)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  replaces jsonb := coalesce(parts -> 'replaces', '[]');
  list text;
begin
  foreach list in array '{visits, cranes}'::text[] loop
    continue when not parts ? list;
    if jsonb_typeof(parts -> list) <> 'array' or jsonb_array_length(parts -> list) > 2000 then
      perform private.refuse(format('Send the changes to %s as a list of at most 2,000.', list));
    end if;
    perform private.change_parts(list, ticket, parts -> list, replaces ? list, rival);
  end loop;

  if parts -> 'visits' <> '[]' then
    perform private.follow_visits(ticket, (parts ->> 'lead')::uuid);
  elsif parts is not null then
    update public.service_tickets set crew_names = private.crew_names_of(ticket), dispatched_at = private.app_now()
    where id = ticket;
  end if;
end
$function$;
revoke all on routine private.save_parts(uuid,jsonb,text) from public, anon, authenticated;
grant execute on routine private.save_parts(uuid,jsonb,text) to service_role;

CREATE OR REPLACE FUNCTION private.see_again(finding_id uuid, first_id uuid, sighting public.defects)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  update public.defects set
    (severity, description, recommendation) = (sighting.severity, sighting.description, sighting.recommendation)
  where id = finding_id and status = 'open'
    and private.more_severe(severity, sighting.severity) is distinct from severity;
  update public.defects set seen_by = seen_by || first_id where id = finding_id;
$function$;
revoke all on routine private.see_again(uuid,uuid,public.defects) from public, anon, authenticated;
grant execute on routine private.see_again(uuid,uuid,public.defects) to service_role;

CREATE OR REPLACE FUNCTION private.send_parts(target text, ids uuid[])
 RETURNS json
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  parts json[] := '{}';
  part record;
  lists json;
  part_ids uuid[];
begin
  for part in select * from private.parts_of(target), private.projection(name, null) loop
    execute format(
      'select json_build_array(%s), array_agg(id) from public.%I as t where %I = any ($1)',
      part.aggregates, part.name, part.link
    )
    into lists, part_ids
    using ids;
    continue when part_ids is null;
    parts := parts || json_build_object(
      'table', part.name, 'columns', part.columns, 'lists', lists, 'parts', private.send_parts(part.name, part_ids)
    );
  end loop;
  return to_json(parts);
end
$function$;
revoke all on routine private.send_parts(text,uuid[]) from public, anon, authenticated;
grant execute on routine private.send_parts(text,uuid[]) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.send_quote(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  stored jsonb := private.editable_row('quotes', row_id);
  earlier uuid := stored ->> 'replaces';
  sent jsonb := private.quote_terms(fields) || private.pick(fields, '{sent_lines, addressee}');
  unseen_terms jsonb := (
    select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(private.quote_terms(stored))
    where value <> sent -> key and private.rival_editor(row_id, base_version, array[key]) is not null
  );
begin
  -- Release 0.2.0 sends this shape. Its desk keeps the operation, and rewrites it when it is updated.
  if fields ? 'lines' then
    raise feature_not_supported;
  elsif stored ->> 'sent_at' is not null then
    perform private.refuse_as_sent(stored ->> 'number') where private.differing_fields(sent, stored) <> '{}';
    return private.versions_of_quote(row_id);
  elsif exists (select from public.quotes where id = earlier and sent_at is null) then
    perform private.wait_for('The server does not have the sending of the earlier revision yet.');
  end if;

  perform private.check_sent_lines(sent -> 'sent_lines');
  perform private.write_fields('quotes', row_id, sent || jsonb_build_object(
    'state', 'sent', 'sent_at', private.edit_time(),
    'left_out', private.left_out_with(null, jsonb_build_object('terms', unseen_terms))
  ));
  perform private.note_left_out_lines(row_id);
  update public.quotes set state = 'replaced' where id = earlier and state = 'sent';
  return private.versions_of_quote(row_id);
end
$function$;
revoke all on routine private.send_quote(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.send_quote(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.send_rows(target text, selection text, room integer)
 RETURNS private.page_part
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  declaration jsonb := (select synced.declaration from private.synced_tables as synced where name = target);
  weight integer := declaration ->> 'weight';
  sent record := private.projection(target, null);
  -- A row counts for more if it has parts, and for less if it is sent without its owner-only columns.
  varying_size text := coalesce(
    (
      select '$3 + ' || string_agg(format('(select count(*) from public.%I where %I = t.id)', name, link), ' + ')
      from private.parts_of(target)
    ),
    case when declaration ? 'owner_only' then
      format('case t.%I when (select auth.uid()) then $3 else 1 end', declaration ->> 'owner')
    end
  );
  most_rows integer := case when declaration ? 'owner_only' then room else (room - 1) / weight + 1 end;
  picked record;
  changes json[] := '{}';
begin
  if varying_size is null then
    selection := format('select *, $3 as row_size from (%s) as t', selection);
  else
    selection := format(
      $query$
        select * from (
          select *, sum(row_size) over (order by stamp, id) as filled
          from (select *, %s as row_size from (%s) as t offset 0) as sized
        ) as t
        where filled - row_size < $2
      $query$,
      varying_size, selection
    );
  end if;

  execute format(
    $query$
      with picked as materialized (%s)
      select *,
        array(select id from picked where not is_held) as too_old,
        (select coalesce(sum(row_size), 0)::integer from picked) as size,
        (select jsonb_build_object('txid', stamp::text, 'id', id) from picked order by stamp desc, id desc limit 1)
          as last_key
      from (select json_build_array(%s) as lists, array_agg(id) as ids from picked as t where is_held) as held
    $query$,
    selection, sent.aggregates
  )
  into picked
  using most_rows, room, weight;

  if picked.ids is not null then
    changes := changes || json_build_object(
      'table', target, 'columns', sent.columns, 'lists', picked.lists, 'parts', private.send_parts(target, picked.ids)
    );
  end if;
  return (changes || private.removals(target, picked.too_old), picked.size, picked.last_key);
end
$function$;
revoke all on routine private.send_rows(text,text,integer) from public, anon, authenticated;
grant execute on routine private.send_rows(text,text,integer) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.sent_from(cursor jsonb, target text)
 RETURNS date
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case
    when cursor #>> '{moving, table}' = target then (cursor #>> '{moving, to}')::date
    else least(private.held_from(cursor, target), (cursor ->> 'wanted')::date)
  end
$function$;
revoke all on routine private.sent_from(jsonb,text) from public, anon, authenticated;
grant execute on routine private.sent_from(jsonb,text) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.set_billing_terms(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  perform private.require_admin();
  if private.locked_row('billings', row_id) is null then
    perform private.wait_for('The server does not have that ticket as completed yet.');
  end if;
  perform private.check_fields('billings', row_id, fields);
  perform private.write_fields(
    'billings', row_id, private.entered('billings', fields) || '{"predates_billing": false}'
  );
  perform private.queue_for_billing(row_id);
  return (select version from public.billings where id = row_id);
end
$function$;
revoke all on routine private.set_billing_terms(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.set_billing_terms(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.set_prices(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  versions jsonb;
begin
  perform private.require_desk('dispatch');
  if jsonb_array_length(fields -> 'parts') > 500 or jsonb_array_length(fields -> 'prices') > 500 then
    perform private.refuse('A batch of prices can hold at most 500 rows.');
  end if;

  with saved_parts as (
    insert into public.parts (id, part_number, name, is_retired)
    select id, part_number, name, is_retired from jsonb_populate_recordset(null::public.parts, fields -> 'parts')
    on conflict (id) do update set (part_number, name, is_retired)
      = (excluded.part_number, excluded.name, excluded.is_retired)
    returning id, version
  ),
  saved_prices as (
    insert into public.prices (id, item, scope_id, price, is_taxable)
    select id, item, scope_id, price, is_taxable from jsonb_populate_recordset(null::public.prices, fields -> 'prices')
    on conflict (id) do update set (price, is_taxable) = (excluded.price, excluded.is_taxable)
    returning id, version
  )
  select jsonb_object_agg(id, version) into versions from (table saved_parts union all table saved_prices) as saved;
  return coalesce(versions, '{}');
end
$function$;
revoke all on routine private.set_prices(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.set_prices(uuid,jsonb,integer) to service_role;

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
    perform private.wait_for('The server does not have that due inspection yet.');
  end if;

  update public.service_tickets set dispatched_at = private.app_now()
  where id = due.ticket_id and status <> 'completed' and reason is not null;
  if found then
    perform private.put_crane(due.ticket_id, unnest(private.with_twins(due.equipment_id)), null);
  end if;
  perform private.list_on_ticket(other) from public.dues as other
  where equipment_id = due.equipment_id and ticket_id = due.ticket_id and skip_reason is null;
  return due.version;
end
$function$;
revoke all on routine private.set_skip(uuid,text,text) from public, anon, authenticated;
grant execute on routine private.set_skip(uuid,text,text) to service_role;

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
  where equipment_id = crane and id = coalesce(only_due, id)
    and (inspection_id is null or exists (select from public.inspections where id = inspection_id and is_amended));
end
$function$;
revoke all on routine private.settle_dues(uuid,uuid) from public, anon, authenticated;
grant execute on routine private.settle_dues(uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.settle_line_role()
 RETURNS trigger
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if new.role is null
    or (new.field_type, new.lists_equipment) is distinct from (old.field_type, old.lists_equipment)
  then
    new.role := new.proposed_role;
    new.waits_for_date_role := false;
  elsif (new.template_id, new.is_active, new.deleted_at)
    is not distinct from (old.template_id, old.is_active, old.deleted_at)
  then
    return new;
  end if;
  -- A line that is new, moved or restored does not take the `form_date` role from another line.
  if new.role = 'form_date' and exists (
    select from public.form_template_lines
    where template_id = new.template_id and id <> new.id and role = 'form_date' and is_active and deleted_at is null
  ) then
    new.role := 'none';
    new.waits_for_date_role := true;
  end if;
  return new;
end
$function$;
revoke all on routine private.settle_line_role() from public, anon, authenticated;
grant execute on routine private.settle_line_role() to service_role;

CREATE OR REPLACE FUNCTION private.settle_template_kind()
 RETURNS trigger
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  -- The office and the QuickBase mapping can both set the kind. The latest change wins.
  if new.mapped_kind is distinct from old.mapped_kind then
    new.chosen_kind := new.mapped_kind;
  end if;
  new.settled_kind := coalesce(new.chosen_kind, new.named_kind);
  new.kind := private.step_of(new.settled_kind);
  return new;
end
$function$;
revoke all on routine private.settle_template_kind() from public, anon, authenticated;
grant execute on routine private.settle_template_kind() to service_role;

CREATE OR REPLACE FUNCTION private.share_step(form public.form_submissions, ticket uuid, person uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  insert into public.shared_steps (id, ticket_id, user_id, submission_id, template_kind, form_date)
  values (
    private.mirrored_id(form.id::text, ticket || ' ' || person),
    ticket, person, form.id, form.template_kind, form.form_date
  )
  on conflict (id) do nothing
$function$;
revoke all on routine private.share_step(public.form_submissions,uuid,uuid) from public, anon, authenticated;
grant execute on routine private.share_step(public.form_submissions,uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.signature_of(operation jsonb, acceptance jsonb)
 RETURNS text
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  secret bytea := (select uuid_send(key) from private.signing_key);
  -- A desk adds the epoch to a run after the server has accepted it.
  signed jsonb := jsonb_build_array(
    auth.uid(),
    private.pick(operation #- '{fields, if_needed}' #- '{fields, epoch}', '{id, kind, row_id, fields}'),
    acceptance - 'signature'
  );
begin
  return encode(sha256(secret || sha256(secret || convert_to(signed::text, 'UTF8'))), 'hex');
end
$function$;
revoke all on routine private.signature_of(jsonb,jsonb) from public, anon, authenticated;
grant execute on routine private.signature_of(jsonb,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.skip_known_clash()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if exists (select from public.clashes where id = new.id)
    or exists (select from private.settled_clashes where id = new.id)
  then
    return null;
  end if;
  return new;
end
$function$;
revoke all on routine private.skip_known_clash() from public, anon, authenticated;
grant execute on routine private.skip_known_clash() to service_role;

CREATE OR REPLACE FUNCTION private.stamp_record_of_part()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  part_of jsonb := private.declaration_of(tg_table_name) -> 'part_of';
  link text := part_of ->> 'column';
  ids uuid[] := array[to_jsonb(old) ->> link, to_jsonb(new) ->> link];
  next_up jsonb;
begin
  loop
    next_up := private.declaration_of(part_of ->> 'table') -> 'part_of';
    exit when next_up is null;
    execute format(
      'select array(select %I from public.%I where id = any ($1))', next_up ->> 'column', part_of ->> 'table'
    )
    into ids
    using ids;
    part_of := next_up;
  end loop;

  insert into private.extra_stamps (id, table_name, txid)
  select distinct id, part_of ->> 'table', pg_current_xact_id() from unnest(ids) as id where id is not null
  on conflict (table_name, id) do update set txid = excluded.txid where extra_stamps.txid <> excluded.txid;
  return null;
end
$function$;
revoke all on routine private.stamp_record_of_part() from public, anon, authenticated;
grant execute on routine private.stamp_record_of_part() to service_role;

CREATE OR REPLACE FUNCTION private.stamp_rows_that_stay_with()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  kept record;
begin
  for kept in
    select name, link from private.synced_tables, jsonb_each_text(declaration -> 'stays_with') as others (link, other)
    where other = tg_table_name
  loop
    execute format(
      'insert into private.extra_stamps (table_name, id, txid)
       select %1$L, id, pg_current_xact_id() from public.%1$I where %2$I = $1
       on conflict (table_name, id) do update set txid = excluded.txid',
      kept.name, kept.link
    )
    using new.id;
  end loop;
  return null;
end
$function$;
revoke all on routine private.stamp_rows_that_stay_with() from public, anon, authenticated;
grant execute on routine private.stamp_rows_that_stay_with() to service_role;

CREATE OR REPLACE PROCEDURE private.start_new_epoch()
 LANGUAGE plpgsql
 SET search_path TO ''
AS $procedure$
declare
  table_name text;
begin
  -- A restore into another cluster leaves stamps that its transaction counter has not reached.
  for table_name in select name from private.synced_tables loop
    call private.restamp(table_name);
  end loop;

  truncate public.sync_removals, private.extra_stamps;
  update private.sync_epoch set epoch = gen_random_uuid(), pruned_through = null where only_row;
end
$procedure$;
revoke all on routine private.start_new_epoch() from public, anon, authenticated;
grant execute on routine private.start_new_epoch() to service_role;

CREATE OR REPLACE FUNCTION private.start_schedules(ids uuid[])
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if private.run_schedules_among(ids, 2 * private.steps_per_run()) then
    -- If its row is locked, the chore is running now.
    update public.chores set due_at = private.app_now()
    where id in (select id from public.chores where name = 'run_schedules' for update skip locked);
  end if;
end
$function$;
revoke all on routine private.start_schedules(uuid[]) from public, anon, authenticated;
grant execute on routine private.start_schedules(uuid[]) to service_role;

CREATE OR REPLACE FUNCTION private.start_visits_on(ticket uuid, new_day date)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  before jsonb := private.visits_of(ticket);
  moved_to date[];
begin
  with moved as (
    update public.visits set day = wanted.day
    from jsonb_to_recordset(private.visits_starting_on(ticket, new_day)) as wanted (id uuid, day date)
    where ticket_id = ticket and key = wanted.id and visits.day is distinct from wanted.day
    returning visits.day
  )
  select array_agg(day) into moved_to from moved;
  if new_day <> any (moved_to) then
    perform private.note_clash(
      'service_tickets', ticket, 'visits',
      private.visits_of(ticket)::text, coalesce(private.name_of(auth.uid()), 'QuickBase'), before::text, 'the office'
    );
  end if;
end
$function$;
revoke all on routine private.start_visits_on(uuid,date) from public, anon, authenticated;
grant execute on routine private.start_visits_on(uuid,date) to service_role;

CREATE OR REPLACE FUNCTION private.steps_per_run()
 RETURNS integer
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select 100 $function$;
revoke all on routine private.steps_per_run() from public, anon, authenticated;
grant execute on routine private.steps_per_run() to service_role;

CREATE OR REPLACE FUNCTION private.store_questions(lines text)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if jsonb_typeof(lines::jsonb) is distinct from 'array' then
    perform private.refuse('Send the questions as a list.');
  end if;
  insert into public.question_sets (id, lines, used_by)
  values (private.mirrored_id('questions', lines), lines, array[auth.uid()])
  on conflict (id) do nothing;
end
$function$;
revoke all on routine private.store_questions(text) from public, anon, authenticated;
grant execute on routine private.store_questions(text) to service_role;

CREATE OR REPLACE FUNCTION private.summarize_ticket(ticket uuid)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  crew uuid[] := coalesce(private.people_on(ticket), '{}');
begin
  if crew = '{}' then
    delete from public.ticket_summaries where ticket_id = ticket;
    return;
  end if;
  -- Two cards that arrive at once must each be counted in a third person's summary.
  perform pg_advisory_xact_lock(hashtextextended('summary of ' || ticket, 0));

  with wanted as (
    select private.mirrored_id(ticket::text, 'summary ' || person) as id, person, purchase_order, others.*
    from unnest(crew) as person, private.purchase_order_of(ticket) as purchase_order, lateral (
      select
        coalesce(sum(round(total_hours * 60)), 0)::integer as minutes,
        count(*) filter (where clock_out is null)::integer as clocked_in,
        to_timestamp(avg(extract(epoch from clock_in)) filter (where clock_out is null)) as since
      from public.time_cards
      where ticket_id = ticket and user_id <> person and kind = 'on_site' and voided_at is null
        -- A card that has been open for longer than this was forgotten.
        and (clock_out is not null or clock_in > private.app_now() - interval '16 hours')
    ) as others
    where purchase_order is not null or others.minutes > 0 or others.clocked_in > 0
  ),
  dropped as (
    delete from public.ticket_summaries where ticket_id = ticket and id not in (select id from wanted)
  )
  insert into public.ticket_summaries (
    id, ticket_id, user_id, purchase_order, others_minutes, others_clocked_in, clocked_in_since
  )
  select id, ticket, person, purchase_order, minutes, clocked_in, since from wanted
  on conflict (id) do update set (purchase_order, others_minutes, others_clocked_in, clocked_in_since)
    = (excluded.purchase_order, excluded.others_minutes, excluded.others_clocked_in, excluded.clocked_in_since);
end
$function$;
revoke all on routine private.summarize_ticket(uuid) from public, anon, authenticated;
grant execute on routine private.summarize_ticket(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.summarize_ticket_of_card()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.summarize_ticket(ticket)
  from (select old.ticket_id union select new.ticket_id) as named (ticket)
  -- A summary counts only other people's cards, so skip a ticket whose only crew member owns this card.
  where not private.people_on(ticket) <@ array[new.user_id];
  return null;
end
$function$;
revoke all on routine private.summarize_ticket_of_card() from public, anon, authenticated;
grant execute on routine private.summarize_ticket_of_card() to service_role;

CREATE OR REPLACE FUNCTION private.summarize_ticket_of_row()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.summarize_ticket(ticket::uuid)
  from (select to_jsonb(old) ->> tg_argv[0] union select to_jsonb(new) ->> tg_argv[0]) as named (ticket)
  where ticket is not null;
  return null;
end
$function$;
revoke all on routine private.summarize_ticket_of_row() from public, anon, authenticated;
grant execute on routine private.summarize_ticket_of_row() to service_role;

CREATE OR REPLACE FUNCTION private.summarize_tickets_of_contract()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.summarize_ticket(ticket_id) from (
    select distinct dues.ticket_id from public.dues join public.schedules on schedules.id = dues.schedule_id
    where schedules.contract_id = new.id and dues.ticket_id is not null
  ) as tickets;
  return null;
end
$function$;
revoke all on routine private.summarize_tickets_of_contract() from public, anon, authenticated;
grant execute on routine private.summarize_tickets_of_contract() to service_role;

CREATE OR REPLACE FUNCTION private.template_with_questions(form public.form_submissions)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select jsonb_set(form.template, '{questions, lines}', coalesce(private.lines_of(form), '[]')) $function$;
revoke all on routine private.template_with_questions(public.form_submissions) from public, anon, authenticated;
grant execute on routine private.template_with_questions(public.form_submissions) to service_role;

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
    -- One crew member may complete the ticket while the others' work for that day is still on their tablets.
    case when ticket.status = 'completed' and (
      private.has_visits(ticket.id) and worker_id = any (ticket.audience)
        and private.edit_time() < ticket.completed_at + interval '12 hours'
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
  select
    ticket.id, to_char(due_on, '"PM-"YYMM-') || upper(left(ticket.id::text, 6)),
    'Crane inspections, ' || to_char(due_on, 'FMMonth YYYY'),
    due_on, id, concat_ws(', ', nullif(customer_name, name), name), schedule.job_id
  from public.sites where id = schedule.site_id;
  return ticket.id;
end
$function$;
revoke all on routine private.ticket_for_round(public.schedules,date) from public, anon, authenticated;
grant execute on routine private.ticket_for_round(public.schedules,date) to service_role;

CREATE OR REPLACE FUNCTION private.unknown_refs(fields jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return (
    select jsonb_object_agg(key, fields ->> key)
    from jsonb_each(
      (private.declaration_of('time_cards') -> 'fields') || (private.declaration_of('form_submissions') -> 'fields')
    )
    where case when value ? 'references' and fields ->> key is not null
      then not private.can_see_row(value ->> 'references', (fields ->> key)::uuid)
    end
  );
end
$function$;
revoke all on routine private.unknown_refs(jsonb) from public, anon, authenticated;
grant execute on routine private.unknown_refs(jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.update_bulletin_id(cursor jsonb)
 RETURNS uuid
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$ select private.mirrored_id('update bulletin', coalesce(cursor ->> 'oldest_app', '')) $function$;
revoke all on routine private.update_bulletin_id(jsonb) from public, anon, authenticated;
grant execute on routine private.update_bulletin_id(jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.update_format_2_hoist(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  hoist_version integer := private.update_row('hoists', row_id, private.without_format_2_parts(fields), base_version);
begin
  return jsonb_build_object(row_id, hoist_version) || private.write_format_2_parts(row_id, fields, base_version);
end
$function$;
revoke all on routine private.update_format_2_hoist(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.update_format_2_hoist(uuid,jsonb,integer) to service_role;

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

  -- After a restore, the user may have seen a row that another desk has yet to send again.
  if base_version > (ticket ->> 'version')::integer and private.lacks_seen_part(row_id, fields -> 'parts') then
    perform private.wait_for('The server does not have that visit or crane yet.');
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
  perform private.update_row('service_tickets', row_id, fields - 'parts', base_version);
  return private.versions_with_parts(row_id);
end
$function$;
revoke all on routine private.update_ticket(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.update_ticket(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.update_time_card(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  card public.time_cards;
  edited public.time_cards;
  edit jsonb;
  merged record;
  kept_clock_out timestamptz;
begin
  select * into card from public.time_cards where id = row_id and user_id = auth.uid() for update;
  if not found then
    perform private.wait_for('The server has no such time card of yours.');
  end if;

  -- Convert through the row type, so that two ways of writing one instant compare as equal.
  edit := private.entered('time_cards', fields) - 'time_zone';
  edit := private.pick(to_jsonb(jsonb_populate_record(card, edit)), private.keys_of(edit));
  merged := private.merge_edit(
    'time_cards',
    to_jsonb(card) || coalesce(case when private.is_from_leaver() then card.held_edit end, '{}'),
    edit,
    base_version,
    '[["clock_in", "clock_out", "break_minutes", "work_date"], ["voided_at", "void_reason"]]'
  );
  kept_clock_out := private.clock_out_to_keep(card, edit, base_version);
  edit := merged.accepted;
  edited := jsonb_populate_record(card, edit);
  if edited.clock_out is null and kept_clock_out >= edited.clock_in then
    edit := edit || jsonb_build_object('clock_out', kept_clock_out);
  end if;
  edit := private.with_pay_held_back(card, edit);

  perform private.write_fields(
    'time_cards',
    row_id,
    private.with_refs_set_aside(coalesce(card.unknown_refs, '{}') || edit)
      || jsonb_build_object(
        'flags', private.with_flags(card.flags, array[case when merged.clashed then 'conflict' end])
      )
  );
  return (select version from public.time_cards where id = row_id);
end
$function$;
revoke all on routine private.update_time_card(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.update_time_card(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.use_questions(form public.form_submissions)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  set_id uuid := form.template #>> '{questions, id}';
begin
  if not exists (select from public.question_sets where id = set_id) then
    perform private.wait_for('The server does not have the questions of that form.');
  end if;
  update public.question_sets set used_by = array(select unnest(used_by || form.user_id) order by 1)
  where id = set_id and form.user_id <> all (used_by);
end
$function$;
revoke all on routine private.use_questions(public.form_submissions) from public, anon, authenticated;
grant execute on routine private.use_questions(public.form_submissions) to service_role;

CREATE OR REPLACE FUNCTION private.versions_filed_by(form_id uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  with crane as (select equipment_id as id from public.inspections where id = form_id)
  select coalesce(jsonb_object_agg(id, version), '{}') from (
    select id, version, txid from public.inspections where equipment_id in (select id from crane)
    union all select id, version, txid from public.defects where equipment_id in (select id from crane)
    union all select id, version, txid from public.hoists where equipment_id in (select id from crane)
    union all
    select part.id, part.version, part.txid from public.components as part join public.hoists on hoists.id = hoist_id
    where equipment_id in (select id from crane)
  ) as filed
  where txid = pg_current_xact_id()
$function$;
revoke all on routine private.versions_filed_by(uuid) from public, anon, authenticated;
grant execute on routine private.versions_filed_by(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.versions_with_parts(ticket uuid)
 RETURNS jsonb
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select jsonb_object_agg(id, version) from (
    select id, version from public.service_tickets where id = ticket
    union all
    select id, version from public.visits where ticket_id = ticket and txid = pg_current_xact_id()
    union all
    select id, version from public.ticket_cranes where ticket_id = ticket and txid = pg_current_xact_id()
  ) as written
$function$;
revoke all on routine private.versions_with_parts(uuid) from public, anon, authenticated;
grant execute on routine private.versions_with_parts(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.visits_of(ticket uuid)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_agg(
    jsonb_build_object('id', key, 'technician_id', technician_id, 'day', day, 'start', start, 'minutes', minutes)
    order by position
  ), '[]')
  from public.visits where ticket_id = ticket and not is_void
$function$;
revoke all on routine private.visits_of(uuid) from public, anon, authenticated;
grant execute on routine private.visits_of(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.visits_starting_on(ticket uuid, new_day date)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select jsonb_agg(
    case when day = first_day or new_day >= second_day
      then visit || jsonb_build_object('day', day + (new_day - first_day))
      when first_day is null then visit || jsonb_build_object('day', new_day)
      else visit
    end
  )
  from
    private.first_day_of(ticket) as first_day,
    lateral (
      select min(day) as second_day from public.visits where ticket_id = ticket and not is_void and day > first_day
    ) as later,
    jsonb_array_elements(private.visits_of(ticket)) as visit,
    cast(visit ->> 'day' as date) as day
$function$;
revoke all on routine private.visits_starting_on(uuid,date) from public, anon, authenticated;
grant execute on routine private.visits_starting_on(uuid,date) to service_role;

CREATE OR REPLACE FUNCTION private.wait_for(reason text)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if (private.current_operation() ->> 'may_wait')::boolean then
    raise object_not_in_prerequisite_state using message = reason;
  end if;
  perform private.refuse(reason);
end
$function$;
revoke all on routine private.wait_for(text) from public, anon, authenticated;
grant execute on routine private.wait_for(text) to service_role;

CREATE OR REPLACE FUNCTION private.wait_for_earlier_work()
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  operation jsonb := private.current_operation();
  author uuid;
begin
  if not (operation ? 'acceptance' and (operation ->> 'may_wait')::boolean) then
    return;
  end if;
  select earlier.value into author from jsonb_each_text(operation #> '{acceptance, after}') as earlier
  where not exists (
    select from private.applied_operations where user_id = earlier.value::uuid and id = earlier.key::uuid
  );
  if found then
    perform private.wait_for(format(
      'The server was restored, and needs earlier work from %s first.',
      coalesce(private.name_of(nullif(author, auth.uid())), 'another device')
    ));
  end if;
end
$function$;
revoke all on routine private.wait_for_earlier_work() from public, anon, authenticated;
grant execute on routine private.wait_for_earlier_work() to service_role;

CREATE OR REPLACE FUNCTION private.watch_changed_number()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  delete from public.clashes where twin_id = new.row_id or (row_id = new.row_id and twin_id is not null);
  perform private.note_twins_of(
    new.row_id, private.locked_row(new.table_name, new.row_id) ->> private.number_column(new.table_name)
  );
  return null;
end
$function$;
revoke all on routine private.watch_changed_number() from public, anon, authenticated;
grant execute on routine private.watch_changed_number() to service_role;

CREATE OR REPLACE FUNCTION private.watch_new_number()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  is_shared boolean;
begin
  -- A first sync brings thousands of rows, and nearly all of them need only this one index lookup.
  if tg_table_name = 'jobs' then
    is_shared := (select count(*) > 1 from public.jobs where upper(job_number) = upper(new.job_number));
  else
    is_shared := (
      select count(*) > 1 from public.service_tickets where upper(ticket_number) = upper(new.ticket_number)
    );
  end if;
  if is_shared then
    perform private.note_twins_of(new.id, to_jsonb(new) ->> private.number_column(tg_table_name));
  end if;
  return null;
end
$function$;
revoke all on routine private.watch_new_number() from public, anon, authenticated;
grant execute on routine private.watch_new_number() to service_role;

CREATE OR REPLACE FUNCTION private.window_start()
 RETURNS date
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$ select private.pay_period_start(private.app_now()::date - 90) - 8 $function$;
revoke all on routine private.window_start() from public, anon, authenticated;
grant execute on routine private.window_start() to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.with_assignee_and_job_linked(old public.service_tickets, new public.service_tickets)
 RETURNS public.service_tickets
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if new.assigned_employee_id is distinct from old.assigned_employee_id then
    new.assigned_to := private.account_of_employee(new.assigned_employee_id);
  elsif new.assigned_to is distinct from old.assigned_to
    and new.assigned_to is distinct from private.account_of_employee(new.assigned_employee_id)
  then
    new.assigned_employee_id := (
      select quickbase_employee_id from public.profiles where id = new.assigned_to
    );
  end if;

  if new.quickbase_job_id is distinct from old.quickbase_job_id then
    new.job_id := (select id from public.jobs where quickbase_record_id = new.quickbase_job_id);
  elsif new.job_id is distinct from old.job_id then
    new.quickbase_job_id := (select quickbase_record_id from public.jobs where id = new.job_id);
  end if;
  return new;
end
$function$;
revoke all on routine private.with_assignee_and_job_linked(public.service_tickets,public.service_tickets) from public, anon, authenticated;
grant execute on routine private.with_assignee_and_job_linked(public.service_tickets,public.service_tickets) to service_role;

CREATE OR REPLACE FUNCTION private.with_dates_and_flags(new public.form_submissions)
 RETURNS public.form_submissions
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  has_sane_date boolean := private.is_sane_moment(new.submitted_at);
begin
  if not private.is_trusted_write() then
    new.unknown_refs := null;
  end if;

  new.created_at := private.arrival_time();
  if not has_sane_date then
    -- From a tablet, this is real work done while its clock was wrong. Use the time of arrival.
    if private.current_operation() is null then
      perform private.refuse('A form must be dated between the years 2000 and 2099.');
    end if;
    new.submitted_at := new.created_at;
  end if;

  new.form_date := private.date_of_form(new);
  new.flags := private.with_flags(
    private.ticket_flags(new.ticket_id, new.user_id, new.unknown_refs),
    private.sender_flags() || private.window_flags(new.submitted_at) || private.lateness_flags(new)
      || case when not has_sane_date then array['wrong_clock'] end
      || case when new.template ? 'crane' and not private.has_worked_on(new.equipment_id, new.user_id)
        then array['other_site'] end
  );
  return new;
end
$function$;
revoke all on routine private.with_dates_and_flags(public.form_submissions) from public, anon, authenticated;
grant execute on routine private.with_dates_and_flags(public.form_submissions) to service_role;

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
    new.total_hours := old.total_hours;
  else
    rule := private.pay_rule_on(new.work_date);
    new.rounding_minutes := rule.rounding_minutes;
    new.deduct_breaks := rule.deduct_breaks;
    new.workweek_start := rule.workweek_start;
    new.total_hours := private.total_hours(new);
  end if;

  if auth.uid() = new.user_id and not is_knock_on and new is distinct from old then
    new.flags := private.with_flags(new.flags, private.own_change_flags(old, new));
  end if;
  new.flags := private.as_first_noted(new.id, new.flags);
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
  if not changed ?| (entered || '{dispatched_at, crew_names}')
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

CREATE OR REPLACE FUNCTION private.with_pay_held_back(card public.time_cards, edit jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  of_pay text[] := '{clock_in, clock_out, break_minutes, work_date, voided_at, void_reason, ticket_id, job_id}';
  asked jsonb := coalesce(card.held_edit, '{}') || private.pick(edit, of_pay);
begin
  if not private.is_from_leaver() or card.clock_out is null or 'unaccepted' = any (card.flags) then
    return edit;
  end if;
  -- A second edit may undo the first, leaving nothing to hold.
  return edit - of_pay || jsonb_build_object(
    'held_edit', case when private.differing_fields(asked, to_jsonb(card)) <> '{}' then asked end
  );
end
$function$;
revoke all on routine private.with_pay_held_back(public.time_cards,jsonb) from public, anon, authenticated;
grant execute on routine private.with_pay_held_back(public.time_cards,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.with_refs_set_aside(fields jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  refs jsonb := private.unknown_refs(fields);
begin
  if refs is not null and (private.current_operation() ->> 'may_wait')::boolean then
    perform private.wait_for('The server does not have its ticket, job or unit yet.');
  end if;
  return fields
    || jsonb_build_object('unknown_refs', refs)
    || coalesce((select jsonb_object_agg(key, null) from jsonb_object_keys(refs) as key), '{}');
end
$function$;
revoke all on routine private.with_refs_set_aside(jsonb) from public, anon, authenticated;
grant execute on routine private.with_refs_set_aside(jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.with_site_of_job(old public.service_tickets, new public.service_tickets)
 RETURNS public.service_tickets
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if new.job_id is distinct from old.job_id and new.site_id is not distinct from old.site_id
    and not private.has_cranes(new.id)
    and (new.site_id is null or new.site_id = (select site_id from public.jobs where id = old.job_id))
  then
    new.site_id := (select site_id from public.jobs where id = new.job_id);
  end if;
  return new;
end
$function$;
revoke all on routine private.with_site_of_job(public.service_tickets,public.service_tickets) from public, anon, authenticated;
grant execute on routine private.with_site_of_job(public.service_tickets,public.service_tickets) to service_role;

CREATE OR REPLACE FUNCTION private.with_template_kind(new public.form_submissions)
 RETURNS public.form_submissions
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  template public.form_templates;
  taken_for text := private.step_of(new.template ->> 'kind');
begin
  select * into template from public.form_templates where key = new.template_id;
  new.settled_kind := template.settled_kind;
  -- A tablet can have a template straight from QuickBase before this server does.
  new.template_kind := coalesce(template.kind, taken_for);
  new.flags := private.with_flags(
    array_remove(new.flags, 'other_kind'),
    array[case when taken_for not in ('inspection', new.template_kind) then 'other_kind' end]
  );
  return new;
end
$function$;
revoke all on routine private.with_template_kind(public.form_submissions) from public, anon, authenticated;
grant execute on routine private.with_template_kind(public.form_submissions) to service_role;

CREATE OR REPLACE FUNCTION private.with_twins(crane uuid)
 RETURNS uuid[]
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
begin
  return crane || array(select id from public.equipment where merged_into = crane);
end
$function$;
revoke all on routine private.with_twins(uuid) from public, anon, authenticated;
grant execute on routine private.with_twins(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.with_visitors(visitors uuid[], added uuid[])
 RETURNS uuid[]
 LANGUAGE plpgsql
 IMMUTABLE
 SET search_path TO ''
AS $function$
begin
  return array(select distinct person from unnest(visitors || added) as person where person is not null order by 1);
end
$function$;
revoke all on routine private.with_visitors(uuid[],uuid[]) from public, anon, authenticated;
grant execute on routine private.with_visitors(uuid[],uuid[]) to service_role;

CREATE OR REPLACE FUNCTION private.with_visits_moved(old public.service_tickets, new public.service_tickets)
 RETURNS public.service_tickets
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if (new.assigned_to, new.due_date) is not distinct from (old.assigned_to, old.due_date)
    or not private.has_visits(old.id)
  then
    return new;
  end if;

  if new.assigned_to is distinct from old.assigned_to
    and new.assigned_to is distinct from private.lead_of(old.id, array[new.assigned_to])
  then
    -- The new lead takes over the old one's visits, except on a day when they go anyway.
    update public.visits as visit set technician_id = new.assigned_to
    where ticket_id = old.id and not is_void and technician_id is not distinct from old.assigned_to and not exists (
      select from public.visits
      where ticket_id = old.id and not is_void and technician_id = new.assigned_to and day = visit.day
    );
    new.crew_names := private.crew_names_of(old.id);
  end if;
  if new.due_date is distinct from old.due_date and new.due_date is not null
    and new.due_date is distinct from private.first_day_of(old.id)
  then
    perform private.start_visits_on(old.id, new.due_date);
  end if;
  return new;
end
$function$;
revoke all on routine private.with_visits_moved(public.service_tickets,public.service_tickets) from public, anon, authenticated;
grant execute on routine private.with_visits_moved(public.service_tickets,public.service_tickets) to service_role;

CREATE OR REPLACE FUNCTION private.with_wanted_settled(cursor jsonb)
 RETURNS jsonb
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select cursor || jsonb_build_object('wanted', case
    when cursor ->> 'scope' in ('technician', 'inactive')
    then least(private.window_start(), (cursor ->> 'wanted')::date)
    else private.first_day_ever()
  end)
$function$;
revoke all on routine private.with_wanted_settled(jsonb) from public, anon, authenticated;
grant execute on routine private.with_wanted_settled(jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.without_format_2_parts(fields jsonb)
 RETURNS jsonb
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select fields - array(select unnest(sizes || identifier || counter) from private.format_2_columns()) $function$;
revoke all on routine private.without_format_2_parts(jsonb) from public, anon, authenticated;
grant execute on routine private.without_format_2_parts(jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.without_unwritten_blanks(target_id uuid, theirs jsonb, defaults jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  field text;
begin
  for field in select unnest(unwritten) from private.quickbase_copies where row_id = target_id loop
    if theirs ->> field is null or theirs -> field = defaults -> field then
      theirs := theirs - field;
    else
      update private.quickbase_copies set unwritten = array_remove(unwritten, field) where row_id = target_id;
    end if;
  end loop;
  return theirs;
end
$function$;
revoke all on routine private.without_unwritten_blanks(uuid,jsonb,jsonb) from public, anon, authenticated;
grant execute on routine private.without_unwritten_blanks(uuid,jsonb,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.work_date(card public.time_cards)
 RETURNS date
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  utc_date date := (card.clock_in at time zone 'UTC')::date;
begin
  return (card.clock_in at time zone card.time_zone)::date;
exception when invalid_parameter_value then
  -- A device can know a newer time zone name than this server. The card must still be accepted.
  return case when abs(card.work_date - utc_date) <= 1 then card.work_date else utc_date end;
end
$function$;
revoke all on routine private.work_date(public.time_cards) from public, anon, authenticated;
grant execute on routine private.work_date(public.time_cards) to service_role;

CREATE OR REPLACE FUNCTION private.work_on_ticket(ticket uuid)
 RETURNS TABLE(item text, quantity numeric)
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select 'time:' || kind, sum(round(total_hours::numeric * 60)) from public.time_cards
  where ticket_id = ticket and voided_at is null group by 1
  union all
  select coalesce('part:' || part_id, 'written:' || id), sum(quantity::numeric * 1000) from public.part_uses
  where ticket_id = ticket and not is_void group by 1
  union all
  -- On a quoted ticket, only what was used beyond the quote can be billed beside it.
  select 'part:' || part_id, sum(quantity::numeric * 1000) - (
    select sum((charge ->> 'quantity')::numeric) from private.approved_charges(ticket) as charge
    where charge ->> 'item' = 'part:' || part_id
  )
  from public.part_uses where ticket_id = ticket and not is_void group by part_id
  union all
  select 'inspection:' || template_id, count(distinct equipment_id) * 1000 from public.inspections
  where ticket_id = ticket and not is_amended and result <> 'not_inspected' group by 1
  union all
  select 'quoted:' || (charge ->> 'id'), (charge ->> 'quantity')::numeric
  from private.approved_charges(ticket) as charge
$function$;
revoke all on routine private.work_on_ticket(uuid) from public, anon, authenticated;
grant execute on routine private.work_on_ticket(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.write_format_2_parts(hoist uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  columns record;
  part_number integer;
  part_id uuid;
  facts jsonb;
  versions jsonb := '{}';
begin
  for columns in select * from private.format_2_columns() where fields ?| (sizes || identifier || counter) loop
    part_number := coalesce(
      (fields ->> columns.counter)::integer,
      private.format_2_part_number(hoist, columns.kind, columns.counter, base_version)
    );
    part_id := private.numbered_part_id(hoist, columns.kind, part_number);
    facts := private.pick(fields, columns.sizes);
    if fields ? columns.identifier then
      facts := facts || jsonb_build_object('identifier', fields -> columns.identifier);
    end if;
    if jsonb_strip_nulls(facts) ?| columns.sizes then
      facts := facts || '{"unit": "in"}';
    end if;

    if (fields ->> columns.counter)::integer > 0 then
      -- An edit held only the changed fields, so copy the others from the previous part.
      perform private.insert_row('components', part_id, private.pick(
        private.locked_row('components', private.numbered_part_id(hoist, columns.kind, part_number - 1)),
        columns.sizes || '{identifier, unit}'::text[]
      ) || facts || jsonb_build_object(
        'hoist_id', hoist, 'kind', columns.kind, 'number', part_number,
        'fitted_on', private.working_date(private.edit_time(), auth.uid()),
        'created_at', private.edit_time(), 'created_by', auth.uid(), 'author_name', private.name_of(auth.uid())
      ));
      -- Two people may each have recorded the replacement, so a blank does not erase the other's value.
      facts := jsonb_strip_nulls(facts);
    else
      perform private.insert_row(
        'components', part_id, jsonb_build_object('hoist_id', hoist, 'kind', columns.kind, 'number', part_number)
      );
    end if;
    perform private.write_fields('components', part_id, facts);
    versions := versions || jsonb_build_object(part_id, private.locked_row('components', part_id) -> 'version');
  end loop;
  return versions;
end
$function$;
revoke all on routine private.write_format_2_parts(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.write_format_2_parts(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION public.admin_answer_questions(questions jsonb, is_yes boolean)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  seen record;
  question public.quickbase_questions;
begin
  if not private.is_admin() then
    raise insufficient_privilege using message = 'Admin access required';
  end if;
  -- The lock makes this wait until a running sync has saved its current page.
  perform from private.quickbase_run for update;

  for seen in select * from jsonb_to_recordset(questions) as asked (id uuid, version integer) loop
    select * into question from public.quickbase_questions where id = seen.id;
    continue when not found;

    if not is_yes then
      update public.quickbase_questions set is_answered = true where id = seen.id and kind = 'relink';
    elsif question.kind = 'relink' then
      perform private.relink_ticket(question.old_ticket_id, question.id);
      delete from public.quickbase_questions where id = seen.id;
      update public.quickbase_questions
      set amount = (select count(*) from private.quickbase_records where source = subject and is_missing)
      where kind = 'missing' and subject = 'assignments';
    elsif question.version <> seen.version or question.amount <> (
      select count(*) from private.quickbase_records where source = question.subject and is_missing
    ) then
      perform private.refuse('The missing records have changed. Look at them again.');
    else
      perform private.delete_missing(question.subject, question.table_name);
    end if;
  end loop;
  delete from public.quickbase_questions where kind = 'missing' and amount = 0;
end
$function$;
revoke all on routine public.admin_answer_questions(jsonb,boolean) from public, anon, authenticated;
grant execute on routine public.admin_answer_questions(jsonb,boolean) to authenticated, service_role;

CREATE OR REPLACE FUNCTION public.crane_history(crane uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if not private.sees_history_of(crane) then
    raise insufficient_privilege using message = 'That crane is not at any of your sites.';
  end if;
  return jsonb_build_object(
    'inspections', array(
      select to_jsonb(t) - 'audience' from public.inspections as t
      where equipment_id = crane order by inspected_on desc, first_signed_at desc
    ),
    'findings', array(
      select to_jsonb(t) - 'audience' from public.defects as t where equipment_id = crane order by reported_at desc
    ),
    'tag_outs', array(
      select to_jsonb(t) - 'audience' from public.tag_outs as t where equipment_id = crane order by created_at desc
    )
  );
end
$function$;
revoke all on routine public.crane_history(uuid) from public, anon, authenticated;
grant execute on routine public.crane_history(uuid) to authenticated, service_role;

CREATE OR REPLACE FUNCTION public.portal_due_chores()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_agg(name order by name), '[]') from public.chores
  where runs_every_minute or private.is_chore_due(due_at)
$function$;
revoke all on routine public.portal_due_chores() from public, anon, authenticated;
grant execute on routine public.portal_due_chores() to service_role;

CREATE OR REPLACE FUNCTION public.portal_health()
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return jsonb_build_object(
    'migrations', array(select version from supabase_migrations.schema_migrations),
    'tables_without_row_rules', array(
      select tablename from pg_catalog.pg_tables where schemaname = 'public' and not rowsecurity
    ),
    'has_private_bucket', exists (select from storage.buckets where id = 'attachments' and not public),
    'admins', (select count(*) from private.active_admins),
    'auto_activate', (select auto_activate from public.company_settings),
    'seconds_since_scheduled_sync', (
      select extract(epoch from private.app_now() - last_scheduled_call_at) from private.quickbase_run
    ),
    'server_time', private.app_now(),
    'chores', (select jsonb_agg(chores order by title) from public.chores),
    'has_quickbase', exists (select from private.quickbase_connection),
    'is_mapping_confirmed', exists (select from private.quickbase_connection where confirmed_at is not null),
    'last_sync_failure', (
      select case status when 'failed' then split_part(error_message, E'\n', 1) end
      from public.sync_logs where status <> 'running' order by started_at desc limit 1
    ),
    'failed_deliveries', (select count(*) from public.submission_deliveries where state = 'failed')
  );
end
$function$;
revoke all on routine public.portal_health() from public, anon, authenticated;
grant execute on routine public.portal_health() to service_role;

CREATE OR REPLACE FUNCTION public.portal_note_chore_failure(chore text, cause text)
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$ update public.chores set failure = left(cause, 1000) where name = chore $function$;
revoke all on routine public.portal_note_chore_failure(text,text) from public, anon, authenticated;
grant execute on routine public.portal_note_chore_failure(text,text) to service_role;

CREATE OR REPLACE FUNCTION public.portal_run_chore(chore text)
 RETURNS boolean
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  stored public.chores;
  has_more boolean;
begin
  select * into stored from public.chores where name = chore for update skip locked;
  if not found then
    -- An earlier call is still at work on it.
    return false;
  end if;

  execute format('select private.%I()', stored.name) into has_more;

  update public.chores set failure = null where id = stored.id and failure is not null;
  if not has_more and private.is_chore_due(stored.due_at) then
    update public.chores set due_at = private.app_now() + interval '1 hour' where id = stored.id;
  end if;
  return has_more;
end
$function$;
revoke all on routine public.portal_run_chore(text) from public, anon, authenticated;
grant execute on routine public.portal_run_chore(text) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_agenda(is_scheduled boolean)
 RETURNS jsonb
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  update private.quickbase_run set last_scheduled_call_at = private.app_now() where is_scheduled;
  -- Someone who taps Sync Now has probably just fixed something, so retry at once.
  update private.quickbase_copies set retry_at = null where retry_at is not null and not is_scheduled;

  select jsonb_build_object(
    'minutes', quickbase_minutes,
    'night', private.working_date(private.app_now() - interval '2 hours'),
    'is_under_way', (select log_id is not null from private.quickbase_run),
    'option_sources', public.quickbase_option_sources(),
    'unsent', array(
      select distinct table_name from private.quickbase_due
      where exists (select from private.quickbase_connection where confirmed_at is not null)
    ),
    'minutes_since_read', (
      select coalesce(jsonb_object_agg(source, extract(epoch from private.app_now() - read_at) / 60), '{}')
      from private.quickbase_reads
    )
  )
  from public.company_settings;
$function$;
revoke all on routine public.quickbase_agenda(boolean) from public, anon, authenticated;
grant execute on routine public.quickbase_agenda(boolean) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_begin_run(run_type text, due jsonb, skipped jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  run private.quickbase_run;
begin
  select * into run from private.quickbase_run for update;
  if run.lease is not null then
    if run.lease_expires_at > private.app_now() then
      return null;
    end if;
    perform private.close_run_log(run.log_id, 'The run stopped before it finished.');
    run.log_id := null;
  end if;

  if run.log_id is null then
    run.log_id := private.open_run_log(run_type);
    run.finished_sources := array(select jsonb_array_elements_text(skipped));
    -- Noted now, so that a table which fails is not asked for every minute.
    insert into private.quickbase_reads select jsonb_array_elements_text(due), private.app_now()
    on conflict (source) do update set read_at = excluded.read_at;
  elsif run_type = 'manual' then
    -- A manual sync reads every table, even when it joins a scheduled run.
    update public.sync_logs set sync_type = run_type where id = run.log_id and sync_type <> run_type;
    run.finished_sources := case when found then '{}' else run.finished_sources end;
  end if;

  -- Longer than the 150 s that a function call may live.
  update private.quickbase_run set
    log_id = run.log_id,
    finished_sources = run.finished_sources,
    lease = gen_random_uuid(),
    lease_expires_at = private.app_now() + interval '3 minutes'
  where only_row
  returning * into run;

  return jsonb_build_object(
    'lease', run.lease,
    'finished_sources', run.finished_sources,
    'positions', (
      select coalesce(jsonb_object_agg(source, position), '{}') from private.quickbase_positions
    )
  );
end
$function$;
revoke all on routine public.quickbase_begin_run(text,jsonb,jsonb) from public, anon, authenticated;
grant execute on routine public.quickbase_begin_run(text,jsonb,jsonb) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_claim_delivery()
 RETURNS jsonb
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  update public.submission_deliveries set state = 'pending', next_attempt_at = private.app_now(), awaited_files = '{}'
  where awaited_files <> '{}' and state <> 'pending'
    -- Storage can list a file that it does not have, as after a restore of the database alone.
    and attempts < 50
    and exists (select from storage.objects where bucket_id = 'attachments' and name = any (awaited_files));

  with claimed as (
    update public.submission_deliveries
    set
      state = case state when 'failed' then state else 'pending' end,
      attempts = attempts + 1,
      awaited_files = '{}',
      next_attempt_at = private.app_now() + interval '3 minutes'
    where id = (
      select id from public.submission_deliveries
      where state <> 'delivered' and hold is null and next_attempt_at <= private.app_now()
      order by next_attempt_at
      limit 1
      for update skip locked
    )
    returning id, delivered_parts, quickbase_record_id
  )
  select to_jsonb(submission) - 'txid' || jsonb_build_object(
    'template', private.template_with_questions(submission),
    'author_name', private.name_of(submission.user_id),
    'employee_id', (select quickbase_employee_id from public.profiles where id = submission.user_id),
    'delivered_parts', claimed.delivered_parts,
    'record_id', claimed.quickbase_record_id,
    'job_record_id', job.quickbase_record_id,
    'ticket_record_id', ticket.quickbase_record_id,
    'equipment_record_id', equipment.quickbase_record_id
  )
  from claimed
  join public.form_submissions as submission using (id)
  left join public.service_tickets as ticket on ticket.id = submission.ticket_id
  left join public.jobs as job on job.id = coalesce(submission.job_id, ticket.job_id)
  left join public.equipment on equipment.id = submission.equipment_id
$function$;
revoke all on routine public.quickbase_claim_delivery() from public, anon, authenticated;
grant execute on routine public.quickbase_claim_delivery() to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_confirm_mapping(new_mapping jsonb, admin_id uuid)
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  insert into private.quickbase_connection (mapping, confirmed_at, confirmed_by)
  values (new_mapping, private.app_now(), admin_id)
  on conflict (only_row) do update set
    mapping = excluded.mapping, confirmed_at = excluded.confirmed_at, confirmed_by = excluded.confirmed_by;

  update public.company_settings set quickbase_mapping = new_mapping, quickbase_state = 'confirmed'
  where id is not null;

  -- Whatever the old mapping held up is due at once.
  delete from private.quickbase_reads where source is not null;
  update private.quickbase_copies set retry_at = null where retry_at is not null;
  update public.submission_deliveries set next_attempt_at = private.app_now() where state = 'failed';
$function$;
revoke all on routine public.quickbase_confirm_mapping(jsonb,uuid) from public, anon, authenticated;
grant execute on routine public.quickbase_confirm_mapping(jsonb,uuid) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_confirm_rows(run_lease uuid, page jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  run_log uuid := private.leased_run_log(run_lease);
  target text := page ->> 'table';
  stored jsonb;
  sent record;
begin
  for sent in
    select * from jsonb_to_recordset(page -> 'sent')
      as rows (id uuid, record_id integer, key text, fields jsonb, unwritten text[])
  loop
    stored := private.locked_row(target, sent.id);
    perform private.save_copy(target, stored, copy || sent.fields)
    from private.quickbase_copies
    where row_id = sent.id;
    update private.quickbase_copies
    set unwritten = array(select field from unnest(unwritten) as field where not sent.fields ? field) || sent.unwritten
    where row_id = sent.id and unwritten || sent.unwritten <> '{}';
    update private.quickbase_records set key = sent.key
    where (source, record_id) = (page ->> 'source', sent.record_id) and key <> sent.key;

    continue when sent.record_id is null or stored ->> 'quickbase_record_id' is not null;

    perform private.write_fields(target, sent.id, jsonb_build_object('quickbase_record_id', sent.record_id));
    insert into private.quickbase_records (source, record_id, key) values (page ->> 'source', sent.record_id, sent.key)
    on conflict do nothing;
  end loop;

  -- Raise the highest known id, so that we notice if a new record is deleted before we have ever read it back.
  update private.quickbase_positions
  set position = position || jsonb_build_object(
    'highest',
    greatest(
      (position ->> 'highest')::integer,
      (select max(record_id) from private.quickbase_records where source = page ->> 'source')
    )
  )
  where source = page ->> 'source';

  -- A later call of this run reads the table again before it writes, or it would overwrite edits
  -- that were made in QuickBase between the calls.
  update private.quickbase_run set
    finished_sources = array_remove(finished_sources, page ->> 'source'),
    tried_through = tried_through || jsonb_strip_nulls(jsonb_build_object(target, page -> 'through'))
  where only_row;

  perform private.log_run_progress(
    run_log,
    jsonb_array_length(page -> 'sent'),
    array(select jsonb_array_elements_text(page -> 'errors'))
  );
end
$function$;
revoke all on routine public.quickbase_confirm_rows(uuid,jsonb) from public, anon, authenticated;
grant execute on routine public.quickbase_confirm_rows(uuid,jsonb) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_end_call(run_lease uuid, finished boolean, failure text DEFAULT NULL::text)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  run_log uuid := private.leased_run_log(run_lease);
  is_over boolean := finished or failure is not null;
begin
  if is_over then
    perform private.link_unknown_refs();
    if (
      select records_synced > 0 or errors_count > 0 or sync_type = 'manual' from public.sync_logs where id = run_log
    ) then
      perform private.note_doubts();
      perform private.offer_relinks();
    end if;
    perform private.log_bad_records(run_log);
    perform private.close_run_log(run_log, failure);
  end if;

  update private.quickbase_run
  set lease = null, log_id = case when not is_over then run_log end
  where only_row;
  return (select to_jsonb(sync_logs) - array['txid', 'version'] from public.sync_logs where id = run_log);
end
$function$;
revoke all on routine public.quickbase_end_call(uuid,boolean,text) from public, anon, authenticated;
grant execute on routine public.quickbase_end_call(uuid,boolean,text) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_note_parts(submission_id uuid, record_id integer, parts text[])
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  update public.submission_deliveries
  set delivered_parts = delivered_parts || parts, quickbase_record_id = record_id,
    -- Progress restarts the count of attempts.
    attempts = case when parts <@ delivered_parts then attempts else least(attempts, 1) end
  where id = submission_id
$function$;
revoke all on routine public.quickbase_note_parts(uuid,integer,text[]) from public, anon, authenticated;
grant execute on routine public.quickbase_note_parts(uuid,integer,text[]) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_note_refusals(run_lease uuid, page jsonb)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.leased_run_log(run_lease);

  insert into public.quickbase_refusals as known (id, table_name, cause)
  select row_id, table_name, left(cause, 1000)
  from private.quickbase_copies, coalesce(page -> 'causes' ->> row_id::text, page ->> 'cause') as cause
  where table_name = page ->> 'table' and unsent <> '{}' and cause is not null
  on conflict (id) do update set cause = excluded.cause
  where known.cause <> excluded.cause;

  -- Retry after 2 minutes, and double the wait each time, up to 8 hours.
  update private.quickbase_copies set
    refusals = refusals + 1,
    retry_at = private.app_now() + least(interval '2 minutes' * 2 ^ least(refusals, 8), interval '8 hours')
  where table_name = page ->> 'table' and (page ? 'cause' or page -> 'causes' ? row_id::text)
    and row_id in (select row_id from private.quickbase_due);
end
$function$;
revoke all on routine public.quickbase_note_refusals(uuid,jsonb) from public, anon, authenticated;
grant execute on routine public.quickbase_note_refusals(uuid,jsonb) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_settle_missing(run_lease uuid, source_name text, table_name text, holds boolean)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  run_log uuid := private.leased_run_log(run_lease);
  missing integer[] := array(
    select record_id from private.quickbase_records where source = source_name and is_missing order by 1
  );
  known integer := (select count(*) from private.quickbase_records where source = source_name);
  question_id uuid := private.mirrored_id('missing', source_name);
  is_news boolean := cardinality(missing)
    > coalesce((select amount from public.quickbase_questions where id = question_id), 0);
begin
  if not holds then
    perform private.log_run_progress(run_log, private.delete_missing(source_name, table_name), '{}');
    return;
  end if;

  insert into public.quickbase_questions (id, kind, subject, amount, detail, table_name)
  values (
    question_id, 'missing', source_name, cardinality(missing),
    format('It had %s. Among the missing are records %s.', known, array_to_string(missing[1:5], ', ')),
    table_name
  )
  on conflict (id) do update set amount = excluded.amount, detail = excluded.detail;

  if is_news or (select sync_type from public.sync_logs where id = run_log) = 'manual' then
    perform private.log_run_progress(run_log, 0, array[format(
      'QuickBase no longer shows %s of the %s records of %s. '
      'They are kept until an admin confirms that they were deleted.',
      cardinality(missing), known, source_name
    )]);
  end if;
end
$function$;
revoke all on routine public.quickbase_settle_missing(uuid,text,text,boolean) from public, anon, authenticated;
grant execute on routine public.quickbase_settle_missing(uuid,text,text,boolean) to service_role;

CREATE OR REPLACE FUNCTION public.quickbase_worked_sources()
 RETURNS jsonb
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_agg(source), '[]')
  from (values
    ('assignments', exists (select from public.time_cards where ticket_id is not null)
      or exists (select from public.form_submissions where ticket_id is not null)),
    ('jobs', exists (select from public.time_cards where coalesce(job_id, ticket_job_id) is not null)
      or exists (select from public.form_submissions where job_id is not null)),
    ('equipment', exists (
      select from public.form_submissions
      where equipment_id in (select id from public.equipment where quickbase_record_id is not null)
    )),
    ('templates', exists (
      select from public.form_submissions
      where template_id in (select key from public.form_templates where quickbase_record_id is not null)
    )),
    ('submissionHeaders', exists (select from public.submission_deliveries where quickbase_record_id is not null))
  ) as sources (source, is_worked)
  where is_worked and (source = 'submissionHeaders' or exists (
    select from private.quickbase_records as known where known.source = sources.source
  ))
$function$;
revoke all on routine public.quickbase_worked_sources() from public, anon, authenticated;
grant execute on routine public.quickbase_worked_sources() to service_role;

CREATE OR REPLACE FUNCTION public.shared_form(form_id uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if not exists (select from public.inspections where id = form_id and private.sees_history_of(equipment_id))
    and not exists (
      select from public.reports where id = form_id and auth.uid() = any (audience) and private.is_active()
    )
    and not private.is_in_own_report(form_id)
    and not private.has_desk('dispatch')
  then
    raise insufficient_privilege using message = 'That form is not from any of your sites.';
  end if;
  return (
    select jsonb_build_object('template', private.template_with_questions(form), 'answers', answers)
    from public.form_submissions as form where id = form_id
  );
end
$function$;
revoke all on routine public.shared_form(uuid) from public, anon, authenticated;
grant execute on routine public.shared_form(uuid) to authenticated, service_role;

CREATE OR REPLACE FUNCTION public.sync_fill(table_name text, columns jsonb, after uuid DEFAULT NULL::uuid, page_size integer DEFAULT 1000, app_version text DEFAULT NULL::text, cursor jsonb DEFAULT '{}'::jsonb)
 RETURNS json
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  wanted text[] := array(select jsonb_array_elements_text(columns));
  sent record := private.projection(table_name, wanted);
  -- If a table has owner-only columns, they are the large ones. Without them, a row has the normal weight.
  weight integer := (
    select case when declaration -> 'owner_only' ?| wanted is false then 1 else (declaration ->> 'weight')::integer end
    from private.synced_tables where name = table_name
  );
  page json;
begin
  perform private.require_session();
  if weight is null or (sent.columns @> wanted) is not true
    or private.is_older_version(app_version, private.oldest_app())
  then
    return null;
  end if;

  execute format(
    $query$
      select json_build_object(
        'columns', $1,
        'lists', case when count(*) > 0 then json_build_array(%s) else '[]' end,
        'through', case when count(*) = $3 then (array_agg(t.id))[count(*)] end
      )
      from (select * from public.%I as t where id > $2 and %s order by id limit $3) as t
    $query$,
    sent.aggregates,
    table_name,
    private.held_now(cursor, table_name)
  )
  into page
  using
    sent.columns,
    coalesce(after, '00000000-0000-0000-0000-000000000000'),
    (least(greatest(page_size, 1), 5000) - 1) / weight + 1;
  return page;
end
$function$;
revoke all on routine public.sync_fill(text,jsonb,uuid,integer,text,jsonb) from public, anon, authenticated;
grant execute on routine public.sync_fill(text,jsonb,uuid,integer,text,jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION public.sync_pull(cursor jsonb DEFAULT NULL::jsonb, page_size integer DEFAULT 1000, device jsonb DEFAULT NULL::jsonb, with_checksums boolean DEFAULT false)
 RETURNS json
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  page json;
begin
  perform private.require_session();

  -- Read the page before noting the device. Otherwise the checksums would count that uncommitted write.
  if private.is_too_old_to_pull(cursor, device) then
    page := private.ask_to_update(cursor);
  else
    page := private.pull_page(cursor, page_size, with_checksums);
  end if;
  if device <> 'null' then
    perform private.note_device(device);
    if cursor ? 'since' and not cursor ? 'is_first' and not private.predates_restore(cursor) then
      perform private.note_receipts((device ->> 'id')::uuid, (cursor ->> 'since')::pg_snapshot);
    end if;
  end if;
  return page;
end
$function$;
revoke all on routine public.sync_pull(jsonb,integer,jsonb,boolean) from public, anon, authenticated;
grant execute on routine public.sync_pull(jsonb,integer,jsonb,boolean) to authenticated, service_role;

CREATE OR REPLACE FUNCTION public.sync_push(operations jsonb, sent_at timestamp with time zone DEFAULT NULL::timestamp with time zone, cursor jsonb DEFAULT NULL::jsonb)
 RETURNS jsonb
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_session();
  perform private.check_batch(operations);

  -- After a restore, the device must first resend its older work. Sent later, that would overwrite the new.
  if private.predates_restore(cursor) then
    return jsonb_build_object('resync', true, 'verdicts', '[]'::jsonb, 'server_time', private.app_now());
  end if;

  return jsonb_build_object(
    'verdicts', private.judge_batch(operations, sent_at, false),
    'epoch', (select epoch from private.sync_epoch),
    'server_time', private.app_now()
  );
end
$function$;
revoke all on routine public.sync_push(jsonb,timestamp with time zone,jsonb) from public, anon, authenticated;
grant execute on routine public.sync_push(jsonb,timestamp with time zone,jsonb) to authenticated, service_role;

create view private.active_admins as
 SELECT profiles.id
   FROM (public.profiles
     JOIN public.user_roles ON ((user_roles.user_id = profiles.id)))
  WHERE (profiles.is_active AND (user_roles.role = 'admin'::text));

create view private.schedule_terms as
 SELECT schedule.id,
    schedule.site_id,
    schedule.template_id,
    schedule.cranes,
    schedule.first_due,
    schedule.every_months,
    schedule.is_stopped,
    schedule.open_from,
    contract.starts_on,
    contract.ends_on,
    contract.lead_days,
    today.today,
    (schedule.is_stopped OR COALESCE((contract.ends_on < schedule.open_from), false)) AS is_over
   FROM ((public.schedules schedule
     JOIN public.contracts contract ON ((contract.id = schedule.contract_id)))
     CROSS JOIN private.working_date(private.app_now()) today(today));

create view private.dues_to_skip as
 SELECT terms.id AS schedule_id,
    due.id,
        CASE
            WHEN terms.is_stopped THEN 'The schedule was stopped'::text
            ELSE 'The contract has ended'::text
        END AS reason
   FROM private.schedule_terms terms,
    LATERAL ( SELECT dues.id
           FROM public.dues
          WHERE ((dues.schedule_id = terms.id) AND (dues.inspection_id IS NULL) AND (dues.skip_reason IS NULL) AND (dues.due_on >
                CASE
                    WHEN terms.is_stopped THEN terms.today
                    ELSE terms.ends_on
                END))
         OFFSET 0) due;

create view private.dues_to_make as
 SELECT terms.id AS schedule_id,
    day.day,
    crane.crane_id,
    crane.bay,
    crane.unit_number
   FROM private.schedule_terms terms,
    LATERAL private.due_dates(terms.first_due, terms.every_months, LEAST((terms.today + terms.lead_days), terms.ends_on), GREATEST(terms.open_from, terms.starts_on)) day(day),
    LATERAL private.month_of(day.day) month(month),
    LATERAL ( SELECT crane_1.id AS crane_id,
            crane_1.bay,
            crane_1.unit_number
           FROM public.equipment crane_1
          WHERE ((crane_1.site_id = terms.site_id) AND (crane_1.kind = 'crane'::text) AND (crane_1.merged_into IS NULL) AND crane_1.is_active AND (crane_1.deleted_at IS NULL) AND (crane_1.service_state <> 'retired'::text) AND ((terms.cranes IS NULL) OR (terms.cranes ? (crane_1.id)::text) OR (EXISTS ( SELECT
                   FROM public.equipment
                  WHERE ((equipment.merged_into = crane_1.id) AND (equipment.site_id = crane_1.site_id) AND (terms.cranes ? (equipment.id)::text))))) AND (NOT (EXISTS ( SELECT
                   FROM public.dues
                  WHERE ((dues.equipment_id = crane_1.id) AND (dues.template_id = terms.template_id) AND (dues.due_on >= month.month) AND (dues.due_on < (month.month + '1 mon'::interval)))
                 OFFSET 0))))
         OFFSET 0) crane
  WHERE ((NOT terms.is_over) AND ((day.day >= terms.today) OR (NOT (EXISTS ( SELECT
           FROM public.dues
          WHERE ((dues.schedule_id = terms.id) AND (dues.due_on = day.day))
         OFFSET 0))) OR (EXISTS ( SELECT
           FROM private.unfinished_days
          WHERE ((unfinished_days.schedule_id = terms.id) AND (unfinished_days.due_on = day.day))))));

create view private.dues_to_resume as
 SELECT due.schedule_id,
    due.id,
    due.due_on,
    terms.today
   FROM ((private.schedule_terms terms
     JOIN public.dues due ON (((due.schedule_id = terms.id) AND due.awaits_return)))
     JOIN public.equipment crane ON (((crane.id = due.equipment_id) AND (crane.service_state = 'active'::text))))
  WHERE ((NOT terms.is_over) AND (terms.today <= COALESCE(terms.ends_on, terms.today)));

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

CREATE TRIGGER catch_up BEFORE INSERT OR UPDATE ON public.contracts FOR EACH ROW EXECUTE FUNCTION private.run_schedules_of_contract();

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.components FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('identifier', 'Identifier', '100', 'hook_throat', 'Original Throat Opening', '30', 'hook_saddle', 'Original Saddle Depth', '30', 'rope_diameter', 'Nominal Diameter', '30', 'chain_length', 'Original Length of 11 Links', '30');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.hoists FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('name', 'Name', '100', 'capacity', 'Capacity', '30');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.quote_charges FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('label', 'A charge', '700', 'item', 'Item', '200');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.quote_lines FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('title', 'Title', '1000', 'description', 'What Was Found', '20000', 'work', 'Recommended Work', '20000');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.usual_findings FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('part', 'Part', '100', 'wording', 'Wording', '300', 'recommendation', 'Recommendation', '500', 'rule', 'Rule', '200', 'rule_for', 'Rules by type of crane', '2000', 'question_keys', 'Questions', '5000');

CREATE TRIGGER file_submission AFTER INSERT OR UPDATE OF equipment_id, ticket_id, settled_kind ON public.form_submissions FOR EACH ROW EXECUTE FUNCTION private.file_submission();

CREATE TRIGGER file_submission AFTER UPDATE ON public.submission_deliveries FOR EACH ROW WHEN (((old.hold IS NOT NULL) AND (new.hold IS NULL))) EXECUTE FUNCTION private.file_submission();

CREATE TRIGGER follow_edit AFTER INSERT OR UPDATE ON public.quote_charges FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.follow_charge_edit();

CREATE TRIGGER follow_edit AFTER INSERT OR UPDATE ON public.quote_lines FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.follow_line_edit();

CREATE TRIGGER follow_replaced_ticket BEFORE INSERT ON public.part_uses FOR EACH ROW EXECUTE FUNCTION private.follow_replaced_ticket();

CREATE TRIGGER follow_replaced_ticket BEFORE INSERT ON public.return_visits FOR EACH ROW EXECUTE FUNCTION private.follow_replaced_ticket();

CREATE TRIGGER guard BEFORE UPDATE ON public.components FOR EACH ROW WHEN (((old.hoist_id <> new.hoist_id) OR (old.kind <> new.kind) OR (old.number <> new.number))) EXECUTE FUNCTION private.guard_component();

CREATE TRIGGER mark_current BEFORE UPDATE ON public.defects FOR EACH ROW EXECUTE FUNCTION private.mark_current_defect();

CREATE TRIGGER mark_recent AFTER INSERT OR UPDATE OF fitted_on ON public.components FOR EACH ROW WHEN ((new.fitted_on IS NOT NULL)) EXECUTE FUNCTION private.mark_recent_after_fitting();

CREATE TRIGGER note_overruled_hold AFTER UPDATE ON public.service_tickets FOR EACH ROW WHEN (((new.quickbase_status IS NOT NULL) AND (new.deleted_at IS NULL) AND ((old.status IS DISTINCT FROM new.status) OR (old.quickbase_status IS DISTINCT FROM new.quickbase_status)))) EXECUTE FUNCTION private.note_overruled_hold();

CREATE TRIGGER pass_date_role_on AFTER UPDATE ON public.form_template_lines FOR EACH ROW WHEN (((old.role = 'form_date'::text) AND old.is_active AND (old.deleted_at IS NULL) AND ((NOT new.is_active) OR (new.deleted_at IS NOT NULL) OR (new.field_type IS DISTINCT FROM old.field_type) OR (new.template_id IS DISTINCT FROM old.template_id)))) EXECUTE FUNCTION private.pass_date_role_on();

CREATE TRIGGER prepare BEFORE INSERT OR DELETE OR UPDATE ON public.form_submissions FOR EACH ROW EXECUTE FUNCTION private.prepare_submission();

CREATE TRIGGER prepare BEFORE INSERT OR DELETE OR UPDATE ON public.time_cards FOR EACH ROW EXECUTE FUNCTION private.prepare_time_card();

CREATE TRIGGER prepare BEFORE INSERT OR UPDATE ON public.equipment FOR EACH ROW EXECUTE FUNCTION private.prepare_equipment();

CREATE TRIGGER prepare BEFORE INSERT OR UPDATE ON public.service_tickets FOR EACH ROW EXECUTE FUNCTION private.prepare_ticket();

CREATE TRIGGER prepare BEFORE INSERT OR UPDATE ON public.sites FOR EACH ROW EXECUTE FUNCTION private.prepare_site();

CREATE TRIGGER queue_redelivery AFTER UPDATE ON public.form_submissions FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.queue_redelivery();

CREATE TRIGGER record_deletion AFTER DELETE ON public.chores FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.question_sets FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.ticket_summaries FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.usual_findings FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_history AFTER UPDATE ON public.components FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_history AFTER UPDATE ON public.quote_charges FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_history AFTER UPDATE ON public.quote_lines FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_history AFTER UPDATE ON public.usual_findings FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_leaving AFTER UPDATE ON public.question_sets FOR EACH ROW WHEN ((NOT (new.audience @> old.audience))) EXECUTE FUNCTION private.record_leaving('audience');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.ticket_summaries FOR EACH ROW WHEN (((old.user_id IS NOT NULL) AND (NOT (NOT (new.user_id IS DISTINCT FROM old.user_id))))) EXECUTE FUNCTION private.record_leaving('user_id');

CREATE TRIGGER run AFTER UPDATE ON public.contracts FOR EACH ROW EXECUTE FUNCTION private.run_schedules_of_contract();

CREATE TRIGGER settle_role BEFORE INSERT OR UPDATE ON public.form_template_lines FOR EACH ROW EXECUTE FUNCTION private.settle_line_role();

CREATE TRIGGER skip_known BEFORE INSERT ON public.clashes FOR EACH ROW EXECUTE FUNCTION private.skip_known_clash();

CREATE TRIGGER stamp_others AFTER UPDATE ON public.defects FOR EACH ROW WHEN (((
        CASE
            WHEN (NOT (old.is_current IS TRUE)) THEN GREATEST(old.reported_at, old.certified_at)
            ELSE NULL::timestamp with time zone
        END IS DISTINCT FROM
        CASE
            WHEN (NOT (new.is_current IS TRUE)) THEN GREATEST(new.reported_at, new.certified_at)
            ELSE NULL::timestamp with time zone
        END) AND (LEAST(
        CASE
            WHEN (NOT (old.is_current IS TRUE)) THEN GREATEST(old.reported_at, old.certified_at)
            ELSE NULL::timestamp with time zone
        END,
        CASE
            WHEN (NOT (new.is_current IS TRUE)) THEN GREATEST(new.reported_at, new.certified_at)
            ELSE NULL::timestamp with time zone
        END) < private.window_start()))) EXECUTE FUNCTION private.stamp_rows_that_stay_with();

CREATE TRIGGER stamp_others AFTER UPDATE ON public.form_submissions FOR EACH ROW WHEN (((old.created_at IS DISTINCT FROM new.created_at) AND (LEAST(old.created_at, new.created_at) < private.window_start()))) EXECUTE FUNCTION private.stamp_rows_that_stay_with();

CREATE TRIGGER stamp_others AFTER UPDATE ON public.inspections FOR EACH ROW WHEN (((
        CASE
            WHEN (NOT (old.is_recent IS TRUE)) THEN old.submitted_at
            ELSE NULL::timestamp with time zone
        END IS DISTINCT FROM
        CASE
            WHEN (NOT (new.is_recent IS TRUE)) THEN new.submitted_at
            ELSE NULL::timestamp with time zone
        END) AND (LEAST(
        CASE
            WHEN (NOT (old.is_recent IS TRUE)) THEN old.submitted_at
            ELSE NULL::timestamp with time zone
        END,
        CASE
            WHEN (NOT (new.is_recent IS TRUE)) THEN new.submitted_at
            ELSE NULL::timestamp with time zone
        END) < private.window_start()))) EXECUTE FUNCTION private.stamp_rows_that_stay_with();

CREATE TRIGGER stamp_others AFTER UPDATE ON public.service_tickets FOR EACH ROW WHEN (((old.completed_at IS DISTINCT FROM new.completed_at) AND (LEAST(old.completed_at, new.completed_at) < private.window_start()))) EXECUTE FUNCTION private.stamp_rows_that_stay_with();

CREATE TRIGGER stamp_others AFTER UPDATE ON public.time_cards FOR EACH ROW WHEN (((
        CASE
            WHEN (NOT (old.clock_out IS NULL)) THEN GREATEST((old.work_date)::timestamp with time zone, old.created_at)
            ELSE NULL::timestamp with time zone
        END IS DISTINCT FROM
        CASE
            WHEN (NOT (new.clock_out IS NULL)) THEN GREATEST((new.work_date)::timestamp with time zone, new.created_at)
            ELSE NULL::timestamp with time zone
        END) AND (LEAST(
        CASE
            WHEN (NOT (old.clock_out IS NULL)) THEN GREATEST((old.work_date)::timestamp with time zone, old.created_at)
            ELSE NULL::timestamp with time zone
        END,
        CASE
            WHEN (NOT (new.clock_out IS NULL)) THEN GREATEST((new.work_date)::timestamp with time zone, new.created_at)
            ELSE NULL::timestamp with time zone
        END) < private.window_start()))) EXECUTE FUNCTION private.stamp_rows_that_stay_with();

CREATE TRIGGER stamp_record AFTER INSERT OR DELETE OR UPDATE ON public.components FOR EACH ROW EXECUTE FUNCTION private.stamp_record_of_part();

CREATE TRIGGER stamp_record AFTER INSERT OR DELETE OR UPDATE ON public.hoists FOR EACH ROW EXECUTE FUNCTION private.stamp_record_of_part();

CREATE TRIGGER stamp_record AFTER INSERT OR DELETE OR UPDATE ON public.quote_charges FOR EACH ROW EXECUTE FUNCTION private.stamp_record_of_part();

CREATE TRIGGER stamp_record AFTER INSERT OR DELETE OR UPDATE ON public.quote_lines FOR EACH ROW EXECUTE FUNCTION private.stamp_record_of_part();

CREATE TRIGGER stamp_record AFTER INSERT OR DELETE OR UPDATE ON public.ticket_cranes FOR EACH ROW EXECUTE FUNCTION private.stamp_record_of_part();

CREATE TRIGGER stamp_record AFTER INSERT OR DELETE OR UPDATE ON public.visits FOR EACH ROW EXECUTE FUNCTION private.stamp_record_of_part();

CREATE TRIGGER summarize_ticket AFTER INSERT ON public.time_cards FOR EACH ROW WHEN ((new.ticket_id IS NOT NULL)) EXECUTE FUNCTION private.summarize_ticket_of_card();

CREATE TRIGGER summarize_ticket AFTER INSERT OR DELETE OR UPDATE OF ticket_id, schedule_id ON public.dues FOR EACH ROW EXECUTE FUNCTION private.summarize_ticket_of_row('ticket_id');

CREATE TRIGGER summarize_ticket AFTER INSERT OR UPDATE OF ticket_id, po_number ON public.quote_answers FOR EACH ROW EXECUTE FUNCTION private.summarize_ticket_of_row('ticket_id');

CREATE TRIGGER summarize_ticket AFTER UPDATE ON public.billings FOR EACH ROW WHEN ((old.po_number IS DISTINCT FROM new.po_number)) EXECUTE FUNCTION private.summarize_ticket_of_row('id');

CREATE TRIGGER summarize_ticket AFTER UPDATE ON public.service_tickets FOR EACH ROW WHEN ((old.audience <> new.audience)) EXECUTE FUNCTION private.summarize_ticket_of_row('id');

CREATE TRIGGER summarize_ticket_again AFTER UPDATE ON public.time_cards FOR EACH ROW WHEN (((old.ticket_id IS DISTINCT FROM new.ticket_id) OR (old.kind IS DISTINCT FROM new.kind) OR (old.clock_in IS DISTINCT FROM new.clock_in) OR (old.total_hours IS DISTINCT FROM new.total_hours) OR (old.voided_at IS DISTINCT FROM new.voided_at))) EXECUTE FUNCTION private.summarize_ticket_of_card();

CREATE TRIGGER summarize_tickets AFTER UPDATE ON public.contracts FOR EACH ROW WHEN ((old.po_number IS DISTINCT FROM new.po_number)) EXECUTE FUNCTION private.summarize_tickets_of_contract();

CREATE TRIGGER watch_changed_number AFTER INSERT ON public.row_history FOR EACH ROW WHEN (((new.table_name = ANY (ARRAY['jobs'::text, 'service_tickets'::text])) AND (new.outcome = 'applied'::text) AND ((new.new_values ? 'deleted_at'::text) OR (upper((new.old_values ->> 'job_number'::text)) <> upper((new.new_values ->> 'job_number'::text))) OR (upper((new.old_values ->> 'ticket_number'::text)) <> upper((new.new_values ->> 'ticket_number'::text)))))) EXECUTE FUNCTION private.watch_changed_number();

CREATE TRIGGER watch_new_number AFTER INSERT ON public.jobs FOR EACH ROW EXECUTE FUNCTION private.watch_new_number();

CREATE TRIGGER watch_new_number AFTER INSERT ON public.service_tickets FOR EACH ROW EXECUTE FUNCTION private.watch_new_number();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.absences FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.billing_lines FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.billing_runs FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.billings FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.bulletin_dismissals FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.bulletins FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.card_revisions FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.chores FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.clashes FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.company_settings FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.components FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.contracts FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.customers FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.defect_reviews FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.defects FOR EACH ROW EXECUTE FUNCTION private.finish_write('always');

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.devices FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.dues FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.employees FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.equipment FOR EACH ROW EXECUTE FUNCTION private.finish_write('always');

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.form_submissions FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.form_template_lines FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.form_templates FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.hoists FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.import_batches FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.inspections FOR EACH ROW EXECUTE FUNCTION private.finish_write('always');

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.jobs FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.leave_days FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.left_work FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.part_uses FOR EACH ROW EXECUTE FUNCTION private.finish_write('ticket_id');

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.parts FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.payroll_lines FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.payroll_runs FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.prices FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.profiles FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.question_sets FOR EACH ROW EXECUTE FUNCTION private.finish_write('always');

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.quickbase_questions FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.quickbase_refusals FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.quote_answers FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.quote_charges FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.quote_lines FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.quotes FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.relationship_options FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.reports FOR EACH ROW EXECUTE FUNCTION private.finish_write('always');

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.return_visits FOR EACH ROW EXECUTE FUNCTION private.finish_write('ticket_id');

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.schedules FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.service_tickets FOR EACH ROW EXECUTE FUNCTION private.finish_write('always');

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.shared_steps FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.sites FOR EACH ROW EXECUTE FUNCTION private.finish_write('id');

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.submission_deliveries FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.sync_logs FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.tag_outs FOR EACH ROW EXECUTE FUNCTION private.finish_write('always');

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.ticket_cranes FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.ticket_receipts FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.ticket_summaries FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.time_cards FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.timesheet_marks FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.timesheet_recounts FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.user_roles FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.usual_findings FOR EACH ROW EXECUTE FUNCTION private.finish_write();

CREATE TRIGGER write_stamp BEFORE INSERT OR UPDATE ON public.visits FOR EACH ROW EXECUTE FUNCTION private.finish_write();

create policy "its audience reads" on public.chores
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.components
as permissive for select to authenticated
using ((EXISTS ( SELECT
   FROM public.hoists
  WHERE (hoists.id = components.hoist_id))));

create policy "its audience reads" on public.hoists
as permissive for select to authenticated
using ((EXISTS ( SELECT
   FROM public.equipment
  WHERE (equipment.id = hoists.equipment_id))));

create policy "its audience reads" on public.question_sets
as permissive for select to authenticated
using ((((audience && ARRAY[( SELECT auth.uid() AS uid), '00000000-0000-0000-0000-000000000000'::uuid]) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.quote_charges
as permissive for select to authenticated
using ((EXISTS ( SELECT
   FROM public.quote_lines
  WHERE (quote_lines.id = quote_charges.line_id))));

create policy "its audience reads" on public.quote_lines
as permissive for select to authenticated
using ((EXISTS ( SELECT
   FROM public.quotes
  WHERE (quotes.id = quote_lines.quote_id))));

create policy "its audience reads" on public.ticket_cranes
as permissive for select to authenticated
using ((EXISTS ( SELECT
   FROM public.service_tickets
  WHERE (service_tickets.id = ticket_cranes.ticket_id))));

create policy "its audience reads" on public.ticket_summaries
as permissive for select to authenticated
using (((user_id = ( SELECT auth.uid() AS uid)) AND ( SELECT private.is_active() AS is_active)));

create policy "its audience reads" on public.usual_findings
as permissive for select to authenticated
using (( SELECT private.is_active() AS is_active));

create policy "its audience reads" on public.visits
as permissive for select to authenticated
using ((EXISTS ( SELECT
   FROM public.service_tickets
  WHERE (service_tickets.id = visits.ticket_id))));

create policy "its desks read" on public.chores
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "its desks read" on public.question_sets
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text, 'payroll'::text]) AS has_desk));

create policy "read the photos of a repair that one can read" on storage.objects
as permissive for select to authenticated
using (((bucket_id = 'attachments'::text) AND (EXISTS ( SELECT
   FROM public.defects
  WHERE ((defects.repair_photos <> '[]'::jsonb) AND (defects.repair_photos @> jsonb_build_array(jsonb_build_object('owner_id', "left"(objects.name, 36), 'id', substr(objects.name, 38, 36)))))))));

revoke all on public.chores from anon, authenticated;
grant select on public.chores to authenticated;
grant select, insert, update, delete on public.chores to service_role;

revoke all on public.components from anon, authenticated;
grant select on public.components to authenticated;
grant select, insert, update, delete on public.components to service_role;

revoke all on public.question_sets from anon, authenticated;
grant select on public.question_sets to authenticated;
grant select, insert, update, delete on public.question_sets to service_role;

revoke all on public.quote_charges from anon, authenticated;
grant select on public.quote_charges to authenticated;
grant select, insert, update, delete on public.quote_charges to service_role;

revoke all on public.quote_lines from anon, authenticated;
grant select on public.quote_lines to authenticated;
grant select, insert, update, delete on public.quote_lines to service_role;

revoke all on public.ticket_cranes from anon, authenticated;
grant select on public.ticket_cranes to authenticated;
grant select, insert, update, delete on public.ticket_cranes to service_role;

revoke all on public.ticket_summaries from anon, authenticated;
grant select on public.ticket_summaries to authenticated;
grant select, insert, update, delete on public.ticket_summaries to service_role;

revoke all on public.usual_findings from anon, authenticated;
grant select on public.usual_findings to authenticated;
grant select, insert, update, delete on public.usual_findings to service_role;

revoke all on public.visits from anon, authenticated;
grant select on public.visits to authenticated;
grant select, insert, update, delete on public.visits to service_role;

update private.synced_tables set declaration = '{"day": "t.day", "fields": {}, "weight": 1, "columns": ["id", "version", "user_id", "day", "kind"], "position": 44}'
where name = 'absences';

update private.synced_tables set declaration = '{"day": "private.first_day_ever()", "fields": {}, "weight": 1, "columns": ["id", "version", "item", "label", "quantity", "per", "price", "is_taxable", "amount", "run_number", "ticket_id", "customer_id"], "position": 60, "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'billing_lines';

update private.synced_tables set declaration = '{"day": "t.issued_at", "fields": {}, "weight": 200, "columns": ["id", "version", "number", "issuer_name", "issued_at", "total", "bills"], "position": 59}'
where name = 'billing_runs';

update private.synced_tables set declaration = '{"day": "case when not (t.is_waiting is true) then t.completed_at end", "fields": {"basis": {"label": "Priced By"}, "po_number": {"label": "Purchase Order"}, "customer_id": {"label": "Customer", "references": "customers"}, "skips_tablets": {"label": "Bill without waiting for the tablets"}}, "weight": 1, "columns": ["id", "version", "basis", "customer_id", "po_number", "skips_tablets", "completed_at", "predates_billing", "revision", "is_waiting"], "position": 58}'
where name = 'billings';

update private.synced_tables set declaration = '{"noun": "dismissal", "owner": "user_id", "fields": {"bulletin_id": {"label": "Bulletin"}}, "weight": 1, "columns": ["id", "version", "bulletin_id"], "position": 28, "edited_by": "owner"}'
where name = 'bulletin_dismissals';

update private.synced_tables set declaration = '{"noun": "bulletin", "fields": {"type": {"label": "Type"}, "message": {"label": "A message"}, "is_active": {"label": "Active"}}, "weight": 1, "columns": ["id", "version", "message", "type", "is_active", "created_at"], "position": 27, "edited_by": "office"}'
where name = 'bulletins';

update private.synced_tables set declaration = '{"day": "t.edited_at", "owner": "user_id", "fields": {}, "weight": 1, "columns": ["id", "version", "card_id", "history_id", "kind", "editor_name", "reason", "old_values", "new_values", "edited_at"], "position": 23, "stays_with": {"card_id": "time_cards"}}'
where name = 'card_revisions';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "title", "due_at", "failure"], "position": 29}'
where name = 'chores';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "table_name", "row_id", "twin_id", "field", "kept_label", "kept_by", "lost_value", "lost_label", "lost_by", "created_at"], "position": 34}'
where name = 'clashes';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "company_name", "company_address", "logo", "auto_activate", "rounding_minutes", "deduct_breaks", "workweek_start", "pay_rules", "pay_period_days", "period_changes", "pay_codes", "suggest_provider", "suggest_url", "reverse_provider", "reverse_url", "quickbase_state", "quickbase_minutes", "quickbase_mapping"], "position": 1}'
where name = 'company_settings';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "part", "fields": {"kind": {"label": "Kind"}, "unit": {"label": "Measured In"}, "number": {"label": "Earlier Parts"}, "is_void": {"label": "Entered by mistake, and never fitted"}, "same_as": {"label": "Same Part As"}, "hoist_id": {"label": "Hoist", "references": "hoists"}, "fitted_on": {"label": "Date Fitted"}, "ticket_id": {"label": "Ticket"}, "identifier": {"label": "Identifier"}, "hook_saddle": {"label": "Original Saddle Depth"}, "hook_throat": {"label": "Original Throat Opening"}, "chain_length": {"label": "Original Length of 11 Links"}, "rope_diameter": {"label": "Nominal Diameter"}}, "weight": 1, "columns": ["id", "version", "hoist_id", "kind", "number", "identifier", "unit", "hook_throat", "hook_saddle", "rope_diameter", "chain_length", "fitted_on", "ticket_id", "same_as", "is_void", "created_at", "author_name"], "part_of": {"table": "hoists", "column": "hoist_id"}, "position": 18, "edited_by": "field"}'
where name = 'components';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "contract", "fields": {"name": {"label": "Name"}, "ends_on": {"label": "Last Day"}, "lead_days": {"label": "Days Ahead That Tickets Are Made"}, "po_number": {"label": "Purchase Order"}, "starts_on": {"label": "First Day"}, "customer_id": {"label": "Customer", "references": "customers"}}, "weight": 1, "columns": ["id", "version", "customer_id", "name", "starts_on", "ends_on", "po_number", "lead_days"], "position": 47, "edited_by": "office"}'
where name = 'contracts';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "customer", "fields": {"name": {"label": "Customer"}, "bill_to": {"label": "Bill-to Address"}, "contacts": {"label": "Contacts"}, "needs_po": {"label": "Needs a purchase order"}, "is_retired": {"label": "Retired"}}, "weight": 1, "columns": ["id", "version", "name", "needs_po", "bill_to", "contacts", "is_retired", "merged_into"], "position": 5, "edited_by": "office"}'
where name = 'customers';

update private.synced_tables set declaration = '{"day": "private.first_day_ever()", "fields": {}, "weight": 1, "columns": ["id", "version", "defect_id", "status", "reviewer_name", "reviewed_at"], "position": 15, "stays_with": {"defect_id": "defects", "submission_id": "form_submissions"}}'
where name = 'defect_reviews';

update private.synced_tables set declaration = '{"day": "case when not (t.is_current is true) then greatest(t.reported_at, t.certified_at) end", "fields": {"certification_note": {"label": "The note"}}, "weight": 1, "columns": ["id", "version", "certification_note", "submission_id", "equipment_id", "part", "description", "photos", "reported_by", "reporter_name", "reported_at", "status", "certifier_name", "certified_at", "ticket_id", "found_on_ticket_id", "closed_on_ticket_id", "closed_by_form", "repair_photos", "reopened_note", "severity", "recommendation", "rule", "check_key", "is_reading", "seen_by", "also_known_as", "is_internal", "declined_by", "declined_on"], "position": 14, "stays_with": {"ticket_id": "service_tickets", "submission_id": "form_submissions", "found_on_ticket_id": "service_tickets", "closed_on_ticket_id": "service_tickets"}}'
where name = 'defects';

update private.synced_tables set declaration = '{"fields": {"label": {"label": "Name"}}, "weight": 1, "columns": ["id", "version", "label", "user_id", "device_id", "app_version", "last_contact_at", "unsent", "parked", "clock_error_ms", "computer_name", "is_retired", "received_through"], "position": 33}'
where name = 'devices';

update private.synced_tables set declaration = '{"day": "case when not (t.inspection_id is null) then t.due_on end", "fields": {"skip_reason": {"label": "The reason"}}, "weight": 1, "columns": ["id", "version", "skip_reason", "schedule_id", "equipment_id", "template_id", "due_on", "ticket_id", "inspection_id", "not_inspected_id", "skipped_by"], "position": 49, "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'dues';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "employee_id", "full_name", "email", "is_active", "deleted_at"], "position": 4}'
where name = 'employees';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "crane", "fields": {"bay": {"label": "Bay"}, "kind": {"label": "Kind"}, "make": {"label": "Make"}, "name": {"label": "Description"}, "span": {"label": "Span"}, "model": {"label": "Model"}, "photo": {"label": "Photo"}, "site_id": {"label": "Site", "references": "sites"}, "capacity": {"label": "Capacity"}, "is_active": {"label": "Active"}, "crane_type": {"label": "Type"}, "unit_number": {"label": "Crane Number"}, "capacity_unit": {"label": "Capacity Unit"}, "serial_number": {"label": "Serial Number"}, "service_class": {"label": "Service Class"}, "service_state": {"label": "Use"}}, "weight": 1, "columns": ["id", "version", "site_id", "unit_number", "name", "bay", "crane_type", "make", "model", "serial_number", "capacity", "capacity_unit", "span", "service_class", "service_state", "photo", "kind", "is_active", "quickbase_record_id", "deleted_at", "merged_into"], "position": 16, "edited_by": "field"}'
where name = 'equipment';

update private.synced_tables set declaration = '{"day": "t.created_at", "owner": "user_id", "fields": {"job_id": {"label": "Job", "references": "jobs"}, "answers": {"label": "Answers"}, "template": {"label": "Questions"}, "form_date": {"label": "Date"}, "ticket_id": {"label": "Ticket", "references": "service_tickets"}, "template_id": {"label": "Template"}, "equipment_id": {"label": "Unit", "references": "equipment"}, "submitted_at": {"label": "Submitted"}, "template_name": {"label": "Form"}}, "weight": 25, "columns": ["id", "version", "ticket_id", "job_id", "equipment_id", "template_id", "template_name", "template", "answers", "submitted_at", "form_date", "user_id", "template_kind", "settled_kind", "created_at", "flags", "other_units"], "position": 25, "owner_only": ["template", "answers"], "stays_with": {"id": "inspections", "ticket_id": "service_tickets"}}'
where name = 'form_submissions';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "label", "is_required", "help_text", "display_order", "default_value", "option_source", "lists_equipment", "key", "quickbase_record_id", "is_active", "deleted_at", "template_id", "field_type", "role"], "position": 9}'
where name = 'form_template_lines';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "key", "quickbase_record_id", "is_active", "deleted_at", "name", "template_version", "kind", "settled_kind", "chosen_as", "definition"], "position": 8}'
where name = 'form_templates';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "hoist", "fields": {"name": {"label": "Name"}, "medium": {"label": "Rope or Chain"}, "capacity": {"label": "Capacity"}, "is_retired": {"label": "Removed from the crane"}, "equipment_id": {"label": "Crane", "references": "equipment"}}, "weight": 1, "columns": ["id", "version", "equipment_id", "name", "capacity", "medium", "is_retired", "merged_into"], "part_of": {"table": "equipment", "column": "equipment_id"}, "position": 17, "edited_by": "field"}'
where name = 'hoists';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "file_name", "taken_numbers"], "position": 35}'
where name = 'import_batches';

update private.synced_tables set declaration = '{"day": "case when not (t.is_recent is true) then t.submitted_at end", "fields": {}, "weight": 8, "columns": ["id", "version", "equipment_id", "ticket_id", "user_id", "inspector", "template_id", "template_name", "purpose", "inspected_on", "submitted_at", "first_signed_at", "result", "reason", "amends", "amendment_reason", "is_amended", "is_recent", "readings", "photos"], "position": 13, "stays_with": {"id": "form_submissions", "ticket_id": "service_tickets"}}'
where name = 'inspections';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "job", "fields": {"site_id": {"label": "Registered Site", "references": "sites"}, "job_name": {"label": "Job Name"}, "job_type": {"label": "Job Type"}, "job_number": {"label": "Job Number", "unique": true}, "job_status": {"label": "Job Status"}, "customer_name": {"label": "Customer"}, "site_location": {"label": "Site Location"}, "units_assigned": {"label": "Units Assigned"}}, "weight": 1, "columns": ["id", "version", "job_number", "job_name", "customer_name", "site_location", "job_status", "job_type", "units_assigned", "site_id", "quickbase_record_id", "deleted_at"], "position": 7, "edited_by": "office"}'
where name = 'jobs';

update private.synced_tables set declaration = '{"day": "t.day", "owner": "user_id", "fields": {"day": {"label": "Day"}, "kind": {"label": "Kind"}, "minutes": {"label": "Minutes"}, "user_id": {"label": "Person", "references": "profiles"}}, "weight": 1, "columns": ["id", "version", "user_id", "day", "kind", "minutes", "workweek_start"], "position": 43}'
where name = 'leave_days';

update private.synced_tables set declaration = '{"fields": {}, "weight": 10, "columns": ["id", "version", "user_id", "title", "reason", "details", "files", "edited_at", "is_seen"], "position": 42}'
where name = 'left_work';

update private.synced_tables set declaration = '{"day": "private.first_day_ever()", "desk": "dispatch", "noun": "part", "fields": {"is_void": {"label": "Removed"}, "part_id": {"label": "Part", "references": "parts"}, "quantity": {"label": "Quantity"}, "ticket_id": {"label": "Ticket", "references": "service_tickets"}, "description": {"label": "Description"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "part_id", "description", "quantity", "is_void", "created_by", "author_name", "created_at"], "position": 52, "edited_by": "field", "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'part_uses';

update private.synced_tables set declaration = '{"fields": {"name": {"label": "Description"}, "is_retired": {"label": "Retired"}, "part_number": {"label": "Part Number"}}, "weight": 1, "columns": ["id", "version", "part_number", "name", "is_retired"], "position": 50}'
where name = 'parts';

update private.synced_tables set declaration = '{"day": "t.period_start", "fields": {}, "weight": 1, "columns": ["id", "version", "run_id", "user_id", "period_start", "week_start", "pay_code", "minutes"], "position": 39}'
where name = 'payroll_lines';

update private.synced_tables set declaration = '{"day": "t.issued_at", "fields": {}, "weight": 200, "columns": ["id", "version", "number", "period_start", "issuer_name", "issued_at", "content"], "position": 38}'
where name = 'payroll_runs';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "item", "scope_id", "price", "is_taxable"], "position": 51}'
where name = 'prices';

update private.synced_tables set declaration = '{"owner": "id", "fields": {"phone": {"label": "A phone number"}, "full_name": {"label": "Full Name"}, "quickbase_employee_id": {"label": "An employee ID"}}, "weight": 1, "columns": ["id", "version", "full_name", "phone", "quickbase_employee_id", "email", "is_active", "deactivated_at"], "position": 2}'
where name = 'profiles';

update private.synced_tables set declaration = '{"fields": {}, "weight": 40, "columns": ["id", "version", "lines"], "position": 24}'
where name = 'question_sets';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "kind", "subject", "amount", "detail", "is_answered"], "position": 32}'
where name = 'quickbase_questions';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "table_name", "cause"], "position": 31}'
where name = 'quickbase_refusals';

update private.synced_tables set declaration = '{"day": "t.answered_on", "fields": {}, "weight": 1, "columns": ["id", "version", "quote_id", "line_id", "is_approved", "answered_by", "answered_on", "po_number", "defect_id", "ticket_id"], "position": 57, "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'quote_answers';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "charge", "fields": {"key": {"label": "Key"}, "item": {"label": "Item"}, "label": {"label": "A charge"}, "place": {"label": "Place"}, "price": {"label": "Price"}, "is_void": {"label": "Removed"}, "line_id": {"label": "Line", "references": "quote_lines"}, "quantity": {"label": "Quantity"}, "is_taxable": {"label": "Tax"}}, "weight": 1, "columns": ["id", "version", "line_id", "label", "item", "quantity", "price", "is_taxable", "key", "place", "is_void"], "part_of": {"table": "quote_lines", "column": "line_id"}, "position": 56, "edited_by": "office"}'
where name = 'quote_charges';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "quote line", "fields": {"key": {"label": "Key"}, "work": {"label": "Recommended Work"}, "place": {"label": "Place"}, "title": {"label": "Title"}, "finding": {"label": "Finding"}, "is_void": {"label": "Removed"}, "quote_id": {"label": "Quote", "references": "quotes"}, "description": {"label": "What Was Found"}}, "weight": 1, "columns": ["id", "version", "quote_id", "finding", "title", "description", "work", "key", "place", "is_void"], "part_of": {"table": "quotes", "column": "quote_id"}, "position": 55, "edited_by": "office"}'
where name = 'quote_lines';

update private.synced_tables set declaration = '{"day": "greatest(t.created_at, t.sent_at)", "desk": "dispatch", "noun": "quote", "fields": {"terms": {"label": "Terms and Notes"}, "title": {"label": "Title"}, "number": {"label": "Number"}, "site_id": {"label": "Site", "references": "sites"}, "replaces": {"label": "Earlier Revision", "references": "quotes"}, "revision": {"label": "Revision"}, "tax_rate": {"label": "Tax Rate"}, "attention": {"label": "For the Attention Of"}, "valid_until": {"label": "Valid Until"}}, "weight": 10, "columns": ["id", "version", "site_id", "number", "revision", "replaces", "title", "attention", "valid_until", "terms", "tax_rate", "state", "addressee", "sent_lines", "left_out", "sent_at", "author_name", "created_at"], "position": 54, "edited_by": "office"}'
where name = 'quotes';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "option_source", "quickbase_record_id", "key", "label", "deleted_at"], "position": 10}'
where name = 'relationship_options';

update private.synced_tables set declaration = '{"day": "private.first_day_ever()", "fields": {}, "weight": 1, "columns": ["id", "version", "ticket_id", "user_id", "number", "revision", "outcome", "digest", "submitted_at"], "position": 40, "stays_with": {"id": "form_submissions", "ticket_id": "service_tickets"}}'
where name = 'reports';

update private.synced_tables set declaration = '{"day": "private.first_day_ever()", "desk": "dispatch", "noun": "return visit", "fields": {"reason": {"label": "Why"}, "ticket_id": {"label": "Ticket", "references": "service_tickets"}, "is_settled": {"label": "Dealt with"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "reason", "is_settled", "created_by", "author_name", "created_at"], "position": 53, "edited_by": "field", "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'return_visits';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "schedule", "fields": {"cranes": {"label": "Cranes"}, "job_id": {"label": "Job", "references": "jobs"}, "site_id": {"label": "Site", "references": "sites"}, "first_due": {"label": "First Due"}, "is_stopped": {"label": "Stopped"}, "contract_id": {"label": "Contract", "references": "contracts"}, "template_id": {"label": "Inspection"}, "every_months": {"label": "Months Between"}}, "weight": 1, "columns": ["id", "version", "contract_id", "site_id", "job_id", "template_id", "cranes", "first_due", "every_months", "is_stopped"], "position": 48, "edited_by": "office"}'
where name = 'schedules';

update private.synced_tables set declaration = '{"day": "t.completed_at", "desk": "dispatch", "noun": "ticket", "fields": {"title": {"label": "Title"}, "job_id": {"label": "Job", "references": "jobs"}, "status": {"label": "Status"}, "site_id": {"label": "Registered Site", "references": "sites"}, "due_date": {"label": "Due Date"}, "priority": {"label": "Priority"}, "site_name": {"label": "Site"}, "assigned_to": {"label": "Technician", "references": "profiles"}, "description": {"label": "Description"}, "is_emergency": {"label": "Emergency"}, "ticket_number": {"label": "Ticket Number", "unique": true}, "equipment_name": {"label": "Equipment"}}, "weight": 1, "columns": ["id", "version", "ticket_number", "title", "description", "priority", "status", "site_name", "equipment_name", "due_date", "assigned_to", "job_id", "site_id", "is_emergency", "crew_names", "assigned_employee_id", "quickbase_status", "dispatched_at", "taken_from", "created_at", "deleted_at"], "position": 19, "edited_by": "office"}'
where name = 'service_tickets';

update private.synced_tables set declaration = '{"day": "t.form_date", "owner": "user_id", "fields": {}, "weight": 1, "columns": ["id", "version", "ticket_id", "user_id", "submission_id", "template_kind", "form_date"], "position": 45, "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'shared_steps';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "site", "fields": {"name": {"label": "Site"}, "address": {"label": "Address"}, "ppe_notes": {"label": "Protective Equipment"}, "time_zone": {"label": "Time Zone"}, "is_retired": {"label": "Retired"}, "customer_id": {"label": "Customer", "references": "customers"}, "access_notes": {"label": "Access"}, "contact_name": {"label": "Contact"}, "contact_phone": {"label": "Phone"}}, "weight": 1, "columns": ["id", "version", "customer_id", "name", "address", "time_zone", "contact_name", "contact_phone", "access_notes", "ppe_notes", "is_retired", "customer_name", "merged_into"], "position": 6, "edited_by": "office", "days_after": 14}'
where name = 'sites';

update private.synced_tables set declaration = '{"day": "t.created_at", "owner": "user_id", "fields": {}, "weight": 1, "columns": ["id", "version", "state", "last_error", "hold", "quickbase_record_id"], "position": 26, "stays_with": {"id": "inspections"}}'
where name = 'submission_deliveries';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "status", "sync_type", "records_synced", "errors_count", "started_at", "completed_at", "error_message"], "position": 30}'
where name = 'sync_logs';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "tag-out", "fields": {"told": {"label": "Who Was Told"}, "level": {"label": "Status"}, "reason": {"label": "Reason"}, "is_refused": {"label": "They refuse to stop using it"}, "tag_number": {"label": "Tag Number"}, "finding_ids": {"label": "Findings"}, "equipment_id": {"label": "Crane", "references": "equipment"}}, "weight": 1, "columns": ["id", "version", "equipment_id", "level", "tag_number", "reason", "told", "is_refused", "finding_ids", "created_at", "author_name", "crane_name", "released_at", "releaser_name", "release_note", "not_released_because"], "position": 12, "edited_by": "field"}'
where name = 'tag_outs';

update private.synced_tables set declaration = '{"fields": {"ticket_id": {"label": "Ticket", "references": "service_tickets"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "equipment_id", "template_id", "position", "is_void"], "part_of": {"table": "service_tickets", "column": "ticket_id"}, "position": 21}'
where name = 'ticket_cranes';

update private.synced_tables set declaration = '{"day": "private.first_day_ever()", "noun": "acknowledgement", "owner": "user_id", "fields": {"ticket_id": {"label": "Ticket", "references": "service_tickets"}, "is_acknowledged": {"label": "Acknowledged"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "is_acknowledged", "user_id", "created_at"], "position": 46, "edited_by": "owner", "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'ticket_receipts';

update private.synced_tables set declaration = '{"owner": "user_id", "fields": {}, "weight": 1, "columns": ["id", "version", "ticket_id", "user_id", "purchase_order", "others_minutes", "others_clocked_in", "clocked_in_since"], "position": 41}'
where name = 'ticket_summaries';

update private.synced_tables set declaration = '{"day": "case when not (t.clock_out is null) then greatest(t.work_date, t.created_at) end", "owner": "user_id", "fields": {"kind": {"label": "Kind of Time"}, "notes": {"label": "Notes"}, "job_id": {"label": "Job", "references": "jobs"}, "clock_in": {"label": "In"}, "clock_out": {"label": "Out"}, "ticket_id": {"label": "Ticket", "references": "service_tickets"}, "time_zone": {"label": "A time zone"}, "voided_at": {"label": "Voided"}, "work_date": {"label": "Date"}, "in_location": {"label": "A location"}, "void_reason": {"label": "The reason"}, "out_location": {"label": "A location"}, "break_minutes": {"label": "Break"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "job_id", "clock_in", "clock_out", "break_minutes", "time_zone", "work_date", "kind", "notes", "in_location", "out_location", "voided_at", "void_reason", "rounding_minutes", "deduct_breaks", "workweek_start", "user_id", "total_hours", "keeps_total", "ticket_job_id", "flags", "held_edit"], "position": 22, "stays_with": {"ticket_id": "service_tickets"}}'
where name = 'time_cards';

update private.synced_tables set declaration = '{"day": "t.period_start", "owner": "user_id", "fields": {}, "weight": 1, "columns": ["id", "version", "user_id", "period_start", "kind", "hours", "fingerprint", "maker_name", "made_at"], "position": 36}'
where name = 'timesheet_marks';

update private.synced_tables set declaration = '{"day": "t.period_start", "owner": "user_id", "fields": {}, "weight": 1, "columns": ["id", "version", "user_id", "period_start", "hours_before", "hours_after"], "position": 37}'
where name = 'timesheet_recounts';

update private.synced_tables set declaration = '{"owner": "user_id", "fields": {}, "weight": 1, "columns": ["id", "version", "user_id", "role"], "position": 3}'
where name = 'user_roles';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "usual finding", "fields": {"part": {"label": "Part"}, "rule": {"label": "Rule"}, "subject": {"label": "Found on"}, "wording": {"label": "Wording"}, "rule_for": {"label": "Rules by type of crane"}, "severity": {"label": "Severity"}, "is_retired": {"label": "Retired"}, "question_keys": {"label": "Questions"}, "recommendation": {"label": "Recommendation"}}, "weight": 1, "columns": ["id", "version", "subject", "part", "wording", "severity", "recommendation", "rule", "rule_for", "question_keys", "is_retired"], "position": 11, "edited_by": "office"}'
where name = 'usual_findings';

update private.synced_tables set declaration = '{"fields": {"ticket_id": {"label": "Ticket", "references": "service_tickets"}}, "weight": 1, "columns": ["id", "version", "ticket_id", "key", "technician_id", "day", "start", "minutes", "position", "is_void"], "part_of": {"table": "service_tickets", "column": "ticket_id"}, "position": 20}'
where name = 'visits';

insert into private.operation_kinds (kind, format, handler, table_name)
values ('component.create', 1, 'create_row', 'components');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('component.update', 1, 'update_row', 'components');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('defect.reopen', 1, 'reopen_finding', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('finding.open', 1, 'open_finding', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('hoist.add', 1, 'create_row', 'hoists');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('hoist.create', 1, 'create_format_2_hoist', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('hoist.edit', 1, 'update_row', 'hoists');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('hoist.update', 1, 'update_format_2_hoist', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('quote.dismiss_left_out', 1, 'dismiss_left_out', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('quote.edit_rows', 1, 'edit_quote_rows', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('quote_charge.create', 1, 'create_row', 'quote_charges');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('quote_charge.update', 1, 'update_row', 'quote_charges');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('quote_line.create', 1, 'create_row', 'quote_lines');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('quote_line.update', 1, 'update_row', 'quote_lines');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('template.make_current', 1, 'choose_current_template', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('template.set_role', 1, 'choose_line_role', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('ticket.create', 1, 'create_ticket', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('ticket.update', 1, 'update_ticket', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('usual_finding.create', 1, 'create_row', 'usual_findings');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('usual_finding.update', 1, 'update_row', 'usual_findings');

call private.refresh_audience('defects');

call private.refresh_audience('equipment');

call private.refresh_audience('part_uses');

call private.refresh_audience('question_sets');

call private.refresh_audience('return_visits');

call private.refresh_audience('sites');

call private.refresh_audience('tag_outs');

reset check_function_bodies;
