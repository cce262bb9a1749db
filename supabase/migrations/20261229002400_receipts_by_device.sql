-- An earlier assignee is remembered until each of their devices has let the ticket go.
create or replace function private.note_dispatch() returns trigger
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
      and (person = old.assigned_to or exists (
        select from public.devices
        where user_id = person and not is_retired and (received_through >= old.dispatched_at) is not true
      ))
    order by person
  );
  return new;
end
$$;
