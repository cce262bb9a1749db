import { z } from 'zod';
import { messageOf } from '../../shared/errors.ts';
import { ATTACHMENTS_BUCKET, attachmentPath } from '../../shared/files/attachment.ts';
import { BackendError } from '../backend/backend-error.ts';
import { transferTimeout } from '../backend/backend.ts';
import { followUp } from './follow-up.ts';
import { GrowingWait } from './growing-wait.ts';
import { UPLOAD, type SyncContext } from './rules.ts';
import { readSyncState } from './state.ts';

/** Sends files beside the records, never in their way. Each sync that succeeds wakes it. */
export class Uploader {
  /** Since the queue was last empty. */
  bytesSent = 0;
  private readonly context: SyncContext;
  private running: Promise<void> | null = null;
  /** The files that the server turned down. Sending one again at each sync would burn data. */
  private readonly refusals = new Map<string, GrowingWait>();

  constructor(context: SyncContext) {
    this.context = context;
  }

  wake(): void {
    this.running ??= this.uploadAll()
      .catch((error: unknown) => this.context.platform.log.error('Uploading failed', error))
      .finally(() => (this.running = null));
  }

  async stop(): Promise<void> {
    await this.running;
  }

  // One that keeps failing goes to the back, so that it cannot hold up the others.
  private async uploadAll(): Promise<void> {
    const { store } = this.context;
    const queue = await store.db
      .selectFrom('attachments')
      .select(['id', 'size'])
      .where('state', '=', 'pending')
      .orderBy('attempts')
      .orderBy('size')
      .execute();

    if (queue.length === 0) this.bytesSent = 0;
    let hasUploaded = false;
    for (const { id, size } of queue) {
      const now = this.context.platform.clock.now();
      const wait = this.refusals.get(id) ?? new GrowingWait();
      if (!wait.isOver(now)) continue;

      const failure = await this.upload(id).catch((error: unknown) => error);
      if (failure === undefined) this.bytesSent += size;
      await this.noteOutcome(id, failure);
      hasUploaded ||= failure === undefined;
      if (failure instanceof BackendError && failure.status === undefined) break;
      if (failure === undefined) continue;
      wait.noteFailure(now);
      this.refusals.set(id, wait);
    }
    if (hasUploaded) followUp(this.context, UPLOAD);
  }

  private async upload(id: string): Promise<void> {
    const { store, session, userId } = this.context;
    const file = await store.db
      .selectFrom('attachments')
      .select(['content', 'media_type', 'size', 'uploaded_at'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    // A resync queues again what was uploaded, and only a restored server lacks it.
    if (file.uploaded_at !== null && (await this.isOnServer(id))) return;

    try {
      await session.exchange({
        send: ({ storage }) =>
          storage
            .from(ATTACHMENTS_BUCKET)
            .upload(attachmentPath(userId, id), file.content, { contentType: file.media_type }),
        expect: z.object({ id: z.string() }),
        timeoutMs: transferTimeout(file.size),
      });
    } catch (error) {
      // An earlier try arrived, and only its reply was lost.
      const isThere =
        error instanceof BackendError &&
        error.kind === 'rejected' &&
        /already exists/i.test(error.message);
      if (!isThere) throw error;
    }
  }

  private async isOnServer(id: string): Promise<boolean> {
    const { session, userId } = this.context;
    const found = await session.exchange({
      send: ({ storage }) => storage.from(ATTACHMENTS_BUCKET).list(userId, { search: id }),
      expect: z.array(z.object({ name: z.string() })),
    });
    return found.some(({ name }) => name.endsWith(id));
  }

  private noteOutcome(id: string, failure: unknown): Promise<void> {
    const { store, platform } = this.context;
    return store.write(async (writer) => {
      const { clock_error_ms } = await readSyncState(writer.db);
      const uploaded_at = new Date(platform.clock.now().getTime() - clock_error_ms).toISOString();
      await writer.db
        .updateTable('attachments')
        .set((row) =>
          failure === undefined
            ? { state: 'uploaded', problem: null, attempts: 0, uploaded_at }
            : { problem: messageOf(failure), attempts: row('attempts', '+', 1) },
        )
        .where('id', '=', id)
        .execute();
      writer.touch('attachments');
    });
  }
}
