-- An app that is too old to read all of the data gets none of it, and is told to update. It can still send its work.

-- Raise it in a release whose data an earlier app would misread. See docs/developer/sync.md.
create function private.oldest_app() returns text
language sql stable set search_path = ''
as $$ select '0.3.0' $$;

-- A version that cannot be read counts as older than any other.
-- The app has this rule too, as `isOlderVersion`. old-apps.test.ts checks that they agree.
create function private.is_older_version(version text, other text) returns boolean
language sql immutable set search_path = ''
as $$
  select string_to_array(coalesce(substring(version from '^\d{1,6}\.\d{1,6}\.\d{1,6}'), '0'), '.')::integer[]
    < string_to_array(other, '.')::integer[]
$$;

-- False if the oldest allowed app version has been raised since the server gave out this cursor.
create function private.is_current_cursor(cursor jsonb) returns boolean
language sql stable set search_path = ''
as $$ select cursor ->> 'oldest_app' is not distinct from private.oldest_app() $$;

-- Released apps have `until` in such a cursor.
create function private.is_mid_pass(cursor jsonb) returns boolean
language sql immutable set search_path = ''
as $$ select coalesce(cursor ?| array['ahead', 'moving', 'until'], false) $$;

-- Only the first page of a pass names its device. For the later pages, the cursor shows that the first was allowed.
create function private.is_too_old_to_pull(cursor jsonb, device jsonb) returns boolean
language sql stable set search_path = ''
as $$
  select case
    when device <> 'null' then private.is_older_version(device ->> 'version', private.oldest_app())
    else private.is_mid_pass(cursor) and not private.is_current_cursor(cursor)
  end
$$;

-- The bulletin that says to update is not stored. Its id is derived from the cursor, which does not move until
-- the app is updated. So a device gets it only once, and dismissing it does not hide the next release's bulletin.
create function private.update_bulletin_id(cursor jsonb) returns uuid
language sql stable security definer set search_path = ''
as $$ select private.mirrored_id('update bulletin', coalesce(cursor ->> 'oldest_app', '')) $$;

-- What `sync_pull` answers an app that is too old.
create function private.ask_to_update(cursor jsonb) returns json
language plpgsql set search_path = ''
as $$
declare
  message text := format(
    'Update this app to version %s or later. Until then it gets no new tickets or tag-outs, so ask the office '
    'before you rely on a crane''s status. Your work is kept.',
    private.oldest_app()
  );
begin
  -- Answer as `sync_push` does, so that the device resends the work that a restored server lost.
  if private.predates_restore(cursor) then
    return json_build_object('resync', true, 'server_time', private.app_now());
  end if;

  -- In the middle of a pass, a device would treat an empty page as the end, and delete the rows not yet pulled.
  if (cursor ? 'since' and not private.is_mid_pass(cursor)) is not true then
    -- Set an error status without raising, which would roll back the record of the device's contact.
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
        array[private.update_bulletin_id(cursor)], array[1], array[message],
        array['error'], array[true], array[private.app_now()]
      )
    )),
    'more', false,
    'cursor', cursor,
    'checksums', null
  );
end
$$;

grant execute on function
  private.oldest_app,
  private.is_older_version,
  private.is_current_cursor,
  private.is_too_old_to_pull,
  private.update_bulletin_id,
  private.is_mid_pass,
  private.ask_to_update
to authenticated;
