export const templateLeftovers = [
  // Photos that were tried in a template's preview, which had the nil id for a draft.
  "delete from attachments where record_id = '00000000-0000-0000-0000-000000000000' and state = 'draft'",
  // Their questions have no roles. The pulled templates take their place.
  'delete from fresh_templates',
];
