// A merged crane's row is kept and marked, because unsent work and signed forms may still refer to it.
import { equipmentTable, type Crane } from '#shared/register/equipment/tables.ts';
import type { Database } from '#main/db/open.ts';
import { selectRow } from '#main/db/read-row.ts';

export async function survivingCrane(db: Database, id: string | null): Promise<Crane | null> {
  const named = await selectRow(db, equipmentTable, id);
  return (named?.merged_into && (await selectRow(db, equipmentTable, named.merged_into))) || named;
}

/** The ids of a crane and of all that were merged into it. */
export async function familyOf(db: Database, id: string): Promise<string[]> {
  const twins = await db
    .selectFrom('equipment')
    .select('id')
    .where('merged_into', '=', id)
    .execute();
  return [id, ...twins.map((twin) => twin.id)];
}

/** Returns a function that gives, for any crane's id, the id that it has after merges. */
export async function survivors(db: Database): Promise<(id: string) => string> {
  const twins = await db
    .selectFrom('equipment')
    .select(['id', 'merged_into'])
    .where('merged_into', 'is not', null)
    .execute();
  const byTwin = new Map(twins.map(({ id, merged_into }) => [id, merged_into]));
  return (id) => byTwin.get(id) ?? id;
}
