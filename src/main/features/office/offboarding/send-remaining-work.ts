// On a deactivated user's device: sends all of their work to the server, and then lets it be erased.
import { differenceInDays } from 'date-fns';
import { DAYS_TO_SEND } from '#shared/office/offboarding/tables.ts';
import { findRow } from '#main/db/rows.ts';
import { idsOf } from '#main/db/search.ts';
import { listDrafts } from '#main/features/field/sync-center/unsent-work.ts';
import { deleteDraft } from '#main/features/inspection/forms/drafts.ts';
import { currentCard } from '#main/features/pay/time-cards/queries.ts';
import { queueAttachments } from '#main/sync/attachments.ts';
import { countUnsent, listOperations, unpark } from '#main/sync/outbox.ts';
import type { SyncRules } from '#main/sync/rules.ts';
import { readSyncState } from '#main/sync/state.ts';
import { fromDraft, fromRefused, HAND_IN, handingIn } from './unfinished-work.ts';

export const sendWorkIfDeactivated: SyncRules['canBeErased'] = async (
  { store, platform, userId },
  record,
) => {
  const deactivatedAt = (await findRow(store.db, 'profiles', userId))?.deactivated_at;
  if (!deactivatedAt) return false;

  return store.write(async (writer) => {
    const { db } = writer;
    const now = platform.clock.now();
    const serverNow = now.getTime() - (await readSyncState(db)).clock_error_ms;
    if (differenceInDays(serverNow, deactivatedAt) >= DAYS_TO_SEND)
      return (await countUnsent(db)).unsent + (await listDrafts(db)).length === 0;

    for (const operation of await listOperations(db, ['refused'])) {
      if (operation.kind === HAND_IN) continue;
      await unpark(writer, operation.id, 'discarded', now);
      await record(writer, handingIn(fromRefused(operation, operation.reason ?? '')));
    }
    for (const draft of await listDrafts(db)) {
      const leftover = await fromDraft(db, draft);
      await queueAttachments(writer, draft.id, idsOf(leftover.fields.files));
      await deleteDraft(writer, draft.id);
      await record(writer, handingIn(leftover));
    }
    // Wait for them to clock out, since only they know when they stopped work.
    return (await countUnsent(db)).unsent === 0 && (await currentCard(db, userId)) === undefined;
  });
};
