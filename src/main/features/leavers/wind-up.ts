// On the device of someone who has been deactivated: all goes to the server, and then nothing is kept.
import { differenceInDays } from 'date-fns';
import { DAYS_TO_SEND, leftWorkTable } from '../../../shared/leavers/tables.ts';
import { findRow } from '../../db/rows.ts';
import type { Writer } from '../../db/store.ts';
import { queueAttachments } from '../../sync/attachments.ts';
import { countUnsent, listOperations, unpark } from '../../sync/outbox.ts';
import type { SyncRules } from '../../sync/rules.ts';
import { readSyncState } from '../../sync/state.ts';
import { deleteDraft } from '../forms/drafts.ts';
import { listDrafts } from '../sync/unsent-work.ts';
import { currentCard } from '../time-cards/queries.ts';
import { fromDraft, fromRefused, HAND_IN, type Leftover } from './leftovers.ts';

export const windUpIfDeactivated: SyncRules['isSpent'] = async (
  { store, platform, userId },
  record,
) => {
  const deactivatedAt = (await findRow(store.db, 'profiles', userId))?.deactivated_at;
  if (!deactivatedAt) return false;

  const handIn = (writer: Writer, { id, fields }: Leftover): Promise<void> =>
    record(writer, {
      kind: HAND_IN,
      table: leftWorkTable,
      rowId: id,
      baseVersion: 0,
      fields: {},
      unstored: fields,
      summary: fields,
    });

  return store.write(async (writer) => {
    const { db } = writer;
    const now = platform.clock.now();
    const serverNow = now.getTime() - (await readSyncState(db)).clock_error_ms;
    if (differenceInDays(serverNow, deactivatedAt) >= DAYS_TO_SEND)
      return (await countUnsent(db)).unsent + (await listDrafts(db)).length === 0;

    for (const operation of await listOperations(db, ['refused'])) {
      if (operation.kind === HAND_IN) continue;
      await unpark(writer, operation.id, 'discarded', now);
      await handIn(writer, fromRefused(operation, operation.reason ?? ''));
    }
    for (const draft of await listDrafts(db)) {
      const leftover = await fromDraft(db, draft);
      await queueAttachments(
        writer,
        draft.id,
        leftover.fields.files.map(({ id }) => id),
      );
      await deleteDraft(writer, draft.id);
      await handIn(writer, leftover);
    }
    // Only they know when they stopped work.
    return (await countUnsent(db)).unsent === 0 && (await currentCard(db, userId)) === undefined;
  });
};
