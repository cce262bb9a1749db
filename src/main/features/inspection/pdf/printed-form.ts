import { sql, type SqlBool } from 'kysely';
import { withoutReview } from '#shared/inspection/defects/review.ts';
import type { FormRecord } from '#shared/inspection/form-archive/calls.ts';
import type { FormHeading } from '#shared/inspection/form-archive/heading.ts';
import { shownLines } from '#shared/inspection/forms/visible-lines.ts';
import type { CustomerForm, PrintedForm, InternalForm } from '#shared/inspection/pdf/forms.ts';
import { AppError } from '#shared/platform/errors.ts';
import type { Database } from '#main/db/open.ts';
import type { Workspace } from '#main/workspace.ts';
import { headingOf } from '../form-archive/heading.ts';
import { readRecords } from '../form-archive/queries.ts';
import type { FormContent } from '../submissions/content.ts';

/** The form's kind decides whether this is a customer's copy or an internal one. */
export async function readPrintedForm(workspace: Workspace, id: string): Promise<PrintedForm> {
  const { db } = workspace.store;
  const [record] = await readRecords(workspace, sql<SqlBool>`id = ${id}`);
  if (record === undefined) throw new AppError('not_found', 'There is no such submission.');

  return record.settled_kind === 'inspection'
    ? customerForm(await headingOf(db, id), record)
    : internalForm(db, record);
}

export function customerForm(heading: FormHeading, content: FormContent): CustomerForm {
  const { template } = content;
  const lines = shownLines(withoutReview(template).lines, content.answers);
  const answers = Object.entries(content.answers).filter(([lineId]) =>
    lines.some(({ id }) => id === lineId),
  );
  return {
    ...heading,
    copy: 'customer',
    template_version: template.version,
    crane: template.crane,
    lines,
    answers: Object.fromEntries(answers),
  };
}

export async function internalForm(db: Database, record: FormRecord): Promise<InternalForm> {
  const { template, answers } = record;
  return {
    ...(await headingOf(db, record.id)),
    copy: 'internal',
    template_version: template.version,
    crane: template.crane,
    lines: shownLines(template.lines, answers),
    answers,
    is_dvir: record.settled_kind === 'dvir',
    defects: record.defects,
  };
}
