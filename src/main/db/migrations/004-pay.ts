import { pulledTable } from './pulled-table.ts';

export const pay = [
  "alter table company_settings add column pay_rules text not null default '[]'",
  'alter table company_settings add column oldest_payroll_app text',

  // A card shows the total that it had until the server says that it has been counted again.
  'alter table time_cards add column keeps_total integer not null default 1',
  'alter table time_cards add column ticket_job_id text',

  pulledTable(
    'timesheet_recounts',
    `user_id text not null,
     period_start text not null,
     hours_before real not null,
     hours_after real not null`,
  ),

  pulledTable(
    'payroll_runs',
    `number integer not null,
     period_start text not null,
     issuer_name text not null,
     issued_at text not null,
     content text not null`,
  ),
  pulledTable(
    'payroll_lines',
    `run_id text,
     user_id text not null,
     period_start text not null,
     week_start text not null,
     pay_code text not null,
     minutes integer not null`,
  ),
  'create index lines_by_period on payroll_lines (period_start, user_id)',
  'create index lines_by_run on payroll_lines (run_id) where run_id is not null',
];
