import { addColumn, addTable } from './helpers.ts';

export const moneyRules = [
  addColumn('defects', 'declined_by', 'text'),
  addColumn('defects', 'declined_on', 'text'),
  addColumn('dues', 'schedule_id', "text not null default ''"),
  addTable(
    'parts',
    '"part_number" text not null default \'\', "name" text, "is_retired" integer not null default 0',
  ),
  addTable(
    'prices',
    '"item" text not null default \'\', "scope_id" text, "price" real, "is_taxable" integer not null default 0',
  ),
  addTable(
    'part_uses',
    '"ticket_id" text not null default \'\', "part_id" text, "description" text not null default \'\', "quantity" text not null default \'1\', "is_void" integer not null default 0, "created_by" text not null default \'\', "author_name" text not null default \'\', "created_at" text not null default \'\'',
  ),
  addTable(
    'return_visits',
    '"ticket_id" text not null default \'\', "reason" text not null default \'\', "is_settled" integer not null default 0, "created_by" text not null default \'\', "author_name" text not null default \'\', "created_at" text not null default \'\'',
  ),
  addTable(
    'quotes',
    '"site_id" text not null default \'\', "number" text not null default \'\', "revision" real not null default 1, "replaces" text, "title" text not null default \'\', "attention" text, "valid_until" text, "terms" text, "tax_rate" real not null default 0, "lines" text not null default \'[]\', "state" text not null default \'draft\', "addressee" text, "sent_at" text, "author_name" text not null default \'\', "created_at" text not null default \'\'',
  ),
  addTable(
    'quote_answers',
    '"quote_id" text not null default \'\', "line_id" text not null default \'\', "is_approved" integer not null default 0, "answered_by" text not null default \'\', "answered_on" text not null default \'\', "po_number" text, "defect_id" text, "ticket_id" text',
  ),
  addTable(
    'billings',
    '"basis" text, "customer_id" text, "po_number" text, "skips_tablets" integer not null default 0, "completed_at" text not null default \'\', "predates_billing" integer not null default 0, "revision" real not null default 0, "is_waiting" integer not null default 0',
  ),
  addTable(
    'billing_runs',
    '"number" real not null default 0, "issuer_name" text not null default \'\', "issued_at" text not null default \'\', "total" real not null default 0, "bills" text not null default \'[]\'',
  ),
  addTable(
    'billing_lines',
    '"item" text not null default \'\', "label" text not null default \'\', "quantity" real not null default 0, "per" real not null default 0, "price" real not null default 0, "is_taxable" integer not null default 0, "amount" real not null default 0, "run_number" real not null default 0, "ticket_id" text not null default \'\', "customer_id" text not null default \'\'',
  ),
];
