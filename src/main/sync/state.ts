import { z } from 'zod';
import type { Database } from '../db/open.ts';
import type { SyncStateTable } from './tables.ts';

export function readSyncState(db: Database): Promise<SyncStateTable> {
  return db.selectFrom('sync_state').selectAll().executeTakeFirstOrThrow();
}

const cursorSchema = z.looseObject({ oldest_app: z.string().optional() });

export function cursorOf({ cursor }: SyncStateTable): z.infer<typeof cursorSchema> {
  return cursorSchema.parse(JSON.parse(cursor ?? '{}'));
}

/** The oldest app that the server gives data to, as of the last pull. */
export async function readOldestApp(db: Database): Promise<string | undefined> {
  return cursorOf(await readSyncState(db)).oldest_app;
}

export async function readHeldFrom(db: Database): Promise<string | null> {
  return (await readSyncState(db)).held_from;
}

export async function saveSyncState(db: Database, changes: Partial<SyncStateTable>): Promise<void> {
  await db.updateTable('sync_state').set(changes).execute();
}
