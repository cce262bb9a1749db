import { z } from 'zod';
import { BUILT_IN_FIELDS, type FieldName, type TableName } from './app-tables.ts';
import { fieldIdsOf, type TableMapping } from './mapping.ts';

/** A record on the wire: values by field id. */
export const recordSchema = z.record(z.string(), z.object({ value: z.unknown() }));
export type QuickBaseRecord = z.infer<typeof recordSchema>;

export type NamedValues<Table extends TableName> = Partial<Record<FieldName<Table>, unknown>>;

/** Leaves out any field that the mapping does not allow writing. */
export function toRecord<Table extends TableName>(
  table: TableMapping<Table>,
  values: NamedValues<Table>,
): QuickBaseRecord {
  const record: QuickBaseRecord = {};
  for (const [name, fieldId] of Object.entries(fieldIdsOf(table))) {
    const value = values[name as FieldName<Table>];
    if (value === undefined || table.readOnly?.includes(name)) continue;
    // QuickBase ignores a null. Only "" clears a field, whatever its type.
    record[fieldId] = { value: value ?? '' };
  }
  return record;
}

export function fromRecord<Table extends TableName>(
  table: TableMapping<Table>,
  record: QuickBaseRecord,
): NamedValues<Table> {
  const entries = Object.entries(fieldIdsOf(table));
  return Object.fromEntries(
    entries.map(([name, id]) => [name, record[id]?.value]),
  ) as NamedValues<Table>;
}

export function recordIdOf(record: QuickBaseRecord): number {
  return z.number().int().parse(record[BUILT_IN_FIELDS.recordId]?.value);
}
