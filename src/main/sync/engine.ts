import { messageOf } from '#shared/platform/errors.ts';
import type { SyncStatus } from '#shared/platform/sync/status.ts';
import { BackendError } from '../backend/backend-error.ts';
import { DISK_IS_FULL, explainDiskFault } from '../db/faults.ts';
import type { Writer } from '../db/store.ts';
import { adoptOperations } from './adopt-operations.ts';
import { countUploads } from './attachments.ts';
import type { Change } from './change.ts';
import { backUpKey } from './key-backup.ts';
import { countUnsent, unpark, type NewOperation } from './outbox.ts';
import { changesOfOperation } from './overlay.ts';
import { Puller } from './pull.ts';
import { Pusher } from './push.ts';
import { recordChange } from './record-change.ts';
import { removeKeptRows } from './removals.ts';
import type { SyncContext } from './rules.ts';
import { POLL_MS, Scheduler } from './scheduler.ts';
import { readHeldFrom, readSyncState } from './state.ts';
import { Uploader } from './uploader.ts';

/** If records are still unsent after this long, a large upload may be blocking them, and is stopped. */
const STOP_UPLOAD_AFTER_MS = 5000;

/** Keeps one user's database and the server in step. See docs/developer/sync.md. */
export class SyncEngine {
  /** For someone who has signed out: their work still goes, but nothing is fetched for them. */
  isSendOnly = false;
  /** True once the user has been deactivated and the server has all of their work. */
  canBeErased = false;
  readonly uploader: Uploader;
  private readonly context: SyncContext;
  private readonly afterAttempt: () => void;
  private readonly pusher: Pusher;
  private readonly puller: Puller;
  private readonly scheduler: Scheduler;
  private connection: SyncStatus['connection'] = 'connecting';
  private problem: string | null = null;
  private cancelUploadTimer: (() => void) | null = null;
  private hasStoppedUpload = false;

  constructor(context: SyncContext, afterAttempt: () => void) {
    this.context = context;
    this.afterAttempt = afterAttempt;
    this.pusher = new Pusher(context);
    this.puller = new Puller(context, () => this.pusher.retryWaiting());
    this.uploader = new Uploader(context);
    this.scheduler = new Scheduler(context.platform, () => this.attempt());
  }

  async record(writer: Writer, change: Change): Promise<void> {
    await recordChange(this.context, writer, change);
    this.canBeErased = false;
    if (this.uploader.isSendingLarge)
      this.cancelUploadTimer ??= this.context.platform.clock.setTimer(
        () => this.stopLargeUpload(),
        STOP_UPLOAD_AFTER_MS,
      );
    this.scheduler.soon();
  }

  /** Queues another device's operations, and says how many of them were new here. */
  async adopt(writer: Writer, operations: NewOperation[]): Promise<number> {
    this.scheduler.soon();
    return adoptOperations(this.context, writer, operations);
  }

  async unpark(id: string, state: 'pending' | 'discarded'): Promise<void> {
    const { store, platform } = this.context;
    await store.write(async (writer) => {
      await unpark(writer, id, state, platform.clock.now());
      await removeKeptRows(writer, this.context, await changesOfOperation(writer.db, id));
    });
    this.pusher.retryWaiting();
    this.scheduler.soon();
  }

  syncNow(): Promise<void> {
    this.pusher.retryWaiting();
    return this.scheduler.now();
  }

  syncLater(): void {
    this.scheduler.later(POLL_MS);
  }

  async stop(): Promise<void> {
    this.clearUploadTimer();
    await this.scheduler.stop();
    await this.uploader.stop();
  }

  async status(): Promise<SyncStatus> {
    const { db } = this.context.store;
    const { synced_at, clock_error_ms, notice } = await readSyncState(db);
    return {
      ...(await countUnsent(db)),
      uploads: { ...(await countUploads(db)), bytesSent: this.uploader.bytesSent },
      clockErrorMs: clock_error_ms,
      notice,
      lastSyncedAt: synced_at,
      heldFrom: await readHeldFrom(db),
      connection: this.connection,
      problem: this.problem,
      isDiskFull: this.problem === DISK_IS_FULL,
      waitsForPassword: !this.context.session.hasTokens,
      serverNeedsUpdate: this.pusher.serverNeedsUpdate || this.puller.serverNeedsUpdate,
    };
  }

  private async attempt(): Promise<boolean> {
    this.hasStoppedUpload = false;
    try {
      await backUpKey(this.context);
      await this.exchangeChanges();
      this.canBeErased = await this.context.rules.canBeErased(this.context, (writer, change) =>
        this.record(writer, change),
      );
      this.noteSuccess();
    } catch (error) {
      await this.noteFailure(error);
    }
    this.afterAttempt();
    return this.problem === null;
  }

  private noteSuccess(): void {
    // After stopping an upload for waiting records, do not restart it until the next attempt has sent them.
    if (!this.hasStoppedUpload) this.uploader.wake();
    if (this.problem !== null) this.context.platform.log.info('Sync is working again.');
    this.connection = 'online';
    this.problem = null;
  }

  // Pushing before every page keeps a long first sync from holding up the user's own work.
  private async exchangeChanges(): Promise<void> {
    const pushFailures: BackendError[] = [];
    // History can take minutes more, and neither screens nor photos wait for it.
    const onHistoryLeft = (): void => {
      if (pushFailures.length === 0) this.noteSuccess();
      this.afterAttempt();
    };
    const held = this.pusher.heldBack();
    this.puller.dropNextPage();
    do {
      if (pushFailures.length > 0) continue;
      await this.pusher
        .push(held, () => {
          this.puller.dropNextPage();
          this.clearUploadTimer();
        })
        .catch((error: unknown) => {
          // A server that answers at all may still have changes for us.
          if (!(error instanceof BackendError) || error.status === undefined) throw error;
          pushFailures.push(error);
        });
    } while (!this.isSendOnly && (await this.puller.pullPage(onHistoryLeft)));

    if (pushFailures[0] !== undefined) throw pushFailures[0];
  }

  private stopLargeUpload(): void {
    this.cancelUploadTimer = null;
    this.hasStoppedUpload = true;
    this.uploader.stopLargeUpload();
  }

  private clearUploadTimer(): void {
    this.cancelUploadTimer?.();
    this.cancelUploadTimer = null;
  }

  private async noteFailure(error: unknown): Promise<void> {
    const { log } = this.context.platform;
    const problem = explainDiskFault(error) ?? messageOf(error);
    // Days without a signal should leave one line in the log, not thousands.
    if (problem !== this.problem) {
      if (error instanceof BackendError) log.info('Sync is waiting', problem);
      else log.error('Sync failed', error);
    }
    this.problem = problem;
    this.connection = (await this.context.session.needsPassword()) ? 'sign_in_needed' : 'offline';
  }
}
