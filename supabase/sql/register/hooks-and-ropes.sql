-- Hooks, ropes and chains. Which one is on a hoist, and its baseline, is worked out in
-- src/shared/register/hooks-and-ropes.

-- The id of a hoist's original part, or of a replacement that was recorded in format 2.
-- The app has this rule too, as `numberedPartId`. findings-agreement.test.ts checks that they agree.
create function private.numbered_part_id(hoist uuid, kind text, number integer) returns uuid
language sql immutable set search_path = ''
as $$ select private.mirrored_id(hoist::text, kind || ' ' || number) $$;

create function private.guard_component() returns trigger
language plpgsql set search_path = ''
as $$
begin
  perform private.refuse('A hook, rope or chain cannot be moved to another hoist. Fit a new one there.');
  return new;
end
$$;

create trigger guard before update on public.components
for each row when ((old.hoist_id, old.kind, old.number) <> (new.hoist_id, new.kind, new.number))
execute function private.guard_component();

-- The date of a fitting decides which reading is a part's first, and tablets need that reading.
create function private.mark_recent_after_fitting() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.mark_recent_inspections(equipment_id) from public.hoists where id = new.hoist_id;
  return null;
end
$$;

create trigger mark_recent after insert or update of fitted_on on public.components
for each row when (new.fitted_on is not null) execute function private.mark_recent_after_fitting();

-- Fills in a part's missing details, and applies the inspector's corrections. If the part had been replaced and
-- the inspector did not know, they may have been looking at the new part, so the old one is left unchanged.
create function private.file_component_facts(form public.form_submissions, crane uuid, facts jsonb) returns void
language plpgsql set search_path = ''
as $$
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
$$;

-- The app has this rule too, as `registerRows`. findings-agreement.test.ts checks that they agree.
create function private.file_register_facts(form public.form_submissions, crane uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  if not private.has_worked_on(crane, form.user_id) then
    return;
  end if;
  perform private.fill_blanks(
    'hoists', hoist.id, private.pick(facts -> 'values', '{medium}'), coalesce(facts -> 'replaces', '{}')
  )
  from jsonb_array_elements(form.template #> '{read_out, hoists}') as facts
  join public.hoists as hoist on hoist.id = private.survivor_of('hoists', (facts ->> 'id')::uuid)
  where hoist.equipment_id = crane;

  perform private.file_component_facts(form, crane, facts)
  from jsonb_array_elements(
    coalesce(form.template #> '{read_out, components}', private.format_2_component_facts(form))
  ) as facts;
end
$$;
