-- Written by `npm run migration`, from supabase/sql and the declarations.
-- A function may call one that comes later in this file.
set check_function_bodies = off;

CREATE OR REPLACE FUNCTION private.settle_line_role()
 RETURNS trigger
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if new.role is null or (new.field_type, new.lists_equipment) is distinct from (old.field_type, old.lists_equipment) then
    new.role := new.proposed_role;
  elsif (new.template_id, new.is_active, new.deleted_at) is not distinct from (old.template_id, old.is_active, old.deleted_at) then
    return new;
  end if;
  -- A line that is new, moved or brought back does not take the form's date from another.
  if new.role = 'form_date' and exists (
    select from public.form_template_lines
    where template_id = new.template_id and id <> new.id and role = 'form_date' and is_active and deleted_at is null
  ) then
    new.role := 'none';
  end if;
  return new;
end
$function$;
revoke all on routine private.settle_line_role() from public, anon, authenticated;
grant execute on routine private.settle_line_role() to service_role;

reset check_function_bodies;
