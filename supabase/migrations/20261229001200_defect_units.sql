-- A form can name several units. `equipment_id` is the first, and these are the rest, if any.
alter table public.form_submissions add column other_units uuid[];

alter table public.defects
  -- The ticket of the form that reported it. `ticket_id` is the ticket for its repair.
  add column found_on_ticket_id uuid,
  -- After a restore, a unit may come back later than the form that names it.
  drop constraint defects_equipment_id_fkey;
create index on public.defects (ticket_id) where ticket_id is not null;

-- The twin of `namedUnits` in src/shared/forms/units.ts. `place` is that of the line that names it.
create function private.named_units(form public.form_submissions) returns table (place bigint, unit uuid)
language sql immutable set search_path = ''
as $$
  select place, (answer ->> 'equipment_id')::uuid
  from
    jsonb_array_elements(form.template -> 'lines') with ordinality as lines (line, place),
    lateral (select form.answers -> (line ->> 'id') as answer) as given
  where answer ->> 'type' = 'reference'
    and answer ->> 'equipment_id' ~* '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
$$;

create function private.other_units_of(form public.form_submissions) returns uuid[]
language sql immutable set search_path = ''
as $$
  select array_agg(unit order by place)
  from (select unit, min(place) as place from private.named_units(form) group by unit order by 2 offset 1) as later
$$;

create function private.derive_other_units() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  new.other_units := private.other_units_of(new);
  return new;
end
$$;

create trigger derive_other_units before insert on public.form_submissions
for each row execute function private.derive_other_units();

-- The twin of `reportedDefects` in src/shared/defects/reported.ts. A test holds the two together.
create or replace function private.open_defects(form public.form_submissions) returns void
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

create or replace function private.record_reviews(form public.form_submissions) returns void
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

-- On an update too, because a form's unit, ticket and kind can each be filled in late.
create or replace trigger read_out_defects
after insert or update of equipment_id, ticket_id, settled_kind on public.form_submissions
for each row execute function private.read_out_defects();

alter table public.form_submissions disable trigger user;
update public.form_submissions as form set other_units = private.other_units_of(form)
where private.other_units_of(form) is not null;
alter table public.form_submissions enable trigger user;

-- Opens the defects that were passed over, and mends the unit and photos of the rest.
select private.open_defects(form) from public.form_submissions as form
where answers @? '$.* ? (@.status == "Unsatisfactory")';

-- The row policies of both tables hold in here, so this is for active users only.
create policy "read the photos of a defect that one is sent to repair" on storage.objects
for select to authenticated
using (
  bucket_id = 'attachments'
  and name in (
    select defect.reported_by || '/' || (photo ->> 'id')
    from public.service_tickets as ticket
    join public.defects as defect on defect.ticket_id = ticket.id,
      jsonb_array_elements(defect.photos) as photo
    where ticket.assigned_to = (select auth.uid()) and ticket.deleted_at is null
  )
);

revoke all on all routines in schema private from public;
grant execute on all routines in schema private to service_role;
