import { z } from 'zod';
import { messageOf } from '#shared/platform/errors.ts';
import {
  attachmentPath,
  ATTACHMENTS_BUCKET,
  isSmallCopy,
  smallCopyId,
} from '#shared/platform/files/attachment.ts';
import { BackendError } from '../backend/backend-error.ts';
import type { UserSession } from '../backend/user-session.ts';
import { findRow } from '../db/rows.ts';
import { followUp } from './follow-up.ts';
import { waitAfter } from './growing-wait.ts';
import { UPLOAD, type SyncContext } from './rules.ts';
import { readSyncState } from './state.ts';

/** Retrying a large file on a bad connection wastes data, so the wait can grow this long. */
const LONGEST_WAIT_MS = 4 * 3_600_000;

type Lane = 'small' | 'large';

/**
 * Uploads files separately from the records, so that they never block them. Each successful sync starts it.
 * Small copies of photos go first, and no other file starts while they are uploading.
 */
export class Uploader {
  /** Counted since the queue was last empty. */
  bytesSent = 0;

  private readonly context: SyncContext;
  private readonly running: Record<Lane, Promise<void> | null> = { small: null, large: null };
  private readonly failedAt = new Map<string, number>();
  private current: { id: string; stop: AbortController } | null = null;

  constructor(context: SyncContext) {
    this.context = context;
  }

  wake(): void {
    this.running.small ??= this.drain('small').then((isLinkUp) => {
      this.running.small = null;
      if (isLinkUp)
        this.running.large ??= this.drain('large').then(() => void (this.running.large = null));
    });
  }

  get isSendingLarge(): boolean {
    return this.current !== null;
  }

  /** Stops the large file that is uploading, if it has this id. It starts again after the next sync. */
  stopLargeUpload(id = this.current?.id): void {
    if (this.current?.id === id) this.current?.stop.abort();
  }

  /** When the file will next be tried. Null if that is now. */
  nextTryOf({ id, attempts }: { id: string; attempts: number }): Date | null {
    const failedAt = this.failedAt.get(id);
    const waitMs = waitAfter(attempts, LONGEST_WAIT_MS);
    // Uses the absolute difference, so that setting the clock back cannot postpone the retry forever.
    if (
      failedAt === undefined ||
      Math.abs(this.context.platform.clock.now().getTime() - failedAt) >= waitMs
    )
      return null;
    return new Date(failedAt + waitMs);
  }

  stopWaiting(): void {
    this.failedAt.clear();
  }

  async stop(): Promise<void> {
    await this.running.small;
    await this.running.large;
  }

  /** Returns false if the connection failed. A file that keeps failing moves to the back, so that it cannot block others. */
  private async drain(lane: Lane): Promise<boolean> {
    const { store, platform } = this.context;
    try {
      const queue = await store.db
        .selectFrom('attachments')
        .select(['id', 'size', 'attempts'])
        .where('state', '=', 'pending')
        .orderBy('attempts')
        .orderBy('size')
        .execute();
      if (queue.length === 0) this.bytesSent = 0;

      for (const file of queue.filter(({ id }) => isSmallCopy(id) === (lane === 'small'))) {
        if (lane === 'large') await this.running.small;
        if (this.nextTryOf(file) !== null) continue;
        const stop = new AbortController();
        if (lane === 'large') this.current = { id: file.id, stop };
        const failure = await this.upload(file.id, stop.signal).catch((error: unknown) => error);
        if (lane === 'large') this.current = null;
        if (failure !== undefined && stop.signal.aborted) return false;
        await this.noteOutcome(file.id, failure);

        const isLinkDown = failure instanceof BackendError && failure.status === undefined;
        if (failure === undefined) this.bytesSent += file.size;
        else if (lane === 'large' || !isLinkDown)
          this.failedAt.set(file.id, platform.clock.now().getTime());
        if (isLinkDown) return false;
        if (failure === undefined) followUp(this.context, UPLOAD);
      }
    } catch (error) {
      platform.log.error('Uploading failed', error);
    }
    return true;
  }

  private async upload(id: string, signal: AbortSignal): Promise<void> {
    const { store, session, userId } = this.context;
    const file = await findRow(store.db, 'attachments', id);
    // A resync queues uploaded files again, but only a restored server will be missing them.
    if (file === undefined || (file.uploaded_at !== null && (await this.isOnServer(id)))) return;
    await uploadFile(session, userId, file, signal);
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
      // Once the full photo is uploaded, its small copy is not needed.
      if (failure === undefined)
        await writer.db.deleteFrom('attachments').where('id', '=', smallCopyId(id)).execute();
      writer.touch('attachments');
    });
  }
}

export async function uploadFile(
  session: UserSession,
  ownerId: string,
  { id, content, media_type }: { id: string; content: Buffer; media_type: string },
  signal?: AbortSignal,
): Promise<void> {
  try {
    await session.exchange({
      send: ({ storage }) =>
        storage
          .from(ATTACHMENTS_BUCKET)
          .upload(attachmentPath(ownerId, id), content, { contentType: media_type }),
      expect: z.object({ id: z.string() }),
      signal,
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
