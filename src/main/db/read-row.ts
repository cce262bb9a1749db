import { sql, type Expression, type SqlBool } from 'kysely';
import type { z } from 'zod';
import { shapeOf } from '#shared/platform/schema/column-shape.ts';
import type { Table } from '#shared/platform/schema/table.ts';
import type { StoredRow, StoredValue } from '../sync/stored-rows.ts';
import type { Database } from './open.ts';
import { findRow } from './rows.ts';
import type { Tables } from './tables.ts';

type Declared = Table & { name: keyof Tables };
export type RowOf<Of extends Table> = z.output<Of['row']>;

/** Turns a stored row back into its declared types, such as booleans and lists. */
export function fromStored<Of extends Table>({ row }: Of, stored: object): RowOf<Of> {
  const values = stored as StoredRow;
  const columns = Object.entries<z.ZodType>(row.shape).map(([name, schema]) => [
    name,
    readValue(schema, values[name] ?? null),
  ]);
  return Object.fromEntries(columns) as RowOf<Of>;
}

export function readValue(schema: z.ZodType, stored: StoredValue): unknown {
  if (stored === null) return null;
  const { kind } = shapeOf(schema);
  if (kind === 'json') return schema.parse(JSON.parse(String(stored)));
  if (kind === 'number') return Number(stored);
  return kind === 'boolean' ? stored === 1 : stored;
}

/** The rows that the user may see, in the order of `orderBy`. */
export async function selectRows<Of extends Declared>(
  db: Database,
  table: Of,
  where: Expression<SqlBool>,
  orderBy = 'id',
): Promise<RowOf<Of>[]> {
  const query = sql<object>`select * from ${sql.table(table.name)} where is_removed = 0 and (${where}) order by ${sql.raw(orderBy)}`;
  return (await query.execute(db)).rows.map((row) => fromStored(table, row));
}

/** Also finds a row that the server has withdrawn, but that is kept because the user's own work refers to it. */
export async function selectRow<Of extends Declared>(
  db: Database,
  table: Of,
  id: string | null,
): Promise<RowOf<Of> | null> {
  const row = await findRow(db, table.name, id);
  return row ? fromStored(table, row) : null;
}
