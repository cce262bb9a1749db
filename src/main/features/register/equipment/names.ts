import { sql } from 'kysely';
import type { Database } from '#main/db/open.ts';
import { among } from '#main/db/search.ts';

/** `craneName` in SQL, for lists that are sorted or searched by it. names.test.ts checks that they agree. */
export const UNIT_NAME = sql<string>`case
  when equipment.unit_number = '' then equipment.name
  when equipment.name in ('', equipment.unit_number) then equipment.unit_number
  when equipment.unit_number glob '*[A-Za-z]*' and instr(equipment.name, equipment.unit_number || ' ') = 1 then equipment.name
  when equipment.name glob '[0-9]*' then equipment.unit_number || ': ' || equipment.name
  else equipment.unit_number || ' ' || equipment.name
end`;

/** A unit's name with its site, since a customer's own number is unique only at that site. */
export const PLACED_UNIT_NAME = sql<string>`${UNIT_NAME} || coalesce((
  select ' (' || concat_ws(', ', nullif(nullif(customer_name, ''), name), name) || ')' from sites where id = equipment.site_id
), '')`;

export async function namesOfUnits(
  db: Database,
  ids: string[],
): Promise<Map<string | null, string>> {
  const units = await db
    .selectFrom('equipment')
    .select(['id', PLACED_UNIT_NAME.as('name')])
    .where(among('id', ids))
    .execute();
  return new Map(units.map(({ id, name }) => [id, name]));
}
