// Older records that the user has opened. The device asks for them with each pull, and so keeps them for a week.
import { subDays } from 'date-fns';
import type { Writer } from '../db/store.ts';
import { readSyncState, saveSyncState } from './state.ts';
import type { SyncStateTable } from './tables.ts';

const DAYS_KEPT = 7;

export async function wantHistory({ db }: Writer, firstDay: string, now: Date): Promise<void> {
  const before = wantedFrom(await readSyncState(db), now) ?? firstDay;
  await saveSyncState(db, {
    wanted_from: before < firstDay ? before : firstDay,
    wanted_at: now.toISOString(),
  });
}

export function wantedFrom({ wanted_from, wanted_at }: SyncStateTable, now: Date): string | null {
  return wanted_at !== null && wanted_at >= subDays(now, DAYS_KEPT).toISOString()
    ? wanted_from
    : null;
}
