-- Files attached to answers, each stored at "<user id>/<file id>". Like a submission, a file never changes.
-- A photo's small copy has "-small" after its id.

-- A deactivated user may upload too, because the files belong to work that was really done.
create policy "upload own attachments" on storage.objects
for insert to authenticated
with check (
  bucket_id = 'attachments'
  and name ~ ('^' || (select auth.uid()) || '/[0-9a-f-]{36}(-small)?$')
  and (select private.may_send_work())
);

create policy "read own attachments, or all as dispatch" on storage.objects
for select to authenticated
using (
  bucket_id = 'attachments'
  and (
    (starts_with(name, (select auth.uid()) || '/') and (select private.is_active()))
    or (select private.has_desk('dispatch'))
  )
);

-- The sender has given up uploading the file, so the form's delivery to QuickBase stops waiting for it.
create function private.discard_file(row_id uuid, fields jsonb, base_version integer) returns integer
language sql set search_path = ''
as $$
  update public.submission_deliveries set
    delivered_parts = delivered_parts || ('discarded:' || (fields ->> 'file_id')::uuid),
    state = 'pending',
    next_attempt_at = private.app_now()
  where id = row_id and user_id = auth.uid() and (state <> 'delivered' or quickbase_record_id is not null)
    and not 'discarded:' || (fields ->> 'file_id')::uuid = any (delivered_parts);
  select 0;
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('file.discard', 1, 'discard_file');
