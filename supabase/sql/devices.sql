-- With nothing new to say, a device is noted once a minute: each write is pulled by every admin.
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
      and not is_retired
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

-- A name belongs to the device, whoever signs in on it.
create function private.name_device(row_id uuid, fields jsonb, base_version integer)
returns integer
language sql set search_path = ''
as $$
  select private.require_admin();
  update public.devices set label = fields ->> 'label' where device_id = (fields ->> 'device_id')::uuid;
  select coalesce(max(version), 0) from public.devices where id = row_id;
$$;

-- A device that has made contact since the office looked is plainly still in use.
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
