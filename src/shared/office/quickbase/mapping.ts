import { z } from 'zod';
import {
  BUILT_IN_FIELDS,
  definitionsOf,
  forEachTable,
  type FieldName,
  type QUICKBASE_TABLES,
  type TableName,
} from './app-tables.ts';

export const NOT_CONNECTED = 'The office has not connected QuickBase yet.';

type NeededName<Table extends TableName> = {
  [Name in FieldName<Table>]: (typeof QUICKBASE_TABLES)[Table][Name] extends { needed: true }
    ? Name
    : never;
}[FieldName<Table>];

export interface TableMapping<Table extends TableName> {
  id: string;
  /** Set if the table's key is not Record ID#. References to the table hold this field's value. */
  keyField?: number;
  fields: Record<NeededName<Table>, number> & Partial<Record<FieldName<Table>, number>>;
  /** The `fields` that are never written, such as formulas. */
  readOnly?: string[];
}

/** What an assignment's status means here. A new one that is `held` stays off the tablets, and an old one is marked. */
const statusMeaningSchema = z.enum(['open', 'in_progress', 'completed', 'cancelled', 'held']);
export type StatusMeaning = z.infer<typeof statusMeaningSchema>;

const word = z.string().trim().min(1).max(200);
export const wordsSchema = z.strictObject({
  /** The words written to an assignment. Reading accepts these and the common spellings. */
  statusLabels: z.strictObject({ open: word, in_progress: word, completed: word }),
  priorityLabels: z.strictObject({ high: word, medium: word, low: word }),
  /** The company's own further statuses. */
  statusMeanings: z.record(word, statusMeaningSchema).optional(),
});
export type Words = z.infer<typeof wordsSchema>;

export interface Mapping extends Words {
  appId?: string;
  tables: { [Table in TableName]: TableMapping<Table> };
  /** Record ids of templates that are inspections for the customer, whatever their names. */
  inspectionTemplates: number[];
}

export const tableIdSchema = z.string().regex(/^[a-z0-9]+$/, 'A table id has only a-z and 0-9');

const fieldIdSchema = z
  .int()
  .refine(
    (id) => id > BUILT_IN_FIELDS.modifiedBy || id === BUILT_IN_FIELDS.recordId,
    'Of the built-in fields 1 to 5, only Record ID# can be used',
  );

function tableSchema(table: TableName): z.ZodType {
  const shape = definitionsOf(table).map(
    ([name, { needed }]) => [name, needed ? fieldIdSchema : fieldIdSchema.optional()] as const,
  );
  const fields = z.strictObject(Object.fromEntries(shape)).refine((ids) => {
    const values = Object.values(ids);
    return new Set(values).size === values.length;
  }, 'Two fields have the same id');
  return z.strictObject({
    id: tableIdSchema,
    keyField: fieldIdSchema.optional(),
    fields,
    readOnly: z.array(z.string()).optional(),
  });
}

const mappingSchema = wordsSchema.extend({
  appId: tableIdSchema.optional(),
  tables: z.strictObject(forEachTable(tableSchema)),
  inspectionTemplates: z.array(z.int()),
});

export function parseMapping(content: unknown): Mapping {
  const result = mappingSchema.safeParse(content);
  if (!result.success) {
    throw new Error(`The QuickBase mapping is not valid:\n${z.prettifyError(result.error)}`);
  }
  // The schema is built from the same table definitions as the type.
  return result.data as Mapping;
}

/** The mapping as a server sent it. A newer server's may have more than this app knows. */
export function readServersMapping(content: unknown): Mapping {
  const unknownKeysOnly = mappingSchema
    .safeParse(content)
    .error?.issues.every(({ code }) => code === 'unrecognized_keys');
  return unknownKeysOnly ? (content as Mapping) : parseMapping(content);
}

/** By name, the ids of those fields that the company has. */
export function fieldIdsOf({ fields }: { fields: object }): Record<string, number> {
  return fields as Record<string, number>;
}
