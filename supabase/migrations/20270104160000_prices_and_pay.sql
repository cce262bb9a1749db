-- Prices have dates and four decimals, and parts have units.
drop trigger queue_for_billing on public.prices;
alter table public.prices
  drop constraint prices_item_scope_id_key,
  alter column price type numeric,
  add check (price * 100 % 1 = 0),
  add column starts_on date check (starts_on between '2000-01-01' and '2099-12-31'),
  add column is_tax_only boolean not null default false,
  add column is_void boolean not null default false,
  add unique nulls not distinct (item, scope_id, starts_on);

alter table public.parts add column unit text;
create index on public.parts (upper(part_number));

alter table public.quote_charges alter column price type numeric;
create index on public.quotes (number);

alter table public.billing_lines
  alter column price type numeric,
  add column day date,
  add column band text;

create table public.quoted_parts (
  id uuid primary key,
  ticket_id uuid not null references public.service_tickets,
  part_id uuid not null references public.parts,
  quantity bigint not null,
  audience uuid[] not null default '{}'
);
create index on public.quoted_parts (ticket_id);
call private.sync_table('quoted_parts');

create table public.expenses (
  id uuid primary key,
  ticket_id uuid not null references public.service_tickets,
  day date not null check (day between '2000-01-01' and '2099-12-31'),
  description text,
  miles text check (miles ~ '^\d{1,5}(\.\d{1,3})?$' and miles ~ '[1-9]'),
  cents integer check (cents between 1 and 999999999),
  receipt jsonb check (length(receipt::text) <= 2000),
  is_void boolean not null default false,
  created_by uuid not null references public.profiles,
  author_name text not null,
  created_at timestamptz not null,
  is_doubted boolean not null default false,
  check ((miles is null) <> (cents is null))
);
create index on public.expenses (ticket_id);
call private.sync_table('expenses');

-- Holidays are a calendar, leave has kinds, and people have a first and a last day.
create table public.holidays (
  id uuid primary key,
  day date not null unique check (day between '2000-01-01' and '2099-12-31'),
  name text not null,
  minutes integer not null check (minutes between 0 and 1440),
  is_void boolean not null default false,
  workweek_start integer not null
);
call private.sync_table('holidays');

create table public.employments (
  id uuid primary key,
  user_id uuid not null references public.profiles on delete cascade,
  first_day date not null check (first_day between '2000-01-01' and '2099-12-31'),
  last_day date check (last_day between '1900-01-01' and '9999-12-31'),
  gets_holidays boolean not null
);
create index on public.employments (user_id);
call private.sync_table('employments');

alter table public.leave_days
  drop constraint leave_days_kind_check,
  add check (kind in ('vacation', 'sick', 'unpaid', 'leave', 'holiday')),
  add column is_from_dispatch boolean not null default false;

alter table public.absences
  add column is_from_dispatch boolean not null default false,
  add column is_void boolean not null default false;

alter table public.timesheet_marks add column is_withdrawn boolean not null default false;
alter table public.payroll_lines add column kind text;

-- Cards that already overlap may have been signed, paid or billed, so they count as they did until one is edited.
alter table public.time_cards add column keeps_overlap boolean not null default false;
alter table public.time_cards disable trigger user;
update public.time_cards set keeps_overlap = true
where id in (
  select id from (
    select id, clock_in, clock_out, lead(clock_in) over in_order as next_in,
      max(clock_out) over (in_order rows between unbounded preceding and 1 preceding) as latest_out
    from public.time_cards where voided_at is null and clock_out is not null
    window in_order as (partition by user_id order by clock_in, id)
  ) as card
  where date_trunc('minute', latest_out) > clock_in or date_trunc('minute', clock_out) > next_in
);
alter table public.time_cards enable trigger user;
