-- In an `audience`, the nil id stands for everyone. `visitors` is all who have ever been in it.

create table public.customers (
  id uuid primary key,
  name text not null,
  needs_po boolean not null default false,
  bill_to text,
  contacts text,
  is_retired boolean not null default false,
  merged_into uuid references public.customers
);
call private.sync_table('customers');

create table public.sites (
  id uuid primary key,
  customer_id uuid not null references public.customers,
  customer_name text not null default '',
  name text not null,
  address text,
  time_zone text,
  contact_name text,
  contact_phone text,
  access_notes text,
  ppe_notes text,
  is_retired boolean not null default false,
  merged_into uuid references public.sites,
  audience uuid[] not null default '{}',
  visitors uuid[] not null default '{}'
);
create index on public.sites (customer_id);
call private.sync_table('sites');

alter table public.jobs add column site_id uuid references public.sites;

alter table public.service_tickets
  add column site_id uuid references public.sites,
  add column cranes jsonb check (jsonb_typeof(cranes) = 'array' and jsonb_array_length(cranes) <= 500),
  add column completed_at timestamptz;
create index on public.service_tickets (site_id) where site_id is not null;
create index on public.service_tickets (job_id) where status <> 'completed';

alter table public.equipment
  alter column name set default '',
  alter column kind set default 'crane',
  add column site_id uuid references public.sites,
  add column bay text,
  add column crane_type text check (crane_type in ('bridge', 'gantry', 'jib', 'monorail', 'hoist')),
  add column make text,
  add column model text,
  add column capacity text,
  add column capacity_unit text check (capacity_unit in ('ton', 'lb', 'tonne', 'kg')),
  add column span text,
  add column service_class text,
  add column service_state text not null default 'active' check (service_state in ('active', 'idle', 'retired')),
  add column photo jsonb check (octet_length(photo::text) < 2000),
  add column merged_into uuid references public.equipment,
  add column audience uuid[] not null default '{00000000-0000-0000-0000-000000000000}',
  add column visitors uuid[] not null default '{}';
create index on public.equipment (site_id);
create index on public.equipment using gin (audience);

-- A size as the app writes it: a decimal, or a fraction that has none.
create domain public.measure as text check (value ~ '^(\d+(\.\d+)?|(\d+ )?\d+/[1-9]\d*)$' and value ~ '[1-9]');
alter table public.equipment alter column capacity type public.measure;

create table public.hoists (
  id uuid primary key,
  equipment_id uuid not null references public.equipment,
  name text not null,
  capacity public.measure,
  medium text check (medium in ('rope', 'chain')),
  hook_id text,
  hook_throat public.measure,
  hook_saddle public.measure,
  hook_changes integer not null default 0,
  rope_id text,
  rope_diameter public.measure,
  chain_length public.measure,
  rope_changes integer not null default 0,
  is_retired boolean not null default false,
  merged_into uuid references public.hoists,
  audience uuid[] not null default '{}'
);
create index on public.hoists (equipment_id);
call private.sync_table('hoists');

create table public.tag_outs (
  id uuid primary key,
  equipment_id uuid not null references public.equipment,
  crane_name text not null default '',
  level text not null default 'out_of_service' check (level in ('out_of_service', 'restricted')),
  tag_number text not null,
  reason text not null,
  told text not null,
  is_refused boolean not null default false,
  created_at timestamptz not null,
  created_by uuid not null references public.profiles,
  author_name text not null,
  released_at timestamptz,
  released_by uuid references public.profiles,
  releaser_name text,
  release_note text,
  not_released_because text,
  audience uuid[] not null default '{}'
);
create index on public.tag_outs (equipment_id);
call private.sync_table('tag_outs');

create table public.inspections (
  id uuid primary key references public.form_submissions,
  equipment_id uuid not null references public.equipment,
  ticket_id uuid,
  user_id uuid not null references public.profiles,
  inspector text not null,
  template_id text not null,
  template_name text not null,
  purpose text not null,
  inspected_on date not null,
  submitted_at timestamptz not null,
  first_signed_at timestamptz not null,
  result text not null check (result in ('clear', 'findings', 'not_inspected')),
  reason text,
  amends uuid,
  is_amended boolean not null default false,
  readings jsonb not null,
  photos jsonb not null,
  -- One of its crane's latest, which go to tablets.
  is_recent boolean not null default false,
  audience uuid[] not null default '{}'
);
create index on public.inspections (equipment_id, inspected_on);
create index on public.inspections (ticket_id);
call private.sync_table('inspections');

create table public.reports (
  id uuid primary key references public.form_submissions,
  ticket_id uuid not null,
  user_id uuid not null references public.profiles,
  number text not null,
  revision integer not null,
  outcome text not null,
  digest text not null,
  submitted_at timestamptz not null,
  audience uuid[] not null default '{}'
);
create index on public.reports (ticket_id);
call private.sync_table('reports');

alter table public.defects
  add column closed_on_ticket_id uuid,
  -- The inspection that saw it corrected, whose amendment can take that back.
  add column closed_by_form uuid,
  add column severity text check (severity in ('safety', 'repair', 'monitor')),
  add column recommendation text,
  add column rule text,
  add column check_key text,
  -- The ids that it has on tablets which found it again before they had heard of it.
  add column also_known_as uuid[] not null default '{}',
  -- The inspections that found it or saw it still there, each by its first form.
  add column seen_by uuid[] not null default '{}',
  add column is_reading boolean not null default false,
  add column is_internal boolean not null default false,
  add column audience uuid[] not null default '{00000000-0000-0000-0000-000000000000}';
create index on public.defects (equipment_id);
create index on public.defects (ticket_id) where ticket_id is not null;
create index on public.defects (closed_on_ticket_id) where closed_on_ticket_id is not null;
create index on public.defects using gin (also_known_as);

-- With no new stamp: devices fetch a new column by themselves.
alter table public.defects disable trigger user;
update public.defects set is_internal = true
where submission_id in (select id from public.form_submissions where settled_kind is distinct from 'inspection');
alter table public.defects enable trigger user;

alter table public.company_settings
  add column company_name text check (length(company_name) <= 200),
  add column company_address text check (length(company_address) <= 500),
  add column logo text check (length(logo) <= 400000);

alter table public.form_templates add column definition jsonb;

-- Their questions come with the app.
insert into public.form_templates (id, name, template_version, chosen_kind, is_active) values
  ('c0000000-0000-8000-8000-000000000001', 'Frequent Inspection', '1', 'inspection', true),
  ('c0000000-0000-8000-8000-000000000002', 'Periodic Inspection', '1', 'inspection', true),
  ('c0000000-0000-8000-8000-000000000003', 'Load Test', '1', 'inspection', true),
  ('c0000000-0000-8000-8000-000000000004', 'Customer''s Report', '1', 'internal', false);
