-- When two sides change one field of a ticket or job, the value that lost waits here for the office.
create table public.clashes (
  id uuid primary key default gen_random_uuid(),
  table_name text not null,
  row_id uuid not null,
  field text not null,
  kept_label text,
  kept_by text not null,
  -- As an edit would send it, so that the office can take it after all.
  lost_value text,
  lost_label text,
  lost_by text not null,
  created_at timestamptz not null default private.app_now()
);
alter table public.clashes enable row level security;
call private.sync_table('clashes');

create policy "admins read" on public.clashes
for select to authenticated using ((select private.is_admin()));

-- Copied into records that others read, who may not read the profile.
create function private.name_of(account uuid) returns text
language sql stable set search_path = ''
as $$ select coalesce(nullif(full_name, ''), email) from public.profiles where id = account $$;

-- QuickBase names people and jobs by its own ids. This gives the same field and value in ours.
create function private.in_portal_terms(inout field text, inout value text, out label text)
language plpgsql stable set search_path = ''
as $$
begin
  label := value;
  if field = 'assigned_employee_id' then
    field := 'assigned_to';
    value := private.account_of_employee(value);
  elsif field = 'quickbase_job_id' then
    field := 'job_id';
    value := (select id from public.jobs where quickbase_record_id = value::integer);
  end if;

  if field = 'assigned_to' then
    label := coalesce(private.name_of(value::uuid), label);
  elsif field = 'job_id' then
    label := coalesce((select job_number from public.jobs where id = value::uuid), label);
  end if;
end
$$;

create function private.note_clash(
  target text,
  target_id uuid,
  changed_field text,
  kept text,
  keeper text,
  lost text,
  loser text
)
returns void
language sql set search_path = ''
as $$
  insert into public.clashes (
    table_name, row_id, field, kept_label, kept_by, lost_value, lost_label, lost_by
  )
  select target, target_id, winning.field, winning.label, keeper, losing.value, losing.label, loser
  from
    private.in_portal_terms(changed_field, kept) as winning,
    private.in_portal_terms(changed_field, lost) as losing
$$;

-- Who last changed one of these fields since `base_version`, from another device. Null for nobody.
create function private.rival_editor(target_id uuid, base_version integer, fields text[])
returns text
language sql stable set search_path = ''
as $$
  select coalesce(private.name_of(changed_by), 'QuickBase')
  from public.row_history
  where row_id = target_id
    and row_version > base_version
    and outcome = 'applied'
    and new_values ?| fields
    and (device_id = (private.current_operation() ->> 'device_id')::uuid) is not true
  order by id desc
  limit 1
$$;

-- The version is above any that a device can hold, as for any deletion.
create function private.dismiss_clash(row_id uuid, fields jsonb, base_version integer)
returns integer
language sql set search_path = ''
as $$
  select private.require_admin();
  delete from public.clashes where id = dismiss_clash.row_id;
  select 2147483647;
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('clash.dismiss', 1, 'dismiss_clash');
