import { z } from 'zod';
import { BackendError } from '../backend/backend-error.ts';
import { GrowingWait } from './growing-wait.ts';
import type { SyncContext } from './rules.ts';
import { readSyncState, saveSyncState } from './state.ts';

/** Gives the server its copy of the database's key, before anything else is sent. */
export class KeyKeeper {
  private readonly context: SyncContext;
  private readonly wait = new GrowingWait();

  constructor(context: SyncContext) {
    this.context = context;
  }

  async keep(): Promise<void> {
    const { store, session, platform, deviceId, key } = this.context;
    if (
      (await readSyncState(store.db)).is_key_kept === 1 ||
      !this.wait.isOver(platform.clock.now())
    )
      return;
    try {
      await session.exchange({
        send: (client) => client.rpc('keep_device_key', { device_id: deviceId, key }),
        expect: z.null(),
      });
      await store.write(({ db }) => saveSyncState(db, { is_key_kept: 1 }));
    } catch (error) {
      if (!(error instanceof BackendError) || error.status === undefined) throw error;
      // A server that has yet to be updated still takes work. Its words are not logged: they could quote the key.
      if (error.kind === 'rejected') this.wait.noteFailure(platform.clock.now());
    }
  }
}
