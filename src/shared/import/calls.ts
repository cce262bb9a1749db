import { z } from 'zod';
import { call } from '../call.ts';
import { safeFileName } from '../files/attachment.ts';
import { IMPORT_TOO_LARGE, MAX_IMPORT_BYTES } from '../limits.ts';

const importKindSchema = z.enum(['tickets', 'jobs']);
export type ImportKind = z.infer<typeof importKindSchema>;

const dateOrderSchema = z.enum(['month_first', 'day_first']);
export type DateOrder = z.infer<typeof dateOrderSchema>;

const importSchema = z.object({
  name: z.string().transform(safeFileName),
  base64: z.string().max(Math.ceil(MAX_IMPORT_BYTES / 3) * 4, IMPORT_TOO_LARGE),
  /** Null lets the file decide. */
  kind: importKindSchema.nullable().default(null),
  date_order: dateOrderSchema.nullable().default(null),
});
export type ImportRequest = z.infer<typeof importSchema>;

const countsSchema = z.object({ tickets: z.number(), jobs: z.number() });
export type ImportCounts = z.infer<typeof countsSchema>;

const previewSchema = z.object({
  kind: importKindSchema,
  /** The one that was read, of a workbook that has several. */
  sheet: z.string().nullable(),
  /** `field` is null for a column that is left out. */
  columns: z.array(z.object({ header: z.string(), field: z.string().nullable() })),
  /** The first date that reads two ways, if the rest of the file does not settle it. */
  ambiguous_date: z
    .object({ row: z.number(), typed: z.string(), month_first: z.string(), day_first: z.string() })
    .nullable(),
  added: countsSchema,
  already_here: z.number(),
  /** The first rows that would be added, by the labels of their fields. */
  sample: z.array(z.object({ row: z.number(), values: z.record(z.string(), z.string()) })),
  error_count: z.number(),
  errors: z.array(z.object({ row: z.number(), message: z.string() })),
});
export type ImportPreview = z.infer<typeof previewSchema>;

export const importCalls = {
  /** Writes nothing. */
  'import.preview': call(importSchema, previewSchema),
  /** Adds the rows that are new and have no error. */
  'import.confirm': call(importSchema, countsSchema),
};
