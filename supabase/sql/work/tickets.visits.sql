-- A ticket with no list of visits has one visit: its assignee, on its due date. With a list, those two columns
-- hold the crew's lead and the first day, which is all that QuickBase knows of the visits.

create function private.crew_of(ticket public.service_tickets) returns uuid[]
language sql immutable set search_path = ''
as $$
  select array(
    select ticket.assigned_to where ticket.assigned_to is not null
    union
    select technician_id from jsonb_to_recordset(ticket.visits) as visit (technician_id uuid)
    where technician_id is not null
  )
$$;

create function private.audience_of_service_tickets(ticket public.service_tickets) returns uuid[]
language sql immutable set search_path = ''
as $$ select case when ticket.deleted_at is null then private.crew_of(ticket) end $$;

-- The app has this rule too, as `withVisits`. tickets-agreement.test.ts checks that they agree.
create function private.with_lead_and_date_from_visits(old public.service_tickets, new public.service_tickets)
returns public.service_tickets
language plpgsql set search_path = ''
as $$
declare
  crew uuid[];
begin
  if new.visits is null or new.visits = old.visits then
    return new;
  end if;
  perform private.refuse('Each visit needs a day, and its technician must have an account.')
  from jsonb_to_recordset(new.visits) as visit (id uuid, technician_id uuid, day date, start time, minutes integer)
  where visit.id is null or day is null
    or (technician_id is not null and not exists (select from public.profiles where id = technician_id));

  new.visits := (
    select jsonb_agg(visit order by visit ->> 'day', visit ->> 'start' nulls last, place)
    from jsonb_array_elements(new.visits) with ordinality as listed (visit, place)
  );
  crew := array(
    select technician_id from jsonb_to_recordset(new.visits) as visit (technician_id uuid)
    where technician_id is not null
  );
  new.assigned_to := case when new.assigned_to = any (crew) then new.assigned_to else crew[1] end;
  new.due_date := new.visits -> 0 ->> 'day';
  return new;
end
$$;

-- A new assignee takes over the old lead's visits, and a new due date moves every visit by the same number of days.
create function private.with_visits_moved(old public.service_tickets, new public.service_tickets)
returns public.service_tickets
language plpgsql set search_path = ''
as $$
begin
  if new.visits = old.visits and (new.assigned_to, new.due_date) is distinct from (old.assigned_to, old.due_date) then
    new.visits := (
      select jsonb_agg(
        visit || jsonb_build_object(
          'day', (visit ->> 'day')::date + coalesce(new.due_date - (old.visits -> 0 ->> 'day')::date, 0),
          'technician_id', case
            when (visit ->> 'technician_id')::uuid is not distinct from old.assigned_to
              and (new.assigned_to = any (private.crew_of(old))) is not true
            then new.assigned_to
            else (visit ->> 'technician_id')::uuid
          end
        )
        order by place
      )
      from jsonb_array_elements(old.visits) with ordinality as listed (visit, place)
    );
  end if;
  -- The names are copied here because a technician may not read other people's profiles.
  if (new.visits, new.assigned_to) is distinct from (old.visits, old.assigned_to) then
    new.crew_names := (
      select jsonb_object_agg(person, private.name_of(person)) from unnest(private.crew_of(new)) as person
      where new.visits is not null
    );
  end if;
  return new;
end
$$;

create function private.open_call_out(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  entry jsonb := private.pick(
    private.entered('service_tickets', fields), '{ticket_number, title, description, site_name, site_id, due_date}'
  );
begin
  if not private.is_active() then
    perform private.refuse('Your account has been deactivated.');
  end if;
  perform private.check_fields('service_tickets', row_id, entry);
  perform private.insert_row(
    'service_tickets', row_id,
    entry || jsonb_build_object('assigned_to', auth.uid(), 'priority', 'high', 'created_at', private.edit_time())
  );
  -- After a restore, the ticket may already exist and belong to someone else. Then this takes it off the tablet.
  insert into public.sync_removals (table_name, row_id, user_id) values ('service_tickets', row_id, auth.uid());
  return 1;
end
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('ticket.call_out', 1, 'open_call_out');
