import { sql } from 'kysely';
import type { Database } from '../../db/open.ts';
import { among } from '../../db/search.ts';

/** Offices put the unit's number in its name, or do not. */
export const UNIT_NAME = sql<string>`case
  when instr(equipment.name, equipment.unit_number) > 0 then equipment.name
  else trim(equipment.unit_number || ' ' || equipment.name)
end`;

export async function namesOfUnits(
  db: Database,
  ids: string[],
): Promise<Map<string | null, string>> {
  const units = await db
    .selectFrom('equipment')
    .select(['id', UNIT_NAME.as('name')])
    .where(among('id', ids))
    .execute();
  return new Map(units.map(({ id, name }) => [id, name]));
}
