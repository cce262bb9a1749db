-- A status that is set here replaces QuickBase's hold or cancellation. That is a clash, whichever arrived first.
create function private.note_overruled_hold() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.clashes (id, table_name, row_id, field, kept_label, kept_by, lost_label, lost_by)
  select private.clash_id(tg_table_name, new.id, concat_ws(' ', 'hold', new.quickbase_status, new.status)),
    tg_table_name, new.id, 'status', new.status,
    coalesce(
      private.name_of(auth.uid()),
      nullif(private.rival_editor(new.id, 0, '{status}'), 'QuickBase'),
      'the office'
    ),
    new.quickbase_status, 'QuickBase'
  from private.quickbase_copies
  where row_id = new.id and copy ->> 'status' is distinct from new.status;
  return null;
end
$$;

create trigger note_overruled_hold after update on public.service_tickets
for each row
when (
  new.quickbase_status is not null and new.deleted_at is null
  and (old.status, old.quickbase_status) is distinct from (new.status, new.quickbase_status)
)
execute function private.note_overruled_hold();
