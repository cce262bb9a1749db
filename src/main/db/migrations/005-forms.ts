import { addColumn } from './helpers.ts';

export const forms = [
  addColumn('form_templates', 'settled_kind', 'text'),
  'update form_templates set settled_kind = kind',
  addColumn('form_submissions', 'settled_kind', 'text'),
  'update form_submissions set settled_kind = template_kind',
  // These took every new template for a JSA.
  'delete from fresh_templates',

  addColumn('form_submissions', 'form_date', 'text'),
  addColumn('form_submissions', 'created_at', 'text'),
  addColumn('form_submissions', 'flags', "text not null default '[]'"),
  addColumn('form_submissions', 'other_units', 'text'),
  'drop index submissions_by_time',
  `create index submissions_by_date
   on form_submissions (coalesce(form_date, substr(submitted_at, 1, 10)), submitted_at)`,
  "create index flagged_submissions on form_submissions (created_at) where flags <> '[]'",
  'create index submissions_of_several_units on form_submissions (id) where other_units is not null',
  'create index unsent_submissions on form_submissions (id) where version = 0',

  addColumn('defects', 'found_on_ticket_id', 'text'),
  'create index defects_by_form on defects (submission_id)',
  'create index defects_by_repair on defects (ticket_id) where ticket_id is not null',
  'create index defects_by_ticket on defects (found_on_ticket_id) where found_on_ticket_id is not null',
  'create table repair_photos (id text primary key not null, content blob not null) strict',
];
