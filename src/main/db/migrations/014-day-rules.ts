import { addColumn, addTable } from './helpers.ts';

export const dayRules = [
  addColumn('company_settings', 'pay_period_days', 'real not null default 14'),
  addColumn('company_settings', 'period_changes', "text not null default '[]'"),
  addColumn('company_settings', 'pay_codes', "text not null default '{}'"),
  addColumn('service_tickets', 'visits', 'text'),
  addColumn('service_tickets', 'is_emergency', 'integer not null default 0'),
  addColumn('service_tickets', 'crew_names', 'text'),
  addColumn('time_cards', 'kind', "text not null default 'on_site'"),
  addTable(
    'leave_days',
    '"user_id" text not null default \'\', "day" text not null default \'\', "kind" text not null default \'leave\', "minutes" real not null default 0, "workweek_start" real not null default 0',
  ),
  addTable(
    'absences',
    '"user_id" text not null default \'\', "day" text not null default \'\', "kind" text not null default \'leave\'',
  ),
  addTable(
    'shared_steps',
    '"ticket_id" text not null default \'\', "user_id" text not null default \'\', "submission_id" text not null default \'\', "template_kind" text not null default \'jsa\', "form_date" text not null default \'\'',
  ),
  addTable(
    'ticket_receipts',
    '"ticket_id" text not null default \'\', "is_acknowledged" integer not null default 1, "user_id" text not null default \'\', "created_at" text not null default \'\'',
  ),
  addTable(
    'contracts',
    '"customer_id" text not null default \'\', "name" text not null default \'\', "starts_on" text not null default \'\', "ends_on" text, "po_number" text, "lead_days" real not null default 21',
  ),
  addTable(
    'schedules',
    '"contract_id" text not null default \'\', "site_id" text not null default \'\', "job_id" text, "template_id" text not null default \'c0000000-0000-8000-8000-000000000001\', "cranes" text, "first_due" text not null default \'\', "every_months" real not null default 1, "is_stopped" integer not null default 0',
  ),
  addTable(
    'dues',
    '"skip_reason" text, "equipment_id" text not null default \'\', "template_id" text not null default \'\', "due_on" text not null default \'\', "ticket_id" text, "inspection_id" text, "not_inspected_id" text, "skipped_by" text',
  ),
];
