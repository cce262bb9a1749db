-- Written by `npm run migration`, from supabase/sql and the declarations.
-- A function may call one that comes later in this file.
set check_function_bodies = off;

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
    -- A new rope clears a crane's warning, so it is not taken from someone who has left.
    when target = 'components' then private.is_active()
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

reset check_function_bodies;
