import { sql, type Selectable, type SqlBool } from 'kysely';
import type { ParsedInput } from '#shared/contract.ts';
import type { Defect, DefectColumns } from '#shared/inspection/defects/defect.ts';
import { defectsTable } from '#shared/inspection/defects/tables.ts';
import { toPage } from '#shared/platform/paging.ts';
import type { Database } from '#main/db/open.ts';
import { fromStored } from '#main/db/read-row.ts';
import { matching } from '#main/db/search.ts';
import { ordering } from '#main/db/sort.ts';
import type { Tables } from '#main/db/tables.ts';
import type { Query } from '#main/features/feature.ts';
import { PLACED_UNIT_NAME } from '#main/features/register/equipment/names.ts';
import { withRelatedRecords } from './related-records.ts';
import { readUnsentForms } from './unsent-forms.ts';

/** Keeps a DVIR under its size limit. The rest appear once these have been certified and reviewed. */
const MOST_REVIEWED_AT_ONCE = 100;

const IS_REVIEWED = sql<SqlBool>`defects.status <> 'open' and exists (
  select 1 from defect_reviews where defect_id = defects.id and status = defects.status
)`;

/** Only a truck's defects need a review by the next driver. */
const VIEWS = {
  open: sql<SqlBool>`defects.status = 'open'`,
  unreviewed: sql<SqlBool>`defects.status <> 'open' and kind = 'truck' and not (${IS_REVIEWED})`,
  all: sql<SqlBool>`true`,
};

const SORT_KEYS = {
  defect: sql`coalesce(
    ${PLACED_UNIT_NAME},
    (select 'Ticket #' || ticket_number from service_tickets where id = found_on_ticket_id),
    'No unit named'
  ) || ': ' || part`,
  description: 'description',
  severity: 'severity',
  status: 'defects.status',
  reporter: 'reporter_name',
  reported: 'reported_at',
};

export const listDefects: Query<'defects.list'> = async (
  db,
  { view, equipment_id, search, sort, limit },
) => {
  const rows = await db
    .selectFrom('defects')
    .leftJoin('equipment', 'equipment.id', 'defects.equipment_id')
    .selectAll('defects')
    .where(VIEWS[view])
    .$if(equipment_id !== undefined, (query) =>
      query.where('equipment_id', '=', equipment_id ?? ''),
    )
    .where(matching(search, ['unit_number', 'name', 'part', 'description', 'reporter_name']))
    .orderBy(ordering(sort, SORT_KEYS, sql`reported_at desc, part`))
    .limit(limit + 1)
    .execute();
  return toPage(await withRelatedRecords(db, rows.map(fromRow)), limit);
};

/** Oldest first. */
export async function defectsToReview(
  db: Database,
  { equipment_id, other_units }: ParsedInput<'defects.toReview'>,
): Promise<Defect[]> {
  const units = [equipment_id, ...other_units];
  const rows = await db
    .selectFrom('defects')
    .selectAll()
    .select(IS_REVIEWED.as('is_reviewed'))
    .where('equipment_id', 'in', units)
    .execute();
  const unsent = await readUnsentForms(db);

  const isSignedForHere = (defect: { id: string; status: string }): boolean =>
    defect.status !== 'open' &&
    unsent.reviews.some(({ id, status }) => id === defect.id && status === defect.status);
  const known = rows.filter((row) => !row.is_reviewed && !isSignedForHere(row)).map(fromRow);
  const fresh = unsent.defects
    .filter((defect) => units.includes(defect.equipment_id ?? ''))
    .filter((defect) => !rows.some(({ id }) => id === defect.id));
  return withRelatedRecords(db, oldestFirst([...known, ...fresh]).slice(0, MOST_REVIEWED_AT_ONCE));
}

/** The defects that a form reported, each with its certification and review. */
export function defectsOfForm(db: Database, submissionId: string): Promise<Defect[]> {
  return defectsThatName(db, ['submission_id'], submissionId);
}

export function defectsOnTicket(db: Database, ticketId: string): Promise<Defect[]> {
  return defectsThatName(db, ['ticket_id', 'found_on_ticket_id'], ticketId);
}

/** Includes the defects of forms that have not been sent yet. */
async function defectsThatName(
  db: Database,
  columns: ('submission_id' | 'ticket_id' | 'found_on_ticket_id')[],
  named: string,
): Promise<Defect[]> {
  const rows = await db
    .selectFrom('defects')
    .selectAll()
    .where((row) => row.or(columns.map((column) => row(column, '=', named))))
    .execute();
  const fresh = (await readUnsentForms(db)).defects
    .filter((defect) => columns.some((column) => defect[column] === named))
    .filter((defect) => !rows.some(({ id }) => id === defect.id));
  return withRelatedRecords(db, oldestFirst([...rows.map(fromRow), ...fresh]));
}

function oldestFirst(defects: DefectColumns[]): DefectColumns[] {
  const order = ({ reported_at, part, id }: DefectColumns): string =>
    `${reported_at} ${part} ${id}`;
  return defects.toSorted((left, right) => order(left).localeCompare(order(right)));
}

function fromRow(row: Selectable<Tables['defects']>): DefectColumns {
  return fromStored(defectsTable, row);
}
