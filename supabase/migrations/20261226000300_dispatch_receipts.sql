-- A tablet that has made contact since `dispatched_at` has been sent the ticket as it stands.
alter table public.service_tickets add column dispatched_at timestamptz;
create index on public.service_tickets (assigned_to, dispatched_at);

create function private.note_dispatch() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if (new.assigned_to = auth.uid()) is not true and (
    tg_op = 'INSERT'
    or private.differing_fields(to_jsonb(new), to_jsonb(old)) ?| private.office_fields(tg_table_name)
  ) then
    new.dispatched_at := private.app_now();
  end if;
  return new;
end
$$;

-- Named to fire after `link`, which may be what sets the assignee.
create trigger note_dispatch before insert or update on public.service_tickets
for each row execute function private.note_dispatch();

-- With nothing new to say or to take, a device is noted once a minute: every admin pulls each write.
create or replace function private.note_device(report jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.devices as known (
    user_id, device_id, app_version, last_contact_at, unsent, parked, clock_error_ms
  )
  select
    auth.uid(), said.id, left(said.version, 50), private.app_now(), said.unsent, said.parked,
    extract(epoch from said.time - private.app_now()) * 1000
  from jsonb_to_record(report)
    as said (id uuid, version text, unsent integer, parked integer, time timestamptz)
  where private.was_ever_active() and not exists (
    select from public.devices
    where user_id = auth.uid()
      and (device_id, app_version, unsent, parked) = (said.id, said.version, said.unsent, said.parked)
      and last_contact_at between private.app_now() - interval '1 minute' and private.app_now()
      and not exists (
        select from public.service_tickets
        where assigned_to = auth.uid()
          and dispatched_at > last_contact_at
          and dispatched_at <= private.app_now()
      )
  )
  on conflict (user_id, device_id) do update set
    app_version = excluded.app_version,
    last_contact_at = excluded.last_contact_at,
    unsent = excluded.unsent,
    parked = excluded.parked,
    clock_error_ms = excluded.clock_error_ms;
end
$$;
