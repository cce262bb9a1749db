import { AppError } from '../../shared/errors.ts';
import { MAX_CHANGE_BYTES } from '../../shared/limits.ts';
import type { ChangeSummary } from '../../shared/sync/calls.ts';
import { newId } from '../../shared/values.ts';
import type { Writer } from '../db/store.ts';
import { rebuildRow, rememberServerRow, unsentOperationsOn } from './overlay.ts';
import type { SyncContext, SyncedTable } from './rules.ts';
import { readSyncState } from './state.ts';
import { toStoredRow } from './stored-rows.ts';
import type { Operation } from './tables.ts';

export interface Change {
  /** With `format`, the name of a handler on the server. */
  kind: string;
  format: number;
  table: SyncedTable;
  rowId: string;
  /** The version of the row that the user saw, or 0 for a new row. */
  baseVersion: number;
  /** What the server is sent: only what changed. */
  fields: Record<string, unknown>;
  /** Sent with `fields`, but held in no column of the row. */
  unstored?: Record<string, unknown>;
  /** The columns that the server works out for itself, as this device expects them. */
  derived: Record<string, unknown>;
  /** Other rows whose unsent changes must reach the server first. */
  after?: string[];
  summary: ChangeSummary;
}

/** Changes the row and queues the operation, in the caller's one transaction. */
export async function recordChange(
  context: SyncContext,
  writer: Writer,
  change: Change,
): Promise<void> {
  const { db } = writer;
  const fields = JSON.stringify({ ...change.fields, ...change.unstored });
  if (Buffer.byteLength(fields) > MAX_CHANGE_BYTES) {
    throw new AppError(
      'invalid',
      `This holds too much to send. Without its files, a record can be at most ${MAX_CHANGE_BYTES / 1e6} MB.`,
    );
  }

  const key = { table_name: change.table.name, row_id: change.rowId };
  const earlier = await unsentOperationsOn(db, [change.rowId, ...(change.after ?? [])]);
  // An earlier unsent change has hidden whatever the server changed since its own base.
  const onRow = earlier.filter((operation) => operation.row_id === change.rowId);
  const earlierBases = onRow.map((operation) => operation.base_version);
  if (onRow.some(({ state }) => state !== 'pending')) await amend(writer, onRow, change);

  await rememberServerRow(db, key);
  await db
    .insertInto('outbox')
    .values({
      ...key,
      id: newId(),
      kind: change.kind,
      format: change.format,
      device_id: context.deviceId,
      edited_at: context.platform.clock.now().toISOString(),
      clock_error_ms: (await readSyncState(db)).clock_error_ms,
      base_version: Math.min(change.baseVersion, ...earlierBases),
      fields,
      depends_on: JSON.stringify(earlier.map((operation) => operation.id)),
      patch: JSON.stringify(toStoredRow({ ...change.fields, ...change.derived })),
      summary: JSON.stringify(change.summary),
      state: 'pending',
    })
    .execute();
  await rebuildRow(writer, key);
  writer.touch('outbox');
}

/**
 * An edit to a row with a parked change corrects that change too, and queues it again. The edit is
 * still sent after it, because the server may have applied the old one and only lost its reply.
 */
async function amend({ db }: Writer, unsent: Operation[], change: Change): Promise<void> {
  for (const operation of unsent) {
    const fields = JSON.parse(operation.fields) as Record<string, unknown>;
    const corrected = Object.entries(change.fields).filter(([name]) => name in fields);
    const summary = {
      ...(JSON.parse(operation.summary) as ChangeSummary),
      details: change.summary.details,
    };
    await db
      .updateTable('outbox')
      .set({
        fields: JSON.stringify({ ...fields, ...Object.fromEntries(corrected) }),
        summary: JSON.stringify(summary),
        state: 'pending',
        reason: null,
      })
      .where('id', '=', operation.id)
      .execute();
  }
}
