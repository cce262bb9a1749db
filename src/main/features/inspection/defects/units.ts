import { sql, type Expression, type SqlBool } from 'kysely';
import type { Unit } from '#shared/inspection/defects/calls.ts';
import type { Database } from '#main/db/open.ts';
import { PLACED_UNIT_NAME } from '#main/features/register/equipment/names.ts';

/** True for a row of `form_submissions` that names this unit after its first one. */
export function namesAsOtherUnit(unit: Expression<string>): Expression<SqlBool> {
  return sql`other_units is not null and instr(other_units, ${unit}) > 0`;
}

/** Units with open defects come first. A unit that was deleted in QuickBase is still listed, for its history. */
export async function listUnits(db: Database): Promise<Unit[]> {
  const units = await db
    .selectFrom('equipment')
    .select(['id', 'kind', 'serial_number', 'is_active', 'deleted_at', PLACED_UNIT_NAME.as('name')])
    // A crane at a site has a page of its own.
    .where(sql<SqlBool>`site_id is null and merged_into is null`)
    .select([
      sql<number>`(
        select count(*) from defects indexed by defects_by_unit
        where equipment_id = equipment.id and status = 'open'
      )`.as('open_defects'),
      sql<string | null>`(
        select max(last) from (
          select max(submitted_at) as last from form_submissions where equipment_id = equipment.id
          union all
          select submitted_at from form_submissions where ${namesAsOtherUnit(sql`equipment.id`)}
        )
      )`.as('last_inspected_at'),
    ])
    .orderBy('open_defects', 'desc')
    .orderBy('unit_number')
    .execute();
  return units.map((unit) => ({
    ...unit,
    is_active: unit.is_active === 1 && unit.deleted_at === null,
  }));
}
