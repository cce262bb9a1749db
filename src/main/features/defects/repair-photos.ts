import { sql } from 'kysely';
import { messageOf } from '../../../shared/errors.ts';
import type { SyncContext } from '../../sync/rules.ts';
import { download } from '../files/download.ts';
import { ticketsAssignedTo } from '../tickets/queries.ts';
import { fromRow } from './queries.ts';

// A technician needs a defect's photos at the crane, where there may be no signal.

const busy = new WeakSet<SyncContext['store']>();

/** Holds nothing up. What it fails to get is tried again after the next pull that brings rows. */
export function startFetchingRepairPhotos(context: SyncContext): void {
  if (busy.has(context.store)) return;
  busy.add(context.store);
  void fetchRepairPhotos(context)
    .catch((error: unknown) => noteFailure(context, error))
    .finally(() => busy.delete(context.store));
}

async function fetchRepairPhotos(context: SyncContext): Promise<void> {
  const { store, session, userId } = context;
  const unfinished = ticketsAssignedTo(store.db, userId)
    .select('id')
    .where('status', '<>', 'completed');
  const defects = await store.db
    .selectFrom('defects')
    .selectAll()
    .where('ticket_id', 'in', unfinished)
    .execute();
  const wanted = defects
    .map(fromRow)
    .flatMap(({ photos, reported_by }) => photos.map((photo) => ({ ...photo, reported_by })));
  const kept = await store.db
    .selectFrom('repair_photos')
    .select(['id', sql<number>`length(content)`.as('size')])
    .execute();
  const finished = kept
    .map(({ id }) => id)
    .filter((id) => !wanted.some((photo) => photo.id === id));
  if (finished.length > 0)
    await store.write(({ db }) =>
      db.deleteFrom('repair_photos').where('id', 'in', finished).execute(),
    );

  // One of another size is a small copy.
  const lacking = wanted.filter(
    (photo) => !kept.some(({ id, size }) => id === photo.id && size === photo.size),
  );
  for (const { id, size, reported_by } of lacking) {
    // One that its tablet has yet to upload must not hold back the others.
    const content = await download(session, reported_by, { id, size }).catch((error: unknown) =>
      noteFailure(context, error),
    );
    if (content)
      await store.write(({ db }) =>
        db.replaceInto('repair_photos').values({ id, content }).execute(),
      );
  }
}

function noteFailure({ platform }: SyncContext, error: unknown): void {
  platform.log.info('A photo for a repair could not be fetched', messageOf(error));
}
