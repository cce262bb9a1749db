import { z } from 'zod';
import {
  BUILT_IN_FIELDS,
  QUICKBASE_TABLES,
  TABLE_NAMES,
  type FieldName,
  type TableName,
} from './app-tables.ts';

export interface TableMapping<Table extends TableName> {
  id: string;
  fields: Record<FieldName<Table>, number>;
}

export interface Mapping {
  tables: { [Table in TableName]: TableMapping<Table> };
  /** Record ids of templates that are inspections for the customer, whatever their names. */
  inspectionTemplates: number[];
  /** The words written to an assignment. Reading accepts these and the common spellings. */
  statusLabels: Record<'open' | 'in_progress' | 'completed', string>;
  priorityLabels: Record<'high' | 'medium' | 'low', string>;
}

export const tableIdSchema = z.string().regex(/^[a-z0-9]+$/, 'A table id has only a-z and 0-9');

function shapeOf(keys: readonly string[], valueFor: (key: string) => z.ZodType): z.ZodType {
  return z.strictObject(Object.fromEntries(keys.map((key) => [key, valueFor(key)])));
}

function tableSchema(table: TableName): z.ZodType {
  const fieldId = z.number().int().gt(BUILT_IN_FIELDS.modifiedBy, 'Ids 1 to 5 are built-in fields');
  const fields = shapeOf(Object.keys(QUICKBASE_TABLES[table]), () => fieldId).refine((ids) => {
    const values = Object.values(ids as object);
    return new Set(values).size === values.length;
  }, 'Two fields have the same id');
  return z.strictObject({ id: tableIdSchema, fields });
}

const label = (): z.ZodType => z.string().trim().min(1);

const mappingSchema = z.strictObject({
  tables: shapeOf(TABLE_NAMES, (table) => tableSchema(table as TableName)),
  inspectionTemplates: z.array(z.number().int()),
  statusLabels: shapeOf(['open', 'in_progress', 'completed'], label),
  priorityLabels: shapeOf(['high', 'medium', 'low'], label),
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
