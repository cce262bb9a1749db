// A reading's open finding describes the latest measurement, as in `private.describe_by_latest_readings`.
import { sql } from 'kysely';
import { z } from 'zod';
import type { ReadOut } from '#shared/inspection/inspections/read-out.ts';
import type { Inspection } from '#shared/inspection/inspections/tables.ts';
import type { Database } from '#main/db/open.ts';

export interface FiledInspection extends Pick<
  Inspection,
  'id' | 'equipment_id' | 'ticket_id' | 'inspected_on' | 'first_signed_at'
> {
  /** Its own id, unless it is an amendment. */
  first_id: string;
  read_out: ReadOut;
}

const reportsSchema = z.array(
  z.object({ check_key: z.string(), description: z.string() }).partial(),
);
const readOutSchema = z.object({ findings: reportsSchema, confirmed: reportsSchema }).nullable();

type Described = { check_key: string; seen_by: string[] };

/** A tablet does not have other people's forms. If one of those is the latest, the stored description is kept. */
export async function latestMeasurements(
  db: Database,
  craneIds: string[],
  form: FiledInspection,
): Promise<(finding: Described, stored: string | undefined) => string | undefined> {
  const rows = await db
    .selectFrom('inspections')
    .leftJoin('form_submissions as form', 'form.id', 'inspections.id')
    .select([
      'inspected_on',
      'first_signed_at',
      sql<string>`coalesce(template ->> '$.crane.first_id', amends, inspections.id)`.as('first_id'),
      sql<string>`coalesce(template -> 'read_out', 'null')`.as('read_out'),
    ])
    .where('inspections.equipment_id', 'in', craneIds)
    .where('is_amended', '=', 0)
    .execute();
  const others = rows
    .filter(({ first_id }) => first_id !== form.first_id)
    .map((row) => ({
      ...row,
      read_out: readOutSchema.catch(null).parse(JSON.parse(row.read_out)),
    }));
  const dateOf = (one: (typeof others)[number]): string => one.inspected_on + one.first_signed_at;
  const latestFirst = [form, ...others].sort((one, other) =>
    dateOf(other).localeCompare(dateOf(one)),
  );

  return ({ check_key, seen_by }, stored) =>
    latestFirst
      .filter(({ first_id }) => seen_by.includes(first_id))
      .flatMap(({ read_out }) =>
        read_out
          ? [...read_out.findings, ...read_out.confirmed]
          : { check_key, description: stored },
      )
      .find((report) => report.check_key === check_key)?.description;
}
