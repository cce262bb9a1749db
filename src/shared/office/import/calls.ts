import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { safeFileName } from '../../platform/files/attachment.ts';
import { IMPORT_TOO_LARGE, MAX_IMPORT_BYTES } from '../../platform/limits.ts';
import { id } from '../../platform/values.ts';
import { equipmentTable } from '../../register/equipment/tables.ts';
import { FIELD_LABELS, type EntryField } from './spellings.ts';

export const IMPORT_KINDS = ['tickets', 'jobs', 'cranes', 'prices'] as const;
const importKindSchema = z.enum(IMPORT_KINDS);
export type ImportKind = z.infer<typeof importKindSchema>;

const dateOrderSchema = z.enum(['month_first', 'day_first']);
export type DateOrder = z.infer<typeof dateOrderSchema>;

export const fieldSchema = z.enum(Object.keys(FIELD_LABELS) as EntryField[]);

const importSchema = z.object({
  name: z.string().transform(safeFileName),
  base64: z.string().max(Math.ceil(MAX_IMPORT_BYTES / 3) * 4, IMPORT_TOO_LARGE),
  /** With null, the kind is detected from the file. */
  kind: importKindSchema.nullable().default(null),
  date_order: dateOrderSchema.nullable().default(null),
  /** Whether to read each sheet, by name. Sheets that are not listed are detected from the file. */
  sheets: z.record(z.string(), z.boolean()).default({}),
  /** By a column's key, the field that the user gave it. Null leaves it out. */
  matches: z.record(z.string(), fieldSchema.nullable()).default({}),
  /** For a capacity that has no unit in its cell or its header. */
  capacity_unit: equipmentTable.fields.capacity_unit.entry.default(null),
  include_hidden_rows: z.boolean().default(false),
});
export type ImportRequest = z.infer<typeof importSchema>;
export type ImportChoices = Omit<ImportRequest, 'name' | 'base64'>;

const countsSchema = z.object({
  tickets: z.number(),
  jobs: z.number(),
  /** These three are set only for a file of cranes. */
  customers: z.number().optional(),
  sites: z.number().optional(),
  cranes: z.number().optional(),
  /** For a price list: its rows that are new or changed. */
  prices: z.number().optional(),
});
export type ImportCounts = z.infer<typeof countsSchema>;

/** `sheet` is null unless the file has several. */
const placeSchema = z.object({ sheet: z.string().nullable(), row: z.number() });
export type Place = z.infer<typeof placeSchema>;

const remarkSchema = placeSchema.extend({ message: z.string() });
export type Remark = z.infer<typeof remarkSchema>;

const columnSchema = z.object({
  header: z.string(),
  /** The field's label, or null for a column that is left out. */
  field: z.string().nullable(),
  match: fieldSchema.nullable(),
  key: z.string(),
  kind: importKindSchema,
  /** Its first value. */
  example: z.string(),
  /** Why it is left out, or why it is matched as it is. */
  note: z.string().nullable(),
});
export type PreviewColumn = z.infer<typeof columnSchema>;

const previewSchema = z.object({
  kind: importKindSchema,
  /** The first sheet that was read, if the workbook has several. */
  sheet: z.string().nullable(),
  /** Every sheet that is not empty, if the workbook has several. */
  sheets: z.array(z.object({ name: z.string(), is_read: z.boolean(), note: z.string() })),
  columns: z.array(columnSchema),
  /** What must be matched by hand before anything can be imported. */
  needs_matching: z.string().nullable(),
  /** The first date that could be read two ways, if the rest of the file does not show which. */
  ambiguous_date: placeSchema
    .extend({ typed: z.string(), month_first: z.string(), day_first: z.string() })
    .nullable(),
  /** The first capacity that has no unit. */
  bare_capacity: placeSchema.extend({ typed: z.string() }).nullable(),
  added: countsSchema,
  already_here: z.number(),
  /** Counted whether or not they are included. */
  hidden_rows: z.number(),
  /** The first rows that would be added, by the labels of their fields. */
  sample: z.array(placeSchema.extend({ values: z.record(z.string(), z.string()) })),
  error_count: z.number(),
  errors: z.array(remarkSchema),
  /** Rows and cells that are not imported, though nothing is wrong with them. */
  left_out_count: z.number(),
  left_out: z.array(remarkSchema),
});
export type ImportPreview = z.infer<typeof previewSchema>;

/** A row that the server did not add, because its number had been taken meanwhile. */
export const takenNumberSchema = z.object({
  kind: importKindSchema.extract(['tickets', 'jobs']),
  number: z.string(),
  title: z.string(),
  /** Null if what took the number has since been deleted or renumbered. */
  kept_title: z.string().nullable(),
});

const outcomesSchema = z.object({
  /** True while the server has yet to receive some of an import. */
  is_waiting: z.boolean(),
  taken: z.array(
    z.object({ file_name: z.string(), batch_ids: z.array(id), rows: z.array(takenNumberSchema) }),
  ),
});
export type ImportOutcomes = z.infer<typeof outcomesSchema>;

export const importCalls = {
  /** Writes nothing. */
  'import.preview': call(importSchema, previewSchema),
  /** Adds the rows that are new and have no error, and remembers the column matches. */
  'import.confirm': call(importSchema, countsSchema),
  'import.sample': call(nothing, z.object({ name: z.string(), base64: z.string() })),
  /** The server's results for the imports made at this desk. */
  'import.outcomes': call(nothing, outcomesSchema, ['import_batches', 'own_imports']),
  'import.dismiss': call(z.object({ batch_ids: z.array(id) }), nothing),
};
