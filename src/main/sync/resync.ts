// A full resync pulls every row again under a new generation, then removes the rows left behind.
import { sql, type SqlBool } from 'kysely';
import type { Database } from '../db/open.ts';
import { among } from '../db/search.ts';
import type { Writer } from '../db/store.ts';
import { rememberServerRow, type RowKey } from './overlay.ts';
import { removeRows } from './removals.ts';
import type { SyncContext, SyncedTable } from './rules.ts';
import { readSyncState, saveSyncState } from './state.ts';
import { readRow, stretchesOf } from './stored-rows.ts';
import type { ResyncStage } from './tables.ts';

/** Changes when an update of the app stores a table or a column that it did not before. */
export function layoutOf(tables: SyncedTable[]): string {
  return tables.map(({ name, columns }) => `${name}(${Object.keys(columns.shape).join()})`).join();
}

/** Queues again all that was sent or parked: the server may have lost it, or may now accept it. */
export async function beginResync(writer: Writer, tables: SyncedTable[]): Promise<void> {
  const { db } = writer;
  const requeued = await db
    .updateTable('outbox')
    .set({ state: 'pending', reason: null })
    .where('state', 'not in', ['pending', 'discarded'])
    .returning(['table_name', 'row_id'])
    .execute();
  for (const key of requeued) await rememberServerRow(db, key);
  // A row that has left this device comes back only by the pull. Were a replay to make it again, no
  // removal might be left to take it away.
  await db
    .updateTable('outbox')
    .set({ patch: '{}' })
    .where(among('row_id', await absentRows(db, requeued)))
    .execute();
  await db
    .updateTable('attachments')
    .set({ state: 'pending' })
    .where('state', '=', 'uploaded')
    .execute();
  writer.touch('outbox');

  const { generation } = await readSyncState(db);
  await saveSyncState(db, {
    cursor: null,
    layout: layoutOf(tables),
    generation: generation + 1,
    resync_stage: 'mid_pass',
  });
}

async function absentRows(db: Database, keys: RowKey[]): Promise<string[]> {
  const absent: string[] = [];
  for (const { table_name, row_id } of keys)
    if ((await readRow(db, table_name, row_id)) === null) absent.push(row_id);
  return absent;
}

/**
 * The stage after one more page. A pass of several pages misses rows that change meanwhile, so
 * nothing is removed until a later pass fits in one page.
 */
export function nextStage(stage: ResyncStage, passEnded: boolean): ResyncStage {
  if (stage === null) return null;
  if (!passEnded) return 'mid_pass';
  return stage === 'mid_pass' ? 'between_passes' : 'sweeping';
}

/** Removes the rows that the resync did not bring. */
export async function finishResync({ store, rules, userId, platform }: SyncContext): Promise<void> {
  const { generation } = await readSyncState(store.db);
  for (const table of rules.tables.toReversed()) {
    for await (const stretch of stretchesOf(store.db, table.name)) {
      await store.write((writer) =>
        removeRows(writer, table, userId, sql<SqlBool>`${stretch} and generation < ${generation}`),
      );
    }
  }
  await store.write(({ db }) =>
    saveSyncState(db, { resync_stage: null, checked_at: platform.clock.now().toISOString() }),
  );
}
