// Reads all that a crane's verdict rests on, for one crane or for many at once.
import { sql, type Expression, type SqlBool } from 'kysely';
import type { CraneFile } from '#shared/inspection/crane-status/calls.ts';
import { defectsTable } from '#shared/inspection/defects/tables.ts';
import { definitionOf, templatesTable } from '#shared/inspection/forms/tables.ts';
import { inspectionsTable } from '#shared/inspection/inspections/tables.ts';
import { hoistsTable, type Crane } from '#shared/register/equipment/tables.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';
import { among, idsOf } from '#main/db/search.ts';
import { componentsOf } from '#main/features/register/hooks-and-ropes/queries.ts';

type CraneRecord = Omit<CraneFile, 'site' | 'tag_outs'>;

/** `cranes` must not have been merged away. Each also gets the history of the cranes that were merged into it. */
export async function readCraneRecords(
  db: Database,
  cranes: Crane[],
  isWantedInspection: Expression<SqlBool> = sql`true`,
): Promise<CraneRecord[]> {
  const ids = idsOf(cranes);
  const twins = await db
    .selectFrom('equipment')
    .select(['id', 'merged_into'])
    .where(among('merged_into', ids))
    .execute();
  const survivors = new Map(twins.map(({ id, merged_into }) => [id, merged_into]));
  const isOfCranes = among('equipment_id', [...ids, ...survivors.keys()]);
  const byCrane = <Row extends { equipment_id: string | null }>(
    rows: Row[],
  ): Map<string | null, Row[]> =>
    Map.groupBy(rows, ({ equipment_id }) => survivors.get(equipment_id ?? '') ?? equipment_id);

  const allHoists = await selectRows(db, hoistsTable, isOfCranes, "name not like 'main%', name");
  const hoists = byCrane(allHoists);
  const components = Map.groupBy(
    await componentsOf(db, idsOf(allHoists)),
    ({ hoist_id }) => hoist_id,
  );
  const inspections = byCrane(
    await selectRows(
      db,
      inspectionsTable,
      sql`${isOfCranes} and (${isWantedInspection})`,
      'inspected_on desc, first_signed_at desc, submitted_at desc',
    ),
  );
  const findings = byCrane(
    await selectRows(db, defectsTable, isOfCranes, 'reported_at desc, part'),
  );
  const questions = await todaysQuestions(db);

  return cranes.map((crane) => ({
    crane,
    questions,
    hoists: hoists.get(crane.id) ?? [],
    components: (hoists.get(crane.id) ?? []).flatMap(({ id }) => components.get(id) ?? []),
    inspections: inspections.get(crane.id) ?? [],
    findings: findings.get(crane.id) ?? [],
  }));
}

/** Includes retired templates, because their readings are still part of a crane's history. */
async function todaysQuestions(db: Database): Promise<CraneFile['questions']> {
  const templates = await selectRows(db, templatesTable, sql`quickbase_record_id is null`);
  const entries = templates.flatMap((template) => {
    const definition = definitionOf(template);
    if (!definition?.purpose) return [];
    const questions = definition.sections
      .flatMap((section) => section.questions)
      .filter(({ type, component }) => type === 'reading' || component !== undefined);
    return [[template.key, questions] as const];
  });
  return Object.fromEntries(entries);
}
