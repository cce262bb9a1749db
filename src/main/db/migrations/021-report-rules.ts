import { addColumn, addTable } from './helpers.ts';

export const reportRules = [
  addColumn('tag_outs', 'finding_ids', 'text'),
  addColumn('form_templates', 'chosen_as', 'text'),
  addColumn('form_template_lines', 'role', 'text'),
  addTable(
    'usual_findings',
    '"subject" text not null default \'crane\', "part" text not null default \'\', "wording" text not null default \'\', "severity" text not null default \'repair\', "recommendation" text, "rule" text, "rule_for" text not null default \'{}\', "question_keys" text not null default \'[]\', "is_retired" integer not null default 0',
  ),
  addTable(
    'ticket_summaries',
    '"ticket_id" text not null default \'\', "user_id" text not null default \'\', "purchase_order" text, "others_minutes" real not null default 0, "others_clocked_in" real not null default 0, "clocked_in_since" text',
  ),
  addColumn('defects', 'closed_by_form', 'text'),
  addColumn('defects', 'repair_photos', "text not null default '[]'"),
  addColumn('defects', 'reopened_note', 'text'),
  addColumn('defects', 'seen_by', "text not null default '[]'"),
  addColumn('defects', 'also_known_as', "text not null default '[]'"),
  addColumn('defects', 'is_reading', 'integer not null default 0'),
  'alter table company_settings drop column oldest_payroll_app',
  "delete from unfilled where column_name = 'oldest_payroll_app'",
];
