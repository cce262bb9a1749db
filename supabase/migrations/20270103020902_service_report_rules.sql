-- Written by `npm run migration`, from supabase/sql and the declarations.
-- A function may call one that comes later in this file.
set check_function_bodies = off;

drop view private.latest_stamps;

drop view private.quickbase_due;

drop view private.number_twins;

drop view private.numbers_in_use;

drop view private.active_admins;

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
    -- A closed one stays while a recent inspection saw it, since that inspection's report lists it.
    || case when defect.status = 'open' or exists (
      select from public.inspections
      where equipment_id = defect.equipment_id and is_recent
        and (id = defect.submission_id or submitted_at between defect.reported_at and defect.certified_at)
    ) then at_site end;
end
$function$;
revoke all on routine private.audience_of_defects(public.defects) from public, anon, authenticated;
grant execute on routine private.audience_of_defects(public.defects) to service_role;

CREATE OR REPLACE FUNCTION private.close_finding(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  defect public.defects;
begin
  select * into defect from public.defects where id = private.current_defect(row_id) for update;
  if not found then
    perform private.refuse('The server has no such defect.');
  elsif not private.is_active() then
    perform private.refuse('Your account has been deactivated.');
  elsif not private.has_worked_on(defect.equipment_id, auth.uid()) then
    perform private.refuse('That belongs to a site where you have had no ticket.');
  elsif coalesce(trim(fields ->> 'certification_note'), '') = '' then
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
    select coalesce(jsonb_agg(private.pick(photo, '{id, name, media_type, size}') || jsonb_build_object('owner_id', auth.uid())), '[]')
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

CREATE OR REPLACE FUNCTION private.purchase_order_of(ticket uuid)
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select coalesce(
    (select po_number from public.billings where id = ticket),
    (select po_number from public.quote_answers where ticket_id = ticket and po_number is not null order by line_id limit 1),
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
  insert into public.ticket_summaries (id, ticket_id, user_id, purchase_order, others_minutes, others_clocked_in, clocked_in_since)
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
  -- Nobody's own cards are in their summary.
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

CREATE OR REPLACE FUNCTION public.shared_form(form_id uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if not exists (select from public.inspections where id = form_id and private.sees_history_of(equipment_id))
    and not exists (select from public.reports where id = form_id and auth.uid() = any (audience) and private.is_active())
    and not private.is_in_own_report(form_id)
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
 SELECT 'components'::text AS name,
    ( SELECT components.txid
           FROM public.components
          ORDER BY components.txid DESC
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
 SELECT 'ticket_summaries'::text AS name,
    ( SELECT ticket_summaries.txid
           FROM public.ticket_summaries
          ORDER BY ticket_summaries.txid DESC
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

CREATE TRIGGER record_deletion AFTER DELETE ON public.ticket_summaries FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_leaving AFTER UPDATE ON public.ticket_summaries FOR EACH ROW WHEN (((old.user_id IS NOT NULL) AND (NOT (NOT (new.user_id IS DISTINCT FROM old.user_id))))) EXECUTE FUNCTION private.record_leaving('user_id');

CREATE TRIGGER summarize_ticket AFTER INSERT ON public.time_cards FOR EACH ROW WHEN ((new.ticket_id IS NOT NULL)) EXECUTE FUNCTION private.summarize_ticket_of_card();

CREATE TRIGGER summarize_ticket AFTER INSERT OR DELETE OR UPDATE OF ticket_id, schedule_id ON public.dues FOR EACH ROW EXECUTE FUNCTION private.summarize_ticket_of_row('ticket_id');

CREATE TRIGGER summarize_ticket AFTER INSERT OR UPDATE OF ticket_id, po_number ON public.quote_answers FOR EACH ROW EXECUTE FUNCTION private.summarize_ticket_of_row('ticket_id');

CREATE TRIGGER summarize_ticket AFTER UPDATE ON public.billings FOR EACH ROW WHEN ((old.po_number IS DISTINCT FROM new.po_number)) EXECUTE FUNCTION private.summarize_ticket_of_row('id');

CREATE TRIGGER summarize_ticket AFTER UPDATE ON public.service_tickets FOR EACH ROW WHEN ((old.audience <> new.audience)) EXECUTE FUNCTION private.summarize_ticket_of_row('id');

CREATE TRIGGER summarize_ticket_again AFTER UPDATE ON public.time_cards FOR EACH ROW WHEN ((((((old.ticket_id IS DISTINCT FROM new.ticket_id) OR (old.kind IS DISTINCT FROM new.kind)) OR (old.clock_in IS DISTINCT FROM new.clock_in)) OR (old.total_hours IS DISTINCT FROM new.total_hours)) OR (old.voided_at IS DISTINCT FROM new.voided_at))) EXECUTE FUNCTION private.summarize_ticket_of_card();

CREATE TRIGGER summarize_tickets AFTER UPDATE ON public.contracts FOR EACH ROW WHEN ((old.po_number IS DISTINCT FROM new.po_number)) EXECUTE FUNCTION private.summarize_tickets_of_contract();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.ticket_summaries FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

create policy "its audience reads" on public.ticket_summaries
as permissive for select to authenticated
using (((user_id = ( SELECT auth.uid() AS uid)) AND ( SELECT private.is_active() AS is_active)));

create policy "read the photos of a repair that one can read" on storage.objects
as permissive for select to authenticated
using (((bucket_id = 'attachments'::text) AND (EXISTS ( SELECT
   FROM public.defects
  WHERE ((defects.repair_photos <> '[]'::jsonb) AND (defects.repair_photos @> jsonb_build_array(jsonb_build_object('owner_id', "left"(objects.name, 36), 'id', substr(objects.name, 38, 36)))))))));

revoke all on public.ticket_summaries from anon, authenticated;
grant select on public.ticket_summaries to authenticated;
grant select, insert, update, delete on public.ticket_summaries to service_role;

update private.synced_tables set declaration = '{"fields": {"certification_note": {"label": "The note"}}, "weight": 1, "columns": ["id", "version", "certification_note", "submission_id", "equipment_id", "part", "description", "photos", "reported_by", "reporter_name", "reported_at", "status", "certifier_name", "certified_at", "ticket_id", "found_on_ticket_id", "closed_on_ticket_id", "repair_photos", "severity", "recommendation", "rule", "check_key", "is_internal", "declined_by", "declined_on"]}'
where name = 'defects';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "tag-out", "fields": {"told": {"label": "Who Was Told"}, "level": {"label": "Status"}, "reason": {"label": "Reason"}, "is_refused": {"label": "They refuse to stop using it"}, "tag_number": {"label": "Tag Number"}, "finding_ids": {"label": "Findings"}, "equipment_id": {"label": "Crane", "references": "equipment"}}, "weight": 1, "columns": ["id", "version", "equipment_id", "level", "tag_number", "reason", "told", "is_refused", "finding_ids", "created_at", "author_name", "crane_name", "released_at", "releaser_name", "release_note", "not_released_because"], "edited_by": "field"}'
where name = 'tag_outs';

update private.synced_tables set declaration = '{"owner": "user_id", "fields": {}, "weight": 1, "columns": ["id", "version", "ticket_id", "user_id", "purchase_order", "others_minutes", "others_clocked_in", "clocked_in_since"]}'
where name = 'ticket_summaries';

reset check_function_bodies;
