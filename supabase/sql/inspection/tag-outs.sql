create function private.audience_of_tag_outs(tag_out public.tag_outs) returns uuid[]
language sql set search_path = ''
as $$
  select case
    when tag_out.released_at is null then array[private.everyone()]
    else private.people_at(tag_out.equipment_id)
  end
$$;

create trigger follow_merge before insert on public.tag_outs
for each row execute function private.follow_merge('equipment_id', 'equipment');

-- Every tablet gets a tag-out that is in force, but may not have its crane. So the tag-out carries the name.
create function private.crane_name_with_site(unit uuid) returns text
language sql stable set search_path = ''
as $$
  select concat_ws(', ', crane.unit_number, nullif(site.customer_name, site.name), site.name)
  from public.equipment as crane left join public.sites as site on site.id = crane.site_id
  where crane.id = private.survivor_of('equipment', unit)
$$;

create function private.name_tagged_crane() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  new.crane_name := private.crane_name_with_site(new.equipment_id);
  return new;
end
$$;

create trigger name_crane before insert or update on public.tag_outs
for each row execute function private.name_tagged_crane();

-- If a safety finding is open that the releaser did not know of, the tag-out stays in force and records why.
-- The operation is not refused, because the tablet would then go on showing the crane as released.
-- The app has this rule too, as `checkIsSafe`. findings-agreement.test.ts checks that they agree.
create function private.release_tag_out(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  tag_out public.tag_outs;
  obstacle text;
begin
  select * into tag_out from public.tag_outs where id = row_id for update;
  if not found then
    perform private.wait_for('The server has no such tag-out.');
  elsif not private.has_worked_on(tag_out.equipment_id, auth.uid()) then
    perform private.refuse('That belongs to a site where you have had no ticket.');
  elsif (length(trim(fields ->> 'release_note')) between 1 and 1000) is not true then
    perform private.refuse('Say how the crane was tested.');
  end if;
  perform private.keep_in_order_on(tag_out.equipment_id);

  obstacle := case
    when not private.is_active() then 'their account has been deactivated'
    else (
      select 'a safety finding is open: ' || min(part) from public.defects
      where equipment_id = tag_out.equipment_id and status = 'open' and severity = 'safety'
    )
  end;
  if obstacle is null then
    update public.tag_outs set
      released_at = private.edit_time(),
      released_by = auth.uid(),
      releaser_name = private.name_of(auth.uid()),
      release_note = fields ->> 'release_note',
      not_released_because = null
    where id = row_id and released_at is null;
  else
    update public.tag_outs
    set not_released_because = format('%s released it, but %s.', private.name_of(auth.uid()), obstacle),
      -- This alternates, so that the row changes and reaches the tablet even when the reason is the same as last time.
      released_by = case when released_by is null then auth.uid() end
    where id = row_id and released_at is null;
  end if;
  return (select version from public.tag_outs where id = row_id);
end
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('tag_out.release', 1, 'release_tag_out');
