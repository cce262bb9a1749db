import { sql, type Expression, type SqlBool } from 'kysely';
import { among } from '../db/search.ts';
import type { Writer } from '../db/store.ts';
import { idsByTable } from './overlay.ts';
import type { SyncContext, SyncedTable } from './rules.ts';
import { anyTable } from './stored-rows.ts';
import type { RowKey } from './tables.ts';

/** Deletes the matching rows, but only marks those with unsent changes or work that refers to them. */
export async function removeRows(
  writer: Writer,
  table: SyncedTable,
  userId: string,
  matches: Expression<SqlBool>,
): Promise<void> {
  const db = anyTable(writer.db);
  const { numUpdatedRows } = await db
    .updateTable(table.name)
    .set({ is_removed: 1 })
    .where(matches)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return;

  let deletion = db.deleteFrom(table.name).where(matches);
  for (const column of ['server_rows.row_id', ...(table.keptFor ?? [])]) {
    const [holder = ''] = column.split('.');
    deletion = deletion.where(
      sql<SqlBool>`id not in (select ${sql.ref(column)} from ${sql.table(holder)} where ${sql.ref(column)} is not null)`,
    );
  }
  if (table.keptWhen) deletion = deletion.where(sql<SqlBool>`not (${table.keptWhen(userId)})`);
  await deletion.execute();
  writer.touch(table.name);
}

/** Deletes a row that was kept only for an unsent change, once that change is sent or discarded. */
export async function removeKeptRows(
  writer: Writer,
  { rules, userId }: SyncContext,
  changed: RowKey[],
): Promise<void> {
  for (const [name, ids] of idsByTable(changed)) {
    const table = rules.tables.find((synced) => synced.name === name);
    if (table)
      await removeRows(writer, table, userId, sql<SqlBool>`is_removed = 1 and ${among('id', ids)}`);
  }
}
