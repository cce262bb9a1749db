-- QuickBase has no name for someone without an employee id. It keeps the assignee that it has until
-- they get one, and the ticket is theirs here meanwhile.
create or replace function private.unsent_fields(stored jsonb, copy jsonb) returns jsonb
language sql immutable set search_path = ''
as $$
  select private.differing_fields(private.pick(stored, private.keys_of(copy)), copy) - case
    when stored ->> 'assigned_to' is not null and stored ->> 'assigned_employee_id' is null
    then array['assigned_employee_id']
    else '{}'
  end
$$;

update private.quickbase_copies set unsent = private.unsent_fields(to_jsonb(ticket), copy)
from public.service_tickets as ticket
where ticket.id = row_id and unsent ? 'assigned_employee_id';

-- Whoever then reassigns it in QuickBase cannot have known whose it was.
create function private.note_unseen_assignee() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.clashes (
    table_name, row_id, field, kept_label, kept_by, lost_value, lost_label, lost_by
  )
  values (
    tg_table_name, new.id, 'assigned_to',
    coalesce(private.name_of(new.assigned_to), new.assigned_employee_id), 'QuickBase',
    old.assigned_to, private.name_of(old.assigned_to),
    coalesce(nullif(private.rival_editor(new.id, 0, '{assigned_to}'), 'QuickBase'), 'the office')
  );
  return null;
end
$$;

-- Named to fire before `record_history`, while the latest assignment there is still the office's.
create trigger note_unseen_assignee after update on public.service_tickets
for each row
when (
  auth.uid() is null
  and old.assigned_to is not null
  and old.assigned_employee_id is null
  and new.assigned_employee_id is not null
  and new.assigned_to is distinct from old.assigned_to
)
execute function private.note_unseen_assignee();

revoke all on all routines in schema private from public;
grant execute on all routines in schema private to service_role;
