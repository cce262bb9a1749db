import { AppError } from '#shared/platform/errors.ts';
import type { Writer } from '../db/store.ts';
import { enqueue, type NewOperation } from './outbox.ts';
import { inTodaysColumns } from './retired-columns.ts';
import { inTodaysShape } from './retired-operations.ts';
import type { SyncContext } from './rules.ts';
import { parseStoredRow } from './stored-rows.ts';
import type { RowChange } from './tables.ts';

export async function adoptOperations(
  { rules }: SyncContext,
  writer: Writer,
  operations: NewOperation[],
): Promise<number> {
  function isKnown({ table_name, patch }: RowChange): boolean {
    const table = rules.tables.find(({ name }) => name === table_name);
    if (table === undefined) return false;
    // The patch of a rescued record may include the sync engine's own columns.
    const columns = [
      ...Object.keys(table.row.shape),
      table.pendingDeletion,
      'generation',
      'is_removed',
    ];
    return Object.keys(parseStoredRow(patch)).every((column) => columns.includes(column));
  }

  let added = 0;
  for (const given of operations) {
    const saved = await inTodaysShape(writer, rules, given);
    const [own, ...others] = await inTodaysColumns(writer, rules, saved, saved);
    for (const other of saved.others)
      others.push(...(await inTodaysColumns(writer, rules, other, saved)));
    const operation = { ...saved, patch: own.patch, others };
    if (![operation, ...operation.others].every(isKnown)) {
      throw new AppError(
        'invalid',
        'That file holds changes that this version of the app does not know. Update it.',
      );
    }
    const queued = writer.db.selectFrom('outbox').select('id').where('id', '=', operation.id);
    if (await queued.executeTakeFirst()) continue;
    await enqueue(writer, operation);
    added += 1;
  }
  return added;
}
