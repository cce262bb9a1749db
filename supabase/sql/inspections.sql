-- A crane's inspection is a submitted form. Its `read_out` says what it found, and is filed here.

create function private.audience_of_inspections(inspection public.inspections) returns uuid[]
language sql set search_path = ''
as $$
  select inspection.user_id || case when inspection.is_recent then private.people_at(inspection.equipment_id) end
$$;

create trigger follow_merge before insert on public.inspections
for each row execute function private.follow_merge('equipment_id', 'equipment');

-- The last three, and the last of each purpose, which may have readings that those lack.
create function private.mark_recent_inspections(crane uuid) returns void
language sql set search_path = ''
as $$
  update public.inspections set is_recent = ranked.is_recent
  from (
    select id, not is_amended and (
      row_number() over (partition by is_amended, is_skipped, purpose order by inspected_on desc, submitted_at desc) = 1
      or (not is_skipped and row_number() over (partition by is_amended, is_skipped order by inspected_on desc, submitted_at desc) <= 3)
    ) as is_recent
    from public.inspections, lateral (select result = 'not_inspected' as is_skipped) as outcome
    where equipment_id = crane
  ) as ranked
  where inspections.id = ranked.id and inspections.is_recent <> ranked.is_recent;
  update public.defects set audience = audience where equipment_id = crane and status <> 'open';
$$;

-- Its findings take their ids from `first_id`, so an amendment mends them and makes no twins.
create function private.file_findings(form public.form_submissions, crane uuid, first_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  finding jsonb;
  finding_id uuid;
  found_ids uuid[] := '{}';
  corrected uuid[] := array(
    select private.current_defect(named::uuid) from jsonb_array_elements_text(form.template #> '{read_out, corrected}') as named
  );
begin
  update public.defects set
    status = 'open', certified_by = null, certifier_name = null, certified_at = null, certification_note = null,
    closed_on_ticket_id = null, closed_by_form = null
  where equipment_id = crane and closed_by_form = first_id and id <> all (corrected);

  update public.defects set
    status = 'repaired', certified_by = form.user_id, certifier_name = private.name_of(form.user_id),
    certified_at = form.submitted_at, certification_note = 'Seen to be corrected at an inspection.',
    closed_on_ticket_id = form.ticket_id, closed_by_form = first_id
  where id = any (corrected) and equipment_id = crane and status = 'open' and private.has_worked_on(crane, form.user_id);

  for finding in select jsonb_array_elements(form.template #> '{read_out, findings}') loop
    finding_id := private.mirrored_id(first_id::text, finding ->> 'check_key');
    found_ids := found_ids || finding_id;
    -- A reading can fail in only one way, so an open finding of it that this tablet had not heard of is the same.
    update public.defects set also_known_as = also_known_as || finding_id
    where (finding ->> 'is_reading')::boolean and equipment_id = crane and check_key = finding ->> 'check_key'
      and status = 'open' and severity = finding ->> 'severity' and not exists (select from public.defects where id = finding_id);
    continue when found;

    insert into public.defects (
      id, submission_id, equipment_id, found_on_ticket_id, reported_by, reporter_name, reported_at,
      part, description, photos, severity, recommendation, rule, check_key
    )
    select finding_id, form.id, crane, form.ticket_id, form.user_id, private.name_of(form.user_id), form.submitted_at,
      part, description, photos, severity, recommendation, rule, check_key
    from jsonb_populate_record(null::public.defects, finding)
    on conflict (id) do update set (submission_id, description, photos, severity, recommendation, rule) = (
      excluded.submission_id, excluded.description, excluded.photos, excluded.severity, excluded.recommendation, excluded.rule
    );
  end loop;

  update public.defects set
    status = 'no_repair_needed', certified_by = form.user_id, certifier_name = private.name_of(form.user_id),
    certified_at = form.submitted_at, certification_note = 'Withdrawn by an amendment.', closed_by_form = first_id
  where equipment_id = crane and status = 'open' and id = private.mirrored_id(first_id::text, check_key) and id <> all (found_ids);
end
$$;

-- The register takes what it lacks, unless the hook or rope has been replaced since.
create function private.file_hoist_facts(form public.form_submissions, crane uuid, earlier jsonb) returns void
language sql set search_path = ''
as $$
  select private.fill_blanks(
    'hoists',
    hoist.id,
    private.pick(
      facts -> 'values',
      case when hoist.hook_changes = (facts ->> 'hook_changes')::integer then '{hook_id, hook_throat, hook_saddle}'::text[] end
        || case when hoist.rope_changes = (facts ->> 'rope_changes')::integer then '{medium, rope_id, rope_diameter, chain_length}'::text[] end
    ),
    -- An amendment can mend a first reading.
    coalesce((
      select private.pick(before -> 'values', '{hook_throat, hook_saddle, rope_diameter, chain_length}')
      from jsonb_array_elements(earlier #> '{read_out, hoists}') as before where before -> 'id' = facts -> 'id'
    ), '{}')
  )
  from jsonb_array_elements(form.template #> '{read_out, hoists}') as facts
  join public.hoists as hoist on hoist.id = private.survivor_of('hoists', (facts ->> 'id')::uuid)
  where hoist.equipment_id = crane and private.has_worked_on(crane, form.user_id)
$$;

create function private.file_inspection(form public.form_submissions) returns void
language plpgsql set search_path = ''
as $$
declare
  crane uuid := private.survivor_of('equipment', form.equipment_id);
  read_out jsonb := form.template -> 'read_out';
  amended public.form_submissions;
  first_id uuid;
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
  first_id := coalesce(
    (select id from public.form_submissions where id = (form.template #>> '{crane, first_id}')::uuid and user_id = form.user_id),
    form.id
  );
  update public.inspections set is_amended = true
  where equipment_id = crane and user_id = form.user_id and amended.id in (id, amends);

  insert into public.inspections (
    id, equipment_id, ticket_id, user_id, inspector, template_id, template_name, purpose,
    inspected_on, submitted_at, result, reason, amends, readings, photos
  )
  values (
    form.id, crane, form.ticket_id, form.user_id, private.name_of(form.user_id), form.template_id, form.template_name,
    form.template #>> '{crane, purpose}', form.form_date, form.submitted_at,
    read_out ->> 'result', read_out ->> 'reason', amended.id, read_out -> 'readings', read_out -> 'photos'
  );
  perform private.file_findings(form, crane, first_id);
  perform private.file_hoist_facts(form, crane, amended.template);
  perform private.mark_recent_inspections(crane);
end
$$;

-- Of a form that has just been stored, so that its tablet keeps the rows that it showed meanwhile.
create function private.versions_read_out_of(form_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  with crane as (select equipment_id as id from public.inspections where id = form_id)
  select coalesce(jsonb_object_agg(id, version), '{}') from (
    select id, version, txid from public.inspections where equipment_id in (select id from crane)
    union all select id, version, txid from public.defects where equipment_id in (select id from crane)
    union all select id, version, txid from public.hoists where equipment_id in (select id from crane)
  ) as filed
  where txid = pg_current_xact_id()
$$;

create function private.sees_history_of(crane uuid) returns boolean
language sql stable security definer set search_path = ''
as $$
  select private.is_admin() or (private.is_active() and exists (
    select from public.equipment where id = crane and (site_id is null or auth.uid() = any (audience))
  ))
$$;

-- What a tablet does not keep.
create function public.crane_history(crane uuid) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  if not private.sees_history_of(crane) then
    raise insufficient_privilege using message = 'That crane is at none of your sites.';
  end if;
  return jsonb_build_object(
    'inspections', array(
      select to_jsonb(t) - 'audience' from public.inspections as t where equipment_id = crane order by inspected_on desc, submitted_at desc
    ),
    'findings', array(select to_jsonb(t) - 'audience' from public.defects as t where equipment_id = crane order by reported_at desc),
    'tag_outs', array(select to_jsonb(t) - 'audience' from public.tag_outs as t where equipment_id = crane order by created_at desc)
  );
end
$$;

-- An inspection or a report in whole, whoever made it.
create function public.shared_form(form_id uuid) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  if not exists (select from public.inspections where id = form_id and private.sees_history_of(equipment_id))
    and not exists (select from public.reports where id = form_id and auth.uid() = any (audience) and private.is_active())
    and not private.is_admin()
  then
    raise insufficient_privilege using message = 'That form is of none of your sites.';
  end if;
  return (select jsonb_build_object('template', template, 'answers', answers) from public.form_submissions where id = form_id);
end
$$;

create function private.is_photo_at_own_site(path text) returns boolean
language sql stable security definer set search_path = ''
as $$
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
$$;

create policy "read the photos of the cranes that one works on" on storage.objects
for select to authenticated
using (bucket_id = 'attachments' and private.is_photo_at_own_site(name));

grant execute on function public.crane_history, public.shared_form, private.is_photo_at_own_site to authenticated;
