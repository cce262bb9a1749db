import { addColumn, addTable } from './helpers.ts';

export const craneRules = [
  addColumn('company_settings', 'company_name', 'text'),
  addColumn('company_settings', 'company_address', 'text'),
  addColumn('company_settings', 'logo', 'text'),
  addTable(
    'customers',
    '"name" text not null default \'\', "needs_po" integer not null default 0, "bill_to" text, "contacts" text, "is_retired" integer not null default 0, "merged_into" text',
  ),
  addTable(
    'sites',
    '"customer_id" text not null default \'\', "name" text not null default \'\', "address" text, "time_zone" text, "contact_name" text, "contact_phone" text, "access_notes" text, "ppe_notes" text, "is_retired" integer not null default 0, "customer_name" text not null default \'\', "merged_into" text',
  ),
  addColumn('jobs', 'site_id', 'text'),
  addColumn('service_tickets', 'site_id', 'text'),
  addColumn('service_tickets', 'cranes', 'text'),
  addColumn('equipment', 'site_id', 'text'),
  addColumn('equipment', 'bay', 'text'),
  addColumn('equipment', 'crane_type', 'text'),
  addColumn('equipment', 'make', 'text'),
  addColumn('equipment', 'model', 'text'),
  addColumn('equipment', 'capacity', 'text'),
  addColumn('equipment', 'capacity_unit', 'text'),
  addColumn('equipment', 'span', 'text'),
  addColumn('equipment', 'service_class', 'text'),
  addColumn('equipment', 'service_state', "text not null default 'active'"),
  addColumn('equipment', 'photo', 'text'),
  addColumn('equipment', 'merged_into', 'text'),
  addTable(
    'hoists',
    '"equipment_id" text not null default \'\', "name" text not null default \'\', "capacity" text, "medium" text, "hook_id" text, "hook_throat" text, "hook_saddle" text, "rope_id" text, "rope_diameter" text, "chain_length" text, "hook_changes" real not null default 0, "rope_changes" real not null default 0, "is_retired" integer not null default 0, "merged_into" text',
  ),
  addTable(
    'tag_outs',
    '"equipment_id" text not null default \'\', "level" text not null default \'out_of_service\', "tag_number" text not null default \'\', "reason" text not null default \'\', "told" text not null default \'\', "is_refused" integer not null default 0, "created_at" text not null default \'\', "author_name" text not null default \'\', "crane_name" text not null default \'\', "released_at" text, "releaser_name" text, "release_note" text, "not_released_because" text',
  ),
  addColumn('form_templates', 'definition', 'text'),
  addTable(
    'inspections',
    '"equipment_id" text not null default \'\', "ticket_id" text, "user_id" text not null default \'\', "inspector" text not null default \'\', "template_id" text not null default \'\', "template_name" text not null default \'\', "purpose" text not null default \'other\', "inspected_on" text not null default \'\', "submitted_at" text not null default \'\', "first_signed_at" text not null default \'\', "result" text not null default \'findings\', "reason" text, "amends" text, "is_amended" integer not null default 0, "readings" text not null default \'[]\', "photos" text not null default \'[]\'',
  ),
  addTable(
    'reports',
    '"ticket_id" text not null default \'\', "user_id" text not null default \'\', "number" text not null default \'\', "revision" real not null default 0, "outcome" text not null default \'\', "digest" text not null default \'\', "submitted_at" text not null default \'\'',
  ),
  addColumn('defects', 'closed_on_ticket_id', 'text'),
  addColumn('defects', 'severity', 'text'),
  addColumn('defects', 'recommendation', 'text'),
  addColumn('defects', 'rule', 'text'),
  addColumn('defects', 'check_key', 'text'),
  addColumn('defects', 'is_internal', 'integer not null default 0'),
];
