import { addColumn, addTable } from './helpers.ts';

export const pay = [
  `create table unfilled (
     table_name text not null,
     column_name text not null,
     too_new_for text not null default '',
     filled_through text,
     primary key (table_name, column_name, too_new_for)
   ) strict`,
  'alter table sync_state drop column layout',

  addColumn('company_settings', 'pay_rules', "text not null default '[]'"),
  addColumn('company_settings', 'oldest_payroll_app', 'text'),

  // A card shows the total that it had until the server says that it has been counted again.
  addColumn('time_cards', 'keeps_total', 'integer not null default 1'),
  addColumn('time_cards', 'ticket_job_id', 'text'),

  addTable(
    'timesheet_recounts',
    `user_id text not null,
     period_start text not null,
     hours_before real not null,
     hours_after real not null`,
  ),

  addTable(
    'payroll_runs',
    `number integer not null,
     period_start text not null,
     issuer_name text not null,
     issued_at text not null,
     content text not null`,
  ),
  addTable(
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
