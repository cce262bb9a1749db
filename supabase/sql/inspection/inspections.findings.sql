-- A finding stays open while some inspection still reports it, until someone closes it.
-- `seen_by` lists those inspections. An inspection and its amendments share one id there: that of the first form.

create function private.more_severe(one text, other text) returns text
language sql immutable set search_path = ''
as $$
  select severity from unnest('{safety, repair, monitor}'::text[]) as severity where severity in (one, other) limit 1
$$;

-- The key of a hoist's check starts with the hoist's id. This updates the key if the hoist has been merged.
create function private.current_check(check_key text) returns text
language sql stable set search_path = ''
as $$
  select case
    when check_key ~ '^[0-9a-f-]{36}:'
      then private.survivor_of('hoists', left(check_key, 36)::uuid) || substr(check_key, 37)
    else check_key
  end
$$;

-- Records that another inspection reports the finding. The description comes from the more severe report.
create function private.see_again(finding_id uuid, first_id uuid, sighting public.defects) returns void
language sql set search_path = ''
as $$
  update public.defects set
    (severity, description, recommendation) = (sighting.severity, sighting.description, sighting.recommendation)
  where id = finding_id and status = 'open'
    and private.more_severe(severity, sighting.severity) is distinct from severity;
  update public.defects set seen_by = seen_by || first_id where id = finding_id;
$$;

-- A finding's id is derived from the first form and the check, or from the closed finding that has come back.
-- So an amendment updates the finding, and does not create a second one.
create function private.file_finding(form public.form_submissions, crane uuid, first_id uuid, given public.defects)
returns void
language plpgsql set search_path = ''
as $$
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
$$;

-- For "Still present". If the finding was closed before the inspection and the tablet did not know, the fault
-- has come back, and is filed as a new finding.
create function private.confirm_finding(
  form public.form_submissions, crane uuid, first public.form_submissions, sighting public.defects, seen_before uuid[]
) returns void
language plpgsql set search_path = ''
as $$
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
$$;

-- The app has this rule too, as `findingRows`. findings-agreement.test.ts checks that they agree.
create function private.file_findings(form public.form_submissions, crane uuid, first public.form_submissions)
returns void
language plpgsql set search_path = ''
as $$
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
$$;

-- A reading's open finding describes the latest measurement.
create function private.describe_by_latest_readings(crane uuid) returns void
language sql set search_path = ''
as $$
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
$$;

-- For a reading that passed when it was signed, but fails against the baseline that is known now.
create function private.open_finding(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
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
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('finding.open', 1, 'open_finding');

-- Two merged cranes may each have an open finding for the same reading. The earlier one stays open, with the
-- higher of the two severities.
create function private.merge_duplicate_findings(crane uuid) returns void
language plpgsql set search_path = ''
as $$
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
$$;
