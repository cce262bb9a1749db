import type { syncCalls, ParkedChange } from '#shared/field/sync-center/calls.ts';
import { SUBMIT } from '#shared/inspection/submissions/tables.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { toPage } from '#shared/platform/paging.ts';
import { changeSummarySchema } from '#shared/platform/sync/status.ts';
import type { Handlers } from '#main/features/feature.ts';
import { reopenAsDraft } from '#main/features/inspection/forms/drafts.ts';
import { asUser } from '#main/features/platform/accounts/author.ts';
import { requireRecordsFrom } from '#main/features/platform/sync/history.ts';
import { findParked, listOperations, unpark } from '#main/sync/outbox.ts';
import { saveSyncState } from '#main/sync/state.ts';
import { PARKED_STATES, type Operation } from '#main/sync/tables.ts';
import { failingFiles, discardFile } from './failing-files.ts';
import { takeWork } from './unsent-work.ts';
import { readWork, saveWork } from './work-file.ts';

const WAITING_SHOWN = 20;

export const syncHandlers: Handlers<typeof syncCalls> = {
  'sync.status': (_input, { workspace }) => workspace.sync.status(),
  'sync.now': (_input, { accounts }) => accounts.syncAll(),
  'sync.fetchOlder': ({ first_day }, context) => requireRecordsFrom(context, first_day),

  'sync.parked': async (_input, { db }) => (await listOperations(db, PARKED_STATES)).map(describe),

  async 'sync.waiting'(_input, { db }) {
    const { items, hasMore } = toPage(await listOperations(db, ['pending']), WAITING_SHOWN);
    return { items: items.map(describe), hasMore };
  },

  'sync.retry': ({ id }, { workspace }) => workspace.sync.unpark(id, 'pending'),
  'sync.discard': ({ id }, { workspace }) => workspace.sync.unpark(id, 'discarded'),

  'sync.reopenForm': asUser(async (author, { id }) => {
    const { now } = author;
    const operation = await findParked(author.db, id);
    if (operation === undefined || editsAs(operation) !== 'form')
      throw new InvalidError('That form is no longer in the list of refused changes.');
    const target = await reopenAsDraft(author, operation.row_id, now);
    await unpark(author, id, 'discarded', now);
    return target;
  }),

  'sync.dismissNotice': asUser(async (author) => {
    await saveSyncState(author.db, { notice: null });
    author.touch('sync');
  }),

  'sync.saveWork': ({ passphrase }, context) => saveWork(context, passphrase),

  async 'sync.loadWork'(file, { workspace, userId }) {
    const work = await readWork(file, ({ id, email }) => {
      if (id !== userId)
        throw new InvalidError(
          `That work belongs to ${email}, who must be signed in to load it. If they have left, an admin loads it under Held Work.`,
        );
    });
    return takeWork(workspace, work);
  },

  'files.failing': (_input, { workspace }) => failingFiles(workspace),

  async 'files.retry'(_input, { workspace: { sync }, announce }) {
    sync.uploader.stopWaiting();
    announce(['attachments']);
    await sync.syncNow();
  },

  async 'files.discard'(file, context) {
    await asUser(discardFile, { evenAfterLeaving: true })(file, context);
    context.workspace.sync.uploader.stopLargeUpload(file.id);
  },
};

function describe(operation: Operation): ParkedChange {
  const { id, row_id, edited_at, reason, summary } = operation;
  return {
    ...changeSummarySchema.parse(JSON.parse(summary)),
    id,
    row_id,
    edited_at,
    reason: reason ?? '',
    editsAs: editsAs(operation),
  };
}

function editsAs({ kind, state }: Operation): ParkedChange['editsAs'] {
  if (kind === 'time_card.create' || kind === 'time_card.update') return 'card';
  // A form can be edited only after a refusal. In any other state, the server may already have it.
  return kind === SUBMIT && state === 'refused' ? 'form' : null;
}
