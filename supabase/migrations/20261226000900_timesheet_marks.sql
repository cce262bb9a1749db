-- Sign-offs and approvals. Each holds a fingerprint of the cards that its maker saw, and counts for
-- as long as the cards still match it. So no order of arrival can leave a changed period signed.
create table public.timesheet_marks (
  id uuid primary key,
  user_id uuid not null references public.profiles,
  period_start date not null check ((period_start - date '2025-01-01') % 14 = 0),
  kind text not null check (kind in ('sign_off', 'approval')),
  hours double precision not null,
  fingerprint text not null check (length(fingerprint) <= 100000),
  made_by uuid not null references public.profiles,
  maker_name text not null,
  made_at timestamptz not null
);
alter table public.timesheet_marks enable row level security;
call private.sync_table('timesheet_marks');

create policy "read the marks on own timesheets, or all as admin" on public.timesheet_marks
for select to authenticated
using (
  (user_id = (select auth.uid()) and (select private.is_active())) or (select private.is_admin())
);

create function private.mark_timesheet(row_id uuid, mark_kind text, worker uuid, fields jsonb)
returns integer
language sql set search_path = ''
as $$
  insert into public.timesheet_marks (
    id, user_id, period_start, kind, hours, fingerprint, made_by, maker_name, made_at
  )
  select
    row_id, worker, period_start, mark_kind, hours, fingerprint,
    auth.uid(), private.name_of(auth.uid()), private.edit_time()
  from jsonb_populate_record(null::public.timesheet_marks, fields)
  on conflict (id) do nothing;

  select private.refuse('That record belongs to someone else.')
  from public.timesheet_marks
  where id = row_id and made_by <> auth.uid();

  select version from public.timesheet_marks where id = row_id;
$$;

create function private.sign_off_timesheet(row_id uuid, fields jsonb, base_version integer)
returns integer
language sql set search_path = ''
as $$ select private.mark_timesheet(row_id, 'sign_off', auth.uid(), fields) $$;

create function private.approve_timesheet(row_id uuid, fields jsonb, base_version integer)
returns integer
language sql set search_path = ''
as $$
  select private.require_admin();
  select private.mark_timesheet(row_id, 'approval', (fields ->> 'user_id')::uuid, fields);
$$;

insert into private.operation_kinds (kind, format, handler) values
  ('timesheet.sign_off', 1, 'sign_off_timesheet'),
  ('timesheet.approve', 1, 'approve_timesheet');
