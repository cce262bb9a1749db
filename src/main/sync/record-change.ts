import { AppError } from '#shared/platform/errors.ts';
import { MAX_CHANGE_BYTES } from '#shared/platform/limits.ts';
import type { ChangeSummary } from '#shared/platform/sync/status.ts';
import { newId } from '#shared/platform/values.ts';
import { among, idsOf } from '../db/search.ts';
import type { Writer } from '../db/store.ts';
import { FORMAT, TOGETHER, type Change, type ChangedRow, type Step } from './change.ts';
import { enqueue } from './outbox.ts';
import { unsentChangesOf } from './overlay.ts';
import type { SyncContext } from './rules.ts';
import { readSyncState } from './state.ts';
import { toStoredRow } from './stored-rows.ts';
import type { RowChange } from './tables.ts';

type Fields = Change['fields'];

/** Changes the rows and queues the operation, in the caller's one transaction. */
export async function recordChange(
  context: SyncContext,
  writer: Writer,
  change: Change,
): Promise<void> {
  const { rowId, others = [], after = [] } = change;
  const earlier = await unsentChangesOf(writer.db, [
    rowId,
    ...others.map((row) => row.rowId),
    ...after,
  ]);
  const earlierOn = Map.groupBy(earlier, ({ row_id }) => row_id);
  // If the row already has an unsent change, the user has not seen the server's later edits, so keep the older base.
  const baseOf = (id: string, seen: number): number =>
    Math.min(seen, ...(earlierOn.get(id) ?? []).map(({ base_version }) => base_version));
  const toRowChange = (row: ChangedRow): RowChange => ({
    table_name: row.table.name,
    row_id: row.rowId,
    base_version: baseOf(row.rowId, row.baseVersion),
    patch: JSON.stringify(toStoredRow({ ...row.fields, ...row.derived })),
  });

  const sent = { ...change.fields, ...change.unstored };
  for (const step of stepsOf(change.kind, sent))
    step.base_version = baseOf(step.row_id, step.base_version);
  const fields = JSON.stringify(sent);
  if (Buffer.byteLength(fields) > MAX_CHANGE_BYTES) {
    throw new AppError(
      'invalid',
      `This holds too much to send. Without its files, a record can be at most ${MAX_CHANGE_BYTES / 1e6} MB.`,
    );
  }

  const onRow = earlierOn.get(rowId) ?? [];
  if (onRow.some(({ state }) => state !== 'pending')) await amend(writer, idsOf(onRow), change);

  await enqueue(writer, {
    ...toRowChange(change),
    others: others.map(toRowChange),
    id: newId(),
    kind: change.kind,
    format: FORMAT,
    device_id: context.deviceId,
    edited_at: context.platform.clock.now().toISOString(),
    clock_error_ms: (await readSyncState(writer.db)).clock_error_ms,
    fields,
    depends_on: JSON.stringify([...new Set(earlier.map(({ id }) => id))]),
    summary: JSON.stringify(change.summary),
  });
}

function stepsOf(kind: string, fields: Fields): Step[] {
  return kind === TOGETHER ? (fields.steps as Step[]) : [];
}

/**
 * An edit to a row with a parked change also corrects that change, and queues it again. The edit is still sent
 * after it, because the server may have applied the old change and only the reply was lost.
 */
async function amend({ db }: Writer, ids: string[], change: Change): Promise<void> {
  for (const operation of await db
    .selectFrom('outbox')
    .selectAll()
    .where(among('id', ids))
    .execute()) {
    const fields = JSON.parse(operation.fields) as Fields;
    for (const part of [{ row_id: operation.row_id, fields }, ...stepsOf(operation.kind, fields)]) {
      const corrected = Object.entries(change.fields).filter(([name]) => name in part.fields);
      if (part.row_id === change.rowId) Object.assign(part.fields, Object.fromEntries(corrected));
    }
    const summary = JSON.parse(operation.summary) as ChangeSummary;
    if (operation.row_id === change.rowId) summary.details = change.summary.details;
    await db
      .updateTable('outbox')
      .set({
        fields: JSON.stringify(fields),
        summary: JSON.stringify(summary),
        state: 'pending',
        reason: null,
      })
      .where('id', '=', operation.id)
      .execute();
  }
}
