// A full resync pulls every row again under a new generation, then removes the rows left behind.
import { sql, type SqlBool } from 'kysely';
import type { Database } from '../db/open.ts';
import { among } from '../db/search.ts';
import type { Writer } from '../db/store.ts';
import { idsByTable, rememberServerRows } from './overlay.ts';
import { removeRows } from './removals.ts';
import type { SyncContext } from './rules.ts';
import { readSyncState, saveSyncState } from './state.ts';
import { readRows } from './stored-rows.ts';
import { PARKED_STATES, type OperationState, type ResyncStage } from './tables.ts';

/**
 * Queues everything that was sent or parked again, because the server may have lost it or may now accept it. If
 * `epoch` shows that the server lost nothing, files are not uploaded again.
 */
export async function beginResync(writer: Writer, epoch?: string): Promise<void> {
  const { db } = writer;
  const settled: OperationState[] = ['sent', ...PARKED_STATES];
  const requeued = await db
    .selectFrom('changed_rows')
    .select(['table_name', 'row_id'])
    .where('state', 'in', settled)
    .execute();
  await db
    .updateTable('outbox')
    .set({ state: 'pending', reason: null })
    .where('state', 'in', settled)
    .execute();
  await rememberServerRows(db, requeued);
  // A replay must not recreate a row that has been removed from this device, since no later removal may come for it.
  for (const [table, ids] of idsByTable(requeued)) await blankAbsent(db, table, ids);
  if (epoch === undefined)
    await db
      .updateTable('attachments')
      .set({ state: 'pending' })
      .where('state', '=', 'uploaded')
      .execute();
  writer.touch('outbox');

  await db.deleteFrom('unfilled').execute();
  const { generation } = await readSyncState(db);
  await saveSyncState(db, {
    cursor: epoch === undefined ? null : JSON.stringify({ epoch }),
    ...(epoch === undefined && generation > 0 && { is_key_kept: 0 }),
    generation: generation + 1,
    resync_stage: 'mid_pass',
  });
}

async function blankAbsent(db: Database, table: string, ids: string[]): Promise<void> {
  const rows = await readRows(db, table, ids);
  const isAbsent = among(
    'row_id',
    ids.filter((id) => !rows.get(id)),
  );
  for (const changes of ['outbox', 'other_rows'] as const)
    await db
      .updateTable(changes)
      .set({ patch: '{}' })
      .where('table_name', '=', table)
      .where(isAbsent)
      .execute();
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
  await store.write(async (writer) => {
    for (const table of rules.tables.toReversed())
      await removeRows(writer, table, userId, sql<SqlBool>`generation < ${generation}`);
    await saveSyncState(writer.db, {
      resync_stage: null,
      checked_at: platform.clock.now().toISOString(),
    });
  });
}
