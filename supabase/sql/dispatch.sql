-- Lets the office see whether a change to a ticket has reached the tablets that it concerns.

-- An earlier assignee is remembered until each of their devices has let the ticket go.
create function private.note_dispatch() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  changed jsonb := private.differing_fields(to_jsonb(new), coalesce(to_jsonb(old), '{}'));
begin
  -- Nobody needs telling of their own change.
  if not changed ?| private.keys_of(private.declaration_of(tg_table_name) -> 'fields')
    or (new.assigned_to = auth.uid() and not changed ? 'assigned_to')
  then
    return new;
  end if;

  new.dispatched_at := private.app_now();
  new.taken_from := array(
    select distinct person from unnest(old.taken_from || old.assigned_to) as person
    where person is not null
      and person is distinct from new.assigned_to
      and (person = old.assigned_to or exists (
        select from public.devices
        where user_id = person and not is_retired and (received_through >= old.dispatched_at) is not true
      ))
    order by person
  );
  return new;
end
$$;

-- Named to fire after `link`, which may be what sets the assignee.
create trigger note_dispatch before insert or update on public.service_tickets
for each row execute function private.note_dispatch();

-- A request proves nothing, since its reply can be lost. The cursor that it brings is the proof: the
-- device has stored all that was visible in that snapshot.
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
  where (assigned_to = caller or (taken_from <> '{}' and taken_from @> array[caller]))
    and dispatched_at > known
    and pg_visible_in_snapshot(txid, since);

  if newest is not null then
    update public.devices set received_through = newest, last_contact_at = private.app_now()
    where user_id = caller and device_id = device;
  end if;
end
$$;

grant execute on function private.note_receipts to authenticated;
