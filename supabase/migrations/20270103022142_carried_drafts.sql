-- Written by `npm run migration`, from supabase/sql and the declarations.
-- A function may call one that comes later in this file.
set check_function_bodies = off;

CREATE OR REPLACE FUNCTION private.comparable_answers(answers jsonb)
 RETURNS jsonb
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select coalesce(jsonb_object_agg(key, case jsonb_typeof(value) when 'object' then value - 'png' else value end), '{}')
  from jsonb_each(case jsonb_typeof(answers) when 'object' then answers end)
$function$;
revoke all on routine private.comparable_answers(jsonb) from public, anon, authenticated;
grant execute on routine private.comparable_answers(jsonb) to service_role;

CREATE OR REPLACE FUNCTION private.create_submission(row_id uuid, fields jsonb, base_version integer)
 RETURNS jsonb
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  form jsonb := private.with_refs_set_aside(private.entered('form_submissions', fields))
    || jsonb_build_object('user_id', auth.uid());
  form_id uuid := row_id;
  is_new boolean := private.insert_row('form_submissions', row_id, form);
  row_version integer := private.own_row_version('form_submissions', row_id);
  given jsonb;
begin
  if not is_new then
    given := private.comparable_answers(form -> 'answers');
    if given <> (select private.comparable_answers(answers) from public.form_submissions where id = row_id) then
      form_id := private.mirrored_id(row_id::text, given::text);
      perform private.insert_row('form_submissions', form_id, form);
    end if;
  end if;
  return private.versions_read_out_of(form_id) || jsonb_build_object(row_id, row_version);
end
$function$;
revoke all on routine private.create_submission(uuid,jsonb,integer) from public, anon, authenticated;
grant execute on routine private.create_submission(uuid,jsonb,integer) to service_role;

reset check_function_bodies;
