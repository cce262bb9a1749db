import { pulledTable } from './pulled-table.ts';

// An import's rows stand here before the server has them. Those that it turns out to have left out,
// or that were discarded with their batch, go again.
const DROP_UNIMPORTED = `begin
  delete from service_tickets where import_id = old.id and version = 0;
  delete from jobs where import_id = old.id and version = 0;
  update server_rows set content = null where content ->> 'import_id' = old.id;
end`;

export const office = [
  'alter table service_tickets add column assigned_employee_id text',
  'alter table service_tickets add column dispatched_at text',
  "alter table service_tickets add column taken_from text not null default '[]'",
  'alter table devices add column received_through text',
  'alter table service_tickets add column import_id text',
  // All that the board needs to count a week's tickets.
  `create index tickets_by_due_date
   on service_tickets (due_date, assigned_to, priority, deleted_at, is_removed)`,
  `create index unfinished_tickets on service_tickets (due_date, assigned_to)
   where status <> 'completed' and deleted_at is null`,
  'create index tickets_by_number on service_tickets (ticket_number collate nocase)',
  'create index tickets_by_import on service_tickets (import_id) where import_id is not null',
  'alter table jobs add column import_id text',
  'create index jobs_by_import on jobs (import_id) where import_id is not null',

  "alter table time_cards add column flags text not null default '[]'",
  "alter table equipment add column unit_number text not null default ''",
  "alter table equipment add column name text not null default ''",
  'alter table equipment add column serial_number text',
  'create index submissions_by_time on form_submissions (submitted_at)',
  `create index submissions_by_unit on form_submissions (equipment_id, submitted_at)
   where equipment_id is not null`,
  "create index failed_deliveries on submission_deliveries (id) where state = 'failed'",

  pulledTable(
    'clashes',
    `table_name text not null,
     row_id text not null,
     field text not null,
     kept_label text,
     kept_by text not null,
     lost_value text,
     lost_label text,
     lost_by text not null,
     created_at text not null,
     is_dismissed integer not null`,
  ),

  pulledTable('import_batches', 'file_name text not null'),
  `create trigger import_arrived after update of version on import_batches
   when new.version > 0 ${DROP_UNIMPORTED}`,
  `create trigger import_discarded after delete on import_batches ${DROP_UNIMPORTED}`,

  pulledTable(
    'card_revisions',
    `card_id text not null,
     history_id integer not null,
     kind text not null,
     editor_name text not null,
     reason text,
     old_values text not null,
     new_values text not null,
     edited_at text not null`,
  ),
  'create index revisions_by_card on card_revisions (card_id)',

  pulledTable(
    'timesheet_marks',
    `user_id text not null,
     period_start text not null,
     kind text not null,
     hours real not null,
     fingerprint text not null,
     maker_name text not null,
     made_at text not null`,
  ),
  'create index marks_by_period on timesheet_marks (period_start, user_id)',

  pulledTable(
    'defects',
    `submission_id text not null,
     equipment_id text,
     part text not null,
     description text not null,
     photos text not null,
     reported_by text not null,
     reporter_name text not null,
     reported_at text not null,
     status text not null,
     certifier_name text,
     certified_at text,
     certification_note text,
     ticket_id text`,
  ),
  'create index defects_by_unit on defects (equipment_id)',
  'create index defects_by_status on defects (status, reported_at)',

  pulledTable(
    'defect_reviews',
    `defect_id text not null,
     status text not null,
     reviewer_name text not null,
     reviewed_at text not null`,
  ),
  'create index reviews_by_defect on defect_reviews (defect_id)',
];
