create policy "admins manage" on public.bulletins
for all to authenticated
using ((select private.is_admin()));

-- Deleting a bulletin twice is harmless. The version returned is higher than any that a device can hold.
create function private.delete_bulletin(row_id uuid, fields jsonb, base_version integer)
returns integer
language sql set search_path = ''
as $$
  select private.require_admin();
  delete from public.bulletins where id = row_id;
  select 2147483647;
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('bulletin.delete', 1, 'delete_bulletin');

grant insert, update, delete on public.bulletins to authenticated;
