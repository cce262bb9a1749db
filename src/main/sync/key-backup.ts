import { z } from 'zod';
import { BackendError } from '../backend/backend-error.ts';
import type { SyncContext } from './rules.ts';
import { readSyncState, saveSyncState } from './state.ts';

/** Gives the server its copy of the database's key, before anything else is sent. */
export async function backUpKey({ store, session, deviceId, key }: SyncContext): Promise<void> {
  if ((await readSyncState(store.db)).is_key_kept === 1) return;
  try {
    await session.exchange({
      send: (client) => client.rpc('keep_device_key', { device_id: deviceId, key }),
      expect: z.null(),
    });
    await store.write(({ db }) => saveSyncState(db, { is_key_kept: 1 }));
  } catch (error) {
    // A refusal must not hold up the user's work. It is not logged, because it could quote the key.
    if (!(error instanceof BackendError) || error.status === undefined) throw error;
  }
}
