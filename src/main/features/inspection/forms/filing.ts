// The rows that the server will create from a crane inspection or a close-out. This device shows its
// own copies from the moment the form is submitted, until the server's arrive.
import type { Answers } from '#shared/inspection/forms/answers.ts';
import type { Template } from '#shared/inspection/forms/template.ts';
import { readOut } from '#shared/inspection/inspections/read-out.ts';
import { inspectionsTable } from '#shared/inspection/inspections/tables.ts';
import { digestOf } from '#shared/inspection/service-reports/changes.ts';
import { closeOutOf } from '#shared/inspection/service-reports/close-out.ts';
import { reportSchema } from '#shared/inspection/service-reports/report.ts';
import { reportsTable } from '#shared/inspection/service-reports/tables.ts';
import { findRow } from '#main/db/rows.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';
import type { ChangedRow } from '#main/sync/change.ts';
import { changeTo, newReadOut } from './filed-rows.ts';
import { findingRows } from './finding-rows.ts';
import { registerRows } from './register-facts.ts';

export interface Submitted {
  id: string;
  ticket_id: string | null;
  form_date: string;
  template: Template;
  answers: Answers;
}

export interface Filing {
  read_out?: object;
  rows: ChangedRow[];
}

export async function filingOf(author: Author, form: Submitted): Promise<Filing> {
  const { id, ticket_id, template, answers } = form;
  const made = { ticket_id, user_id: author.userId, submitted_at: author.now.toISOString() };

  if (template.report) {
    const report = reportSchema.parse(template.report);
    const read_out = {
      number: report.number,
      revision: report.revision,
      outcome: closeOutOf(answers).outcome,
      digest: digestOf(report),
    };
    return { read_out, rows: [newReadOut(reportsTable, id, { ...made, ...read_out })] };
  }
  if (template.crane === undefined) return { rows: [] };

  const read_out = readOut(template, answers);
  const { result, reason, amendment_reason, readings, photos } = read_out;
  const { id: equipment_id, purpose, amends = null, first_id = id } = template.crane;
  const amended = await findRow(author.db, 'inspections', amends);
  const inspection = {
    ...made,
    equipment_id,
    purpose,
    amends,
    result,
    reason: reason ?? (result === 'not_inspected' ? amended?.reason : null),
    amendment_reason,
    is_recent: true,
    readings,
    photos,
    inspector: author.userName,
    template_id: template.id,
    template_name: template.name,
    inspected_on: form.form_date,
    first_signed_at: amended?.first_signed_at ?? made.submitted_at,
  };
  return {
    read_out,
    rows: [
      newReadOut(inspectionsTable, id, inspection),
      ...(amended ? [changeTo(inspectionsTable, amended, { is_amended: true })] : []),
      ...(await findingRows(author, { ...inspection, id, first_id, read_out })),
      ...(await registerRows(author.db, read_out, form.form_date)),
    ],
  };
}
