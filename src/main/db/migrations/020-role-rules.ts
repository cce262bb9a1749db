import { addColumn, addTable } from './helpers.ts';

export const roleRules = [
  addColumn('form_templates', 'chosen_as', 'text'),
  addColumn('form_template_lines', 'role', 'text'),
  addTable(
    'usual_findings',
    '"subject" text not null default \'crane\', "part" text not null default \'\', "wording" text not null default \'\', "severity" text not null default \'repair\', "recommendation" text, "rule" text, "rule_for" text not null default \'{}\', "question_keys" text not null default \'[]\', "is_retired" integer not null default 0',
  ),
];
