import { addColumn, addTable } from './helpers.ts';

export const safetyRules = [
  addColumn('company_settings', 'quickbase_minutes', 'real'),
  addColumn('company_settings', 'quickbase_state', 'text'),
  addColumn('profiles', 'deactivated_at', 'text'),
  addColumn('submission_deliveries', 'hold', 'text'),
  addTable(
    'quickbase_questions',
    '"kind" text not null default \'\', "subject" text not null default \'\', "amount" real not null default 0, "detail" text not null default \'\', "is_answered" integer not null default 0',
  ),
  addTable(
    'left_work',
    '"user_id" text not null default \'\', "title" text not null default \'\', "reason" text not null default \'\', "details" text not null default \'[]\', "files" text not null default \'[]\', "edited_at" text not null default \'\', "is_seen" integer not null default 0',
  ),
];
