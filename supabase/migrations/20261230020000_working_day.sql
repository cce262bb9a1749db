-- Office roles, the kinds of time, leave, weekly pay periods, crews and contracts.

alter table public.user_roles
  drop constraint user_roles_role_check,
  add check (role in ('admin', 'dispatch', 'payroll', 'field_worker'));

alter table public.time_cards
  add column kind text not null default 'on_site' check (kind in ('on_site', 'travel', 'shop', 'training'));

alter table public.timesheet_marks
  drop constraint timesheet_marks_period_start_check,
  add check ((period_start - date '2025-01-01') % 7 = 0);

alter table public.company_settings
  add column pay_period_days integer not null default 14 check (pay_period_days in (7, 14)),
  add column period_changes jsonb not null default '[]',
  add column pay_codes jsonb not null default '{}' check (jsonb_typeof(pay_codes) = 'object' and octet_length(pay_codes::text) < 2000);

-- For a company that has none of its own in QuickBase. Their questions come with the app.
insert into public.form_templates (id, name, template_version, chosen_kind, is_active) values
  ('c0000000-0000-8000-8000-000000000005', 'Job Safety Analysis', '1', 'jsa', true),
  ('c0000000-0000-8000-8000-000000000006', 'Driver Vehicle Inspection Report', '1', 'dvir', true);

create table public.leave_days (
  id uuid primary key,
  user_id uuid not null references public.profiles,
  day date not null check (day between '2000-01-01' and '2099-12-31'),
  kind text not null check (kind in ('leave', 'holiday')),
  minutes integer not null check (minutes between 0 and 1440),
  workweek_start integer not null,
  unique (user_id, day)
);
call private.sync_table('leave_days');

create table public.absences (
  id uuid primary key references public.leave_days,
  user_id uuid not null,
  day date not null,
  kind text not null
);
call private.sync_table('absences');

alter table public.service_tickets
  add column visits jsonb check (jsonb_typeof(visits) = 'array' and jsonb_array_length(visits) between 1 and 200),
  add column is_emergency boolean not null default false,
  add column crew_names jsonb,
  add column audience uuid[] not null default '{}';
create index on public.service_tickets using gin (audience);
alter table public.service_tickets disable trigger user;
update public.service_tickets set audience = array[assigned_to] where assigned_to is not null and deleted_at is null;
alter table public.service_tickets enable trigger user;

create table public.shared_steps (
  id uuid primary key,
  ticket_id uuid not null,
  user_id uuid not null references public.profiles,
  submission_id uuid not null references public.form_submissions,
  template_kind text not null check (template_kind in ('jsa', 'dvir')),
  form_date date not null
);
create index on public.shared_steps (ticket_id);
create index on public.shared_steps (submission_id);
call private.sync_table('shared_steps');

create table public.ticket_receipts (
  id uuid primary key,
  ticket_id uuid not null references public.service_tickets,
  user_id uuid not null references public.profiles,
  is_acknowledged boolean not null default true,
  created_at timestamptz not null
);
call private.sync_table('ticket_receipts');

create table public.contracts (
  id uuid primary key,
  customer_id uuid not null references public.customers,
  name text not null,
  starts_on date not null,
  ends_on date,
  po_number text,
  lead_days integer not null default 21 check (lead_days between 0 and 120)
);
call private.sync_table('contracts');

create table public.schedules (
  id uuid primary key,
  contract_id uuid not null references public.contracts,
  site_id uuid not null references public.sites,
  job_id uuid references public.jobs,
  template_id text not null,
  cranes jsonb check (jsonb_typeof(cranes) = 'array' and jsonb_array_length(cranes) <= 500),
  first_due date not null check (first_due between '2000-01-01' and '2099-12-31'),
  every_months integer not null check (every_months between 1 and 120),
  is_stopped boolean not null default false,
  -- The months before this one have been seen to, and no edit reaches them.
  open_from date not null
);
create index on public.schedules (contract_id);
call private.sync_table('schedules');

create table public.dues (
  id uuid primary key,
  schedule_id uuid not null references public.schedules,
  equipment_id uuid not null references public.equipment,
  template_id text not null,
  due_on date not null,
  -- The first day of the month in which the next one falls due.
  met_before date not null,
  ticket_id uuid,
  inspection_id uuid,
  not_inspected_id uuid,
  skip_reason text,
  skipped_by text,
  awaits_return boolean not null default false
);
create index on public.dues (equipment_id, due_on);
create index on public.dues (schedule_id, due_on);
call private.sync_table('dues');
