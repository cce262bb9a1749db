-- If its report is unchanged, a device is recorded at most once a minute, because every admin pulls each write.
create function private.note_device(report jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.devices as known (
    user_id, device_id, app_version, last_contact_at, unsent, parked, clock_error_ms, computer_name, label
  )
  select
    auth.uid(), said.id, left(said.version, 50), private.app_now(), said.unsent, said.parked,
    extract(epoch from said.time - private.app_now()) * 1000,
    nullif(left(said.name, 60), ''),
    (select max(label) from public.devices where device_id = said.id)
  from jsonb_to_record(report)
    as said (id uuid, version text, unsent integer, parked integer, time timestamptz, name text)
  where private.may_send_work() and not exists (
    select from public.devices
    where user_id = auth.uid()
      and (device_id, app_version, unsent, parked) = (said.id, said.version, said.unsent, said.parked)
      and last_contact_at between private.app_now() - interval '1 minute' and private.app_now()
      and not is_retired and not private.has_left(user_id)
  )
  on conflict (user_id, device_id) do update set
    app_version = excluded.app_version,
    last_contact_at = excluded.last_contact_at,
    unsent = excluded.unsent,
    parked = excluded.parked,
    clock_error_ms = excluded.clock_error_ms,
    computer_name = excluded.computer_name,
    is_retired = false;
end
$$;

-- A restore may have lost a run that only the desk that issued it can resend. Until every desk has synced,
-- a new run could pay or bill the same work twice.
create function private.require_desks_synced_since_restore(desk text) returns void
language sql stable set search_path = ''
as $$
  select private.refuse(format(
    'The server was restored from a backup, and a computer that %s uses has not resent its runs yet. '
    'Start the app there, or retire that computer under Devices.',
    private.name_of(user_id)
  ))
  from public.devices join public.user_roles using (user_id) join public.profiles on profiles.id = user_id,
    (select max(ended_at) as restored_at from private.former_epochs) as latest
  where role in (desk, 'admin') and is_active and not is_retired
    and last_contact_at between restored_at - interval '60 days' and restored_at - interval '1 microsecond'
    and device_id is distinct from (private.current_operation() ->> 'device_id')::uuid
$$;

-- A name belongs to the device, whoever signs in on it.
create function private.name_device(row_id uuid, fields jsonb, base_version integer)
returns integer
language sql set search_path = ''
as $$
  select private.require_admin();
  update public.devices set label = fields ->> 'label' where device_id = (fields ->> 'device_id')::uuid;
  select coalesce(max(version), 0) from public.devices where id = row_id;
$$;

-- A device that has made contact since the office chose to retire it is still in use, and is not retired.
create function private.retire_device(row_id uuid, fields jsonb, base_version integer)
returns integer
language sql set search_path = ''
as $$
  select private.require_admin();
  update public.devices set is_retired = true where id = row_id and last_contact_at <= private.edit_time();
  select coalesce(max(version), 0) from public.devices where id = row_id;
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('device.name', 1, 'name_device'),
  ('device.retire', 1, 'retire_device');

grant execute on function private.note_device to authenticated;

-- A device that reported unsent work stays listed until the office retires it.
create function private.forget_silent_devices() returns boolean
language sql set search_path = ''
as $$
  with forgotten as (
    delete from public.devices
    where id in (
      select id from public.devices
      where last_contact_at < private.app_now() - interval '1 year' and (unsent = 0 or is_retired)
      limit private.pruning_batch()
    )
    returning 1
  )
  select count(*) = private.pruning_batch() from forgotten
$$;
