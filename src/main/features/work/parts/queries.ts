import { sql } from 'kysely';
import {
  partsTable,
  partUsesTable,
  returnVisitsTable,
  type Part,
  type PartUse,
} from '#shared/work/parts/tables.ts';
import type { Database } from '#main/db/open.ts';
import { fromStored, selectRows, type RowOf } from '#main/db/read-row.ts';
import { among, matching } from '#main/db/search.ts';

/** By name. Retired ones come last, if at all. */
export async function findParts(
  db: Database,
  search: string,
  limit: number,
  { withRetired = false } = {},
): Promise<Part[]> {
  const rows = await db
    .selectFrom('parts')
    .selectAll()
    .$if(!withRetired, (parts) => parts.where('is_retired', '=', 0))
    .where(matching(search, ['part_number', 'name']))
    .orderBy('is_retired')
    .orderBy(sql`coalesce(name, part_number) collate nocase`)
    .limit(limit)
    .execute();
  return rows.map((row) => fromStored(partsTable, row));
}

export function usesOn(db: Database, ticketId: string): Promise<PartUse[]> {
  return selectRows(db, partUsesTable, sql`ticket_id = ${ticketId} and not is_void`, 'created_at');
}

/** The requests for a return visit that the office has not handled yet. */
export function returnVisitsOn(
  db: Database,
  ticketIds: string[],
): Promise<RowOf<typeof returnVisitsTable>[]> {
  return selectRows(
    db,
    returnVisitsTable,
    sql`is_settled = 0 and ${among('ticket_id', ticketIds)}`,
  );
}
