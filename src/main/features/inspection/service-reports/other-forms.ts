// A ticket's forms for the customer that are not a crane's inspection, such as those of QuickBase's templates.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { FormHeading } from '#shared/inspection/form-archive/heading.ts';
import { REPORT_ID } from '#shared/inspection/forms/shipped/index.ts';
import type { LeftOut } from '#shared/inspection/pdf/cranes.ts';
import type { Database } from '#main/db/open.ts';
import { headingOf } from '../form-archive/heading.ts';
import { IS_ACCEPTED, IS_FOR_CUSTOMER } from '../forms/kinds.ts';
import { FORM_DATE } from '../submissions/queries.ts';

/** A form keeps the job that it was signed under, which may be another customer's. */
const IS_ON_JOB = sql<SqlBool>`(job_id is null or job_id is (select job_id from service_tickets where id = ticket_id))`;
const IS_PRINTABLE = sql<SqlBool>`${IS_FOR_CUSTOMER} and ${IS_ACCEPTED}`;

/** Oldest first. Forms in `signedFor` are kept even if this device does not have them. */
export async function otherForms(
  db: Database,
  ticketId: string,
  signedFor: FormHeading[],
): Promise<FormHeading[]> {
  const known = await idsOfForms(db, ticketId, sql`true`);
  const ids = await idsOfForms(db, ticketId, sql`${IS_PRINTABLE} and ${IS_ON_JOB}`);
  const own = await Promise.all(ids.map((id) => headingOf(db, id)));
  return [...signedFor.filter(({ id }) => !known.includes(id)), ...own];
}

export async function formsLeftOut(db: Database, ticketId: string): Promise<LeftOut> {
  const unsettled = await idsOfForms(db, ticketId, sql`settled_kind is null`);
  const ofOtherJobs = await idsOfForms(db, ticketId, sql`${IS_PRINTABLE} and not ${IS_ON_JOB}`);
  return { unsettled_forms: unsettled.length, other_job_forms: ofOtherJobs.length };
}

async function idsOfForms(
  db: Database,
  ticketId: string,
  condition: RawBuilder<SqlBool>,
): Promise<string[]> {
  const forms = await db
    .selectFrom('form_submissions')
    .select('id')
    .where('ticket_id', '=', ticketId)
    .where('template_id', '<>', REPORT_ID)
    .where(sql<SqlBool>`not exists (select 1 from inspections where id = form_submissions.id)`)
    .where(condition)
    .orderBy(FORM_DATE)
    .orderBy('submitted_at')
    .execute();
  return forms.map(({ id }) => id);
}
