-- Opens a defect for each Unsatisfactory answer and each failed reading on a form.
-- The app has this rule too, as `reportedDefects`. forms-agreement.test.ts checks that they agree.
create function private.open_defects(form public.form_submissions) returns void
language plpgsql set search_path = ''
as $$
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
$$;

create function private.record_reviews(form public.form_submissions) returns void
language plpgsql set search_path = ''
as $$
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
$$;

create function private.is_in_recent_inspection(defect public.defects) returns boolean
language plpgsql stable set search_path = ''
as $$
begin
  return exists (
    select from public.inspections
    where equipment_id = defect.equipment_id and is_recent
      and (id = defect.submission_id or submitted_at between defect.reported_at and defect.certified_at)
  );
end
$$;

-- A tablet keeps a current defect however old it is. A truck's repair is current until a driver has reviewed it.
create function private.is_current_defect(defect public.defects) returns boolean
language plpgsql stable set search_path = ''
as $$
begin
  return defect.status = 'open' or private.is_in_recent_inspection(defect) or (
    exists (select from public.equipment where id = defect.equipment_id and kind = 'truck')
    and not exists (select from public.defect_reviews where defect_id = defect.id and status = defect.status)
  );
end
$$;

create function private.mark_current_defect() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  new.is_current := private.is_current_defect(new);
  return new;
end
$$;

create trigger mark_current before update on public.defects
for each row execute function private.mark_current_defect();

create function private.audience_of_defects(defect public.defects) returns uuid[]
language plpgsql set search_path = ''
as $$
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
$$;

create trigger follow_merge before insert or update of equipment_id on public.defects
for each row when (new.equipment_id is not null) execute function private.follow_merge('equipment_id', 'equipment');

create function private.current_defect(named uuid) returns uuid
language sql stable set search_path = ''
as $$ select coalesce((select id from public.defects where also_known_as @> array[named] limit 1), named) $$;

create function private.locked_finding(row_id uuid) returns public.defects
language plpgsql set search_path = ''
as $$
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
$$;

-- If two people each mark a finding as repaired, the first note is kept.
create function private.close_finding(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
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
$$;

-- For a crane's finding that was marked as repaired by mistake. A reading can have only one open finding.
create function private.reopen_finding(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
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
$$;

create function private.locked_defect(row_id uuid) returns public.defects
language plpgsql set search_path = ''
as $$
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
$$;

-- A certification is final, because drivers sign to say that they have read it.
create function private.certify_defect(row_id uuid, fields jsonb, base_version integer)
returns integer
language plpgsql set search_path = ''
as $$
declare
  defect public.defects := private.locked_defect(row_id);
begin
  if defect.status <> 'open' then
    perform private.refuse(format('%s has already certified this defect.', defect.certifier_name));
  elsif fields ->> 'status' = 'open' then
    perform private.refuse('Say whether the defect was repaired.');
  end if;

  update public.defects set
    status = fields ->> 'status',
    certification_note = fields ->> 'certification_note',
    certified_by = auth.uid(),
    certifier_name = private.name_of(auth.uid()),
    certified_at = private.edit_time()
  where id = row_id
  returning * into defect;
  return defect.version;
end
$$;

create function private.link_defect(row_id uuid, fields jsonb, base_version integer)
returns integer
language sql set search_path = ''
as $$
  select private.locked_defect(row_id);
  update public.defects set ticket_id = (fields ->> 'ticket_id')::uuid where id = row_id returning version;
$$;

-- The row policies of both tables apply inside this one, so only active users pass it.
create policy "read the photos of a defect that one is sent to repair" on storage.objects
for select to authenticated
using (
  bucket_id = 'attachments'
  and regexp_replace(name, '-small$', '') in (
    select defect.reported_by || '/' || (photo ->> 'id')
    from public.service_tickets as ticket
    join public.defects as defect on defect.ticket_id = ticket.id,
      jsonb_array_elements(defect.photos) as photo
    where ticket.audience && array[(select auth.uid())]
  )
);

create policy "read the photos of a repair that one can read" on storage.objects
for select to authenticated
using (
  bucket_id = 'attachments'
  and exists (
    select from public.defects
    where repair_photos <> '[]' and repair_photos @> jsonb_build_array(
      jsonb_build_object('owner_id', left(name, 36), 'id', substr(name, 38, 36))
    )
  )
);

insert into private.operation_kinds (kind, format, handler) values
  ('defect.certify', 1, 'certify_defect'),
  ('defect.close', 1, 'close_finding'),
  ('defect.reopen', 1, 'reopen_finding'),
  ('defect.link', 1, 'link_defect');
