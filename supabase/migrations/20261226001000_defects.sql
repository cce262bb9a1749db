-- Defects and their reviews are read out of submitted forms, so neither can arrive without its form.
create table public.defects (
  id uuid primary key,
  submission_id uuid not null references public.form_submissions,
  equipment_id uuid references public.equipment,
  part text not null,
  description text not null,
  photos jsonb not null,
  reported_by uuid not null references public.profiles,
  reporter_name text not null,
  reported_at timestamptz not null,
  status text not null default 'open' check (status in ('open', 'repaired', 'no_repair_needed')),
  certified_by uuid references public.profiles,
  certifier_name text,
  certified_at timestamptz,
  certification_note text,
  -- No foreign key: after a restore, the ticket may come back later than this link.
  ticket_id uuid
);
alter table public.defects enable row level security;
call private.sync_table('defects');

create table public.defect_reviews (
  id uuid primary key,
  -- No foreign key: the form that reported it may still be on another tablet.
  defect_id uuid not null,
  submission_id uuid not null references public.form_submissions,
  -- The status that the driver was shown.
  status text not null,
  reviewer_name text not null,
  reviewed_at timestamptz not null
);
alter table public.defect_reviews enable row level security;
call private.sync_table('defect_reviews');

create policy "active users read" on public.defects
for select to authenticated using ((select private.is_active()));

create policy "active users read" on public.defect_reviews
for select to authenticated using ((select private.is_active()));

-- The twin of `defectsIn` in src/main/features/defects/unsent-forms.ts. A test holds the two together.
create function private.open_defects(form public.form_submissions) returns void
language plpgsql set search_path = ''
as $$
begin
  insert into public.defects (
    id, submission_id, equipment_id, part, description, photos, reported_by, reporter_name, reported_at
  )
  select distinct on (1)
    private.mirrored_id(form.id::text, line ->> 'id'), form.id, form.equipment_id,
    coalesce(line ->> 'label', ''), coalesce(answer ->> 'description', ''),
    jsonb_path_query_array(answer, 'lax $.photos[*]') || jsonb_path_query_array(
      form.answers,
      'lax $.* ? (@."type" == "file" && @.media_type starts with "image/")'
    ),
    form.user_id, private.name_of(form.user_id), form.submitted_at
  from
    jsonb_array_elements(form.template -> 'lines') as line,
    lateral (select form.answers -> (line ->> 'id') as answer) as given
  where answer @> '{"type": "condition", "status": "Unsatisfactory"}'
    -- An inspection that names no unit still needs a look. A safety analysis is about a site.
    and (form.equipment_id is not null or form.template_kind <> 'jsa')
  on conflict (id) do update set equipment_id = excluded.equipment_id;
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
    and not exists (select from public.defects where id = shown.id and equipment_id <> form.equipment_id)
  on conflict (id) do nothing;
end
$$;

select private.open_defects(form_submissions) from public.form_submissions;

create function private.read_out_defects() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.open_defects(new);
  perform private.record_reviews(new);
  return null;
end
$$;

-- On an update too, because a form's unit can be linked late.
create trigger read_out_defects after insert or update of equipment_id on public.form_submissions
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

insert into private.operation_kinds (kind, format, handler) values
  ('defect.certify', 1, 'certify_defect'),
  ('defect.link', 1, 'link_defect');
