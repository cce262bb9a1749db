// A full resync pulls every row again under a new generation, then removes the rows left behind.
import { setImmediate } from 'node:timers/promises';
import { sql, type SqlBool } from 'kysely';
import { recordOf } from '#shared/platform/schema/table.ts';
import type { Database } from '../db/open.ts';
import { among } from '../db/search.ts';
import type { Writer } from '../db/store.ts';
import { idsByTable, rebuildRows, rememberServerRows } from './overlay.ts';
import { isNotBeingCreated, removeRows } from './removals.ts';
import type { SyncContext, SyncRules } from './rules.ts';
import { readSyncState, saveSyncState } from './state.ts';
import { anyTable, readRows } from './stored-rows.ts';
import { PARKED_STATES, type OperationState } from './tables.ts';

const ROWS_PER_SWEEP = 20_000;

/**
 * Queues everything that was sent or parked again, because the server may have lost it or may now accept it. If
 * `epoch` shows that the server lost nothing, files are not uploaded again. `at` is the server's time.
 */
export async function beginResync(
  writer: Writer,
  rules: SyncRules,
  { epoch, at }: { epoch?: string; at?: Date } = {},
): Promise<void> {
  const { db } = writer;
  if (epoch === undefined && at !== undefined) await expectToWait(db, rules, at);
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
    is_resyncing: 1,
  });
}

/** After a restore, any operation may need work that another device has yet to send again. */
async function expectToWait(db: Database, { tables }: SyncRules, at: Date): Promise<void> {
  const needConfirming = tables.filter((table) => table.needsConfirming).map(({ name }) => name);
  await db
    .updateTable('outbox')
    .set({ waiting_since: at.toISOString() })
    .where(
      sql<SqlBool>`state = 'sent' or (state = 'pending' and not ${among('table_name', needConfirming)})`,
    )
    .execute();
  // While one waits, a later one on the same row must not overtake it. Work that was loaded from a file can have
  // reached the server before work that is ahead of it here.
  await sql`
    with arrivals as (
      select id, seq, coalesce(acceptance ->> 'at', iif(state = 'sent', '0', '9')) as arrival from outbox
      where state <> 'discarded'
    ),
    pairs as (
      select id, lag(id) over (partition by row_id order by arrival, arrivals.seq) as earlier
      from changed_rows join arrivals using (id)
    )
    update outbox set depends_on = (
      select json_group_array(value) from (
        select value from json_each(outbox.depends_on) union select value from json_each(lists.earlier)
      )
    )
    from (select id, json_group_array(earlier) as earlier from pairs where earlier <> id group by id) as lists
    where lists.id = outbox.id`.execute(db);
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

/** Removes the rows that the resync did not bring, a part of a table at a time so that screens are not held up. */
export async function finishResync(context: SyncContext): Promise<void> {
  const { store, rules, platform } = context;
  const { generation } = await readSyncState(store.db);
  for (const { name } of rules.tables)
    await store.write((writer) => forgetLostRows(writer, name, generation));
  // Parts go with their records.
  for (const table of rules.tables.filter((one) => !recordOf(one)).toReversed()) {
    const { last } = await anyTable(store.db)
      .selectFrom(table.name)
      .select(sql<number>`coalesce(max(rowid), 0)`.as('last'))
      .executeTakeFirstOrThrow();
    const step = Math.ceil(ROWS_PER_SWEEP / (table.weight ?? 1));
    for (let first = 0; first < last; first += step) {
      const isLeftBehind = sql<SqlBool>`rowid > ${first} and rowid <= ${first + step}
        and generation < ${generation} and ${isNotBeingCreated(table.name)}`;
      await store.write((writer) => removeRows(writer, context, table, isLeftBehind));
      if (last > ROWS_PER_SWEEP) await setImmediate();
    }
  }
  await store.write(({ db }) =>
    saveSyncState(db, { is_resyncing: 0, checked_at: platform.clock.now().toISOString() }),
  );
}

/** A row that the server has lost stays on screen while it is being created again, but must go if that is discarded. */
async function forgetLostRows(writer: Writer, table: string, generation: number): Promise<void> {
  const lost = await writer.db
    .updateTable('server_rows')
    .set({ content: null })
    .where('table_name', '=', table)
    .where('content', 'is not', null)
    .where(
      sql<SqlBool>`exists (select 1 from ${sql.table(table)}
        where id = row_id and generation < ${generation} and not (${isNotBeingCreated(table)}))`,
    )
    .returning(['table_name', 'row_id'])
    .execute();
  await rebuildRows(writer, lost);
}
