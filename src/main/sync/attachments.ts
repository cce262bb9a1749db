import { isSmallCopy, originalId, smallCopyId } from '#shared/platform/files/attachment.ts';
import type { SyncStatus } from '#shared/platform/sync/status.ts';
import type { Database } from '../db/open.ts';
import type { Writer } from '../db/store.ts';

// Files that belong to records. They are kept in SQLite, so that they commit with their record.

/** After this many failed uploads, the user is asked what to do. */
const ATTEMPTS_BEFORE_ASKING = 3;

export async function countUploads(
  db: Database,
): Promise<Omit<SyncStatus['uploads'], 'bytesSent'>> {
  const pending = await db
    .selectFrom('attachments')
    .select(['id', 'size', 'problem', 'attempts'])
    .where('state', '=', 'pending')
    .execute();
  return {
    // A photo and its small copy are one file to the user.
    files: new Set(pending.map(({ id }) => originalId(id))).size,
    bytes: pending.reduce((sum, { size }) => sum + size, 0),
    problem: pending.find(({ problem }) => problem !== null)?.problem ?? null,
    isStuck: pending.some(({ attempts }) => attempts >= ATTEMPTS_BEFORE_ASKING),
  };
}

/** Queues a record's files for upload, and says how many of them are here. With `newRecordId`, they move to that record. */
export async function queueAttachments(
  writer: Writer,
  recordId: string,
  ids: string[],
  newRecordId = recordId,
): Promise<number> {
  const queued = await writer.db
    .updateTable('attachments')
    .set({ state: 'pending', record_id: newRecordId })
    .where('record_id', '=', recordId)
    .where('id', 'in', [...ids, ...ids.map(smallCopyId)])
    .returning('id')
    .execute();
  writer.touch('attachments');
  return queued.filter(({ id }) => !isSmallCopy(id)).length;
}
