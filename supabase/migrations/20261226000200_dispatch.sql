-- The office makes and edits tickets and jobs.

create index on public.service_tickets (upper(ticket_number));
create index on public.jobs (upper(job_number));

create trigger record_history after update on public.jobs
for each row when (old.version <> new.version) execute function private.record_history();

create function private.office_fields(target text) returns text[]
language sql immutable set search_path = ''
as $$
  select case target
    when 'jobs' then array[
      'job_number', 'job_name', 'customer_name', 'site_location', 'job_status', 'job_type',
      'units_assigned'
    ]
    else array[
      'ticket_number', 'title', 'description', 'priority', 'status', 'site_name', 'equipment_name',
      'due_date', 'assigned_to', 'job_id'
    ]
  end
$$;

-- In words, where the foreign keys would refuse in Postgres' own.
create function private.check_ticket_links(fields jsonb) returns void
language sql stable set search_path = ''
as $$
  select private.refuse('The server does not have that job. Choose another, or retry later.')
  where private.unknown_refs(fields) ? 'job_id';

  select private.refuse('The server does not have that technician.')
  where fields ->> 'assigned_to' is not null
    and not exists (select from public.profiles where id = (fields ->> 'assigned_to')::uuid);
$$;

-- A device checks this too, but two desks can each take one number before they hear of the other.
create function private.check_number_is_free(target text, target_id uuid, fields jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  number_column text := (private.office_fields(target))[1];
  is_taken boolean;
begin
  if not fields ? number_column then
    return;
  end if;
  perform pg_advisory_xact_lock(hashtext('ticket and job numbers'));

  -- A row that has the number already keeps it, whatever else QuickBase has given it to.
  execute format(
    'select bool_and(id <> $1) filter (where id = $1 or deleted_at is null)
     from public.%I where upper(%I) = upper($2)',
    target, number_column
  )
  into is_taken
  using target_id, fields ->> number_column;

  if is_taken then
    perform private.refuse(format(
      'Someone else has used the number %s meanwhile. Give this one another.', fields ->> number_column
    ));
  end if;
end
$$;

create function private.insert_job(row_id uuid, fields jsonb) returns void
language sql set search_path = ''
as $$
  insert into public.jobs (
    id, job_number, job_name, customer_name, site_location, job_status, job_type, units_assigned
  )
  select
    row_id, job_number, job_name, customer_name, site_location, job_status, job_type, units_assigned
  from jsonb_populate_record(null::public.jobs, fields)
  on conflict (id) do nothing
$$;

create function private.insert_ticket(row_id uuid, fields jsonb) returns void
language sql set search_path = ''
as $$
  select private.check_ticket_links(fields);

  insert into public.service_tickets (
    id, ticket_number, title, description, priority, status, site_name, equipment_name, due_date,
    assigned_to, job_id, created_at
  )
  select
    row_id, ticket_number, title, description, coalesce(priority, 'medium'),
    coalesce(status, 'open'), site_name, equipment_name, due_date, assigned_to, job_id,
    private.edit_time()
  from jsonb_populate_record(null::public.service_tickets, fields)
  on conflict (id) do nothing;
$$;

create function private.create_job(row_id uuid, fields jsonb, base_version integer)
returns integer
language sql set search_path = ''
as $$
  select private.require_admin();
  select private.check_number_is_free('jobs', row_id, fields);
  select private.insert_job(row_id, fields);
  select version from public.jobs where id = row_id;
$$;

create function private.create_ticket(row_id uuid, fields jsonb, base_version integer)
returns integer
language sql set search_path = ''
as $$
  select private.require_admin();
  select private.check_number_is_free('service_tickets', row_id, fields);
  select private.insert_ticket(row_id, fields);
  select version from public.service_tickets where id = row_id;
$$;

-- Null if there is no such row.
create function private.locked_row(target text, target_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  stored jsonb;
begin
  execute format('select to_jsonb(t) from public.%I as t where id = $1 for update', target)
  into stored
  using target_id;
  return stored;
end
$$;

create function private.write_fields(target text, target_id uuid, edit jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  columns text := (select string_agg(format('%I', key), ', ') from jsonb_object_keys(edit) as key);
begin
  if columns is not null then
    execute format(
      'update public.%1$I as t set (%2$s) = (select %2$s from jsonb_populate_record(t, $2))
       where id = $1',
      target, columns
    )
    using target_id, edit;
  end if;
end
$$;

-- The later arrival wins each field, but does not undo finished work. Either way the clash is noted.
create function private.edit_from_office(
  target text,
  target_id uuid,
  fields jsonb,
  base_version integer
)
returns integer
language plpgsql set search_path = ''
as $$
declare
  editor text := private.name_of(auth.uid());
  stored jsonb;
  edit jsonb;
  field text;
  rival text;
begin
  perform private.require_admin();
  stored := private.locked_row(target, target_id);
  if stored is null then
    perform private.refuse('The server does not have that record.');
  elsif stored ->> 'deleted_at' is not null then
    perform private.refuse('That record has been deleted in QuickBase.');
  end if;

  edit := private.differing_fields(private.pick(fields, private.office_fields(target)), stored);
  perform private.check_ticket_links(edit);
  perform private.check_number_is_free(target, target_id, edit);

  foreach field in array private.keys_of(edit) loop
    -- An assignment to someone who has no account changes only QuickBase's name for them.
    rival := private.rival_editor(
      target_id,
      base_version,
      array[field, case field when 'assigned_to' then 'assigned_employee_id' else field end]
    );
    continue when rival is null;

    if field = 'status' and stored ->> field = 'completed' then
      perform private.note_clash(target, target_id, field, 'completed', rival, edit ->> field, editor);
      edit := edit - field;
    else
      perform private.note_clash(target, target_id, field, edit ->> field, editor, stored ->> field, rival);
    end if;
  end loop;

  perform private.write_fields(target, target_id, edit);
  return private.locked_row(target, target_id) ->> 'version';
end
$$;

create function private.update_job(row_id uuid, fields jsonb, base_version integer)
returns integer
language sql set search_path = ''
as $$ select private.edit_from_office('jobs', row_id, fields, base_version) $$;

create function private.update_ticket(row_id uuid, fields jsonb, base_version integer)
returns integer
language sql set search_path = ''
as $$ select private.edit_from_office('service_tickets', row_id, fields, base_version) $$;

-- Someone can be given tickets before they have an employee id. QuickBase hears of it when they do.
create function private.name_assignee() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update public.service_tickets set assigned_employee_id = new.quickbase_employee_id
  where assigned_to = new.id and assigned_employee_id is null;
  return null;
end
$$;

create trigger name_assignee after update on public.profiles
for each row when (old.quickbase_employee_id is null and new.quickbase_employee_id is not null)
execute function private.name_assignee();

insert into private.operation_kinds (kind, format, handler) values
  ('job.create', 1, 'create_job'),
  ('job.update', 1, 'update_job'),
  ('ticket.create', 1, 'create_ticket'),
  ('ticket.update', 1, 'update_ticket');
