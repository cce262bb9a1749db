-- Hooks, ropes and chains were columns and counters on their hoist. Each becomes a row.

create table public.components (
  id uuid primary key,
  hoist_id uuid not null references public.hoists,
  kind text not null check (kind in ('hook', 'rope_or_chain')),
  number integer not null default 0 check (number >= 0),
  identifier text,
  unit text check (unit in ('in', 'mm')),
  hook_throat public.measure,
  hook_saddle public.measure,
  rope_diameter public.measure,
  chain_length public.measure,
  fitted_on date,
  ticket_id uuid,
  same_as uuid,
  is_void boolean not null default false,
  created_at timestamptz,
  created_by uuid references public.profiles,
  author_name text,
  audience uuid[] not null default '{}'
);
create index on public.components (hoist_id);
call private.sync_table('components');

create temporary table kinds (kind, counter, identifier, sizes) as values
  ('hook', 'hook_changes', 'hook_id', '{hook_throat, hook_saddle}'::text[]),
  ('rope_or_chain', 'rope_changes', 'rope_id', '{rope_diameter, chain_length}');

-- Each edit of a hoist that raised one of its counters.
create temporary table replacements as
select
  history.row_id as hoist_id, kind, row_version, operation_id, changed_by, edited_at,
  (old_values ->> counter)::integer as from_number, (new_values ->> counter)::integer as to_number
from public.row_history as history join kinds on new_values ? counter
where table_name = 'hoists' and outcome = 'applied';

create temporary table parts as
select
  hoist.id as hoist_id, hoist.audience, coalesce(hoist.merged_into, hoist.id) as survivor, kinds.*, number,
  fitting.edited_at, fitting.changed_by, fitting.operation_id,
  -- The hoist's columns as they were just before this part was replaced.
  to_jsonb(hoist) || coalesce((
    select jsonb_object_agg(key, value order by row_version desc)
    from public.row_history, jsonb_each(old_values)
    where row_id = hoist.id and outcome = 'applied' and row_version >= (
      select min(row_version) from replacements
      where hoist_id = hoist.id and kind = kinds.kind and to_number > number
    )
  ), '{}') as facts
from public.hoists as hoist
cross join kinds
cross join generate_series(0, (to_jsonb(hoist) ->> counter)::integer) as number
left join lateral (
  select * from replacements
  where hoist_id = hoist.id and kind = kinds.kind and number between from_number + 1 and to_number
  order by row_version desc limit 1
) as fitting on true;

-- A merge copied a twin's replacement to the hoist that stayed. That was one event, on the twin's day.
update parts set (edited_at, changed_by) = (twin.edited_at, twin.changed_by)
from parts as twin
where twin.survivor = parts.hoist_id and twin.hoist_id <> parts.hoist_id
  and (twin.kind, twin.number) = (parts.kind, parts.number) and twin.edited_at <= parts.edited_at
  and exists (select from public.row_history where operation_id = parts.operation_id and row_id = twin.hoist_id);

-- A part's first reading was copied into the register. That is no original size: it follows from the readings.
create temporary table first_readings as
select distinct
  coalesce(hoist.merged_into, hoist.id) as survivor, kind, (facts ->> counter)::integer as number, size,
  facts -> 'values' -> size as value
from public.inspections
join public.form_submissions as form using (id)
cross join jsonb_array_elements(form.template #> '{read_out, hoists}') as facts
join public.hoists as hoist on hoist.id = (facts ->> 'id')::uuid
cross join kinds
cross join unnest(sizes) as size
where facts -> 'values' ? size;
create index on first_readings (survivor);

update parts set facts = facts - array(
  select size from first_readings as reading
  where (reading.survivor, reading.kind, reading.number) = (parts.survivor, parts.kind, parts.number)
    and reading.value = facts -> size
);

insert into public.components (
  id, hoist_id, kind, number, identifier, unit, hook_throat, hook_saddle, rope_diameter, chain_length,
  fitted_on, created_at, created_by, author_name, audience
)
select
  private.mirrored_id(hoist_id::text, kind || ' ' || number), hoist_id, kind, number, facts ->> identifier,
  case when jsonb_strip_nulls(original) <> '{}' then 'in' end,
  original ->> 'hook_throat', original ->> 'hook_saddle', original ->> 'rope_diameter', original ->> 'chain_length',
  private.working_date(edited_at, changed_by), edited_at, changed_by,
  case when changed_by is not null then private.name_of(changed_by) end, audience
from parts, private.pick(facts, sizes) as original;

drop table kinds, replacements, parts, first_readings;

alter table public.hoists
  drop column hook_id,
  drop column hook_throat,
  drop column hook_saddle,
  drop column hook_changes,
  drop column rope_id,
  drop column rope_diameter,
  drop column chain_length,
  drop column rope_changes;

-- An amendment's reason was stored over the reason why a crane was not inspected.
alter table public.inspections add column amendment_reason text;
update public.inspections set
  amendment_reason = reason,
  reason = (
    select first.reason from public.form_submissions as form
    join public.inspections as first on first.id = (form.template #>> '{crane, first_id}')::uuid
    where form.id = inspections.id and first.result = 'not_inspected'
  )
where amends is not null;

-- The limits that come with the app have changed, and so has each crane template that has them.
update public.form_templates set template_version = (template_version::integer + 1)::text
where quickbase_record_id is null and (
  definition ->> 'purpose' is not null
  or key in (
    'c0000000-0000-8000-8000-000000000001', 'c0000000-0000-8000-8000-000000000002', 'c0000000-0000-8000-8000-000000000003'
  )
);
