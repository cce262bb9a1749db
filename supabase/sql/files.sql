-- Files given as answers, each at "<user id>/<file id>". Like a submission, one never changes.

-- Not only while active: the files of a deactivated user's forms are work that was done.
create policy "upload own attachments" on storage.objects
for insert to authenticated
with check (
  bucket_id = 'attachments'
  and name ~ ('^' || (select auth.uid()) || '/[0-9a-f-]{36}$')
  and (select private.was_ever_active())
);

create policy "read own attachments, or all as admin" on storage.objects
for select to authenticated
using (
  bucket_id = 'attachments'
  and (
    (starts_with(name, (select auth.uid()) || '/') and (select private.is_active()))
    or (select private.is_admin())
  )
);
