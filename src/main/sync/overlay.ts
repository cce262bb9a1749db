// A row with unsent changes is always the server's version of it, with those changes laid on top.
import { sql } from 'kysely';
import type { Database } from '../db/open.ts';
import { among } from '../db/search.ts';
import type { Writer } from '../db/store.ts';
import {
  anyTable,
  parseStoredRow,
  readRows,
  upsertRows,
  writeRows,
  type StoredRow,
  type StoredValue,
} from './stored-rows.ts';
import type { EngineTables, RowChange, RowKey } from './tables.ts';

/** By row id. Null for a row that the server does not have. */
type ServerRows = Map<string, StoredRow | null>;

/** Oldest first. */
export function unsentChangesOf(
  db: Database,
  rowIds: string[],
): Promise<EngineTables['changed_rows'][]> {
  return (
    db
      .selectFrom('changed_rows')
      .selectAll()
      .where(among('row_id', rowIds))
      // Written this way so that SQLite searches by row, and does not scan every unsent operation.
      .where('state', 'not in', ['sent', 'discarded'])
      .orderBy('seq')
      .orderBy('place')
      .execute()
  );
}

export function changesOfOperation(db: Database, id: string): Promise<RowChange[]> {
  return db.selectFrom('changed_rows').selectAll().where('id', '=', id).orderBy('place').execute();
}

/** Call before a row's first unsent change: what it holds until then is the server's version. */
export async function rememberServerRows(db: Database, keys: RowKey[]): Promise<void> {
  for (const [table, ids] of idsByTable(keys))
    await saveServerRows(db, table, await readServerRows(db, table, ids));
}

/** Stores pulled rows without overwriting any unsent change. */
export async function storePulledRows(
  writer: Writer,
  table: string,
  columns: string[],
  rows: StoredValue[][],
): Promise<void> {
  const { db } = writer;
  await upsertRows(writer, table, columns, rows);

  const idAt = columns.indexOf('id');
  const pulledIds = rows.map((row) => String(row[idAt]));
  const ids = [...(await readRemembered(db, table, pulledIds)).keys()];
  if (ids.length === 0) return;

  await saveServerRows(db, table, await readRows(db, table, ids));
  await rebuildRowsOf(writer, table, ids);
  // Try refused changes again. After a restore, another device may just have brought the row back.
  await db
    .updateTable('outbox')
    .set({ state: 'pending', reason: null })
    .where('state', '=', 'refused')
    .where(
      among(
        'id',
        (await unsentChangesOf(db, ids)).map(({ id }) => id),
      ),
    )
    .execute();
  writer.touch('outbox');
}

/**
 * Adds applied changes to the stored server versions, unless a pull has already brought them. A row with no
 * entry in `versions` was not changed by the server.
 */
export async function applyToServerRows(
  db: Database,
  changes: RowChange[],
  versions: Record<string, number>,
): Promise<void> {
  for (const [table, ids] of idsByTable(changes)) {
    const rows = await readServerRows(db, table, ids);
    for (const change of changes.filter(({ table_name }) => table_name === table)) {
      const [row = null, version] = [rows.get(change.row_id), versions[change.row_id]];
      if (version !== undefined && (row === null || Number(row.version) < version))
        rows.set(change.row_id, withPatch(row, change));
    }
    await saveServerRows(db, table, rows);
  }
}

export async function rebuildRows(writer: Writer, keys: RowKey[]): Promise<void> {
  for (const [table, ids] of idsByTable(keys)) await rebuildRowsOf(writer, table, ids);
}

async function rebuildRowsOf(writer: Writer, table: string, ids: string[]): Promise<void> {
  const { db } = writer;
  // A form has the same id as the inspection or report row that is made from it.
  const changes = (await unsentChangesOf(db, ids)).filter(({ table_name }) => table_name === table);
  const unsent = Map.groupBy(changes, ({ row_id }) => row_id);
  const rows: StoredRow[] = [];
  const gone: string[] = [];
  for (const [id, serverRow] of await readServerRows(db, table, ids)) {
    const row = (unsent.get(id) ?? []).reduce(withPatch, serverRow);
    if (row === null) gone.push(id);
    else rows.push(row);
  }

  await writeRows(writer, table, rows);
  await anyTable(db).deleteFrom(table).where(among('id', gone)).execute();
  writer.touch(table);
  await db
    .deleteFrom('server_rows')
    .where('table_name', '=', table)
    .where(
      among(
        'row_id',
        ids.filter((id) => !unsent.has(id)),
      ),
    )
    .execute();
}

function withPatch(row: StoredRow | null, change: RowChange): StoredRow | null {
  const patch = parseStoredRow(change.patch);
  // Only a create's patch has an id. If the row exists, the create is a repeat, and changes nothing.
  if ('id' in patch) return row ?? patch;
  return row && { ...row, ...patch };
}

export function idsByTable(keys: RowKey[]): [string, string[]][] {
  const groups = Map.groupBy(keys, ({ table_name }) => table_name);
  return [...groups].map(([table, ofTable]) => [table, ofTable.map(({ row_id }) => row_id)]);
}

/** The rows as the server last had them. */
export async function readServerRows(
  db: Database,
  table: string,
  ids: string[],
): Promise<ServerRows> {
  const remembered = await readRemembered(db, table, ids);
  const unchanged = ids.filter((id) => !remembered.has(id));
  return new Map([...remembered, ...(await readRows(db, table, unchanged))]);
}

async function readRemembered(db: Database, table: string, ids: string[]): Promise<ServerRows> {
  const rows = await db
    .selectFrom('server_rows')
    .select(['row_id', 'content'])
    .where('table_name', '=', table)
    .where(among('row_id', ids))
    .execute();
  return new Map(
    rows.map(({ row_id, content }) => [row_id, content === null ? null : parseStoredRow(content)]),
  );
}

async function saveServerRows(db: Database, table: string, rows: ServerRows): Promise<void> {
  const contents = [...rows].map(([id, row]) => [id, row && JSON.stringify(row)]);
  await sql`insert or replace into server_rows (table_name, row_id, content)
    select ${table}, value ->> 0, value ->> 1 from json_each(${JSON.stringify(contents)})`.execute(
    db,
  );
}
