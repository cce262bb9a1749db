import { addColumn, addTable } from './helpers.ts';

export const serviceReportRules = [
  addColumn('tag_outs', 'finding_ids', 'text'),
  addTable(
    'ticket_summaries',
    '"ticket_id" text not null default \'\', "user_id" text not null default \'\', "purchase_order" text, "others_minutes" real not null default 0, "others_clocked_in" real not null default 0, "clocked_in_since" text',
  ),
  addColumn('defects', 'repair_photos', "text not null default '[]'"),
];
