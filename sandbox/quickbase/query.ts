import { z } from 'zod';
import type { Realm } from './realm.ts';
import { idOf, type StoredRecord, type Table } from './table.ts';
import { comparable, parseWhere } from './where.ts';

const count = z.number().int().nonnegative();

export const querySchema = z.object({
  from: z.string(),
  select: z.array(z.number()).optional(),
  where: z.string().default(''),
  sortBy: z.array(z.object({ fieldId: z.number(), order: z.enum(['ASC', 'DESC']) })).default([]),
  options: z.object({ skip: count.default(0), top: count.optional() }).default({ skip: 0 }),
});
type Query = z.infer<typeof querySchema>;

export interface QueryOptions {
  longestPage: number;
  /** True for a record that the token's role does not see. Nothing says that it is there. */
  hidesRecord?: (tableId: string, recordId: number) => boolean;
  hidesField?: (tableId: string, fieldId: number) => boolean;
}

export function runQuery(
  realm: Realm,
  query: Query,
  { longestPage, hidesRecord, hidesField }: QueryOptions,
): object {
  const table = realm.table(query.from);
  const selected = query.select?.map((id) => table.field(id)) ?? table.fields;
  const fields = selected.filter(({ id }) => !hidesField?.(table.id, id));
  const visible = [...table.records.values()].filter(
    (record) => !hidesRecord?.(table.id, idOf(record)),
  );
  // QuickBase promises no order without `sortBy`, so nobody gets to rely on the obvious one.
  const matching = visible.filter(parseWhere(query.where, table)).reverse();
  matching.sort(comparer(table, query.sortBy));

  const { skip, top } = query.options;
  const page = matching.slice(skip, skip + Math.min(top || Infinity, longestPage));
  return {
    data: page.map((record) => table.toWire(record, fields)),
    fields: fields.map(({ id, label, kind }) => ({ id, label, type: kind })),
    metadata: {
      totalRecords: matching.length,
      numRecords: page.length,
      numFields: fields.length,
      skip,
      top,
    },
  };
}

function comparer(
  table: Table,
  sortBy: Query['sortBy'],
): (a: StoredRecord, b: StoredRecord) => number {
  const keys = sortBy.map(({ fieldId, order }) => ({
    field: table.field(fieldId),
    direction: order === 'ASC' ? 1 : -1,
  }));
  return (a, b) => {
    for (const { field, direction } of keys) {
      const left = comparable(field, table.valueOf(a, field));
      const right = comparable(field, table.valueOf(b, field));
      if (left !== right) return left < right ? -direction : direction;
    }
    return 0;
  };
}
