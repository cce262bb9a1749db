-- Lets the office see whether a change to a ticket has reached the tablets that it concerns.
alter table public.service_tickets
  add column dispatched_at timestamptz,
  -- Earlier assignees whose tablets may still show it.
  add column taken_from uuid[] not null default '{}';
create index on public.service_tickets (assigned_to, dispatched_at);
create index on public.service_tickets using gin (taken_from) where taken_from <> '{}';

-- The latest `dispatched_at` that the device is known to have stored.
alter table public.devices add column received_through timestamptz;

create function private.note_dispatch() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  changed jsonb := private.differing_fields(to_jsonb(new), coalesce(to_jsonb(old), '{}'));
begin
  -- Nobody needs telling of their own change.
  if not changed ?| private.office_fields(tg_table_name)
    or (new.assigned_to = auth.uid() and not changed ? 'assigned_to')
  then
    return new;
  end if;

  new.dispatched_at := private.app_now();
  new.taken_from := array(
    select distinct person from unnest(old.taken_from || old.assigned_to) as person
    where person is not null
      and person is distinct from new.assigned_to
      and (person = old.assigned_to or not exists (
        select from public.devices where user_id = person and received_through >= old.dispatched_at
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

create or replace function public.sync_pull(
  cursor jsonb default null,
  page_size integer default 1000,
  device jsonb default null,
  with_checksums boolean default false
)
returns json
language plpgsql set search_path = ''
as $$
declare
  page json;
begin
  if auth.uid() is null then
    raise insufficient_privilege using message = 'Sign in to receive changes.';
  end if;
  -- First, or the checksums would count a write that no page can hold until it has committed.
  page := private.pull_page(cursor, page_size, with_checksums);
  if device <> 'null' then
    perform private.note_device(device);
    if cursor ? 'since' and not private.predates_restore(cursor) then
      perform private.note_receipts((device ->> 'id')::uuid, (cursor ->> 'since')::pg_snapshot);
    end if;
  end if;
  return page;
end
$$;
