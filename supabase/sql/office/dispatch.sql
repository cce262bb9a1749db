-- Lets the office see whether a change to a ticket has reached the tablets that it concerns.

-- `taken_from` lists earlier crew members until each of their devices has received the change.
create function private.with_dispatch_noted(old public.service_tickets, new public.service_tickets)
returns public.service_tickets
language plpgsql set search_path = ''
as $$
declare
  changed jsonb := private.differing_fields(to_jsonb(new), coalesce(to_jsonb(old), '{}'));
  entered text[] := private.keys_of(private.declaration_of('service_tickets') -> 'fields');
begin
  -- Whatever changes the visits or the cranes writes `dispatched_at`. Nobody needs to be told of their own change.
  if not changed ?| (entered || '{dispatched_at, crew_names, cancel_reason}')
    or (
      private.crew_of(new) = array[auth.uid()] and private.crew_of(old) <@ array[auth.uid()]
      and not changed ? 'assigned_to'
    )
  then
    new.dispatched_at := old.dispatched_at;
    return new;
  end if;

  new.dispatched_at := private.app_now();
  new.taken_from := array(
    select distinct person from unnest(old.taken_from || private.crew_of(old)) as person
    where person is not null
      and person <> all (private.crew_of(new))
      and (person = any (private.crew_of(old)) or exists (
        select from public.devices
        where user_id = person and not is_retired and (received_through >= old.dispatched_at) is not true
      ))
    order by person
  );
  return new;
end
$$;

-- Sending a page does not prove that it arrived. The cursor in the next request does: the device has stored
-- everything that was visible in that snapshot.
create function private.note_receipts(device uuid, since pg_snapshot) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  caller uuid := auth.uid();
  known timestamptz := coalesce(
    (select received_through from public.devices where user_id = caller and device_id = device),
    '-infinity'
  );
  newest timestamptz;
begin
  select max(dispatched_at) into newest
  from public.service_tickets
  where (assigned_to = caller or audience @> array[caller] or (taken_from <> '{}' and taken_from @> array[caller]))
    and dispatched_at > known
    and pg_visible_in_snapshot(txid, since);

  if newest is not null then
    update public.devices set received_through = newest, last_contact_at = private.app_now()
    where user_id = caller and device_id = device;

    insert into public.ticket_receipts (id, ticket_id, user_id, emergency_number, is_acknowledged, created_at)
    select private.mirrored_id(id::text, caller || ' ' || emergency_number), id, caller, emergency_number, false,
      private.app_now()
    from public.service_tickets
    where audience @> array[caller] and is_emergency and status <> 'completed' and pg_visible_in_snapshot(txid, since)
    on conflict (id) do nothing;
  end if;
end
$$;

grant execute on function private.note_receipts to authenticated;
