import { pulledTable } from './pulled-table.ts';

export const records = [
  pulledTable(
    'company_settings',
    `auto_activate integer not null,
     rounding_minutes integer not null,
     deduct_breaks integer not null,
     workweek_start integer not null,
     suggest_provider text not null,
     suggest_url text not null,
     reverse_provider text not null,
     reverse_url text not null,
     quickbase_mapping text`,
  ),

  pulledTable(
    'profiles',
    `full_name text not null,
     email text not null,
     phone text,
     quickbase_employee_id text,
     is_active integer not null`,
  ),
  pulledTable('user_roles', 'user_id text not null, role text not null'),
  pulledTable(
    'employees',
    `employee_id text not null,
     full_name text not null,
     email text,
     is_active integer not null,
     deleted_at text`,
  ),

  pulledTable(
    'jobs',
    `quickbase_record_id integer,
     job_number text not null,
     job_name text not null,
     customer_name text,
     site_location text,
     job_status text,
     job_type text,
     units_assigned text,
     deleted_at text`,
  ),

  'create index jobs_by_number on jobs (job_number)',
  'create index jobs_by_record on jobs (quickbase_record_id)',

  pulledTable(
    'service_tickets',
    `ticket_number text not null,
     title text not null,
     description text,
     priority text not null,
     status text not null,
     site_name text,
     equipment_name text,
     due_date text,
     assigned_to text,
     job_id text,
     created_at text not null,
     deleted_at text`,
  ),
  'create index tickets_by_assignee on service_tickets (assigned_to, created_at, ticket_number)',

  pulledTable(
    'time_cards',
    `user_id text not null,
     ticket_id text,
     job_id text,
     clock_in text not null,
     clock_out text,
     break_minutes integer not null,
     time_zone text not null,
     work_date text not null,
     rounding_minutes integer not null,
     deduct_breaks integer not null,
     workweek_start integer not null,
     total_hours real,
     notes text,
     in_location text,
     out_location text,
     voided_at text,
     void_reason text`,
  ),
  // It serves searches by ticket too. An index of their own would double the writes of a first sync.
  'create index cards_by_user on time_cards (user_id, clock_in, ticket_id)',
  'create index open_cards on time_cards (user_id, clock_in) where clock_out is null',

  pulledTable(
    'equipment',
    `quickbase_record_id integer,
     kind text not null,
     is_active integer not null,
     deleted_at text`,
  ),

  pulledTable(
    'form_templates',
    `quickbase_record_id integer not null,
     name text not null,
     template_version text not null,
     kind text not null,
     is_active integer not null,
     deleted_at text`,
  ),

  pulledTable(
    'form_template_lines',
    `quickbase_record_id integer not null,
     template_id text not null,
     label text not null,
     field_type text not null,
     is_required integer not null,
     help_text text,
     display_order real not null,
     default_value text,
     option_source text,
     lists_equipment integer not null,
     is_active integer not null,
     deleted_at text`,
  ),
  'create index lines_by_template on form_template_lines (template_id)',

  pulledTable(
    'relationship_options',
    `option_source text not null,
     quickbase_record_id integer not null,
     key text not null,
     label text not null,
     deleted_at text`,
  ),
  'create index options_by_source on relationship_options (option_source)',

  pulledTable(
    'form_submissions',
    `user_id text not null,
     ticket_id text,
     job_id text,
     equipment_id text,
     template_id text not null,
     template_name text not null,
     template_kind text not null,
     submitted_at text not null,
     template text,
     answers text`,
  ),
  'create index submissions_by_ticket on form_submissions (ticket_id)',
  'create index submissions_by_user on form_submissions (user_id, submitted_at)',

  pulledTable(
    'submission_deliveries',
    'state text not null, last_error text, quickbase_record_id integer',
  ),

  pulledTable(
    'bulletins',
    `message text not null,
     type text not null,
     is_active integer not null,
     created_at text not null,
     is_deleted integer not null`,
  ),
  pulledTable('bulletin_dismissals', 'bulletin_id text not null'),

  pulledTable(
    'sync_logs',
    `status text not null,
     sync_type text not null,
     records_synced integer not null,
     errors_count integer not null,
     started_at text not null,
     completed_at text,
     error_message text`,
  ),

  pulledTable(
    'devices',
    `user_id text not null,
     device_id text not null,
     app_version text not null,
     last_contact_at text not null,
     unsent integer not null,
     parked integer not null,
     clock_error_ms real not null`,
  ),
  `create table fresh_templates (
    id text primary key not null,
    name text not null,
    version text not null,
    kind text not null,
    lines text not null,
    mirror_state text not null,
    fetched_at text not null
  ) strict`,

  'create table announced (id text primary key not null) strict',

  `create table geocoder_answers (
    request text primary key not null,
    places text not null,
    fetched_at text not null
  ) strict`,

  `create table form_drafts (
    id text primary key not null,
    template_id text not null,
    ticket_id text,
    job_id text,
    template text not null,
    answers text not null,
    edited_at text
  ) strict`,
];
