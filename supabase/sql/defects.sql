-- Defects and their reviews are read out of submitted forms, so neither can arrive without its form.

-- The twin of `reportedDefects` in src/shared/defects/reported.ts. A test holds the two together.
create function private.open_defects(form public.form_submissions) returns void
language plpgsql set search_path = ''
as $$
begin
  insert into public.defects as stored (
    id, submission_id, equipment_id, found_on_ticket_id,
    part, description, photos, reported_by, reporter_name, reported_at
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
    form.user_id, private.name_of(form.user_id), form.submitted_at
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
    photos = excluded.photos;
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
end
$$;

create function private.read_out_defects() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.open_defects(new);
  perform private.record_reviews(new);
  return null;
end
$$;

-- On an update too, because a form's unit, ticket and kind can each be filled in late.
create trigger read_out_defects
after insert or update of equipment_id, ticket_id, settled_kind on public.form_submissions
for each row execute function private.read_out_defects();

create function private.locked_defect(row_id uuid) returns public.defects
language plpgsql set search_path = ''
as $$
declare
  defect public.defects;
begin
  perform private.require_admin();
  select * into defect from public.defects where id = row_id for update;
  if not found then
    perform private.refuse('The server has no such defect.');
  end if;
  return defect;
end
$$;

-- A certification is final: drivers sign for what it says.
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

-- The row policies of both tables hold in here, so this is for active users only.
create policy "read the photos of a defect that one is sent to repair" on storage.objects
for select to authenticated
using (
  bucket_id = 'attachments'
  and regexp_replace(name, '-small$', '') in (
    select defect.reported_by || '/' || (photo ->> 'id')
    from public.service_tickets as ticket
    join public.defects as defect on defect.ticket_id = ticket.id,
      jsonb_array_elements(defect.photos) as photo
    where ticket.assigned_to = (select auth.uid()) and ticket.deleted_at is null
  )
);

insert into private.operation_kinds (kind, format, handler) values
  ('defect.certify', 1, 'certify_defect'),
  ('defect.link', 1, 'link_defect');
