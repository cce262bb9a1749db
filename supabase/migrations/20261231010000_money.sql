-- Parts and prices, quotes, and billing. Money is in cents.

create table public.parts (
  id uuid primary key,
  part_number text not null check (part_number <> ''),
  name text,
  is_retired boolean not null default false
);
call private.sync_table('parts');

create table public.prices (
  id uuid primary key,
  item text not null check (length(item) <= 200),
  scope_id uuid,
  price integer check (price between 0 and 999999999),
  is_taxable boolean not null,
  unique nulls not distinct (item, scope_id)
);
call private.sync_table('prices');

create table public.part_uses (
  id uuid primary key,
  ticket_id uuid not null references public.service_tickets,
  part_id uuid references public.parts,
  description text not null,
  quantity text not null check (quantity ~ '^\d{1,5}(\.\d{1,3})?$' and quantity ~ '[1-9]'),
  is_void boolean not null default false,
  created_by uuid not null references public.profiles,
  author_name text not null,
  created_at timestamptz not null,
  audience uuid[] not null default '{}'
);
create index on public.part_uses (ticket_id);
call private.sync_table('part_uses');

create table public.return_visits (
  id uuid primary key,
  ticket_id uuid not null references public.service_tickets,
  reason text not null,
  is_settled boolean not null default false,
  created_by uuid not null references public.profiles,
  author_name text not null,
  created_at timestamptz not null,
  audience uuid[] not null default '{}'
);
create index on public.return_visits (ticket_id);
call private.sync_table('return_visits');

create table public.quotes (
  id uuid primary key,
  site_id uuid not null references public.sites,
  number text not null,
  revision integer not null default 1 check (revision > 0),
  replaces uuid references public.quotes,
  title text not null,
  attention text,
  valid_until date,
  terms text,
  tax_rate integer not null default 0 check (tax_rate between 0 and 500000),
  lines jsonb not null default '[]' check (jsonb_typeof(lines) = 'array' and jsonb_array_length(lines) <= 100),
  state text not null default 'draft' check (state in ('draft', 'sent', 'answered', 'replaced', 'withdrawn')),
  addressee jsonb,
  sent_at timestamptz,
  author_name text not null,
  created_at timestamptz not null
);
call private.sync_table('quotes');

create table public.quote_answers (
  id uuid primary key,
  quote_id uuid not null references public.quotes,
  line_id uuid not null,
  is_approved boolean not null,
  answered_by text not null check (length(answered_by) between 1 and 200),
  answered_on date not null,
  po_number text check (length(po_number) <= 100),
  defect_id uuid,
  ticket_id uuid references public.service_tickets,
  check (ticket_id is not null or not is_approved)
);
create index on public.quote_answers (quote_id);
create index on public.quote_answers (ticket_id);
create index on public.quote_answers (defect_id);
create unique index on public.quote_answers (line_id) where is_approved;
call private.sync_table('quote_answers');

alter table public.defects
  add column declined_by text,
  add column declined_on date;

create table public.billings (
  id uuid primary key references public.service_tickets,
  basis text check (basis in ('quote', 'contract', 'time', 'none')),
  customer_id uuid references public.customers,
  po_number text,
  skips_tablets boolean not null default false,
  completed_at timestamptz not null,
  predates_billing boolean not null default false,
  revision integer not null default 1,
  is_waiting boolean not null default true
);
call private.sync_table('billings');

-- What was completed before now has been billed in some other way.
insert into public.billings (id, basis, completed_at, predates_billing, is_waiting)
select id, 'none', coalesce(completed_at, created_at), true, false from public.service_tickets where status = 'completed';

create table public.billing_runs (
  id uuid primary key,
  number integer not null,
  issued_by uuid not null references public.profiles,
  issuer_name text not null,
  issued_at timestamptz not null,
  total bigint not null,
  bills jsonb not null
);
create index on public.billing_runs (number);
call private.sync_table('billing_runs');

-- After a restore, a run can come back before its tickets and customers do.
create table public.billing_lines (
  id uuid primary key,
  run_id uuid not null references public.billing_runs,
  run_number integer not null,
  ticket_id uuid not null,
  customer_id uuid not null,
  item text not null,
  label text not null,
  quantity bigint not null,
  per integer not null check (per > 0),
  price integer not null,
  is_taxable boolean not null,
  amount bigint not null check (amount = round(quantity::numeric * price / per))
);
create index on public.billing_lines (ticket_id);
call private.sync_table('billing_lines');

alter table private.former_epochs add column ended_at timestamptz not null default private.app_now();
