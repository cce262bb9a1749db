-- Written by `npm run migration`, from supabase/sql and the declarations.
-- A function may call one that comes later in this file.
set check_function_bodies = off;

drop routine public.sync_fill(text,jsonb,uuid,integer);

CREATE OR REPLACE FUNCTION private.ask_to_update(cursor jsonb)
 RETURNS json
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  message text := format(
    'Update this app to version %s or later. Until then it gets no new tickets or tag-outs, so ask the office '
    'before you rely on a crane''s status. Your work is kept.',
    private.oldest_app()
  );
begin
  -- As `sync_push` does, so that the device gives back the work that a restored server lost.
  if private.predates_restore(cursor) then
    return json_build_object('resync', true, 'server_time', private.app_now());
  end if;

  -- A device in the middle of a pass would take an empty page for its end, and delete the rows that it had not got.
  if (cursor ? 'since' and not cursor ? 'until') is not true then
    -- An error by its status. Raising one would also roll back the note of the device.
    perform set_config('response.status', '400', true);
    return json_build_object('code', 'app_too_old', 'message', message);
  end if;

  -- The pull has to succeed, because an app uploads its photos only after one that does.
  return json_build_object(
    'resync', false,
    'server_time', private.app_now(),
    'oldest_app', private.oldest_app(),
    'changes', json_build_array(json_build_object(
      'table', 'bulletins',
      'columns', array['id', 'version', 'message', 'type', 'is_active', 'created_at'],
      'lists', json_build_array(
        array[private.update_bulletin_id(cursor)], array[1], array[message], array['error'], array[true], array[private.app_now()]
      )
    )),
    'more', false,
    'cursor', cursor,
    'checksums', null
  );
end
$function$;
revoke all on routine private.ask_to_update(jsonb) from public, anon, authenticated;
grant execute on routine private.ask_to_update(jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.is_current_cursor(cursor jsonb)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select cursor ->> 'oldest_app' is not distinct from private.oldest_app() $function$;
revoke all on routine private.is_current_cursor(jsonb) from public, anon, authenticated;
grant execute on routine private.is_current_cursor(jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.is_older_version(version text, other text)
 RETURNS boolean
 LANGUAGE sql
 IMMUTABLE
 SET search_path TO ''
AS $function$
  select string_to_array(coalesce(substring(version from '^\d{1,6}\.\d{1,6}\.\d{1,6}'), '0'), '.')::integer[]
    < string_to_array(other, '.')::integer[]
$function$;
revoke all on routine private.is_older_version(text,text) from public, anon, authenticated;
grant execute on routine private.is_older_version(text,text) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.is_too_old_to_pull(cursor jsonb, device jsonb)
 RETURNS boolean
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select case
    when device <> 'null' then private.is_older_version(device ->> 'version', private.oldest_app())
    else coalesce(cursor ? 'until', false) and not private.is_current_cursor(cursor)
  end
$function$;
revoke all on routine private.is_too_old_to_pull(jsonb,jsonb) from public, anon, authenticated;
grant execute on routine private.is_too_old_to_pull(jsonb,jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.oldest_app()
 RETURNS text
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$ select '0.3.0' $function$;
revoke all on routine private.oldest_app() from public, anon, authenticated;
grant execute on routine private.oldest_app() to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.pull_page(cursor jsonb, page_size integer, with_checksums boolean)
 RETURNS json
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  origin jsonb := jsonb_build_object(
    'epoch', (select epoch from private.sync_epoch),
    'scope', private.scope_version()
  );
  pass jsonb := origin || coalesce(nullif(cursor, 'null'), '{}');
  begins_pass boolean := not pass ? 'until';
  room integer := least(greatest(page_size, 1), 5000);
  changes json[] := '{}';
  source record;
  page record;
begin
  if private.predates_restore(pass) then
    return json_build_object('resync', true, 'server_time', private.app_now());
  elsif not pass @> origin or private.predates_pruning(pass) then
    -- With its epoch, the server says that it has lost nothing.
    return json_build_object('resync', true, 'server_time', private.app_now(), 'epoch', origin -> 'epoch');
  end if;

  if pass ? 'since' and not private.is_current_cursor(pass) then
    changes := changes || private.update_bulletin_removal(pass);
  end if;
  origin := origin || jsonb_build_object('oldest_app', private.oldest_app());

  -- Nothing is visible in the snapshot 1:1:, so a first pass takes every row.
  pass := jsonb_build_object('since', '1:1:', 'until', pg_current_snapshot()::text, 'step', 0) || pass || origin;

  for source in
    select * from private.pull_steps((pass ->> 'since')::pg_snapshot) where step >= (pass ->> 'step')::integer
  loop
    if source.step <> (pass ->> 'step')::integer then
      pass := (pass - array['txid', 'id']) || jsonb_build_object('step', source.step);
    end if;

    page := private.pull_rows(source.name, pass, (room - 1) / source.weight + 1);
    if page.row_count > 0 then
      changes := changes
        || json_build_object('table', source.name, 'columns', page.columns, 'lists', page.lists);
    end if;

    room := room - page.row_count * source.weight;
    if room <= 0 then
      pass := pass || page.last_key;
      exit;
    end if;
  end loop;

  return json_build_object(
    'resync', false,
    'server_time', private.app_now(),
    'oldest_app', private.oldest_app(),
    'changes', to_json(changes),
    'more', room <= 0,
    'cursor', case
      when room <= 0 then pass
      else origin || jsonb_build_object('since', pass -> 'until')
    end,
    -- Only a pass of one page leaves the device with exactly what this snapshot holds.
    'checksums', case when with_checksums and begins_pass and room > 0 then private.checksums() end
  );
end
$function$;
revoke all on routine private.pull_page(jsonb,integer,boolean) from public, anon, authenticated;
grant execute on routine private.pull_page(jsonb,integer,boolean) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.require_payroll_app(app_version text)
 RETURNS void
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select private.refuse(format(
    'Approving and issuing payroll take version %s of the app, or a later one. Update it, then look at these hours again.',
    oldest_payroll_app
  ))
  from public.company_settings
  where private.is_older_version(app_version, oldest_payroll_app)
$function$;
revoke all on routine private.require_payroll_app(text) from public, anon, authenticated;
grant execute on routine private.require_payroll_app(text) to service_role;

CREATE OR REPLACE FUNCTION private.update_bulletin_id(cursor jsonb)
 RETURNS uuid
 LANGUAGE sql
 STABLE SECURITY DEFINER
 SET search_path TO ''
AS $function$ select private.mirrored_id('update bulletin', coalesce(cursor ->> 'oldest_app', '')) $function$;
revoke all on routine private.update_bulletin_id(jsonb) from public, anon, authenticated;
grant execute on routine private.update_bulletin_id(jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION private.update_bulletin_removal(cursor jsonb)
 RETURNS json
 LANGUAGE sql
 STABLE
 SET search_path TO ''
AS $function$
  select json_build_object(
    'table', 'sync_removals',
    'columns', array['table_name', 'row_id'],
    'lists', json_build_array(array['bulletins'], array[private.update_bulletin_id(cursor)])
  )
$function$;
revoke all on routine private.update_bulletin_removal(jsonb) from public, anon, authenticated;
grant execute on routine private.update_bulletin_removal(jsonb) to authenticated, service_role;

CREATE OR REPLACE FUNCTION public.sync_fill(table_name text, columns jsonb, after uuid DEFAULT NULL::uuid, page_size integer DEFAULT 1000, app_version text DEFAULT NULL::text)
 RETURNS json
 LANGUAGE plpgsql
 STABLE
 SET search_path TO ''
AS $function$
declare
  wanted text[] := array(select jsonb_array_elements_text(columns));
  sent record := private.projection(table_name, wanted);
  -- Where some columns are for the owner only, those are what makes a row heavy.
  weight integer := (
    select case when declaration -> 'owner_only' ?| wanted is false then 1 else (declaration ->> 'weight')::integer end
    from private.synced_tables where name = table_name
  );
  page json;
begin
  perform private.require_session();
  if weight is null or (sent.columns @> wanted) is not true
    or private.is_older_version(app_version, private.oldest_app())
  then
    return null;
  end if;

  execute format(
    $query$
      select json_build_object(
        'columns', $1,
        'lists', case when count(*) > 0 then json_build_array(%s) else '[]' end,
        'through', case when count(*) = $3 then (array_agg(t.id))[count(*)] end
      )
      from (select * from public.%I where id > $2 order by id limit $3) as t
    $query$,
    sent.aggregates,
    table_name
  )
  into page
  using
    sent.columns,
    coalesce(after, '00000000-0000-0000-0000-000000000000'),
    (least(greatest(page_size, 1), 5000) - 1) / weight + 1;
  return page;
end
$function$;
revoke all on routine public.sync_fill(text,jsonb,uuid,integer,text) from public, anon, authenticated;
grant execute on routine public.sync_fill(text,jsonb,uuid,integer,text) to authenticated, service_role;

CREATE OR REPLACE FUNCTION public.sync_pull(cursor jsonb DEFAULT NULL::jsonb, page_size integer DEFAULT 1000, device jsonb DEFAULT NULL::jsonb, with_checksums boolean DEFAULT false)
 RETURNS json
 LANGUAGE plpgsql
 SET search_path TO ''
AS $function$
declare
  page json;
begin
  perform private.require_session();

  -- First, or the checksums would count a write that no page can hold until it has committed.
  if private.is_too_old_to_pull(cursor, device) then
    page := private.ask_to_update(cursor);
  else
    page := private.pull_page(cursor, page_size, with_checksums);
  end if;
  if device <> 'null' then
    perform private.note_device(device);
    if cursor ? 'since' and not private.predates_restore(cursor) then
      perform private.note_receipts((device ->> 'id')::uuid, (cursor ->> 'since')::pg_snapshot);
    end if;
  end if;
  return page;
end
$function$;
revoke all on routine public.sync_pull(jsonb,integer,jsonb,boolean) from public, anon, authenticated;
grant execute on routine public.sync_pull(jsonb,integer,jsonb,boolean) to authenticated, service_role;

reset check_function_bodies;
