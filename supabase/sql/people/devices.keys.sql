-- The server's copy of the key to each user's records on each device. See docs/it/security.md.

create function private.keep_keys() returns trigger
language plpgsql set search_path = ''
as $$
begin
  perform private.refuse('A key is never changed or deleted.');
  return null;
end
$$;

create trigger keep_keys before update or delete on private.device_keys
for each row execute function private.keep_keys();

-- `owner_id` is for a user who is signed out of that device. A wrong key is harmless, because it opens nothing.
create function public.keep_device_key(device_id uuid, key text, owner_id uuid default null) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_session();
  if (select count(*) from private.device_keys where given_by = auth.uid()) >= 1000 then
    perform private.refuse('An account can have at most 1,000 keys.');
  end if;
  insert into private.device_keys (user_id, fingerprint, device_id, key, given_by)
  select coalesce(owner_id, auth.uid()), encode(sha256(convert_to(key, 'UTF8')), 'hex'), device_id, key, auth.uid()
  where owner_id is null or private.is_active()
  on conflict do nothing;
end
$$;

-- Refused to a deactivated user, who could use a key to open a copy of their old database file.
create function public.device_keys_of(owner_id uuid) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  perform private.require_session();
  if not private.is_admin() and (owner_id is distinct from auth.uid() or private.has_left(owner_id)) then
    raise insufficient_privilege using message = 'Only an active owner or an administrator can fetch these keys.';
  end if;
  return (
    select coalesce(jsonb_agg(key order by created_at desc), '[]') from private.device_keys where user_id = owner_id
  );
end
$$;

-- Which of these keys belong to a deactivated user. It needs no sign-in, because that user's device may be
-- signed out. Only someone who holds a key can know its fingerprint.
create function public.keys_of_leavers(fingerprints jsonb) returns jsonb
language sql stable security definer set search_path = ''
as $$
  select coalesce(jsonb_agg(fingerprint), '[]')
  from (select jsonb_array_elements_text(fingerprints) as fingerprint limit 200) as asked
  where (select private.has_left(user_id) from private.device_keys as kept
    where kept.fingerprint = asked.fingerprint order by created_at limit 1)
$$;

grant execute on function public.keep_device_key, public.device_keys_of to authenticated;
grant execute on function public.keys_of_leavers to anon, authenticated;
