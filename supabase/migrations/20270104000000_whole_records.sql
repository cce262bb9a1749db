-- The order of a pull now comes from each table's declaration.
alter table private.synced_tables drop column position;

-- When a row last had to be sent again without changing: because a part of it changed, or it stopped being history.
create table private.extra_stamps (
  table_name text,
  id uuid,
  txid xid8 not null,
  primary key (table_name, id)
);
create index on private.extra_stamps (table_name, txid, id);
grant select on private.extra_stamps to authenticated;

create index on public.sync_removals (table_name, txid, id);

-- What one table adds to a page: its changes, how much room they take, and where the next page goes on.
create type private.page_part as (changes json[], size integer, last_key jsonb);

-- What lets a restored server take its lost operations back in their first order.
create table private.signing_key (key uuid primary key default gen_random_uuid());
insert into private.signing_key default values;

create table private.latest_operations (
  record_id uuid primary key,
  user_id uuid not null,
  operation_id uuid not null,
  arrived_at timestamptz not null
);
create index on private.latest_operations (arrived_at);

alter table private.applied_operations add column acceptance jsonb;

-- These find the rows that a tablet holds without reading the company's history.
create index on public.service_tickets (completed_at);
create index on public.form_submissions (created_at);
create index on public.inspections ((case when not (is_recent is true) then submitted_at end));

alter table public.defects add column is_current boolean not null default true;
create index on public.defect_reviews (defect_id);
create index on public.defect_reviews (submission_id);

-- The questions that forms share. `lines` is JSON, kept as text because the id is a hash of it.
create table public.question_sets (
  id uuid primary key,
  lines text not null,
  used_by uuid[] not null,
  audience uuid[] not null default '{}'
);
call private.sync_table('question_sets');

alter table public.form_submissions
  drop constraint form_submissions_template_check,
  add constraint form_submissions_template_check
    check (template ? 'questions' or jsonb_typeof(template -> 'lines') is not distinct from 'array');

alter table public.submission_deliveries
  add column created_at timestamptz not null default private.app_now(),
  disable trigger user;
update public.submission_deliveries as delivery set created_at = form.created_at
from public.form_submissions as form where form.id = delivery.id and form.created_at is not null;
alter table public.submission_deliveries enable trigger user;
