import { sql, type SqlBool } from 'kysely';
import { withoutReview } from '../../../shared/defects/review.ts';
import { AppError } from '../../../shared/errors.ts';
import { shownLines } from '../../../shared/forms/shown.ts';
import { unitsOf } from '../../../shared/forms/units.ts';
import type { CustomerForm, FormPaper, InternalForm } from '../../../shared/papers/papers.ts';
import type { FormRecord } from '../../../shared/records/calls.ts';
import type { Database } from '../../db/open.ts';
import { getRow } from '../../db/rows.ts';
import { among } from '../../db/search.ts';
import type { Workspace } from '../../workspace.ts';
import { placeOfWork } from '../customers/place.ts';
import { UNIT_NAME } from '../equipment/names.ts';
import { readRecords } from '../records/queries.ts';

/** The form's kind decides whose copy it is. */
export async function readFormPaper(workspace: Workspace, id: string): Promise<FormPaper> {
  const { db } = workspace.store;
  const [record] = await readRecords(workspace, sql<SqlBool>`id = ${id}`);
  if (record === undefined) throw new AppError('not_found', 'There is no such submission.');

  return record.settled_kind === 'inspection' ? customerForm(db, record) : internalForm(db, record);
}

export async function customerForm(db: Database, record: FormRecord): Promise<CustomerForm> {
  const lines = shownLines(withoutReview(record.template).lines, record.answers);
  const answers = Object.entries(record.answers).filter(([lineId]) =>
    lines.some(({ id }) => id === lineId),
  );
  return {
    ...(await headingOf(db, record)),
    copy: 'customer',
    lines,
    answers: Object.fromEntries(answers),
  };
}

export async function internalForm(db: Database, record: FormRecord): Promise<InternalForm> {
  return {
    ...(await headingOf(db, record)),
    copy: 'internal',
    lines: shownLines(record.template.lines, record.answers),
    answers: record.answers,
    is_dvir: record.settled_kind === 'dvir',
    defects: record.defects,
  };
}

async function headingOf(
  db: Database,
  { id, user_id, template_name, template, answers, ...record }: FormRecord,
): Promise<Omit<FormPaper, 'copy' | 'lines' | 'answers'>> {
  const links = await getRow(db, 'form_submissions', id, 'submission');
  const named = unitsOf(template, answers);
  const units = await db
    .selectFrom('equipment')
    .select(['id', 'serial_number', UNIT_NAME.as('name')])
    .where(among('id', named))
    .execute();

  return {
    id,
    user_id,
    template_name,
    template_version: template.version,
    crane: template.crane,
    technician: record.technician,
    form_date: record.form_date,
    submitted_at: record.submitted_at,
    place: await placeOfWork(db, links),
    units: units.toSorted((left, right) => named.indexOf(left.id) - named.indexOf(right.id)),
  };
}
