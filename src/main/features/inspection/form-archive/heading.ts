import { sql } from 'kysely';
import type { FormHeading } from '#shared/inspection/form-archive/heading.ts';
import type { Database } from '#main/db/open.ts';
import { among } from '#main/db/search.ts';
import { nameOf } from '#main/features/platform/accounts/names.ts';
import { UNIT_NAME } from '#main/features/register/equipment/names.ts';
import { placeOfWork } from '#main/features/work/jobs/place-of-work.ts';
import { FORM_DATE, readList } from '../submissions/queries.ts';

export async function headingOf(db: Database, id: string): Promise<FormHeading> {
  const { ticket_id, job_id, equipment_id, other_units, ...form } = await db
    .selectFrom('form_submissions')
    .select(['id', 'user_id', 'template_name', 'submitted_at', 'ticket_id', 'job_id'])
    .select(['equipment_id', 'other_units', sql<string>`${FORM_DATE}`.as('form_date')])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const named = [equipment_id ?? [], readList(other_units ?? '[]')].flat();
  const units = await db
    .selectFrom('equipment')
    .select(['id', 'serial_number', UNIT_NAME.as('name')])
    .where(among('id', named))
    .execute();

  return {
    ...form,
    technician: await nameOf(db, form.user_id),
    place: await placeOfWork(db, { ticket_id, job_id }),
    units: units.toSorted((left, right) => named.indexOf(left.id) - named.indexOf(right.id)),
  };
}
