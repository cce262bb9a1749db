-- A due is one inspection that a schedule requires of one crane. This tracks whether each was done or skipped.

-- The templates that come with the app have no definition here until a company changes them.
create function private.purpose_of(template_key text) returns text
language sql stable set search_path = ''
as $$
  select coalesce(definition ->> 'purpose', case key
    when 'c0000000-0000-8000-8000-000000000001' then 'frequent'
    when 'c0000000-0000-8000-8000-000000000002' then 'periodic'
    when 'c0000000-0000-8000-8000-000000000003' then 'load_test'
  end)
  from public.form_templates where key = template_key
$$;

-- A periodic inspection covers all that a frequent one does.
create function private.meets(done text, wanted text) returns boolean
language sql stable set search_path = ''
as $$
  select done = wanted
    or (private.purpose_of(done), private.purpose_of(wanted)) is not distinct from ('periodic', 'frequent')
$$;

-- An inspection meets a due if it is on the due's ticket, however late, or is done before the next one is due.
create function private.settle_dues(crane uuid, only_due uuid default null) returns void
language plpgsql set search_path = ''
as $$
begin
  update public.dues as due set (inspection_id, not_inspected_id) = (
    select
      (array_agg(id order by inspected_on) filter (where result <> 'not_inspected'))[1],
      (array_agg(id order by inspected_on desc) filter (where result = 'not_inspected'))[1]
    from public.inspections
    where equipment_id = crane and not is_amended and private.meets(template_id, due.template_id)
      and (
        ticket_id = private.current_ticket(due.ticket_id)
        or (inspected_on >= private.month_of(due.due_on) and inspected_on < due.met_before)
      )
  )
  where equipment_id = crane and id = coalesce(only_due, id) and not is_withdrawn
    and (inspection_id is null or exists (select from public.inspections where id = inspection_id and is_amended));
end
$$;

create function private.settle_dues_of_inspection() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.settle_dues(new.equipment_id);
  perform private.note_changed_site(site_id) from public.equipment join private.reconciled_sites using (site_id)
  where id = new.equipment_id;
  return null;
end
$$;

create trigger settle_dues after insert or update of equipment_id, ticket_id on public.inspections
for each row execute function private.settle_dues_of_inspection();

-- With no reason, this undoes the skip.
create function private.skip_due(row_id uuid, fields jsonb, base_version integer) returns integer
language plpgsql set search_path = ''
as $$
declare
  reason text := private.reason_given(fields, 'skip_reason');
  due public.dues;
begin
  perform private.require_desk('dispatch');
  update public.dues set
    skip_reason = reason,
    skipped_by = case when reason is not null then private.name_of(auth.uid()) end,
    awaits_return = false
  where id = row_id returning * into due;
  if not found then
    perform private.wait_for('The server does not have that due inspection yet.');
  end if;
  perform private.note_changed_site(site_id) from public.equipment where id = due.equipment_id;
  return due.version;
end
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('due.skip', 1, 'skip_due');
