import { addColumn, addTable } from './helpers.ts';

export const moneyAndPay = [
  addColumn('time_cards', 'keeps_overlap', 'integer not null default 0'),
  addColumn('timesheet_marks', 'is_withdrawn', 'integer not null default 0'),
  addColumn('payroll_lines', 'kind', 'text'),
  addTable(
    'employments',
    '"first_day" text not null default \'\', "last_day" text, "gets_holidays" integer not null default 0, "user_id" text not null default \'\'',
  ),
  addTable(
    'holidays',
    '"day" text not null default \'\', "name" text not null default \'\', "minutes" real not null default 0, "is_void" integer not null default 0, "workweek_start" real not null default 0',
  ),
  addColumn('leave_days', 'is_from_dispatch', 'integer not null default 0'),
  addColumn('absences', 'is_from_dispatch', 'integer not null default 0'),
  addColumn('absences', 'is_void', 'integer not null default 0'),
  addColumn('parts', 'unit', 'text'),
  addColumn('prices', 'starts_on', 'text'),
  addColumn('prices', 'is_tax_only', 'integer not null default 0'),
  addColumn('prices', 'is_void', 'integer not null default 0'),
  addTable(
    'quoted_parts',
    '"ticket_id" text not null default \'\', "part_id" text not null default \'\', "quantity" real not null default 0',
  ),
  addTable(
    'expenses',
    '"ticket_id" text not null default \'\', "day" text not null default \'\', "description" text, "miles" text, "cents" real, "receipt" text, "is_void" integer not null default 0, "created_by" text not null default \'\', "author_name" text not null default \'\', "created_at" text not null default \'\', "is_doubted" integer not null default 0',
  ),
  addColumn('billing_lines', 'day', 'text'),
  addColumn('billing_lines', 'band', 'text'),
];
