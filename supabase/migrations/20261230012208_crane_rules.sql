-- Written by `npm run migration`, from supabase/sql and the declarations.
-- A function may call one that comes later in this file.
set check_function_bodies = off;

drop policy "its audience reads" on public.equipment;
call private.offer_again('equipment');

drop policy "its audience reads" on public.defects;
call private.offer_again('defects');

drop trigger read_out_defects on public.form_submissions;

drop view private.latest_stamps;

drop view private.quickbase_due;

drop view private.number_twins;

drop view private.numbers_in_use;

drop view private.active_admins;

drop routine public.keep_device_key(uuid,text);

drop routine private.read_out_defects();

drop routine private.create_submission(uuid,jsonb,integer);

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
    || case when defect.status = 'open' or exists (select from public.inspections where id = defect.submission_id and is_recent)
      then at_site
    end;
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
  -- QuickBase's own forms choose among all of its units.
  return (select audience from public.sites where id = unit.site_id for share)
    || case when unit.site_id is null or unit.quickbase_record_id is not null then private.everyone() end;
end
$function$;
revoke all on routine private.audience_of_equipment(public.equipment) from public, anon, authenticated;
grant execute on routine private.audience_of_equipment(public.equipment) to service_role;

CREATE OR REPLACE FUNCTION private.audience_of_inspections(inspection public.inspections)
 RETURNS uuid[]
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select inspection.user_id || case when inspection.is_recent then private.people_at(inspection.equipment_id) end
$function$;
revoke all on routine private.audience_of_inspections(public.inspections) from public, anon, authenticated;
grant execute on routine private.audience_of_inspections(public.inspections) to service_role;

CREATE OR REPLACE FUNCTION private.audience_of_reports(report public.reports)
 RETURNS uuid[]
 LANGUAGE sql
 SET search_path TO ''
AS $function$ select report.user_id || private.people_on(report.ticket_id) $function$;
revoke all on routine private.audience_of_reports(public.reports) from public, anon, authenticated;
grant execute on routine private.audience_of_reports(public.reports) to service_role;

CREATE OR REPLACE FUNCTION private.audience_of_tag_outs(tag_out public.tag_outs)
 RETURNS uuid[]
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select case when tag_out.released_at is null then array[private.everyone()] else private.people_at(tag_out.equipment_id) end
$function$;
revoke all on routine private.audience_of_tag_outs(public.tag_outs) from public, anon, authenticated;
grant execute on routine private.audience_of_tag_outs(public.tag_outs) to service_role;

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
  insert into public.sync_removals (table_name, row_id, user_id) values ('defects', row_id, auth.uid());
  return (select version from public.defects where id = defect.id);
end
$function$;
revoke all on routine private.close_finding(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.close_finding(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.confirm_finding(form public.form_submissions, crane uuid, first public.form_submissions, sighting public.defects)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  known public.defects;
begin
  select * into known from public.defects where id = private.current_defect(sighting.id) and equipment_id = crane;
  if known.status = 'open' or known.certified_at > first.submitted_at then
    perform private.see_again(known.id, first.id, sighting);
  elsif found then
    known.check_key := coalesce(known.check_key, known.id::text);
    known.photos := '[]';
    known.severity := private.graver(known.severity, sighting.severity);
    known.description := coalesce(sighting.description, known.description);
    perform private.file_finding(form, crane, first.id, known);
  end if;
end
$function$;
revoke all on routine private.confirm_finding(public.form_submissions,uuid,public.form_submissions,public.defects) from public, anon, authenticated;
grant execute on routine private.confirm_finding(public.form_submissions,uuid,public.form_submissions,public.defects) to service_role;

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
  elsif declaration ->> 'edited_by' = 'field' and not private.is_admin() then
    perform private.require_field_rights(target, entry);
    -- Its maker may be outside its audience by now, and then no pull would mention it. This is void otherwise.
    insert into public.sync_removals (table_name, row_id, user_id) values (target, row_id, auth.uid());
  else
    perform private.require_admin();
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
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.insert_row(
    'form_submissions',
    row_id,
    private.with_refs_set_aside(private.entered('form_submissions', fields)) || jsonb_build_object('user_id', auth.uid())
  );
  select private.versions_read_out_of(row_id) || jsonb_build_object(row_id, private.own_row_version('form_submissions', row_id));
$function$;
revoke all on routine private.create_submission(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.create_submission(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.current_check(check_key text)
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case
    when check_key ~ '^[0-9a-f-]{36}:' then private.survivor_of('hoists', left(check_key, 36)::uuid) || substr(check_key, 37)
    else check_key
  end
$function$;
revoke all on routine private.current_check(text) from public, anon, authenticated;
grant execute on routine private.current_check(text) to service_role;

CREATE OR REPLACE FUNCTION private.current_defect(named uuid)
 RETURNS uuid
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select coalesce((select id from public.defects where also_known_as @> array[named] limit 1), named) $function$;
revoke all on routine private.current_defect(uuid) from public, anon, authenticated;
grant execute on routine private.current_defect(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.derive_submission()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  has_sane_date boolean := private.is_sane_moment(new.submitted_at);
begin
  if not private.is_trusted_write() then
    new.unknown_refs := null;
  end if;

  new.created_at := private.app_now();
  if not has_sane_date then
    -- From a tablet it is work that was done under a dead clock, and takes the time of its arrival.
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
      || case when new.template ? 'crane' and not private.has_worked_on(new.equipment_id, new.user_id) then array['other_site'] end
  );
  return new;
end
$function$;
revoke all on routine private.derive_submission() from public, anon, authenticated;
grant execute on routine private.derive_submission() to service_role;

CREATE OR REPLACE FUNCTION private.discard_file(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  update public.submission_deliveries set
    delivered_parts = delivered_parts || ('discarded:' || (fields ->> 'file_id')::uuid),
    state = 'pending',
    next_attempt_at = private.app_now()
  where id = row_id and user_id = auth.uid() and (state <> 'delivered' or quickbase_record_id is not null)
    and not 'discarded:' || (fields ->> 'file_id')::uuid = any (delivered_parts);
  select 0;
$function$;
revoke all on routine private.discard_file(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.discard_file(uuid,jsonb,integer) to service_role;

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
    perform private.require_admin();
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

CREATE OR REPLACE FUNCTION private.everyone()
 RETURNS uuid
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select '00000000-0000-0000-0000-000000000000'::uuid $function$;
revoke all on routine private.everyone() from public, anon, authenticated;
grant execute on routine private.everyone() to service_role;

CREATE OR REPLACE FUNCTION private.file_finding(form public.form_submissions, crane uuid, first_id uuid, given public.defects)
 RETURNS void
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  own_id uuid := private.mirrored_id(first_id::text, given.check_key);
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
      private.current_check(given.check_key), given.is_reading, array[first_id]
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
  -- An amendment starts from where things stood before its first form.
  update public.defects set seen_by = array_remove(seen_by, first.id) where id = any (seen_before);
  update public.defects set
    status = 'open', certified_by = null, certifier_name = null, certified_at = null, certification_note = null,
    closed_on_ticket_id = null, closed_by_form = null
  where equipment_id = crane and closed_by_form = first.id and id <> all (corrected) and status = 'repaired';

  update public.defects set
    status = 'repaired', certified_by = form.user_id, certifier_name = private.name_of(form.user_id),
    certified_at = form.submitted_at, certification_note = 'Seen to be corrected at an inspection.',
    closed_on_ticket_id = form.ticket_id, closed_by_form = first.id
  where id = any (corrected) and equipment_id = crane and status = 'open' and private.has_worked_on(crane, form.user_id);

  perform private.file_finding(form, crane, first.id, given)
  from jsonb_populate_recordset(null::public.defects, read_out -> 'findings') as given;
  perform private.confirm_finding(form, crane, first, sighting)
  from jsonb_populate_recordset(null::public.defects, read_out -> 'confirmed') as sighting;

  update public.defects set
    status = 'no_repair_needed', certified_by = form.user_id, certifier_name = private.name_of(form.user_id),
    certified_at = form.submitted_at, certification_note = 'Withdrawn by an amendment.', closed_by_form = first.id
  where id = any (seen_before) and status = 'open' and seen_by = '{}' and check_key is not null;
  update public.defects set
    status = 'open', certified_by = null, certifier_name = null, certified_at = null, certification_note = null, closed_by_form = null
  where equipment_id = crane and closed_by_form is not null and status = 'no_repair_needed' and first.id = any (seen_by);
end
$function$;
revoke all on routine private.file_findings(public.form_submissions,uuid,public.form_submissions) from public, anon, authenticated;
grant execute on routine private.file_findings(public.form_submissions,uuid,public.form_submissions) to service_role;

CREATE OR REPLACE FUNCTION private.file_hoist_facts(form public.form_submissions, crane uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.fill_blanks(
    'hoists',
    hoist.id,
    private.pick(
      facts -> 'values',
      case when hoist.hook_changes = (facts ->> 'hook_changes')::integer then '{hook_id, hook_throat, hook_saddle}'::text[] end
        || case when hoist.rope_changes = (facts ->> 'rope_changes')::integer then '{medium, rope_id, rope_diameter, chain_length}'::text[] end
    ),
    coalesce(facts -> 'replaces', '{}')
  )
  from jsonb_array_elements(form.template #> '{read_out, hoists}') as facts
  join public.hoists as hoist on hoist.id = private.survivor_of('hoists', (facts ->> 'id')::uuid)
  where hoist.equipment_id = crane and private.has_worked_on(crane, form.user_id)
$function$;
revoke all on routine private.file_hoist_facts(public.form_submissions,uuid) from public, anon, authenticated;
grant execute on routine private.file_hoist_facts(public.form_submissions,uuid) to service_role;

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
  -- Only its ticket can be filled in later.
  update public.inspections set ticket_id = form.ticket_id where id = form.id;
  if found or crane is null then
    return;
  end if;
  -- Two inspections of one crane are filed in turn.
  perform from public.equipment where id = crane for no key update;

  select * into amended from public.form_submissions
  where id = (form.template #>> '{crane, amends}')::uuid and user_id = form.user_id;
  select * into first from public.form_submissions
  where id in ((form.template #>> '{crane, first_id}')::uuid, form.id) and user_id = form.user_id
  order by id = form.id limit 1;
  update public.inspections set is_amended = true
  where equipment_id = crane and user_id = form.user_id and amended.id in (id, amends);

  insert into public.inspections (
    id, equipment_id, ticket_id, user_id, inspector, template_id, template_name, purpose,
    inspected_on, submitted_at, first_signed_at, result, reason, amends, readings, photos
  )
  values (
    form.id, crane, form.ticket_id, form.user_id, private.name_of(form.user_id), form.template_id, form.template_name,
    form.template #>> '{crane, purpose}', form.form_date, form.submitted_at, first.submitted_at,
    read_out ->> 'result', read_out ->> 'reason', amended.id, read_out -> 'readings', read_out -> 'photos'
  );
  perform private.file_findings(form, crane, first);
  perform private.file_hoist_facts(form, crane);
  perform private.mark_recent_inspections(crane);
end
$function$;
revoke all on routine private.file_inspection(public.form_submissions) from public, anon, authenticated;
grant execute on routine private.file_inspection(public.form_submissions) to service_role;

CREATE OR REPLACE FUNCTION private.file_report(form public.form_submissions)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  insert into public.reports (id, ticket_id, user_id, number, revision, outcome, digest, submitted_at)
  select form.id, form.ticket_id, form.user_id, number, revision, outcome, digest, form.submitted_at
  from jsonb_populate_record(null::public.reports, form.template -> 'read_out')
  where form.ticket_id is not null
  on conflict (id) do update set ticket_id = excluded.ticket_id
$function$;
revoke all on routine private.file_report(public.form_submissions) from public, anon, authenticated;
grant execute on routine private.file_report(public.form_submissions) to service_role;

CREATE OR REPLACE FUNCTION private.fill_blanks(target text, row_id uuid, facts jsonb, replaceable jsonb DEFAULT '{}'::jsonb)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  select private.write_fields(target, row_id, jsonb_object_agg(key, value))
  from jsonb_each(facts), private.locked_row(target, row_id) as stored
  where stored ->> key is null or stored -> key = replaceable -> key
$function$;
revoke all on routine private.fill_blanks(text,uuid,jsonb,jsonb) from public, anon, authenticated;
grant execute on routine private.fill_blanks(text,uuid,jsonb,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.fold_findings(crane uuid)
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
      status = 'no_repair_needed', certified_by = auth.uid(), certifier_name = private.name_of(auth.uid()), certified_at = private.edit_time(),
      certification_note = 'The same as an earlier finding, which stays open.', seen_by = '{}', also_known_as = '{}'
    where id = later.id;
  end loop;
end
$function$;
revoke all on routine private.fold_findings(uuid) from public, anon, authenticated;
grant execute on routine private.fold_findings(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.follow_merge()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  return jsonb_populate_record(
    new, jsonb_build_object(tg_argv[0], private.survivor_of(tg_argv[1], (to_jsonb(new) ->> tg_argv[0])::uuid))
  );
end
$function$;
revoke all on routine private.follow_merge() from public, anon, authenticated;
grant execute on routine private.follow_merge() to service_role;

CREATE OR REPLACE FUNCTION private.graver(one text, other text)
 RETURNS text
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select severity from unnest('{safety, repair, monitor}'::text[]) as severity where severity in (one, other) limit 1 $function$;
revoke all on routine private.graver(text,text) from public, anon, authenticated;
grant execute on routine private.graver(text,text) to service_role;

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
  elsif not private.is_admin() and (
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
  if new.equipment_id <> private.survivor_of('equipment', old.equipment_id) and not private.is_office() then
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
  if not private.is_office() and private.differing_fields(to_jsonb(new), to_jsonb(old)) - array[
    case when new.status = 'completed' then 'status' end,
    case when old.site_id is null then 'site_id' end
  ] <> '{}' then
    perform private.refuse('A technician can complete a ticket, but not edit it.');
  end if;

  if new.status = 'completed' and old.status <> 'completed' and auth.uid() = old.assigned_to then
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

CREATE OR REPLACE FUNCTION private.has_worked_on(unit uuid, person uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select exists (select from private.active_admins where id = person) or exists (
    select from public.equipment
    where id = private.survivor_of('equipment', unit) and kind = 'crane' and (site_id is null or person = any (visitors))
  )
$function$;
revoke all on routine private.has_worked_on(uuid,uuid) from public, anon, authenticated;
grant execute on routine private.has_worked_on(uuid,uuid) to service_role;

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
  elsif field = 'cranes' then
    label := (
      select string_agg(unit_number, ', ') from public.equipment
      where id in (select (crane ->> 'id')::uuid from jsonb_array_elements(value::jsonb) as crane)
    );
  end if;
end
$function$;
revoke all on routine private.in_portal_terms(text,text) from public, anon, authenticated;
grant execute on routine private.in_portal_terms(text,text) to service_role;

CREATE OR REPLACE FUNCTION private.is_for_quickbase(template_key text)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select not exists (select from public.form_templates where key = template_key and quickbase_record_id is null) $function$;
revoke all on routine private.is_for_quickbase(text) from public, anon, authenticated;
grant execute on routine private.is_for_quickbase(text) to service_role;

CREATE OR REPLACE FUNCTION private.is_on_ticket(ticket uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select coalesce(auth.uid() = any (private.people_on(ticket)), false) $function$;
revoke all on routine private.is_on_ticket(uuid) from public, anon, authenticated;
grant execute on routine private.is_on_ticket(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.is_photo_at_own_site(path text)
 RETURNS boolean
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.is_active() and exists (
    select
    from public.equipment as crane,
      lateral (select jsonb_build_array(jsonb_build_object('id', substr(path, 38, 36))) as wanted, left(path, 36) as owner) as photo
    where crane.audience && array[auth.uid(), private.everyone()] and crane.kind = 'crane' and (
      (crane.photo ->> 'owner_id', crane.photo ->> 'id') = (owner, substr(path, 38, 36))
      or (crane.site_id is null or auth.uid() = any (crane.audience))
        and exists (select from public.inspections where equipment_id = crane.id and user_id::text = owner and photos @> wanted)
      or auth.uid() = any (crane.audience)
        and exists (select from public.defects where equipment_id = crane.id and reported_by::text = owner and photos @> wanted)
    )
  )
$function$;
revoke all on routine private.is_photo_at_own_site(text) from public, anon, authenticated;
grant execute on routine private.is_photo_at_own_site(text) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.link_ticket_to_site(row_id uuid, fields jsonb, base_version integer)
 RETURNS integer
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if not private.is_active() or not private.is_on_ticket(row_id) then
    perform private.refuse('This ticket is no longer assigned to you.');
  end if;
  perform private.check_fields('service_tickets', row_id, fields);
  update public.service_tickets set site_id = (fields ->> 'site_id')::uuid where id = row_id and site_id is null;
  return (select version from public.service_tickets where id = row_id);
end
$function$;
revoke all on routine private.link_ticket_to_site(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.link_ticket_to_site(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.mark_recent_inspections(crane uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  update public.inspections set is_recent = ranked.is_recent
  from (
    select id, not is_amended and (
      row_number() over (partition by is_amended, is_skipped, purpose order by inspected_on desc, first_signed_at desc) = 1
      or (not is_skipped and row_number() over (partition by is_amended, is_skipped order by inspected_on desc, first_signed_at desc) <= 3)
    ) as is_recent
    from public.inspections, lateral (select result = 'not_inspected' as is_skipped) as outcome
    where equipment_id = crane
  ) as ranked
  where inspections.id = ranked.id and inspections.is_recent <> ranked.is_recent;
  update public.defects set audience = audience where equipment_id = crane and status <> 'open';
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
    -- Nobody is stopped from saying that a crane is unsafe.
    when target = 'tag_outs' then true
    when target = 'hoists' then (private.is_active() or not given ? 'id')
      and private.has_worked_on((given ->> 'equipment_id')::uuid, auth.uid())
    when given ? 'id' then private.is_active() and private.has_worked_on((given ->> 'id')::uuid, auth.uid())
    else exists (
      select from public.sites
      where id = private.survivor_of('sites', (given ->> 'site_id')::uuid) and auth.uid() = any (visitors)
    )
  end
$function$;
revoke all on routine private.may_edit_in_field(text,jsonb) from public, anon, authenticated;
grant execute on routine private.may_edit_in_field(text,jsonb) to service_role;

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
  update public.inspections set equipment_id = survivor where equipment_id = twin;
  update public.defects set equipment_id = survivor where equipment_id = twin;
  update public.tag_outs set equipment_id = survivor where equipment_id = twin;
  perform private.fold_findings(survivor);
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
  perform private.require_admin();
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
    elsif target = 'sites' then
      update public.sites set visitors = visitors || (select visitors from public.sites where id = row_id) where id = survivor;
      update public.equipment set site_id = survivor where site_id = row_id;
      update public.jobs set site_id = survivor where site_id = row_id;
      update public.service_tickets set site_id = survivor where site_id = row_id;
    else
      perform private.merge_cranes(row_id, survivor);
    end if;
  end if;
  return private.locked_row(target, row_id) ->> 'version';
end
$function$;
revoke all on routine private.merge_twins(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.merge_twins(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.name_customer()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  new.customer_name := (select name from public.customers where id = new.customer_id);
  return new;
end
$function$;
revoke all on routine private.name_customer() from public, anon, authenticated;
grant execute on routine private.name_customer() to service_role;

CREATE OR REPLACE FUNCTION private.name_tagged_crane()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  new.crane_name := (
    select concat_ws(', ', crane.unit_number, nullif(site.customer_name, site.name), site.name)
    from public.equipment as crane left join public.sites as site on site.id = crane.site_id
    where crane.id = new.equipment_id
  );
  return new;
end
$function$;
revoke all on routine private.name_tagged_crane() from public, anon, authenticated;
grant execute on routine private.name_tagged_crane() to service_role;

CREATE OR REPLACE FUNCTION private.note_visitors()
 RETURNS trigger
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  new.visitors := array(
    select distinct person from unnest(new.visitors || new.audience || case when tg_op = 'INSERT' then auth.uid() end) as person
    where person is not null order by 1
  );
  return new;
end
$function$;
revoke all on routine private.note_visitors() from public, anon, authenticated;
grant execute on routine private.note_visitors() to service_role;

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
    coalesce(line ->> 'label', ''), coalesce(answer ->> 'description', ''),
    jsonb_path_query_array(answer, 'lax $.photos[*]'),
    form.user_id, private.name_of(form.user_id), form.submitted_at, form.settled_kind is distinct from 'inspection'
  from
    jsonb_array_elements(form.template -> 'lines') with ordinality as lines (line, asked_at),
    lateral (select form.answers -> (line ->> 'id') as answer) as given
  where answer @> '{"type": "condition", "status": "Unsatisfactory"}'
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

CREATE OR REPLACE FUNCTION private.pass_crane_audience_on()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  update public.inspections set audience = audience where equipment_id = new.id and is_recent;
  update public.defects set audience = audience where equipment_id = new.id;
  update public.tag_outs set audience = audience where equipment_id = new.id;
  update public.equipment set site_id = new.site_id where merged_into = new.id and old.site_id is distinct from new.site_id;
  return null;
end
$function$;
revoke all on routine private.pass_crane_audience_on() from public, anon, authenticated;
grant execute on routine private.pass_crane_audience_on() to service_role;

CREATE OR REPLACE FUNCTION private.pass_customer_name_on()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  update public.sites set customer_name = new.name where customer_id = new.id;
  return null;
end
$function$;
revoke all on routine private.pass_customer_name_on() from public, anon, authenticated;
grant execute on routine private.pass_customer_name_on() to service_role;

CREATE OR REPLACE FUNCTION private.pass_new_parts_on()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  update public.hoists set (hook_changes, hook_id, hook_throat, hook_saddle) = (new.hook_changes, new.hook_id, new.hook_throat, new.hook_saddle)
  where id = new.merged_into and hook_changes < new.hook_changes;
  update public.hoists set (rope_changes, medium, rope_id, rope_diameter, chain_length) = (
    new.rope_changes, new.medium, new.rope_id, new.rope_diameter, new.chain_length
  )
  where id = new.merged_into and rope_changes < new.rope_changes;
  return null;
end
$function$;
revoke all on routine private.pass_new_parts_on() from public, anon, authenticated;
grant execute on routine private.pass_new_parts_on() to service_role;

CREATE OR REPLACE FUNCTION private.pass_site_to_tickets()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  update public.service_tickets set site_id = new.site_id
  where job_id = new.id and status <> 'completed' and cranes is null and site_id is not distinct from old.site_id;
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
  update public.defects set audience = audience where ticket_id = new.id or closed_on_ticket_id = new.id;
  update public.reports set audience = audience where ticket_id = new.id;
  return null;
end
$function$;
revoke all on routine private.pass_ticket_audience_on() from public, anon, authenticated;
grant execute on routine private.pass_ticket_audience_on() to service_role;

CREATE OR REPLACE FUNCTION private.people_at(unit uuid)
 RETURNS uuid[]
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  return coalesce(
    (select array_remove(audience, private.everyone()) from public.equipment where id = unit and site_id is not null for share),
    array[private.everyone()]
  );
end
$function$;
revoke all on routine private.people_at(uuid) from public, anon, authenticated;
grant execute on routine private.people_at(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.people_on(ticket uuid)
 RETURNS uuid[]
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select array[assigned_to] from public.service_tickets where id = ticket and deleted_at is null $function$;
revoke all on routine private.people_on(uuid) from public, anon, authenticated;
grant execute on routine private.people_on(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.place_ticket()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if new.job_id is distinct from old.job_id and new.site_id is not distinct from old.site_id and new.cranes is null
    and (new.site_id is null or new.site_id = (select site_id from public.jobs where id = old.job_id))
  then
    new.site_id := (select site_id from public.jobs where id = new.job_id);
  end if;
  new.completed_at := case
    when new.status <> 'completed' then null
    when old.status <> 'completed' then private.app_now()
    else old.completed_at
  end;
  return new;
end
$function$;
revoke all on routine private.place_ticket() from public, anon, authenticated;
grant execute on routine private.place_ticket() to service_role;

CREATE OR REPLACE FUNCTION private.queue_delivery()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  insert into public.submission_deliveries (id, user_id, hold, state)
  values (
    new.id, new.user_id, case when 'user_deactivated' = any (new.flags) then 'waiting' end,
    case when private.is_for_quickbase(new.template_id) then 'pending' else 'delivered' end
  )
  on conflict (id) do update set
    state = excluded.state,
    next_attempt_at = private.app_now(),
    delivered_parts = array_remove(submission_deliveries.delivered_parts, 'header');
  return null;
end
$function$;
revoke all on routine private.queue_delivery() from public, anon, authenticated;
grant execute on routine private.queue_delivery() to service_role;

CREATE OR REPLACE FUNCTION private.read_out()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  form public.form_submissions;
begin
  select * into form from public.form_submissions where id = new.id;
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
revoke all on routine private.read_out() from public, anon, authenticated;
grant execute on routine private.read_out() to service_role;

CREATE OR REPLACE FUNCTION private.record_leaving()
 RETURNS trigger
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
declare
  before jsonb := to_jsonb(old) -> tg_argv[0];
begin
  insert into public.sync_removals (table_name, row_id, user_id)
  select tg_table_name, old.id, nullif((person #>> '{}')::uuid, private.everyone())
  from jsonb_path_query(before, 'lax $[*]') as person
  where jsonb_typeof(before) <> 'array' or not (to_jsonb(new) -> tg_argv[0]) @> person;
  return null;
end
$function$;
revoke all on routine private.record_leaving() from public, anon, authenticated;
grant execute on routine private.record_leaving() to service_role;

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
    perform private.refuse('The server has no such tag-out.');
  elsif not private.has_worked_on(tag_out.equipment_id, auth.uid()) then
    perform private.refuse('That belongs to a site where you have had no ticket.');
  elsif (length(trim(fields ->> 'release_note')) between 1 and 1000) is not true then
    perform private.refuse('Say how the crane was tested.');
  end if;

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
      -- So that the same words a second time still reach the releaser's tablet.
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
  perform private.write_fields(
    'service_tickets',
    old_id,
    private.pick(later, private.quickbase_fields('service_tickets') || '{quickbase_record_id,assigned_to}'::text[])
      || jsonb_build_object('deleted_at', null)
      || case when earlier ->> 'status' = 'completed' then '{"status": "completed"}'::jsonb else '{}' end
  );
  perform private.save_copy('service_tickets', private.locked_row('service_tickets', old_id), theirs);

  perform private.fill_blanks('service_tickets', old_id, private.pick(later, '{site_id, cranes}'));
  update public.time_cards set ticket_id = old_id where ticket_id = new_id;
  update public.form_submissions set ticket_id = old_id where ticket_id = new_id;
  update public.defects set ticket_id = old_id where ticket_id = new_id;
end
$function$;
revoke all on routine private.relink_ticket(uuid,uuid) from public, anon, authenticated;
grant execute on routine private.relink_ticket(uuid,uuid) to service_role;

CREATE OR REPLACE FUNCTION private.require_field_rights(target text, given jsonb)
 RETURNS void
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.refuse('That belongs to a site where you have had no ticket.')
  where not private.is_admin() and private.may_edit_in_field(target, given) is not true
$function$;
revoke all on routine private.require_field_rights(text,jsonb) from public, anon, authenticated;
grant execute on routine private.require_field_rights(text,jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.see_again(finding_id uuid, first_id uuid, sighting public.defects)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  update public.defects set
    (severity, description, recommendation) = (sighting.severity, sighting.description, sighting.recommendation)
  where id = finding_id and status = 'open' and private.graver(severity, sighting.severity) is distinct from severity;
  update public.defects set seen_by = seen_by || first_id where id = finding_id;
$function$;
revoke all on routine private.see_again(uuid,uuid,public.defects) from public, anon, authenticated;
grant execute on routine private.see_again(uuid,uuid,public.defects) to service_role;

CREATE OR REPLACE FUNCTION private.sees_history_of(crane uuid)
 RETURNS boolean
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
  select private.is_admin() or (private.is_active() and exists (
    select from public.equipment where id = crane and (site_id is null or auth.uid() = any (audience))
  ))
$function$;
revoke all on routine private.sees_history_of(uuid) from public, anon, authenticated;
grant execute on routine private.sees_history_of(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.survivor_of(target text, named uuid)
 RETURNS uuid
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  survivor uuid;
begin
  execute format('select merged_into from public.%I where id = $1', target) into survivor using named;
  return coalesce(survivor, named);
end
$function$;
revoke all on routine private.survivor_of(text,uuid) from public, anon, authenticated;
grant execute on routine private.survivor_of(text,uuid) to service_role;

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
    perform private.refuse('The server has no such time card of yours.');
  end if;

  -- Through the row type, so that two spellings of one instant compare as equal.
  edit := private.entered('time_cards', fields) - 'time_zone';
  edit := private.pick(to_jsonb(jsonb_populate_record(card, edit)), private.keys_of(edit));
  merged := private.merge_edit('time_cards', to_jsonb(card) || coalesce(case when private.has_left(auth.uid()) then card.held_edit end, '{}'), edit, base_version, '[
    ["clock_in", "clock_out", "break_minutes", "work_date"], ["voided_at", "void_reason"]
  ]');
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
      || jsonb_build_object('flags', private.with_flags(card.flags, array[case when merged.clashed then 'conflict' end]))
  );
  return (select version from public.time_cards where id = row_id);
end
$function$;
revoke all on routine private.update_time_card(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.update_time_card(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.versions_read_out_of(form_id uuid)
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
  ) as filed
  where txid = pg_current_xact_id()
$function$;
revoke all on routine private.versions_read_out_of(uuid) from public, anon, authenticated;
grant execute on routine private.versions_read_out_of(uuid) to service_role;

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
  if not private.has_left(auth.uid()) or card.clock_out is null or 'unaccepted' = any (card.flags) then
    return edit;
  end if;
  -- A second edit may take the first back.
  return edit - of_pay || jsonb_build_object(
    'held_edit', case when private.differing_fields(asked, to_jsonb(card)) <> '{}' then asked end
  );
end
$function$;
revoke all on routine private.with_pay_held_back(public.time_cards,jsonb) from public, anon, authenticated;
grant execute on routine private.with_pay_held_back(public.time_cards,jsonb) to service_role;

CREATE OR REPLACE FUNCTION public.crane_history(crane uuid)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if not private.sees_history_of(crane) then
    raise insufficient_privilege using message = 'That crane is at none of your sites.';
  end if;
  return jsonb_build_object(
    'inspections', array(
      select to_jsonb(t) - 'audience' from public.inspections as t where equipment_id = crane order by inspected_on desc, first_signed_at desc
    ),
    'findings', array(select to_jsonb(t) - 'audience' from public.defects as t where equipment_id = crane order by reported_at desc),
    'tag_outs', array(select to_jsonb(t) - 'audience' from public.tag_outs as t where equipment_id = crane order by created_at desc)
  );
end
$function$;
revoke all on routine public.crane_history(uuid) from public, anon, authenticated;
grant execute on routine public.crane_history(uuid) to authenticated, service_role;

CREATE OR REPLACE FUNCTION public.find_sites(search text)
 RETURNS jsonb
 LANGUAGE plpgsql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  if not private.is_active() then
    raise insufficient_privilege;
  end if;
  return (
    select coalesce(jsonb_agg(site), '[]') from (
      select id, name, address, customer_name from public.sites
      where not is_retired and merged_into is null and not exists (
        select from regexp_split_to_table(lower(left(search, 200)), '[\s,]+') as word
        where strpos(lower(concat_ws(' ', customer_name, name, address)), word) = 0
      )
      order by customer_name, name
      limit 50
    ) as site
  );
end
$function$;
revoke all on routine public.find_sites(text) from public, anon, authenticated;
grant execute on routine public.find_sites(text) to authenticated, service_role;

CREATE OR REPLACE FUNCTION public.keep_device_key(device_id uuid, key text, owner_id uuid DEFAULT NULL::uuid)
 RETURNS void
 LANGUAGE plpgsql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
begin
  perform private.require_session();
  if (select count(*) from private.device_keys where given_by = auth.uid()) >= 1000 then
    perform private.refuse('An account can have at most 1,000 keys.');
  end if;
  insert into private.device_keys (user_id, fingerprint, device_id, key, given_by)
  select coalesce(owner_id, auth.uid()), encode(sha256(convert_to(key, 'UTF8')), 'hex'), device_id, key, auth.uid()
  where owner_id is null or private.is_active()
  on conflict do nothing;
end
$function$;
revoke all on routine public.keep_device_key(uuid,text,uuid) from public, anon, authenticated;
grant execute on routine public.keep_device_key(uuid,text,uuid) to authenticated, service_role;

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

CREATE OR REPLACE FUNCTION public.quickbase_note_parts(submission_id uuid, record_id integer, parts text[])
 RETURNS void
 LANGUAGE sql
 SECURITY DEFINER
 SET search_path TO ''
AS $function$
  update public.submission_deliveries
  set delivered_parts = delivered_parts || parts, quickbase_record_id = record_id,
    -- Tries are counted from the last that got anywhere.
    attempts = case when parts <@ delivered_parts then attempts else least(attempts, 1) end
  where id = submission_id
$function$;
revoke all on routine public.quickbase_note_parts(uuid,integer,text[]) from public, anon, authenticated;
grant execute on routine public.quickbase_note_parts(uuid,integer,text[]) to service_role;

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
      select from public.form_submissions where equipment_id in (select id from public.equipment where quickbase_record_id is not null)
    )),
    ('templates', exists (
      select from public.form_submissions where template_id in (select key from public.form_templates where quickbase_record_id is not null)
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
    and not exists (select from public.reports where id = form_id and auth.uid() = any (audience) and private.is_active())
    and not private.is_admin()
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
 SELECT 'service_tickets'::text AS name,
    ( SELECT service_tickets.txid
           FROM public.service_tickets
          ORDER BY service_tickets.txid DESC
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

CREATE TRIGGER audience_of_equipment AFTER UPDATE ON public.sites FOR EACH ROW WHEN ((old.audience <> new.audience)) EXECUTE FUNCTION private.pass_audience_on('equipment', 'site_id', 'id');

CREATE TRIGGER audience_of_hoists AFTER INSERT OR DELETE ON public.equipment FOR EACH ROW EXECUTE FUNCTION private.pass_audience_on('hoists', 'equipment_id', 'id');

CREATE TRIGGER audience_of_sites AFTER INSERT OR DELETE ON public.service_tickets FOR EACH ROW EXECUTE FUNCTION private.pass_audience_on('sites', 'id', 'site_id');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.customers FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('name', 'Customer', '500', 'bill_to', 'Bill-to Address', '1000', 'contacts', 'Contacts', '2000');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.equipment FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('unit_number', 'Crane Number', '100', 'name', 'Description', '500', 'bay', 'Bay', '200', 'make', 'Make', '200', 'model', 'Model', '200', 'serial_number', 'Serial Number', '200', 'capacity', 'Capacity', '30', 'span', 'Span', '100', 'service_class', 'Service Class', '100');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.hoists FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('name', 'Name', '100', 'capacity', 'Capacity', '30', 'hook_id', 'Hook Identifier', '100', 'hook_throat', 'First Throat Opening (in)', '30', 'hook_saddle', 'First Saddle Depth (in)', '30', 'rope_id', 'Rope or Chain Identifier', '100', 'rope_diameter', 'First Rope Diameter (in)', '30', 'chain_length', 'First Length of 11 Links (in)', '30');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.sites FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('name', 'Site', '500', 'address', 'Address', '500', 'contact_name', 'Contact', '200', 'contact_phone', 'Phone', '50', 'access_notes', 'Access', '2000', 'ppe_notes', 'Protective Equipment', '2000');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.tag_outs FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('tag_number', 'Tag Number', '100', 'reason', 'Reason', '1000', 'told', 'Who Was Told', '200');

CREATE TRIGGER follow_merge BEFORE INSERT ON public.inspections FOR EACH ROW EXECUTE FUNCTION private.follow_merge('equipment_id', 'equipment');

CREATE TRIGGER follow_merge BEFORE INSERT ON public.tag_outs FOR EACH ROW EXECUTE FUNCTION private.follow_merge('equipment_id', 'equipment');

CREATE TRIGGER follow_merge BEFORE INSERT OR UPDATE OF customer_id ON public.sites FOR EACH ROW EXECUTE FUNCTION private.follow_merge('customer_id', 'customers');

CREATE TRIGGER follow_merge BEFORE INSERT OR UPDATE OF equipment_id ON public.defects FOR EACH ROW WHEN ((new.equipment_id IS NOT NULL)) EXECUTE FUNCTION private.follow_merge('equipment_id', 'equipment');

CREATE TRIGGER follow_merge BEFORE INSERT OR UPDATE OF equipment_id ON public.hoists FOR EACH ROW EXECUTE FUNCTION private.follow_merge('equipment_id', 'equipment');

CREATE TRIGGER follow_merge BEFORE INSERT OR UPDATE OF site_id ON public.equipment FOR EACH ROW WHEN ((new.site_id IS NOT NULL)) EXECUTE FUNCTION private.follow_merge('site_id', 'sites');

CREATE TRIGGER follow_merge BEFORE INSERT OR UPDATE OF site_id ON public.jobs FOR EACH ROW WHEN ((new.site_id IS NOT NULL)) EXECUTE FUNCTION private.follow_merge('site_id', 'sites');

CREATE TRIGGER follow_merge BEFORE INSERT OR UPDATE OF site_id ON public.service_tickets FOR EACH ROW WHEN ((new.site_id IS NOT NULL)) EXECUTE FUNCTION private.follow_merge('site_id', 'sites');

CREATE TRIGGER guard BEFORE INSERT OR UPDATE ON public.equipment FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.guard_equipment();

CREATE TRIGGER guard BEFORE UPDATE OF equipment_id ON public.hoists FOR EACH ROW EXECUTE FUNCTION private.guard_hoist();

CREATE TRIGGER keep_audience BEFORE INSERT OR UPDATE OF equipment_id, audience ON public.hoists FOR EACH ROW EXECUTE FUNCTION private.keep_audience('select unnest(people) from (select audience as people from public.equipment where id = ($1).equipment_id for share) as sources');

CREATE TRIGGER keep_audience BEFORE INSERT OR UPDATE OF id, audience ON public.sites FOR EACH ROW EXECUTE FUNCTION private.keep_audience('select unnest(people) from (select (case when status <> ''completed'' or completed_at > private.app_now() - interval ''14 days'' then (case when true and deleted_at is null then array[assigned_to] end) end) as people from public.service_tickets where site_id = ($1).id) as sources');

CREATE TRIGGER keep_audience BEFORE INSERT OR UPDATE ON public.defects FOR EACH ROW EXECUTE FUNCTION private.keep_audience('select unnest(private.audience_of_defects($1))');

CREATE TRIGGER keep_audience BEFORE INSERT OR UPDATE ON public.equipment FOR EACH ROW EXECUTE FUNCTION private.keep_audience('select unnest(private.audience_of_equipment($1))');

CREATE TRIGGER keep_audience BEFORE INSERT OR UPDATE ON public.inspections FOR EACH ROW EXECUTE FUNCTION private.keep_audience('select unnest(private.audience_of_inspections($1))');

CREATE TRIGGER keep_audience BEFORE INSERT OR UPDATE ON public.reports FOR EACH ROW EXECUTE FUNCTION private.keep_audience('select unnest(private.audience_of_reports($1))');

CREATE TRIGGER keep_audience BEFORE INSERT OR UPDATE ON public.tag_outs FOR EACH ROW EXECUTE FUNCTION private.keep_audience('select unnest(private.audience_of_tag_outs($1))');

CREATE TRIGGER name_crane BEFORE INSERT OR UPDATE ON public.tag_outs FOR EACH ROW EXECUTE FUNCTION private.name_tagged_crane();

CREATE TRIGGER name_customer BEFORE INSERT OR UPDATE OF customer_id, customer_name ON public.sites FOR EACH ROW EXECUTE FUNCTION private.name_customer();

CREATE TRIGGER new_audience_of_hoists AFTER UPDATE ON public.equipment FOR EACH ROW WHEN (((old.id IS DISTINCT FROM new.id) OR (old.audience IS DISTINCT FROM new.audience))) EXECUTE FUNCTION private.pass_audience_on('hoists', 'equipment_id', 'id');

CREATE TRIGGER new_audience_of_sites AFTER UPDATE ON public.service_tickets FOR EACH ROW WHEN (((old.site_id IS DISTINCT FROM new.site_id) OR (
        CASE
            WHEN ((old.status <> 'completed'::text) OR (old.completed_at > (private.app_now() - '14 days'::interval))) THEN
            CASE
                WHEN (true AND (old.deleted_at IS NULL)) THEN ARRAY[old.assigned_to]
                ELSE NULL::uuid[]
            END
            ELSE NULL::uuid[]
        END IS DISTINCT FROM
        CASE
            WHEN ((new.status <> 'completed'::text) OR (new.completed_at > (private.app_now() - '14 days'::interval))) THEN
            CASE
                WHEN (true AND (new.deleted_at IS NULL)) THEN ARRAY[new.assigned_to]
                ELSE NULL::uuid[]
            END
            ELSE NULL::uuid[]
        END))) EXECUTE FUNCTION private.pass_audience_on('sites', 'id', 'site_id');

CREATE TRIGGER note_visitors BEFORE INSERT OR UPDATE ON public.equipment FOR EACH ROW EXECUTE FUNCTION private.note_visitors();

CREATE TRIGGER note_visitors BEFORE INSERT OR UPDATE ON public.sites FOR EACH ROW EXECUTE FUNCTION private.note_visitors();

CREATE TRIGGER pass_audience_on AFTER UPDATE ON public.equipment FOR EACH ROW WHEN (((old.audience <> new.audience) OR (old.site_id IS DISTINCT FROM new.site_id) OR (old.unit_number IS DISTINCT FROM new.unit_number) OR (old.name IS DISTINCT FROM new.name))) EXECUTE FUNCTION private.pass_crane_audience_on();

CREATE TRIGGER pass_audience_on AFTER UPDATE ON public.service_tickets FOR EACH ROW WHEN (((old.assigned_to IS DISTINCT FROM new.assigned_to) OR (old.deleted_at IS DISTINCT FROM new.deleted_at))) EXECUTE FUNCTION private.pass_ticket_audience_on();

CREATE TRIGGER pass_name_on AFTER UPDATE OF name ON public.customers FOR EACH ROW EXECUTE FUNCTION private.pass_customer_name_on();

CREATE TRIGGER pass_new_parts_on AFTER UPDATE ON public.hoists FOR EACH ROW WHEN ((new.merged_into IS NOT NULL)) EXECUTE FUNCTION private.pass_new_parts_on();

CREATE TRIGGER pass_site_on AFTER UPDATE ON public.jobs FOR EACH ROW WHEN ((old.site_id IS DISTINCT FROM new.site_id)) EXECUTE FUNCTION private.pass_site_to_tickets();

CREATE TRIGGER place BEFORE INSERT OR UPDATE ON public.service_tickets FOR EACH ROW EXECUTE FUNCTION private.place_ticket();

CREATE TRIGGER read_out AFTER INSERT OR UPDATE OF equipment_id, ticket_id, settled_kind ON public.form_submissions FOR EACH ROW EXECUTE FUNCTION private.read_out();

CREATE TRIGGER read_out AFTER UPDATE ON public.submission_deliveries FOR EACH ROW WHEN (((old.hold IS NOT NULL) AND (new.hold IS NULL))) EXECUTE FUNCTION private.read_out();

CREATE TRIGGER record_deletion AFTER DELETE ON public.customers FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.hoists FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.inspections FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.reports FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.sites FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.tag_outs FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_history AFTER UPDATE ON public.customers FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_history AFTER UPDATE ON public.equipment FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_history AFTER UPDATE ON public.hoists FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_history AFTER UPDATE ON public.sites FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_leaving AFTER UPDATE ON public.defects FOR EACH ROW WHEN ((NOT (new.audience @> old.audience))) EXECUTE FUNCTION private.record_leaving('audience');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.equipment FOR EACH ROW WHEN ((NOT (new.audience @> old.audience))) EXECUTE FUNCTION private.record_leaving('audience');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.hoists FOR EACH ROW WHEN ((NOT (new.audience @> old.audience))) EXECUTE FUNCTION private.record_leaving('audience');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.inspections FOR EACH ROW WHEN ((NOT (new.audience @> old.audience))) EXECUTE FUNCTION private.record_leaving('audience');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.reports FOR EACH ROW WHEN ((NOT (new.audience @> old.audience))) EXECUTE FUNCTION private.record_leaving('audience');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.sites FOR EACH ROW WHEN ((NOT (new.audience @> old.audience))) EXECUTE FUNCTION private.record_leaving('audience');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.tag_outs FOR EACH ROW WHEN ((NOT (new.audience @> old.audience))) EXECUTE FUNCTION private.record_leaving('audience');

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.customers FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.hoists FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.inspections FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.reports FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.sites FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.tag_outs FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

create policy "its audience reads" on public.customers
as permissive for select to authenticated
using (( SELECT private.is_admin() AS is_admin));

create policy "its audience reads" on public.defects
as permissive for select to authenticated
using ((((audience && ARRAY[( SELECT auth.uid() AS uid), '00000000-0000-0000-0000-000000000000'::uuid]) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.equipment
as permissive for select to authenticated
using ((((audience && ARRAY[( SELECT auth.uid() AS uid), '00000000-0000-0000-0000-000000000000'::uuid]) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.hoists
as permissive for select to authenticated
using ((((audience && ARRAY[( SELECT auth.uid() AS uid), '00000000-0000-0000-0000-000000000000'::uuid]) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.inspections
as permissive for select to authenticated
using ((((audience && ARRAY[( SELECT auth.uid() AS uid), '00000000-0000-0000-0000-000000000000'::uuid]) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.reports
as permissive for select to authenticated
using ((((audience && ARRAY[( SELECT auth.uid() AS uid), '00000000-0000-0000-0000-000000000000'::uuid]) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.sites
as permissive for select to authenticated
using ((((audience && ARRAY[( SELECT auth.uid() AS uid), '00000000-0000-0000-0000-000000000000'::uuid]) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.tag_outs
as permissive for select to authenticated
using ((((audience && ARRAY[( SELECT auth.uid() AS uid), '00000000-0000-0000-0000-000000000000'::uuid]) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "read the photos of the cranes that one works on" on storage.objects
as permissive for select to authenticated
using (((bucket_id = 'attachments'::text) AND private.is_photo_at_own_site(name)));

revoke all on public.customers from anon, authenticated;
grant select on public.customers to authenticated;
grant select, insert, update, delete on public.customers to service_role;

revoke all on public.hoists from anon, authenticated;
grant select on public.hoists to authenticated;
grant select, insert, update, delete on public.hoists to service_role;

revoke all on public.inspections from anon, authenticated;
grant select on public.inspections to authenticated;
grant select, insert, update, delete on public.inspections to service_role;

revoke all on public.reports from anon, authenticated;
grant select on public.reports to authenticated;
grant select, insert, update, delete on public.reports to service_role;

revoke all on public.sites from anon, authenticated;
grant select on public.sites to authenticated;
grant select, insert, update, delete on public.sites to service_role;

revoke all on public.tag_outs from anon, authenticated;
grant select on public.tag_outs to authenticated;
grant select, insert, update, delete on public.tag_outs to service_role;

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "company_name", "company_address", "logo", "auto_activate", "rounding_minutes", "deduct_breaks", "workweek_start", "pay_rules", "oldest_payroll_app", "suggest_provider", "suggest_url", "reverse_provider", "reverse_url", "quickbase_minutes", "quickbase_mapping", "quickbase_state"]}'
where name = 'company_settings';

update private.synced_tables set declaration = '{"noun": "customer", "fields": {"name": {"label": "Customer"}, "bill_to": {"label": "Bill-to Address"}, "contacts": {"label": "Contacts"}, "needs_po": {"label": "Needs a purchase order"}, "is_retired": {"label": "Retired"}}, "weight": 1, "columns": ["id", "version", "name", "needs_po", "bill_to", "contacts", "is_retired", "merged_into"], "edited_by": "office"}'
where name = 'customers';

update private.synced_tables set declaration = '{"fields": {"certification_note": {"label": "The note"}}, "weight": 1, "columns": ["id", "version", "certification_note", "submission_id", "equipment_id", "part", "description", "photos", "reported_by", "reporter_name", "reported_at", "status", "certifier_name", "certified_at", "ticket_id", "found_on_ticket_id", "closed_on_ticket_id", "severity", "recommendation", "rule", "check_key", "is_internal"]}'
where name = 'defects';

update private.synced_tables set declaration = '{"noun": "crane", "fields": {"bay": {"label": "Bay"}, "kind": {"label": "Kind"}, "make": {"label": "Make"}, "name": {"label": "Description"}, "span": {"label": "Span"}, "model": {"label": "Model"}, "photo": {"label": "Photo"}, "site_id": {"label": "Site", "references": "sites"}, "capacity": {"label": "Capacity"}, "is_active": {"label": "Active"}, "crane_type": {"label": "Type"}, "unit_number": {"label": "Crane Number"}, "capacity_unit": {"label": "Capacity Unit"}, "serial_number": {"label": "Serial Number"}, "service_class": {"label": "Service Class"}, "service_state": {"label": "Use"}}, "weight": 1, "columns": ["id", "version", "site_id", "unit_number", "name", "bay", "crane_type", "make", "model", "serial_number", "capacity", "capacity_unit", "span", "service_class", "service_state", "photo", "kind", "is_active", "quickbase_record_id", "deleted_at", "merged_into"], "edited_by": "field"}'
where name = 'equipment';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "key", "quickbase_record_id", "is_active", "deleted_at", "name", "template_version", "kind", "settled_kind", "definition"]}'
where name = 'form_templates';

update private.synced_tables set declaration = '{"noun": "hoist", "fields": {"name": {"label": "Name"}, "medium": {"label": "Rope or Chain"}, "hook_id": {"label": "Hook Identifier"}, "rope_id": {"label": "Rope or Chain Identifier"}, "capacity": {"label": "Capacity"}, "is_retired": {"label": "Removed from the crane"}, "hook_saddle": {"label": "First Saddle Depth (in)"}, "hook_throat": {"label": "First Throat Opening (in)"}, "chain_length": {"label": "First Length of 11 Links (in)"}, "equipment_id": {"label": "Crane", "references": "equipment"}, "hook_changes": {"label": "Hooks Replaced"}, "rope_changes": {"label": "Ropes Replaced"}, "rope_diameter": {"label": "First Rope Diameter (in)"}}, "weight": 1, "columns": ["id", "version", "equipment_id", "name", "capacity", "medium", "hook_id", "hook_throat", "hook_saddle", "rope_id", "rope_diameter", "chain_length", "hook_changes", "rope_changes", "is_retired", "merged_into"], "edited_by": "field"}'
where name = 'hoists';

update private.synced_tables set declaration = '{"fields": {}, "weight": 3, "columns": ["id", "version", "equipment_id", "ticket_id", "user_id", "inspector", "template_id", "template_name", "purpose", "inspected_on", "submitted_at", "first_signed_at", "result", "reason", "amends", "is_amended", "readings", "photos"]}'
where name = 'inspections';

update private.synced_tables set declaration = '{"noun": "job", "fields": {"site_id": {"label": "Registered Site", "references": "sites"}, "job_name": {"label": "Job Name"}, "job_type": {"label": "Job Type"}, "job_number": {"label": "Job Number", "unique": true}, "job_status": {"label": "Job Status"}, "customer_name": {"label": "Customer"}, "site_location": {"label": "Site Location"}, "units_assigned": {"label": "Units Assigned"}}, "weight": 1, "columns": ["id", "version", "job_number", "job_name", "customer_name", "site_location", "job_status", "job_type", "units_assigned", "site_id", "quickbase_record_id", "deleted_at"], "edited_by": "office"}'
where name = 'jobs';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "ticket_id", "user_id", "number", "revision", "outcome", "digest", "submitted_at"]}'
where name = 'reports';

update private.synced_tables set declaration = '{"noun": "ticket", "owner": "assigned_to", "fields": {"title": {"label": "Title"}, "cranes": {"label": "Cranes"}, "job_id": {"label": "Job", "references": "jobs"}, "status": {"label": "Status"}, "site_id": {"label": "Registered Site", "references": "sites"}, "due_date": {"label": "Due Date"}, "priority": {"label": "Priority"}, "site_name": {"label": "Site"}, "assigned_to": {"label": "Technician", "references": "profiles"}, "description": {"label": "Description"}, "ticket_number": {"label": "Ticket Number", "unique": true}, "equipment_name": {"label": "Equipment"}}, "weight": 1, "columns": ["id", "version", "ticket_number", "title", "description", "priority", "status", "site_name", "equipment_name", "due_date", "assigned_to", "job_id", "site_id", "cranes", "assigned_employee_id", "dispatched_at", "taken_from", "created_at", "deleted_at"], "edited_by": "office"}'
where name = 'service_tickets';

update private.synced_tables set declaration = '{"noun": "site", "fields": {"name": {"label": "Site"}, "address": {"label": "Address"}, "ppe_notes": {"label": "Protective Equipment"}, "time_zone": {"label": "Time Zone"}, "is_retired": {"label": "Retired"}, "customer_id": {"label": "Customer", "references": "customers"}, "access_notes": {"label": "Access"}, "contact_name": {"label": "Contact"}, "contact_phone": {"label": "Phone"}}, "weight": 1, "columns": ["id", "version", "customer_id", "name", "address", "time_zone", "contact_name", "contact_phone", "access_notes", "ppe_notes", "is_retired", "customer_name", "merged_into"], "edited_by": "office"}'
where name = 'sites';

update private.synced_tables set declaration = '{"noun": "tag-out", "fields": {"told": {"label": "Who Was Told"}, "level": {"label": "Status"}, "reason": {"label": "Reason"}, "is_refused": {"label": "They refuse to stop using it"}, "tag_number": {"label": "Tag Number"}, "equipment_id": {"label": "Crane", "references": "equipment"}}, "weight": 1, "columns": ["id", "version", "equipment_id", "level", "tag_number", "reason", "told", "is_refused", "created_at", "author_name", "crane_name", "released_at", "releaser_name", "release_note", "not_released_because"], "edited_by": "field"}'
where name = 'tag_outs';

insert into private.operation_kinds (kind, format, handler, table_name)
values ('crane.create', 1, 'create_row', 'equipment');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('crane.update', 1, 'update_row', 'equipment');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('customer.create', 1, 'create_row', 'customers');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('customer.update', 1, 'update_row', 'customers');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('defect.close', 1, 'close_finding', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('hoist.create', 1, 'create_row', 'hoists');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('hoist.update', 1, 'update_row', 'hoists');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('site.create', 1, 'create_row', 'sites');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('site.update', 1, 'update_row', 'sites');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('tag_out.create', 1, 'create_row', 'tag_outs');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('tag_out.release', 1, 'release_tag_out', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('ticket.link_site', 1, 'link_ticket_to_site', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('twins.merge', 1, 'merge_twins', NULL);

update public.hoists set audience = audience;

update public.sites set audience = audience;

update public.defects set audience = audience;

update public.equipment set audience = audience;

update public.inspections set audience = audience;

update public.reports set audience = audience;

update public.tag_outs set audience = audience;

reset check_function_bodies;
