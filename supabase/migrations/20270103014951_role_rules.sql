-- Written by `npm run migration`, from supabase/sql and the declarations.
-- A function may call one that comes later in this file.
set check_function_bodies = off;

drop view private.latest_stamps;

drop view private.quickbase_due;

drop view private.number_twins;

drop view private.numbers_in_use;

drop view private.active_admins;

drop routine private.publish_template(uuid,jsonb,integer);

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
    perform private.refuse('The server has no such question.');
  elsif chosen is null then
    perform private.refuse('Say what role the question has.');
  end if;

  with changed as (
    update public.form_template_lines set role = case when id = row_id then chosen else 'none' end
    where id = row_id or (chosen = 'form_date' and role = chosen and template_id = template)
    returning id, version
  )
  select jsonb_object_agg(id, version) into versions from changed;
  return versions;
end
$function$;
revoke all on routine private.choose_line_role(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.choose_line_role(uuid,jsonb,integer) to service_role;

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
  if exists (select from public.form_templates where id = row_id and private.plain_name(name) = private.plain_name(wanted)) then
    return wanted;
  end if;
  while exists (
    select from public.form_templates
    where id <> row_id and private.plain_name(name) = private.plain_name(candidate) and deleted_at is null
      -- One that came with the app and was never changed may be hidden. Every desk knows the others of those.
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

CREATE OR REPLACE FUNCTION private.named_units(form public.form_submissions)
 RETURNS TABLE(place bigint, unit uuid)
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select place, (answer ->> 'equipment_id')::uuid
  from
    jsonb_array_elements(form.template -> 'lines') with ordinality as lines (line, place),
    lateral (select form.answers -> (line ->> 'id') as answer) as given
  where answer ->> 'type' = 'reference'
    -- Before questions had roles, a form was about every unit that it named.
    and (line ->> 'role' = 'unit' or not form.template ? 'format')
    and answer ->> 'equipment_id' ~* '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
$function$;
revoke all on routine private.named_units(public.form_submissions) from public, anon, authenticated;
grant execute on routine private.named_units(public.form_submissions) to service_role;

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
      -- With several units and none before the question, it is the ticket's.
      case when form.other_units is null then form.equipment_id end
    ),
    form.ticket_id,
    coalesce(line ->> 'label', ''), concat_ws(' ', answer ->> 'failure', nullif(answer ->> 'description', '')),
    jsonb_path_query_array(answer, 'lax $.photos[*]'),
    form.user_id, private.name_of(form.user_id), form.submitted_at, form.settled_kind is distinct from 'inspection'
  from
    jsonb_array_elements(form.template -> 'lines') with ordinality as lines (line, asked_at),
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
      jsonb_array_elements(form.template -> 'lines') with ordinality as lines (line, place),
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

CREATE OR REPLACE FUNCTION private.plain_name(name text)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select lower(trim(regexp_replace(name, '\s+', ' ', 'g'))) $function$;
revoke all on routine private.plain_name(text) from public, anon, authenticated;
grant execute on routine private.plain_name(text) to service_role;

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
  if stored.quickbase_record_id is not null then
    perform private.refuse('That template belongs to QuickBase. Make a copy to change it here.');
  elsif given.template_version::integer <> coalesce(stored.template_version::integer, 0) + 1
    or stored.definition is distinct from nullif(fields -> 'follows', 'null')
  then
    perform private.refuse(format(
      'Someone has published version %s meanwhile. To keep yours, copy it under Form Templates before you discard this.',
      stored.template_version
    ));
  elsif jsonb_typeof(given.definition -> 'sections') is distinct from 'array' or octet_length(given.definition::text) > 500000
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

CREATE OR REPLACE FUNCTION private.settle_line_role()
 RETURNS trigger
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if new.role is not null and (new.field_type, new.lists_equipment) = (old.field_type, old.lists_equipment) then
    return new;
  end if;
  new.role := new.proposed_role;
  if new.role = 'form_date' and exists (
    select from public.form_template_lines
    where template_id = new.template_id and id <> new.id and role = 'form_date' and is_active and deleted_at is null
  ) then
    new.role := 'none';
  end if;
  return new;
end
$function$;
revoke all on routine private.settle_line_role() from public, anon, authenticated;
grant execute on routine private.settle_line_role() to service_role;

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
 SELECT 'billing_lines'::text AS name,
    ( SELECT billing_lines.txid
           FROM public.billing_lines
          ORDER BY billing_lines.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'billing_runs'::text AS name,
    ( SELECT billing_runs.txid
           FROM public.billing_runs
          ORDER BY billing_runs.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'billings'::text AS name,
    ( SELECT billings.txid
           FROM public.billings
          ORDER BY billings.txid DESC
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
 SELECT 'part_uses'::text AS name,
    ( SELECT part_uses.txid
           FROM public.part_uses
          ORDER BY part_uses.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'parts'::text AS name,
    ( SELECT parts.txid
           FROM public.parts
          ORDER BY parts.txid DESC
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
 SELECT 'prices'::text AS name,
    ( SELECT prices.txid
           FROM public.prices
          ORDER BY prices.txid DESC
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
 SELECT 'quote_answers'::text AS name,
    ( SELECT quote_answers.txid
           FROM public.quote_answers
          ORDER BY quote_answers.txid DESC
         LIMIT 1) AS txid
UNION ALL
 SELECT 'quotes'::text AS name,
    ( SELECT quotes.txid
           FROM public.quotes
          ORDER BY quotes.txid DESC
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
 SELECT 'return_visits'::text AS name,
    ( SELECT return_visits.txid
           FROM public.return_visits
          ORDER BY return_visits.txid DESC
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
         LIMIT 1) AS txid
UNION ALL
 SELECT 'usual_findings'::text AS name,
    ( SELECT usual_findings.txid
           FROM public.usual_findings
          ORDER BY usual_findings.txid DESC
         LIMIT 1) AS txid;

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.usual_findings FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('part', 'Part', '100', 'wording', 'Wording', '300', 'recommendation', 'Recommendation', '500', 'rule', 'Rule', '200', 'rule_for', 'Rules by type of crane', '2000', 'question_keys', 'Questions', '5000');

CREATE TRIGGER record_deletion AFTER DELETE ON public.usual_findings FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_history AFTER UPDATE ON public.usual_findings FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER settle_role BEFORE INSERT OR UPDATE ON public.form_template_lines FOR EACH ROW EXECUTE FUNCTION private.settle_line_role();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.usual_findings FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

create policy "its audience reads" on public.usual_findings
as permissive for select to authenticated
using (( SELECT private.is_active() AS is_active));

revoke all on public.usual_findings from anon, authenticated;
grant select on public.usual_findings to authenticated;
grant select, insert, update, delete on public.usual_findings to service_role;

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "label", "is_required", "help_text", "display_order", "default_value", "option_source", "lists_equipment", "key", "quickbase_record_id", "is_active", "deleted_at", "template_id", "field_type", "role"]}'
where name = 'form_template_lines';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "key", "quickbase_record_id", "is_active", "deleted_at", "name", "template_version", "kind", "settled_kind", "chosen_as", "definition"]}'
where name = 'form_templates';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "usual finding", "fields": {"part": {"label": "Part"}, "rule": {"label": "Rule"}, "subject": {"label": "Found on"}, "wording": {"label": "Wording"}, "rule_for": {"label": "Rules by type of crane"}, "severity": {"label": "Severity"}, "is_retired": {"label": "Retired"}, "question_keys": {"label": "Questions"}, "recommendation": {"label": "Recommendation"}}, "weight": 1, "columns": ["id", "version", "subject", "part", "wording", "severity", "recommendation", "rule", "rule_for", "question_keys", "is_retired"], "edited_by": "office"}'
where name = 'usual_findings';

insert into private.operation_kinds (kind, format, handler, table_name)
values ('template.make_current', 1, 'choose_current_template', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('template.set_role', 1, 'choose_line_role', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('usual_finding.create', 1, 'create_row', 'usual_findings');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('usual_finding.update', 1, 'update_row', 'usual_findings');

reset check_function_bodies;
