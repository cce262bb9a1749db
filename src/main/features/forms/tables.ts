import { z } from 'zod';
import { settledKindSchema } from '../../../shared/forms/kinds.ts';
import { templateKindSchema, type TemplateName } from '../../../shared/forms/template.ts';
import { parseJson } from '../../../shared/json.ts';
import { calendarDate, id, instant } from '../../../shared/values.ts';
import type { Pulled } from '../../db/pulled.ts';
import { syncedColumns, type SyncedTable } from '../../sync/rules.ts';

export const SUBMIT = 'submission.create';

const mirroredColumns = syncedColumns.extend({
  quickbase_record_id: z.number(),
  deleted_at: instant.nullable(),
});

// A kind from a newer server counts towards no ticket here.
const templateKind = templateKindSchema.catch('inspection');
const settledKind = settledKindSchema.nullable().catch(null);

export const equipmentTable = {
  name: 'equipment',
  columns: mirroredColumns.extend({
    quickbase_record_id: z.number().nullable(),
    unit_number: z.string(),
    name: z.string(),
    serial_number: z.string().nullable(),
    kind: z.string(),
    is_active: z.boolean(),
  }),
};

export const templatesTable = {
  name: 'form_templates',
  columns: mirroredColumns.extend({
    name: z.string(),
    template_version: z.string(),
    kind: templateKind,
    settled_kind: settledKind,
    is_active: z.boolean(),
  }),
};

export const templateLinesTable = {
  name: 'form_template_lines',
  columns: mirroredColumns.extend({
    template_id: z.string(),
    label: z.string(),
    field_type: z.string(),
    is_required: z.boolean(),
    help_text: z.string().nullable(),
    display_order: z.number(),
    default_value: z.string().nullable(),
    option_source: z.string().nullable(),
    lists_equipment: z.boolean(),
    is_active: z.boolean(),
  }),
};

export const optionsTable = {
  name: 'relationship_options',
  columns: mirroredColumns.extend({
    option_source: z.string(),
    key: z.string(),
    label: z.string(),
  }),
};

// Absent from the summaries of other people's submissions that an admin gets.
const optionalJson = z.looseObject({}).nullable().default(null);

export const submissionsTable = {
  name: 'form_submissions',
  columns: syncedColumns.extend({
    user_id: id,
    ticket_id: id.nullable(),
    job_id: id.nullable(),
    equipment_id: id.nullable(),
    template_id: z.string(),
    template_name: z.string(),
    template_kind: templateKind,
    settled_kind: settledKind,
    submitted_at: instant,
    /** Null only for a form that an earlier version saved, until the server sends it back. */
    form_date: calendarDate.nullable().default(null),
    /** When it reached the server. */
    created_at: instant.nullable().default(null),
    flags: z.array(z.string()).default([]),
    other_units: z.array(id).nullable().default(null),
    template: optionalJson,
    answers: optionalJson,
  }),
  remake(form) {
    const { ticket_id, job_id, equipment_id, template_id, template_name, submitted_at } = form;
    const fields = {
      ticket_id,
      job_id,
      equipment_id,
      template_id,
      template_name,
      submitted_at,
      form_date: form.form_date,
      template: parseJson(String(form.template)),
      answers: parseJson(String(form.answers)),
    };
    return [{ kind: SUBMIT, format: 1, fields, title: `Rescued ${form.template_name}` }];
  },
} satisfies SyncedTable;

export const deliveriesTable = {
  name: 'submission_deliveries',
  columns: syncedColumns.extend({
    state: z.string(),
    last_error: z.string().nullable(),
    quickbase_record_id: z.number().nullable(),
  }),
};

export const formTables = [
  equipmentTable,
  templatesTable,
  templateLinesTable,
  optionsTable,
  submissionsTable,
  deliveriesTable,
];

/** Drafts never leave the device. */
export interface FormDraftsTable {
  id: string;
  template_id: string;
  ticket_id: string | null;
  job_id: string | null;
  template: string;
  answers: string;
  edited_at: string | null;
}

export interface FreshTemplatesTable extends TemplateName {
  /** JSON. */
  lines: string;
  /** The pulled templates' versions, summed, when this was fetched. */
  mirror_state: string;
  fetched_at: string;
}

export interface FormTables {
  form_drafts: FormDraftsTable;
  fresh_templates: FreshTemplatesTable;
  equipment: Pulled<typeof equipmentTable>;
  form_submissions: Pulled<typeof submissionsTable>;
  form_template_lines: Pulled<typeof templateLinesTable>;
  form_templates: Pulled<typeof templatesTable>;
  relationship_options: Pulled<typeof optionsTable>;
  submission_deliveries: Pulled<typeof deliveriesTable>;
}
