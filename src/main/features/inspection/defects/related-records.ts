// What a defect's row refers to: its unit, its tickets, where it was found, and its review.
import type { Defect, DefectColumns } from '#shared/inspection/defects/defect.ts';
import type { Database } from '#main/db/open.ts';
import { among } from '#main/db/search.ts';
import { namesOfUnits } from '#main/features/register/equipment/names.ts';

export async function withRelatedRecords(db: Database, rows: DefectColumns[]): Promise<Defect[]> {
  const idsIn = (column: keyof DefectColumns & `${string}id`): string[] =>
    rows.flatMap((row) => row[column] ?? []);
  const units = await namesOfUnits(db, idsIn('equipment_id'));
  const tickets = await db
    .selectFrom('service_tickets')
    .select([
      'id',
      'ticket_number',
      'title',
      'status',
      'site_name',
      'equipment_name',
      'job_id',
      'site_id',
    ])
    .where(among('id', [...idsIn('ticket_id'), ...idsIn('found_on_ticket_id')]))
    .where('deleted_at', 'is', null)
    .execute();
  const forms = await db
    .selectFrom('form_submissions')
    .select(['id', 'job_id'])
    .where(among('id', idsIn('submission_id')))
    .execute();
  const jobs = await db
    .selectFrom('jobs')
    .select(['id', 'site_location'])
    .where(
      among(
        'id',
        [...forms, ...tickets].flatMap(({ job_id }) => job_id ?? []),
      ),
    )
    .where('deleted_at', 'is', null)
    .execute();
  const cranes = await db
    .selectFrom('equipment')
    .select(['id', 'site_id'])
    .where(among('id', idsIn('equipment_id')))
    .execute();
  const reviews = await db
    .selectFrom('defect_reviews')
    .selectAll()
    .where(among('defect_id', idsIn('id')))
    .where('status', '<>', 'open')
    .orderBy('reviewed_at')
    .execute();

  const [ticketOf, formOf, jobOf, craneOf] = [byId(tickets), byId(forms), byId(jobs), byId(cranes)];
  const reviewsOf = Map.groupBy(reviews, ({ defect_id }) => defect_id);

  return rows.map((row) => {
    const foundOn = ticketOf.get(row.found_on_ticket_id);
    const jobId = formOf.get(row.submission_id)?.job_id ?? foundOn?.job_id;
    const job = jobOf.get(jobId);
    return {
      ...row,
      unit: units.get(row.equipment_id) ?? null,
      ticket: ticketOf.get(row.ticket_id) ?? null,
      found_on: foundOn ?? null,
      place: {
        job_id: job?.id ?? null,
        site_id: craneOf.get(row.equipment_id)?.site_id ?? foundOn?.site_id ?? null,
        site_name: foundOn?.site_name ?? job?.site_location ?? null,
        equipment_name: foundOn?.equipment_name ?? null,
      },
      review: reviewsOf.get(row.id)?.find(({ status }) => status === row.status) ?? null,
    };
  });
}

function byId<Row extends { id: string }>(rows: Row[]): Map<unknown, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}
