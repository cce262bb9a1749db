// For work that needs more than the recent records which every device holds.
import { AppError } from '#shared/platform/errors.ts';
import { HISTORY_IS_COMING, holdsFrom, OLDER_NEED_SIGNAL } from '#shared/platform/sync/history.ts';
import type { Database } from '#main/db/open.ts';
import type { CallContext } from '#main/features/feature.ts';
import { readHeldFrom } from '#main/sync/state.ts';
import { wantHistory } from '#main/sync/wanted-history.ts';

/** Fetches the records from `firstDay` on, unless the device has them. */
export async function requireRecordsFrom(
  { workspace: { store, sync }, now }: CallContext,
  firstDay: string,
): Promise<void> {
  const areHeld = async (): Promise<boolean> => holdsFrom(await readHeldFrom(store.db), firstDay);
  if (await areHeld()) return;
  await store.write((writer) => wantHistory(writer, firstDay, now));
  await sync.syncNow();
  if (!(await areHeld())) throw new AppError('backend', OLDER_NEED_SIGNAL);
}

/** For office work that would come out wrong without the company's whole history. */
export async function requireWholeHistory(db: Database): Promise<void> {
  if ((await readHeldFrom(db)) !== null)
    throw new AppError('backend', `${HISTORY_IS_COMING} Try again when it has them.`);
}
