// A row with unsent changes is always the server's version of it, with those changes laid on top.
import type { Database } from '../db/open.ts';
import type { Writer } from '../db/store.ts';
import {
  anyTable,
  parseStoredRow,
  readRow,
  upsertRows,
  type StoredRow,
  type StoredValue,
} from './stored-rows.ts';
import { UNSENT_STATES, type Operation } from './tables.ts';

export interface RowKey {
  table_name: string;
  row_id: string;
}

export function unsentOperationsOn(db: Database, rowIds: string[]): Promise<Operation[]> {
  return db
    .selectFrom('outbox')
    .selectAll()
    .where('row_id', 'in', rowIds)
    .where('state', 'in', UNSENT_STATES)
    .orderBy('seq')
    .execute();
}

/** Call before a row's first unsent change: what it holds until then is the server's version. */
export async function rememberServerRow(
  db: Database,
  { table_name, row_id }: RowKey,
): Promise<void> {
  const row = await readRow(db, table_name, row_id);
  await db
    .insertInto('server_rows')
    .values({ table_name, row_id, content: row && JSON.stringify(row) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Stores pulled rows without overwriting any unsent change. */
export async function storePulledRows(
  writer: Writer,
  table_name: string,
  columns: string[],
  rows: StoredValue[][],
): Promise<void> {
  await upsertRows(writer, table_name, columns, rows);

  const changed = await writer.db
    .selectFrom('server_rows')
    .select('row_id')
    .where('table_name', '=', table_name)
    .execute();
  const changedIds = new Set(changed.map(({ row_id }) => row_id));

  const idAt = columns.indexOf('id');
  for (const row of changedIds.size > 0 ? rows : []) {
    const key = { table_name, row_id: String(row[idAt]) };
    if (!changedIds.has(key.row_id)) continue;
    await saveServerRow(writer.db, key, await readRow(writer.db, table_name, key.row_id));
    await rebuildRow(writer, key);
    // What was refused is judged afresh. After a restore, another device may just have brought the row back.
    await writer.db
      .updateTable('outbox')
      .set({ state: 'pending', reason: null })
      .where('row_id', '=', key.row_id)
      .where('state', '=', 'refused')
      .execute();
    writer.touch('outbox');
  }
}

/** Counts an applied change into the server's version, unless a pull has brought it already. */
export async function absorbApplied(
  db: Database,
  operation: Operation,
  version: number,
): Promise<void> {
  const serverRow = await readServerRow(db, operation);
  if (serverRow !== null && Number(serverRow.version) >= version) return;
  await saveServerRow(db, operation, withPatch(serverRow, operation));
}

export async function rebuildRow(writer: Writer, key: RowKey): Promise<void> {
  const { db } = writer;
  const unsent = await unsentOperationsOn(db, [key.row_id]);
  const row = unsent.reduce(withPatch, await readServerRow(db, key));

  if (row === null) {
    await anyTable(db).deleteFrom(key.table_name).where('id', '=', key.row_id).execute();
    writer.touch(key.table_name);
  } else {
    await upsertRows(writer, key.table_name, Object.keys(row), [Object.values(row)]);
  }

  if (unsent.length === 0) {
    await db
      .deleteFrom('server_rows')
      .where('table_name', '=', key.table_name)
      .where('row_id', '=', key.row_id)
      .execute();
  }
}

function withPatch(row: StoredRow | null, operation: Operation): StoredRow | null {
  const patch = parseStoredRow(operation.patch);
  // Only the patch of a create has an id. Laid over an existing row, it is a repeat and adds nothing.
  if ('id' in patch) return row ?? patch;
  return row && { ...row, ...patch };
}

async function readServerRow(db: Database, key: RowKey): Promise<StoredRow | null> {
  const { content } = await db
    .selectFrom('server_rows')
    .select('content')
    .where('table_name', '=', key.table_name)
    .where('row_id', '=', key.row_id)
    .executeTakeFirstOrThrow();
  return content === null ? null : parseStoredRow(content);
}

async function saveServerRow(db: Database, key: RowKey, row: StoredRow | null): Promise<void> {
  await db
    .updateTable('server_rows')
    .set({ content: row && JSON.stringify(row) })
    .where('table_name', '=', key.table_name)
    .where('row_id', '=', key.row_id)
    .execute();
}
