// Rows of any synced table, by the table's name.
import { CompiledQuery, type Kysely } from 'kysely';
import { parseJson } from '#shared/platform/json.ts';
import type { Table } from '#shared/platform/schema/table.ts';
import type { Database } from '../db/open.ts';
import { among } from '../db/search.ts';
import type { Writer } from '../db/store.ts';

export type StoredValue = string | number | null;
export type StoredRow = Record<string, StoredValue>;

const ROWS_PER_STATEMENT = 50;

export function anyTable(db: Database): Kysely<Record<string, StoredRow>> {
  return db as unknown as Kysely<Record<string, StoredRow>>;
}

export function toStoredValue(value: unknown): StoredValue {
  if (value === null || typeof value === 'string' || typeof value === 'number') return value;
  return typeof value === 'boolean' ? Number(value) : JSON.stringify(value);
}

export function toStoredRow(values: Record<string, unknown>): StoredRow {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([column, value]) => [column, toStoredValue(value)]));
}

export function parseStoredRow(json: string): StoredRow {
  return JSON.parse(json) as StoredRow;
}

/** What was entered on a row, as the server is sent it. */
export function fieldsOf({ fields }: Table, row: StoredRow): Record<string, unknown> {
  const entries = Object.entries(fields).map(([name, { entry }]) => {
    const stored = row[name];
    if (entry.safeParse(stored).success || stored === null) return [name, stored];
    return [
      name,
      typeof stored === 'number' ? stored === 1 : (parseJson(String(stored)) ?? stored),
    ];
  });
  return Object.fromEntries(entries) as Record<string, unknown>;
}

/** The rows' declared columns, without the sync engine's own. Null for an id that is not found. */
export async function readRows(
  db: Database,
  table: string,
  ids: string[],
): Promise<Map<string, StoredRow | null>> {
  const rows = new Map<string, StoredRow | null>(ids.map((id) => [id, null]));
  const found = await anyTable(db).selectFrom(table).selectAll().where(among('id', ids)).execute();
  for (const { generation: _generation, is_removed: _isRemoved, ...columns } of found)
    rows.set(String(columns.id), columns);
  return rows;
}

export async function readRow(db: Database, table: string, id: string): Promise<StoredRow | null> {
  return (await readRows(db, table, [id])).get(id) ?? null;
}

export async function writeRows(writer: Writer, table: string, rows: StoredRow[]): Promise<void> {
  for (const [columns, alike] of Map.groupBy(rows, (row) => Object.keys(row).join()))
    await upsertRows(writer, table, columns.split(','), alike.map(Object.values<StoredValue>));
}

/** Written as text, because building a query of this size takes longer than running it. */
export async function upsertRows(
  writer: Writer,
  table: string,
  columns: string[],
  rows: StoredValue[][],
): Promise<void> {
  const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;
  const names = columns.map(quoted);
  const tuple = `(${names.map(() => '?').join()})`;
  const updates = names
    .filter((name) => name !== '"id"')
    .map((name) => `${name} = excluded.${name}`);

  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    const some = rows.slice(start, start + ROWS_PER_STATEMENT);
    const text = `insert into ${quoted(table)} (${names.join()}) values ${some.map(() => tuple).join()}
      on conflict (id) do update set ${updates.join()}`;
    await writer.db.executeQuery(CompiledQuery.raw(text, ([] as StoredValue[]).concat(...some)));
    writer.touch(table);
  }
}
