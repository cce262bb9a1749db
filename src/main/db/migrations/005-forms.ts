export const forms = [
  'alter table form_templates add column settled_kind text',
  'update form_templates set settled_kind = kind',
  'alter table form_submissions add column settled_kind text',
  'update form_submissions set settled_kind = template_kind',
  // These took every new template for a JSA.
  'delete from fresh_templates',
];
