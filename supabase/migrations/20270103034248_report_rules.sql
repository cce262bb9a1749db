-- Written by `npm run migration`, from supabase/sql and the declarations.
-- A function may call one that comes later in this file.
set check_function_bodies = off;

delete from private.operation_kinds where kind = 'hoist.update' and format = 1;

delete from private.operation_kinds where kind = 'hoist.create' and format = 1;

drop trigger pass_new_parts_on on public.hoists;

drop trigger check_lengths on public.hoists;

drop view private.latest_stamps;

drop view private.quickbase_due;

drop view private.number_twins;

drop view private.numbers_in_use;

drop view private.active_admins;

drop routine public.sync_fill(text,jsonb,uuid,integer);

drop routine private.publish_template(uuid,jsonb,integer);

drop routine private.pass_new_parts_on();

drop routine private.merge_cranes(uuid,uuid);

drop routine private.file_hoist_facts(public.form_submissions,uuid);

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
  -- As `sync_push` does, so that the device gives back the work that a restored server lost.
  if private.predates_restore(cursor) then
    return json_build_object('resync', true, 'server_time', private.app_now());
  end if;

  -- A device in the middle of a pass would take an empty page for its end, and delete the rows that it had not got.
  if (cursor ? 'since' and not cursor ? 'until') is not true then
    -- An error by its status. Raising one would also roll back the note of the device.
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
        array[private.update_bulletin_id(cursor)], array[1], array[message], array['error'], array[true], array[private.app_now()]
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

CREATE OR REPLACE FUNCTION private.create_submission(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  form jsonb := private.with_refs_set_aside(private.entered('form_submissions', fields))
    || jsonb_build_object('user_id', auth.uid());
  form_id uuid := row_id;
  is_new boolean := private.insert_row('form_submissions', row_id, form);
  row_version integer := private.own_row_version('form_submissions', row_id);
  given jsonb;
begin
  if not is_new then
    given := private.comparable_answers(form -> 'answers');
    if given <> (select private.comparable_answers(answers) from public.form_submissions where id = row_id) then
      form_id := private.mirrored_id(row_id::text, given::text);
      perform private.insert_row('form_submissions', form_id, form);
    end if;
  end if;
  return private.versions_read_out_of(form_id) || jsonb_build_object(row_id, row_version);
end
$function$;
revoke all on routine private.create_submission(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.create_submission(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.describe_by_latest_readings(crane uuid)
 RETURNS void
 LANGUAGE sql
 SET search_path TO ''
AS $function$
  update public.defects as finding set description = coalesce((
    select sighting ->> 'description'
    from public.inspections as inspection
    join public.form_submissions as form using (id)
    cross join jsonb_array_elements((form.template #> '{read_out, findings}') || (form.template #> '{read_out, confirmed}')) as sighting
    where inspection.equipment_id = crane and not is_amended and (inspection.id = any (finding.seen_by) or amends is not null)
      and coalesce((form.template #>> '{crane, first_id}')::uuid, form.id) = any (finding.seen_by)
      and private.current_check(sighting ->> 'check_key') = finding.check_key
    order by inspected_on desc, first_signed_at desc limit 1
  ), description)
  where equipment_id = crane and status = 'open' and is_reading
$function$;
revoke all on routine private.describe_by_latest_readings(uuid) from public, anon, authenticated;
grant execute on routine private.describe_by_latest_readings(uuid) to service_role;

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
    read_out ->> 'result', coalesce(read_out ->> 'reason', (select reason from public.inspections where id = amended.id)),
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
  perform private.fill_blanks('hoists', hoist.id, private.pick(facts -> 'values', '{medium}'), coalesce(facts -> 'replaces', '{}'))
  from jsonb_array_elements(form.template #> '{read_out, hoists}') as facts
  join public.hoists as hoist on hoist.id = private.survivor_of('hoists', (facts ->> 'id')::uuid)
  where hoist.equipment_id = crane;

  perform private.file_component_facts(form, crane, facts)
  from jsonb_array_elements(coalesce(form.template #> '{read_out, components}', private.format_2_component_facts(form))) as facts;
end
$function$;
revoke all on routine private.file_register_facts(public.form_submissions,uuid) from public, anon, authenticated;
grant execute on routine private.file_register_facts(public.form_submissions,uuid) to service_role;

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
    (select max((new_values ->> counter)::integer) from public.row_history where row_id = hoist and row_version <= base_version),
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

CREATE OR REPLACE FUNCTION private.is_current_cursor(cursor jsonb)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select cursor ->> 'oldest_app' is not distinct from private.oldest_app() $function$;
revoke all on routine private.is_current_cursor(jsonb) from public, anon, authenticated;
grant execute on routine private.is_current_cursor(jsonb) to authenticated, service_role;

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

CREATE OR REPLACE FUNCTION private.is_too_old_to_pull(cursor jsonb, device jsonb)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case
    when device <> 'null' then private.is_older_version(device ->> 'version', private.oldest_app())
    else coalesce(cursor ? 'until', false) and not private.is_current_cursor(cursor)
  end
$function$;
revoke all on routine private.is_too_old_to_pull(jsonb,jsonb) from public, anon, authenticated;
grant execute on routine private.is_too_old_to_pull(jsonb,jsonb) to authenticated, service_role;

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
    perform private.refuse('The server has no such defect.');
  elsif not private.is_active() then
    perform private.refuse('Your account has been deactivated.');
  elsif not private.has_worked_on(defect.equipment_id, auth.uid()) then
    perform private.refuse('That belongs to a site where you have had no ticket.');
  end if;
  return defect;
end
$function$;
revoke all on routine private.locked_finding(uuid) from public, anon, authenticated;
grant execute on routine private.locked_finding(uuid) to service_role;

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
      row_number() over (partition by is_amended, is_skipped, purpose order by inspected_on desc, first_signed_at desc) = 1
      or (not is_skipped and row_number() over (partition by is_amended, is_skipped order by inspected_on desc, first_signed_at desc) <= 3)
      or id in (select private.inspections_for_verdict(crane))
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
    -- As with a card, someone who was taken off the ticket meanwhile still delivers what they did.
    when target in ('part_uses', 'return_visits') then not given ? 'id'
      or (private.is_active() and (given ->> 'created_by')::uuid = auth.uid())
    when target = 'hoists' then (private.is_active() or not given ? 'id')
      and private.has_worked_on((given ->> 'equipment_id')::uuid, auth.uid())
    -- A new rope clears a crane's warning, so it is not taken from someone who has left.
    when target = 'components' then private.is_active()
      and private.has_worked_on((select equipment_id from public.hoists where id = (given ->> 'hoist_id')::uuid), auth.uid())
    when given ? 'id' then private.is_active() and private.has_worked_on((given ->> 'id')::uuid, auth.uid())
    else exists (
      select from public.sites
      where id = private.survivor_of('sites', (given ->> 'site_id')::uuid) and auth.uid() = any (visitors)
    )
  end
$function$;
revoke all on routine private.may_edit_in_field(text,jsonb) from public, anon, authenticated;
grant execute on routine private.may_edit_in_field(text,jsonb) to service_role;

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
    serial_number = case when kept.quickbase_record_id is null then coalesce(kept.serial_number, other.serial_number) else kept.serial_number end,
    capacity = coalesce(kept.capacity, other.capacity),
    capacity_unit = case when kept.capacity is null then other.capacity_unit else kept.capacity_unit end
  from public.equipment as other where kept.id = survivor and other.id = twin;
  update public.equipment set site_id = (select site_id from public.equipment where id = survivor) where merged_into = survivor;

  for pair in
    select other.id as other_id, kept.id as kept_id, private.pick(to_jsonb(other), '{capacity, medium}') as facts
    from jsonb_each_text(coalesce(same_hoists, private.likely_hoist_pairs(twin, survivor))) as named
    join public.hoists as other on other.id = private.survivor_of('hoists', named.key::uuid) and other.equipment_id = twin
    join public.hoists as kept on kept.id = private.survivor_of('hoists', named.value::uuid) and kept.equipment_id = survivor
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
revoke all on routine private.merge_cranes(uuid,uuid,jsonb) from public, anon, authenticated;
grant execute on routine private.merge_cranes(uuid,uuid,jsonb) to service_role;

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

CREATE OR REPLACE FUNCTION private.numbered_part_id(hoist uuid, kind text, number integer)
 RETURNS uuid
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select private.mirrored_id(hoist::text, kind || ' ' || number) $function$;
revoke all on routine private.numbered_part_id(uuid,text,integer) from public, anon, authenticated;
grant execute on routine private.numbered_part_id(uuid,text,integer) to service_role;

CREATE OR REPLACE FUNCTION private.oldest_app()
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select '0.3.0' $function$;
revoke all on routine private.oldest_app() from public, anon, authenticated;
grant execute on routine private.oldest_app() to authenticated, service_role;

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
    perform private.refuse('The server has no such inspection.');
  end if;

  -- Another desk, or the next inspection, may have opened it meanwhile.
  update public.defects set also_known_as = also_known_as || row_id
  where equipment_id = crane and check_key = private.current_check(given.check_key) and status = 'open' and id <> row_id;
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
    given.part, given.description, '[]', given.severity, given.recommendation, given.rule, private.current_check(given.check_key), true
  )
  on conflict (id) do nothing;
  return (select version from public.defects where id = row_id);
end
$function$;
revoke all on routine private.open_finding(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.open_finding(uuid,jsonb,integer) to service_role;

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
  -- The upgrade from format 2 raised each crane template's version, unknown to a desk that was offline.
  if given.template_version = stored.template_version and not coalesce(stored.definition ? 'format', false) then
    given.template_version := stored.template_version::integer + 1;
  end if;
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
  pass jsonb := origin || coalesce(nullif(cursor, 'null'), '{}');
  begins_pass boolean := not pass ? 'until';
  room integer := least(greatest(page_size, 1), 5000);
  changes json[] := '{}';
  source record;
  page record;
begin
  if private.predates_restore(pass) then
    return json_build_object('resync', true, 'server_time', private.app_now());
  elsif not pass @> origin or private.predates_pruning(pass) then
    -- With its epoch, the server says that it has lost nothing.
    return json_build_object('resync', true, 'server_time', private.app_now(), 'epoch', origin -> 'epoch');
  end if;

  if pass ? 'since' and not private.is_current_cursor(pass) then
    changes := changes || private.update_bulletin_removal(pass);
  end if;
  origin := origin || jsonb_build_object('oldest_app', private.oldest_app());

  -- Nothing is visible in the snapshot 1:1:, so a first pass takes every row.
  pass := jsonb_build_object('since', '1:1:', 'until', pg_current_snapshot()::text, 'step', 0) || pass || origin;

  for source in
    select * from private.pull_steps((pass ->> 'since')::pg_snapshot) where step >= (pass ->> 'step')::integer
  loop
    if source.step <> (pass ->> 'step')::integer then
      pass := (pass - array['txid', 'id']) || jsonb_build_object('step', source.step);
    end if;

    page := private.pull_rows(source.name, pass, (room - 1) / source.weight + 1);
    if page.row_count > 0 then
      changes := changes
        || json_build_object('table', source.name, 'columns', page.columns, 'lists', page.lists);
    end if;

    room := room - page.row_count * source.weight;
    if room <= 0 then
      pass := pass || page.last_key;
      exit;
    end if;
  end loop;

  return json_build_object(
    'resync', false,
    'server_time', private.app_now(),
    'oldest_app', private.oldest_app(),
    'changes', to_json(changes),
    'more', room <= 0,
    'cursor', case
      when room <= 0 then pass
      else origin || jsonb_build_object('since', pass -> 'until')
    end,
    -- Only a pass of one page leaves the device with exactly what this snapshot holds.
    'checksums', case when with_checksums and begins_pass and room > 0 then private.checksums() end
  );
end
$function$;
revoke all on routine private.pull_page(jsonb,integer,boolean) from public, anon, authenticated;
grant execute on routine private.pull_page(jsonb,integer,boolean) to authenticated, service_role;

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

CREATE OR REPLACE FUNCTION private.require_payroll_app(app_version text)
 RETURNS void
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.refuse(format(
    'Approving and issuing payroll take version %s of the app, or a later one. Update it, then look at these hours again.',
    oldest_payroll_app
  ))
  from public.company_settings
  where private.is_older_version(app_version, oldest_payroll_app)
$function$;
revoke all on routine private.require_payroll_app(text) from public, anon, authenticated;
grant execute on routine private.require_payroll_app(text) to service_role;

CREATE OR REPLACE FUNCTION private.settle_line_role()
 RETURNS trigger
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if new.role is null or (new.field_type, new.lists_equipment) is distinct from (old.field_type, old.lists_equipment) then
    new.role := new.proposed_role;
    new.waits_for_date_role := false;
  elsif (new.template_id, new.is_active, new.deleted_at) is not distinct from (old.template_id, old.is_active, old.deleted_at) then
    return new;
  end if;
  -- A line that is new, moved or brought back does not take the form's date from another.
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

CREATE OR REPLACE FUNCTION private.update_bulletin_id(cursor jsonb)
 RETURNS uuid
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$ select private.mirrored_id('update bulletin', coalesce(cursor ->> 'oldest_app', '')) $function$;
revoke all on routine private.update_bulletin_id(jsonb) from public, anon, authenticated;
grant execute on routine private.update_bulletin_id(jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.update_bulletin_removal(cursor jsonb)
 RETURNS json
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select json_build_object(
    'table', 'sync_removals',
    'columns', array['table_name', 'row_id'],
    'lists', json_build_array(array['bulletins'], array[private.update_bulletin_id(cursor)])
  )
$function$;
revoke all on routine private.update_bulletin_removal(jsonb) from public, anon, authenticated;
grant execute on routine private.update_bulletin_removal(jsonb) to authenticated, service_role;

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
    union all select part.id, part.version, part.txid from public.components as part join public.hoists on hoists.id = hoist_id
      where equipment_id in (select id from crane)
  ) as filed
  where txid = pg_current_xact_id()
$function$;
revoke all on routine private.versions_read_out_of(uuid) from public, anon, authenticated;
grant execute on routine private.versions_read_out_of(uuid) to service_role;

CREATE OR REPLACE FUNCTION private.without_format_2_parts(fields jsonb)
 RETURNS jsonb
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select fields - array(select unnest(sizes || identifier || counter) from private.format_2_columns()) $function$;
revoke all on routine private.without_format_2_parts(jsonb) from public, anon, authenticated;
grant execute on routine private.without_format_2_parts(jsonb) to service_role;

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
      (fields ->> columns.counter)::integer, private.format_2_part_number(hoist, columns.kind, columns.counter, base_version)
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
      -- An edit held only what it changed, so what it left out is the same as on the part before.
      perform private.insert_row('components', part_id, private.pick(
        private.locked_row('components', private.numbered_part_id(hoist, columns.kind, part_number - 1)),
        columns.sizes || '{identifier, unit}'::text[]
      ) || facts || jsonb_build_object(
        'hoist_id', hoist, 'kind', columns.kind, 'number', part_number,
        'fitted_on', private.working_date(private.edit_time(), auth.uid()),
        'created_at', private.edit_time(), 'created_by', auth.uid(), 'author_name', private.name_of(auth.uid())
      ));
      -- Two people may each have recorded it.
      facts := jsonb_strip_nulls(facts);
    else
      perform private.insert_row('components', part_id, jsonb_build_object('hoist_id', hoist, 'kind', columns.kind, 'number', part_number));
    end if;
    perform private.write_fields('components', part_id, facts);
    versions := versions || jsonb_build_object(part_id, private.locked_row('components', part_id) -> 'version');
  end loop;
  return versions;
end
$function$;
revoke all on routine private.write_format_2_parts(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.write_format_2_parts(uuid,jsonb,integer) to service_role;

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

CREATE OR REPLACE FUNCTION public.sync_fill(table_name text, columns jsonb, after uuid DEFAULT NULL::uuid, page_size integer DEFAULT 1000, app_version text DEFAULT NULL::text)
 RETURNS json
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  wanted text[] := array(select jsonb_array_elements_text(columns));
  sent record := private.projection(table_name, wanted);
  -- Where some columns are for the owner only, those are what makes a row heavy.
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
      from (select * from public.%I where id > $2 order by id limit $3) as t
    $query$,
    sent.aggregates,
    table_name
  )
  into page
  using
    sent.columns,
    coalesce(after, '00000000-0000-0000-0000-000000000000'),
    (least(greatest(page_size, 1), 5000) - 1) / weight + 1;
  return page;
end
$function$;
revoke all on routine public.sync_fill(text,jsonb,uuid,integer,text) from public, anon, authenticated;
grant execute on routine public.sync_fill(text,jsonb,uuid,integer,text) to authenticated, service_role;

CREATE OR REPLACE FUNCTION public.sync_pull(cursor jsonb DEFAULT NULL::jsonb, page_size integer DEFAULT 1000, device jsonb DEFAULT NULL::jsonb, with_checksums boolean DEFAULT false)
 RETURNS json
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  page json;
begin
  perform private.require_session();

  -- First, or the checksums would count a write that no page can hold until it has committed.
  if private.is_too_old_to_pull(cursor, device) then
    page := private.ask_to_update(cursor);
  else
    page := private.pull_page(cursor, page_size, with_checksums);
  end if;
  if device <> 'null' then
    perform private.note_device(device);
    if cursor ? 'since' and not private.predates_restore(cursor) then
      perform private.note_receipts((device ->> 'id')::uuid, (cursor ->> 'since')::pg_snapshot);
    end if;
  end if;
  return page;
end
$function$;
revoke all on routine public.sync_pull(jsonb,integer,jsonb,boolean) from public, anon, authenticated;
grant execute on routine public.sync_pull(jsonb,integer,jsonb,boolean) to authenticated, service_role;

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

CREATE TRIGGER audience_of_components AFTER INSERT OR DELETE ON public.hoists FOR EACH ROW EXECUTE FUNCTION private.pass_audience_on('components', 'hoist_id', 'id');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.components FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('identifier', 'Identifier', '100', 'hook_throat', 'Original Throat Opening', '30', 'hook_saddle', 'Original Saddle Depth', '30', 'rope_diameter', 'Nominal Diameter', '30', 'chain_length', 'Original Length of 11 Links', '30');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.hoists FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('name', 'Name', '100', 'capacity', 'Capacity', '30');

CREATE TRIGGER check_lengths BEFORE INSERT OR UPDATE ON public.usual_findings FOR EACH ROW WHEN ((auth.uid() IS NOT NULL)) EXECUTE FUNCTION private.check_lengths('part', 'Part', '100', 'wording', 'Wording', '300', 'recommendation', 'Recommendation', '500', 'rule', 'Rule', '200', 'rule_for', 'Rules by type of crane', '2000', 'question_keys', 'Questions', '5000');

CREATE TRIGGER guard BEFORE UPDATE ON public.components FOR EACH ROW WHEN (((old.hoist_id <> new.hoist_id) OR (old.kind <> new.kind) OR (old.number <> new.number))) EXECUTE FUNCTION private.guard_component();

CREATE TRIGGER keep_audience BEFORE INSERT OR UPDATE OF hoist_id, audience ON public.components FOR EACH ROW EXECUTE FUNCTION private.keep_audience('select unnest(people) from (select audience as people from public.hoists where id = ($1).hoist_id for share) as sources');

CREATE TRIGGER mark_recent AFTER INSERT OR UPDATE OF fitted_on ON public.components FOR EACH ROW WHEN ((new.fitted_on IS NOT NULL)) EXECUTE FUNCTION private.mark_recent_after_fitting();

CREATE TRIGGER new_audience_of_components AFTER UPDATE ON public.hoists FOR EACH ROW WHEN (((old.id IS DISTINCT FROM new.id) OR (old.audience IS DISTINCT FROM new.audience))) EXECUTE FUNCTION private.pass_audience_on('components', 'hoist_id', 'id');

CREATE TRIGGER pass_date_role_on AFTER UPDATE ON public.form_template_lines FOR EACH ROW WHEN (((old.role = 'form_date'::text) AND old.is_active AND (old.deleted_at IS NULL) AND ((NOT new.is_active) OR (new.deleted_at IS NOT NULL) OR (new.field_type IS DISTINCT FROM old.field_type) OR (new.template_id IS DISTINCT FROM old.template_id)))) EXECUTE FUNCTION private.pass_date_role_on();

CREATE TRIGGER record_deletion AFTER DELETE ON public.components FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.ticket_summaries FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_deletion AFTER DELETE ON public.usual_findings FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_history AFTER UPDATE ON public.components FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_history AFTER UPDATE ON public.usual_findings FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_leaving AFTER UPDATE ON public.components FOR EACH ROW WHEN ((NOT (new.audience @> old.audience))) EXECUTE FUNCTION private.record_leaving('audience');

CREATE TRIGGER record_leaving AFTER UPDATE ON public.ticket_summaries FOR EACH ROW WHEN (((old.user_id IS NOT NULL) AND (NOT (NOT (new.user_id IS DISTINCT FROM old.user_id))))) EXECUTE FUNCTION private.record_leaving('user_id');

CREATE TRIGGER settle_role BEFORE INSERT OR UPDATE ON public.form_template_lines FOR EACH ROW EXECUTE FUNCTION private.settle_line_role();

CREATE TRIGGER summarize_ticket AFTER INSERT ON public.time_cards FOR EACH ROW WHEN ((new.ticket_id IS NOT NULL)) EXECUTE FUNCTION private.summarize_ticket_of_card();

CREATE TRIGGER summarize_ticket AFTER INSERT OR DELETE OR UPDATE OF ticket_id, schedule_id ON public.dues FOR EACH ROW EXECUTE FUNCTION private.summarize_ticket_of_row('ticket_id');

CREATE TRIGGER summarize_ticket AFTER INSERT OR UPDATE OF ticket_id, po_number ON public.quote_answers FOR EACH ROW EXECUTE FUNCTION private.summarize_ticket_of_row('ticket_id');

CREATE TRIGGER summarize_ticket AFTER UPDATE ON public.billings FOR EACH ROW WHEN ((old.po_number IS DISTINCT FROM new.po_number)) EXECUTE FUNCTION private.summarize_ticket_of_row('id');

CREATE TRIGGER summarize_ticket AFTER UPDATE ON public.service_tickets FOR EACH ROW WHEN ((old.audience <> new.audience)) EXECUTE FUNCTION private.summarize_ticket_of_row('id');

CREATE TRIGGER summarize_ticket_again AFTER UPDATE ON public.time_cards FOR EACH ROW WHEN (((old.ticket_id IS DISTINCT FROM new.ticket_id) OR (old.kind IS DISTINCT FROM new.kind) OR (old.clock_in IS DISTINCT FROM new.clock_in) OR (old.total_hours IS DISTINCT FROM new.total_hours) OR (old.voided_at IS DISTINCT FROM new.voided_at))) EXECUTE FUNCTION private.summarize_ticket_of_card();

CREATE TRIGGER summarize_tickets AFTER UPDATE ON public.contracts FOR EACH ROW WHEN ((old.po_number IS DISTINCT FROM new.po_number)) EXECUTE FUNCTION private.summarize_tickets_of_contract();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.components FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.ticket_summaries FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.usual_findings FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

create policy "its audience reads" on public.components
as permissive for select to authenticated
using ((((audience && ARRAY[( SELECT auth.uid() AS uid), '00000000-0000-0000-0000-000000000000'::uuid]) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its audience reads" on public.ticket_summaries
as permissive for select to authenticated
using (((user_id = ( SELECT auth.uid() AS uid)) AND ( SELECT private.is_active() AS is_active)));

create policy "its audience reads" on public.usual_findings
as permissive for select to authenticated
using (( SELECT private.is_active() AS is_active));

create policy "its desks read" on public.components
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

create policy "read the photos of a repair that one can read" on storage.objects
as permissive for select to authenticated
using (((bucket_id = 'attachments'::text) AND (EXISTS ( SELECT
   FROM public.defects
  WHERE ((defects.repair_photos <> '[]'::jsonb) AND (defects.repair_photos @> jsonb_build_array(jsonb_build_object('owner_id', "left"(objects.name, 36), 'id', substr(objects.name, 38, 36)))))))));

revoke all on public.components from anon, authenticated;
grant select on public.components to authenticated;
grant select, insert, update, delete on public.components to service_role;

revoke all on public.ticket_summaries from anon, authenticated;
grant select on public.ticket_summaries to authenticated;
grant select, insert, update, delete on public.ticket_summaries to service_role;

revoke all on public.usual_findings from anon, authenticated;
grant select on public.usual_findings to authenticated;
grant select, insert, update, delete on public.usual_findings to service_role;

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "part", "fields": {"kind": {"label": "Kind"}, "unit": {"label": "Measured In"}, "number": {"label": "Earlier Parts"}, "is_void": {"label": "Entered by mistake, and never fitted"}, "same_as": {"label": "Same Part As"}, "hoist_id": {"label": "Hoist", "references": "hoists"}, "fitted_on": {"label": "Date Fitted"}, "ticket_id": {"label": "Ticket"}, "identifier": {"label": "Identifier"}, "hook_saddle": {"label": "Original Saddle Depth"}, "hook_throat": {"label": "Original Throat Opening"}, "chain_length": {"label": "Original Length of 11 Links"}, "rope_diameter": {"label": "Nominal Diameter"}}, "weight": 1, "columns": ["id", "version", "hoist_id", "kind", "number", "identifier", "unit", "hook_throat", "hook_saddle", "rope_diameter", "chain_length", "fitted_on", "ticket_id", "same_as", "is_void", "created_at", "author_name"], "edited_by": "field"}'
where name = 'components';

update private.synced_tables set declaration = '{"fields": {"certification_note": {"label": "The note"}}, "weight": 1, "columns": ["id", "version", "certification_note", "submission_id", "equipment_id", "part", "description", "photos", "reported_by", "reporter_name", "reported_at", "status", "certifier_name", "certified_at", "ticket_id", "found_on_ticket_id", "closed_on_ticket_id", "closed_by_form", "repair_photos", "reopened_note", "severity", "recommendation", "rule", "check_key", "is_internal", "declined_by", "declined_on"]}'
where name = 'defects';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "label", "is_required", "help_text", "display_order", "default_value", "option_source", "lists_equipment", "key", "quickbase_record_id", "is_active", "deleted_at", "template_id", "field_type", "role"]}'
where name = 'form_template_lines';

update private.synced_tables set declaration = '{"fields": {}, "weight": 1, "columns": ["id", "version", "key", "quickbase_record_id", "is_active", "deleted_at", "name", "template_version", "kind", "settled_kind", "chosen_as", "definition"]}'
where name = 'form_templates';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "hoist", "fields": {"name": {"label": "Name"}, "medium": {"label": "Rope or Chain"}, "capacity": {"label": "Capacity"}, "is_retired": {"label": "Removed from the crane"}, "equipment_id": {"label": "Crane", "references": "equipment"}}, "weight": 1, "columns": ["id", "version", "equipment_id", "name", "capacity", "medium", "is_retired", "merged_into"], "edited_by": "field"}'
where name = 'hoists';

update private.synced_tables set declaration = '{"fields": {}, "weight": 3, "columns": ["id", "version", "equipment_id", "ticket_id", "user_id", "inspector", "template_id", "template_name", "purpose", "inspected_on", "submitted_at", "first_signed_at", "result", "reason", "amends", "amendment_reason", "is_amended", "is_recent", "readings", "photos"]}'
where name = 'inspections';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "tag-out", "fields": {"told": {"label": "Who Was Told"}, "level": {"label": "Status"}, "reason": {"label": "Reason"}, "is_refused": {"label": "They refuse to stop using it"}, "tag_number": {"label": "Tag Number"}, "finding_ids": {"label": "Findings"}, "equipment_id": {"label": "Crane", "references": "equipment"}}, "weight": 1, "columns": ["id", "version", "equipment_id", "level", "tag_number", "reason", "told", "is_refused", "finding_ids", "created_at", "author_name", "crane_name", "released_at", "releaser_name", "release_note", "not_released_because"], "edited_by": "field"}'
where name = 'tag_outs';

update private.synced_tables set declaration = '{"owner": "user_id", "fields": {}, "weight": 1, "columns": ["id", "version", "ticket_id", "user_id", "purchase_order", "others_minutes", "others_clocked_in", "clocked_in_since"]}'
where name = 'ticket_summaries';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "usual finding", "fields": {"part": {"label": "Part"}, "rule": {"label": "Rule"}, "subject": {"label": "Found on"}, "wording": {"label": "Wording"}, "rule_for": {"label": "Rules by type of crane"}, "severity": {"label": "Severity"}, "is_retired": {"label": "Retired"}, "question_keys": {"label": "Questions"}, "recommendation": {"label": "Recommendation"}}, "weight": 1, "columns": ["id", "version", "subject", "part", "wording", "severity", "recommendation", "rule", "rule_for", "question_keys", "is_retired"], "edited_by": "office"}'
where name = 'usual_findings';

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
values ('template.make_current', 1, 'choose_current_template', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('template.set_role', 1, 'choose_line_role', NULL);

insert into private.operation_kinds (kind, format, handler, table_name)
values ('usual_finding.create', 1, 'create_row', 'usual_findings');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('usual_finding.update', 1, 'update_row', 'usual_findings');

update public.components set audience = audience;

reset check_function_bodies;
