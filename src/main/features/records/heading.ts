import { sql } from 'kysely';
import type { FormHeading } from '../../../shared/records/heading.ts';
import type { Database } from '../../db/open.ts';
import { among } from '../../db/search.ts';
import { placeOfWork } from '../customers/place.ts';
import { UNIT_NAME } from '../equipment/names.ts';
import { FORM_DATE, readList } from '../submissions/queries.ts';
import { nameOf } from '../users/names.ts';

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
