// Downloads other people's forms and photos in advance, because there may be no signal at the crane.
import { sql, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { defectsTable } from '#shared/inspection/defects/tables.ts';
import { inspectionsTable } from '#shared/inspection/inspections/tables.ts';
import { reportsTable } from '#shared/inspection/service-reports/tables.ts';
import { messageOf } from '#shared/platform/errors.ts';
import type { Attachment } from '#shared/platform/files/attachment.ts';
import { equipmentTable } from '#shared/register/equipment/tables.ts';
import { BackendError } from '#main/backend/backend-error.ts';
import { selectRows } from '#main/db/read-row.ts';
import { among, idsOf } from '#main/db/search.ts';
import { Store } from '#main/db/store.ts';
import type { Tables } from '#main/db/tables.ts';
import { download } from '#main/features/platform/files/download.ts';
import { ticketsAssignedTo } from '#main/features/work/tickets/queries.ts';
import type { SyncContext } from '#main/sync/rules.ts';
import { contentOfForm } from '../submissions/content.ts';

const busy = new WeakMap<SyncContext['store'], { isStale: boolean }>();

/** Runs in the background. Anything that fails is tried again after the next pull that brings rows. */
export function startFetchingAhead(context: SyncContext): void {
  const running = busy.get(context.store);
  if (running) return void (running.isStale = true);
  const state = { isStale: true };
  busy.set(context.store, state);

  async function fetchAll(): Promise<void> {
    while (state.isStale) {
      state.isStale = false;
      await fetchForms(context);
      await fetchPhotos(context);
    }
  }
  void fetchAll()
    .catch((error: unknown) => noteFailure(context, error))
    .finally(() => busy.delete(context.store));
}

function unfinishedTickets({
  store,
  userId,
}: SyncContext): SelectQueryBuilder<Tables, 'service_tickets', object> {
  return ticketsAssignedTo(store.db, userId).where('status', '<>', 'completed');
}

/** Fetches the forms that the reports of the user's tickets will print. */
async function fetchForms(context: SyncContext): Promise<void> {
  const { store, userId } = context;
  const isOthers = sql<SqlBool>`user_id <> ${userId} and ticket_id in ${unfinishedTickets(context).select('id')}`;
  const wanted = [
    ...(await selectRows(store.db, inspectionsTable, isOthers)),
    ...(await selectRows(store.db, reportsTable, isOthers)),
  ];
  const named = await sql<{ id: string }>`
    select form.value ->> 'id' as id from fetched_forms, json_each(template, '$.report.other_forms') as form
    where ${among(
      'fetched_forms.id',
      idsOf(wanted),
    )} and form.value ->> 'user_id' <> ${userId}`.execute(store.db);
  const all = [...wanted, ...named.rows];
  const kept = await keepOnly(store, 'fetched_forms', all);
  const lacking = all.filter((form) => !kept.has(form.id));

  for (const { id } of lacking) {
    const { template, answers } = await contentOfForm(context, id);
    const row = { id, template: JSON.stringify(template), answers: JSON.stringify(answers) };
    await store.write(({ db }) => db.replaceInto('fetched_forms').values(row).execute());
  }
  // A report that was just fetched may refer to more forms.
  if (lacking.length > 0) await fetchForms(context);
}

/** Fetches full-size photos for the user's repairs, and small copies of the others. */
async function fetchPhotos(context: SyncContext): Promise<void> {
  const { store, session, userId } = context;
  const sites = ticketsAssignedTo(store.db, userId).select('site_id');
  const cranes = await selectRows(store.db, equipmentTable, sql`site_id in ${sites}`);
  const isAtSite = among('equipment_id', idsOf(cranes));
  const repairs = await selectRows(
    store.db,
    defectsTable,
    sql`ticket_id in ${unfinishedTickets(context).select('id')}`,
  );
  const findings = await selectRows(store.db, defectsTable, sql`${isAtSite} and status = 'open'`);
  const repaired = await selectRows(
    store.db,
    defectsTable,
    sql`${isAtSite} and closed_on_ticket_id in ${unfinishedTickets(context).select('id')}`,
  );
  // An admin's device has every inspection, but should fetch no more photos than a technician's would.
  const inspections = await selectRows(
    store.db,
    inspectionsTable,
    sql`${isAtSite} and photos <> '[]' and (
    select count(*) from inspections as later
    where later.equipment_id = inspections.equipment_id and later.inspected_on > inspections.inspected_on
  ) < 6`,
  );

  const listed = (photos: Attachment[], owner: string, isWhole = false) =>
    photos.map((photo) => ({ ...photo, owner, isWhole }));
  const wanted = [
    ...repairs.flatMap(({ photos, reported_by }) => listed(photos, reported_by, true)),
    ...findings.flatMap(({ photos, reported_by }) => listed(photos, reported_by)),
    ...repaired.flatMap(({ photos, reported_by, repair_photos }) => [
      ...listed(photos, reported_by),
      ...repair_photos.flatMap((photo) => listed([photo], photo.owner_id)),
    ]),
    ...inspections.flatMap(({ photos, user_id }) => listed(photos, user_id)),
    ...cranes.flatMap(({ photo }) => (photo ? listed([photo], photo.owner_id) : [])),
  ];
  const kept = await keepOnly(store, 'fetched_photos', wanted);

  for (const { id, size, owner, isWhole } of wanted) {
    // A stored photo with a different size is the small copy.
    if (kept.get(id) === size || (kept.has(id) && !isWhole)) continue;
    if (
      await store.db.selectFrom('attachments').select('id').where('id', '=', id).executeTakeFirst()
    )
      continue;
    // A photo that has not been uploaded yet must not hold up the others.
    const content = await download(session, owner, { id, size }, { prefersSmall: !isWhole }).catch(
      (error: unknown) => {
        if (error instanceof BackendError && error.status === undefined) throw error;
        noteFailure(context, error);
      },
    );
    if (!content) continue;
    kept.set(id, content.length);
    await store.write(({ db }) =>
      db.replaceInto('fetched_photos').values({ id, content }).execute(),
    );
  }
}

/** Deletes the photos that are no longer needed, and returns the sizes of the rest by id. */
async function keepOnly(
  store: Store,
  table: 'fetched_forms' | 'fetched_photos',
  wanted: { id: string }[],
): Promise<Map<string, number>> {
  const size = sql<number>`length(${sql.ref(table === 'fetched_photos' ? 'content' : 'answers')})`;
  const kept = await store.db
    .selectFrom(table)
    .select(['id', size.as('size')])
    .execute();
  const ids = new Set(idsOf(wanted));
  const finished = idsOf(kept).filter((id) => !ids.has(id));
  if (finished.length > 0)
    await store.write(({ db }) => db.deleteFrom(table).where(among('id', finished)).execute());
  return new Map(kept.map((row) => [row.id, row.size]));
}

function noteFailure({ platform }: SyncContext, error: unknown): void {
  platform.log.info('Something for a ticket could not be fetched', messageOf(error));
}
