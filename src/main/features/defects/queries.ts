import { sql, type Selectable, type SqlBool } from 'kysely';
import type { ParsedInput } from '../../../shared/contract.ts';
import { defectColumnsSchema, type Defect } from '../../../shared/defects/defect.ts';
import { toPage, type Page } from '../../../shared/paging.ts';
import type { Database } from '../../db/open.ts';
import { among, matching } from '../../db/search.ts';
import type { Tables } from '../../db/tables.ts';
import { UNIT_NAME } from './units.ts';
import { readUnsentForms } from './unsent-forms.ts';

/** Keeps a DVIR within its size. Later ones follow as these are certified and reviewed. */
const MOST_REVIEWED_AT_ONCE = 100;

const IS_REVIEWED = sql<SqlBool>`defects.status <> 'open' and exists (
  select 1 from defect_reviews where defect_id = defects.id and status = defects.status
)`;

/** Only a truck has a next driver. */
const VIEWS = {
  open: sql<SqlBool>`defects.status = 'open'`,
  unreviewed: sql<SqlBool>`defects.status <> 'open' and kind = 'truck' and not (${IS_REVIEWED})`,
  all: sql<SqlBool>`true`,
};

export async function listDefects(
  db: Database,
  { view, equipment_id, search, limit }: ParsedInput<'defects.list'>,
): Promise<Page<Defect>> {
  const rows = await db
    .selectFrom('defects')
    .leftJoin('equipment', 'equipment.id', 'defects.equipment_id')
    .selectAll('defects')
    .select(UNIT_NAME.as('unit'))
    .where(VIEWS[view])
    .$if(equipment_id !== undefined, (query) =>
      query.where('equipment_id', '=', equipment_id ?? ''),
    )
    .where(matching(search, ['unit_number', 'name', 'part', 'description', 'reporter_name']))
    .orderBy('reported_at', 'desc')
    .orderBy('part')
    .limit(limit + 1)
    .execute();
  return toPage(await toDefects(db, rows), limit);
}

/** Oldest first. */
export async function defectsToReview(db: Database, equipmentId: string): Promise<Defect[]> {
  const rows = await db
    .selectFrom('defects')
    .selectAll()
    .select(IS_REVIEWED.as('is_reviewed'))
    .where('equipment_id', '=', equipmentId)
    .execute();
  const unsent = await readUnsentForms(db, equipmentId);

  const isSignedForHere = (defect: { id: string; status: string }): boolean =>
    defect.status !== 'open' &&
    unsent.reviews.some(({ id, status }) => id === defect.id && status === defect.status);
  const known = await toDefects(
    db,
    rows.filter((row) => !row.is_reviewed && !isSignedForHere(row)),
  );
  const fresh = unsent.defects.filter((defect) => !rows.some(({ id }) => id === defect.id));

  const order = ({ reported_at, part, id }: Defect): string => `${reported_at} ${part} ${id}`;
  return [...known, ...fresh]
    .sort((left, right) => order(left).localeCompare(order(right)))
    .slice(0, MOST_REVIEWED_AT_ONCE);
}

async function toDefects(
  db: Database,
  rows: (Selectable<Tables['defects']> & { unit?: string })[],
): Promise<Defect[]> {
  const tickets = await db
    .selectFrom('service_tickets')
    .select(['id', 'ticket_number', 'title', 'status'])
    .where(
      among(
        'id',
        rows.flatMap((row) => row.ticket_id ?? []),
      ),
    )
    .where('deleted_at', 'is', null)
    .execute();
  const reviews = await db
    .selectFrom('defect_reviews')
    .selectAll()
    .where(
      among(
        'defect_id',
        rows.map(({ id }) => id),
      ),
    )
    .where('status', '<>', 'open')
    .orderBy('reviewed_at')
    .execute();

  return rows.map((row) => ({
    ...row,
    photos: defectColumnsSchema.shape.photos.parse(JSON.parse(row.photos)),
    unit: row.unit ?? null,
    ticket: tickets.find(({ id }) => id === row.ticket_id) ?? null,
    review:
      reviews.find(({ defect_id, status }) => defect_id === row.id && status === row.status) ??
      null,
  }));
}
