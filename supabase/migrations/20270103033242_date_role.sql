-- Written by `npm run migration`, from supabase/sql and the declarations.
-- A function may call one that comes later in this file.
set check_function_bodies = off;

CREATE OR REPLACE FUNCTION private.choose_line_role(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  chosen text := fields ->> 'role';
  template text;
  versions jsonb;
begin
  perform private.require_admin();
  perform pg_advisory_xact_lock(hashtext('form templates'));
  select template_id into template from public.form_template_lines where id = row_id;
  if not found then
    perform private.refuse('The server has no such question.');
  elsif chosen is null then
    perform private.refuse('Say what role the question has.');
  end if;

  with changed as (
    update public.form_template_lines
    set role = case when id = row_id then chosen else 'none' end, waits_for_date_role = false
    where id = row_id or (chosen = 'form_date' and role = chosen and template_id = template)
    returning id, version
  )
  select jsonb_object_agg(id, version) into versions from changed;
  return versions;
end
$function$;
revoke all on routine private.choose_line_role(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.choose_line_role(uuid,jsonb,integer) to service_role;

CREATE OR REPLACE FUNCTION private.pass_date_role_on()
 RETURNS trigger
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  update public.form_template_lines set role = 'form_date', waits_for_date_role = false
  where id = (
    select id from public.form_template_lines
    where template_id = old.template_id and waits_for_date_role and is_active and deleted_at is null
    order by quickbase_record_id desc
    limit 1
  ) and not exists (
    select from public.form_template_lines
    where template_id = old.template_id and role = 'form_date' and is_active and deleted_at is null
  );
  return null;
end
$function$;
revoke all on routine private.pass_date_role_on() from public, anon, authenticated;
grant execute on routine private.pass_date_role_on() to service_role;

CREATE OR REPLACE FUNCTION private.settle_line_role()
 RETURNS trigger
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
begin
  if new.role is null or (new.field_type, new.lists_equipment) is distinct from (old.field_type, old.lists_equipment) then
    new.role := new.proposed_role;
    new.waits_for_date_role := false;
  elsif (new.template_id, new.is_active, new.deleted_at) is not distinct from (old.template_id, old.is_active, old.deleted_at) then
    return new;
  end if;
  -- A line that is new, moved or brought back does not take the form's date from another.
  if new.role = 'form_date' and exists (
    select from public.form_template_lines
    where template_id = new.template_id and id <> new.id and role = 'form_date' and is_active and deleted_at is null
  ) then
    new.role := 'none';
    new.waits_for_date_role := true;
  end if;
  return new;
end
$function$;
revoke all on routine private.settle_line_role() from public, anon, authenticated;
grant execute on routine private.settle_line_role() to service_role;

CREATE TRIGGER pass_date_role_on AFTER UPDATE ON public.form_template_lines FOR EACH ROW WHEN (((old.role = 'form_date'::text) AND old.is_active AND (old.deleted_at IS NULL) AND ((((new.template_id IS DISTINCT FROM old.template_id) OR (new.field_type IS DISTINCT FROM old.field_type)) OR (new.is_active IS DISTINCT FROM old.is_active)) OR (new.deleted_at IS DISTINCT FROM old.deleted_at)))) EXECUTE FUNCTION private.pass_date_role_on();

reset check_function_bodies;
