-- What every other file builds on. Helpers live in `private`, which the Data API does not expose.

-- A function that a column's default or constraint calls cannot be dropped, so those use `create or replace`.

-- Every rule reads the time here, so a test can set it by replacing this one function.
create or replace function private.app_now() returns timestamptz
language sql stable set search_path = ''
as $$ select now() $$;

-- Refuses a change that breaks a business rule. The user sees the message word for word.
create function private.refuse(reason text) returns void
language plpgsql set search_path = ''
as $$
begin
  -- As a data exception, which every Data API answers with a 400.
  raise data_exception using message = reason;
end
$$;

-- Functions that run for every row are in PL/pgSQL, which caches its query plans.
create function private.pick(source jsonb, keys text[]) returns jsonb
language plpgsql immutable set search_path = ''
as $$
begin
  return (
    select coalesce(jsonb_object_agg(key, value), '{}')
    from jsonb_each(source)
    where key = any (keys)
  );
end
$$;

-- The fields of `candidate` whose values differ from those of `base`.
create function private.differing_fields(candidate jsonb, base jsonb) returns jsonb
language plpgsql immutable set search_path = ''
as $$
begin
  return (
    select coalesce(jsonb_object_agg(key, value), '{}')
    from jsonb_each(candidate)
    where value is distinct from base -> key
  );
end
$$;

create function private.keys_of(source jsonb) returns text[]
language plpgsql immutable set search_path = ''
as $$
begin
  return array(select jsonb_object_keys(source) order by 1);
end
$$;

create function private.with_flags(flags text[], added text[]) returns text[]
language plpgsql immutable set search_path = ''
as $$
begin
  return array(
    select distinct flag from unnest(flags || added) as flag where flag is not null order by 1
  );
end
$$;

-- What triggers know about the pushed operation being applied. Null for a direct table call.
create or replace function private.current_operation() returns jsonb
language sql stable set search_path = ''
as $$ select nullif(current_setting('portal.operation', true), '')::jsonb $$;

-- True for an operation that the server accepted once, and is sent again after a restore.
create function private.is_replay() returns boolean
language sql stable set search_path = ''
as $$ select coalesce(private.current_operation() ? 'acceptance', false) $$;

-- When the user made the change, by the server's clock.
create or replace function private.edit_time() returns timestamptz
language sql stable set search_path = ''
as $$
  select coalesce((private.current_operation() ->> 'edited_at')::timestamptz, private.app_now())
$$;

-- False for a technician's direct table call, which may not set flags or other server columns.
create function private.is_trusted_write() returns boolean
language sql stable set search_path = ''
as $$ select private.current_operation() is not null or private.is_office() $$;

create function private.sender_flags() returns text[]
language sql stable set search_path = ''
as $$
  select array[
    case when (private.current_operation() ->> 'wrong_clock')::boolean then 'wrong_clock' end,
    case when auth.uid() is not null and not private.is_active() then 'user_deactivated' end
  ]
$$;

-- The editable window opens at the start of the day a week ago. Eight days covers that in any
-- zone, and the hour covers a change of clocks.
create function private.window_flags(worked_at timestamptz) returns text[]
language sql stable set search_path = ''
as $$
  select array[
    case when worked_at not between private.edit_time() - interval '193 hours'
      and private.edit_time() + interval '5 minutes'
    then 'outside_window' end
  ]
$$;

-- A mirrored row's id follows from its record id. So a restored server gives a ticket the id it
-- had before, and the work that devices send back still points at it.
-- The app has this rule too, as `mirroredId`. sync-agreement.test.ts checks that they agree.
create function private.mirrored_id(source text, record_id text) returns uuid
language plpgsql immutable set search_path = ''
as $$
begin
  return overlay(overlay(md5(source || '#' || record_id) placing '8' from 13) placing '8' from 17)::uuid;
end
$$;

-- A column default calls this, with the rights of whoever writes the row.
grant execute on function private.app_now to authenticated;
