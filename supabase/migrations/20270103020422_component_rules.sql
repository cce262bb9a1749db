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

drop routine private.pass_new_parts_on();

drop routine private.merge_cranes(uuid,uuid);

drop routine private.file_hoist_facts(public.form_submissions,uuid);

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
      reading ->> 'baseline' is not null and reading ->> 'value' ~ '[1-9]' as can_be_baseline,
      array(select sign(inspected_on - fitted_on) from fittings order by fitted_on) as between_fittings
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
    when target = 'components' then (private.is_active() or not given ? 'id')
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

CREATE OR REPLACE FUNCTION private.numbered_part_id(hoist uuid, kind text, number integer)
 RETURNS uuid
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$ select private.mirrored_id(hoist::text, kind || ' ' || number) $function$;
revoke all on routine private.numbered_part_id(uuid,text,integer) from public, anon, authenticated;
grant execute on routine private.numbered_part_id(uuid,text,integer) to service_role;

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

CREATE TRIGGER guard BEFORE UPDATE ON public.components FOR EACH ROW WHEN (((old.hoist_id <> new.hoist_id) OR (old.kind <> new.kind) OR (old.number <> new.number))) EXECUTE FUNCTION private.guard_component();

CREATE TRIGGER keep_audience BEFORE INSERT OR UPDATE OF hoist_id, audience ON public.components FOR EACH ROW EXECUTE FUNCTION private.keep_audience('select unnest(people) from (select audience as people from public.hoists where id = ($1).hoist_id for share) as sources');

CREATE TRIGGER mark_recent AFTER INSERT OR UPDATE OF fitted_on ON public.components FOR EACH ROW WHEN ((new.fitted_on IS NOT NULL)) EXECUTE FUNCTION private.mark_recent_after_fitting();

CREATE TRIGGER new_audience_of_components AFTER UPDATE ON public.hoists FOR EACH ROW WHEN (((old.id IS DISTINCT FROM new.id) OR (old.audience IS DISTINCT FROM new.audience))) EXECUTE FUNCTION private.pass_audience_on('components', 'hoist_id', 'id');

CREATE TRIGGER record_deletion AFTER DELETE ON public.components FOR EACH ROW EXECUTE FUNCTION private.record_removal();

CREATE TRIGGER record_history AFTER UPDATE ON public.components FOR EACH ROW WHEN ((old.version <> new.version)) EXECUTE FUNCTION private.record_history();

CREATE TRIGGER record_leaving AFTER UPDATE ON public.components FOR EACH ROW WHEN ((NOT (new.audience @> old.audience))) EXECUTE FUNCTION private.record_leaving('audience');

CREATE TRIGGER zz_stamp BEFORE INSERT OR UPDATE ON public.components FOR EACH ROW EXECUTE FUNCTION private.stamp_row();

create policy "its audience reads" on public.components
as permissive for select to authenticated
using ((((audience && ARRAY[( SELECT auth.uid() AS uid), '00000000-0000-0000-0000-000000000000'::uuid]) AND ( SELECT private.is_active() AS is_active)) OR ( SELECT private.is_admin() AS is_admin)));

create policy "its desks read" on public.components
as permissive for select to authenticated
using (( SELECT private.has_desk(VARIADIC ARRAY['dispatch'::text]) AS has_desk));

revoke all on public.components from anon, authenticated;
grant select on public.components to authenticated;
grant select, insert, update, delete on public.components to service_role;

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "part", "fields": {"kind": {"label": "Kind"}, "unit": {"label": "Measured In"}, "number": {"label": "Earlier Parts"}, "is_void": {"label": "Entered by mistake, and never fitted"}, "same_as": {"label": "Same Part As"}, "hoist_id": {"label": "Hoist", "references": "hoists"}, "fitted_on": {"label": "Date Fitted"}, "ticket_id": {"label": "Ticket"}, "identifier": {"label": "Identifier"}, "hook_saddle": {"label": "Original Saddle Depth"}, "hook_throat": {"label": "Original Throat Opening"}, "chain_length": {"label": "Original Length of 11 Links"}, "rope_diameter": {"label": "Nominal Diameter"}}, "weight": 1, "columns": ["id", "version", "hoist_id", "kind", "number", "identifier", "unit", "hook_throat", "hook_saddle", "rope_diameter", "chain_length", "fitted_on", "ticket_id", "same_as", "is_void", "created_at", "author_name"], "edited_by": "field"}'
where name = 'components';

update private.synced_tables set declaration = '{"desk": "dispatch", "noun": "hoist", "fields": {"name": {"label": "Name"}, "medium": {"label": "Rope or Chain"}, "capacity": {"label": "Capacity"}, "is_retired": {"label": "Removed from the crane"}, "equipment_id": {"label": "Crane", "references": "equipment"}}, "weight": 1, "columns": ["id", "version", "equipment_id", "name", "capacity", "medium", "is_retired", "merged_into"], "edited_by": "field"}'
where name = 'hoists';

update private.synced_tables set declaration = '{"fields": {}, "weight": 3, "columns": ["id", "version", "equipment_id", "ticket_id", "user_id", "inspector", "template_id", "template_name", "purpose", "inspected_on", "submitted_at", "first_signed_at", "result", "reason", "amends", "amendment_reason", "is_amended", "is_recent", "readings", "photos"]}'
where name = 'inspections';

insert into private.operation_kinds (kind, format, handler, table_name)
values ('component.create', 1, 'create_row', 'components');

insert into private.operation_kinds (kind, format, handler, table_name)
values ('component.update', 1, 'update_row', 'components');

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

update public.components set audience = audience;

reset check_function_bodies;
