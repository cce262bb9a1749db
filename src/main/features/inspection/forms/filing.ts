// The rows that the server will read out of a crane's inspection or a close-out. This device shows
// them from the moment that the form is submitted. The server has the last word.
import { REOPENED } from '#shared/inspection/defects/repair.ts';
import { defectsTable } from '#shared/inspection/defects/tables.ts';
import type { Answers } from '#shared/inspection/forms/answers.ts';
import { isGraver } from '#shared/inspection/forms/findings.ts';
import type { Template } from '#shared/inspection/forms/template.ts';
import { readOut, type ReadOut } from '#shared/inspection/inspections/read-out.ts';
import { inspectionsTable } from '#shared/inspection/inspections/tables.ts';
import { digestOf } from '#shared/inspection/service-reports/changes.ts';
import { closeOutOf } from '#shared/inspection/service-reports/close-out.ts';
import { reportSchema } from '#shared/inspection/service-reports/report.ts';
import { reportsTable } from '#shared/inspection/service-reports/tables.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import { selectRows } from '#main/db/read-row.ts';
import { findRow } from '#main/db/rows.ts';
import { among } from '#main/db/search.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';
import type { ChangedRow } from '#main/sync/change.ts';
import { changeTo, newReadOut } from './filed-rows.ts';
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
  const { id: equipment_id, purpose, amends = null } = template.crane;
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
      ...(await findingRows(author, form, read_out)),
      ...(await registerRows(author.db, read_out, form.form_date)),
    ],
  };
}

async function findingRows(
  { db, userId, userName, now }: Author,
  { id, ticket_id, template }: Submitted,
  { findings, corrected, confirmed }: ReadOut,
): Promise<ChangedRow[]> {
  const firstId = template.crane?.first_id ?? id;
  const idOf = (lineId: string): string => mirroredId(firstId, lineId);
  const own = template.lines.map((line) => idOf(line.id));
  const carried = template.lines.flatMap(({ carries }) => carries?.id ?? []);
  const known = await selectRows(db, defectsTable, among('id', [...own, ...carried]));
  const closing = {
    certifier_name: userName,
    certified_at: now.toISOString(),
    closed_on_ticket_id: ticket_id,
    closed_by_form: firstId,
  };

  const found = findings.map(({ is_reading: _, ...finding }) => {
    const mended = known.find((defect) => defect.id === idOf(finding.check_key));
    const wasWithdrawn = mended?.status === 'no_repair_needed' && mended.closed_by_form !== null;
    const reopening = wasWithdrawn && REOPENED;
    if (mended)
      return changeTo(defectsTable, mended, { ...finding, ...reopening, submission_id: id });
    return newReadOut(defectsTable, idOf(finding.check_key), {
      ...finding,
      submission_id: id,
      equipment_id: template.crane?.id,
      found_on_ticket_id: ticket_id,
      reported_by: userId,
      reporter_name: userName,
      reported_at: now.toISOString(),
      status: 'open',
    });
  });
  const closed = known.flatMap((defect) => {
    const wasSeenCorrected = defect.status === 'repaired' && defect.closed_by_form === firstId;
    if (corrected.includes(defect.id))
      return defect.status === 'open'
        ? changeTo(defectsTable, defect, {
            ...closing,
            status: 'repaired',
            certification_note: SEEN_CORRECTED,
          })
        : [];
    if (template.crane?.amends === undefined || found.some(({ rowId }) => rowId === defect.id))
      return [];
    if (carried.includes(defect.id))
      return wasSeenCorrected ? changeTo(defectsTable, defect, REOPENED) : [];
    const withdrawal = {
      ...closing,
      closed_on_ticket_id: null,
      status: 'no_repair_needed',
      certification_note: WITHDRAWN,
    };
    return defect.status === 'open' ? changeTo(defectsTable, defect, withdrawal) : [];
  });
  const measuredAgain = confirmed.flatMap(
    ({ id: findingId, severity, description, recommendation }) => {
      const defect = known.find((one) => one.id === findingId);
      if (!defect || !description) return [];
      const isRaised = severity && isGraver(severity, defect.severity);
      return changeTo(defectsTable, defect, {
        description,
        ...(isRaised && { severity, recommendation }),
      });
    },
  );
  return [...found, ...closed, ...measuredAgain];
}

const SEEN_CORRECTED = 'Seen to be corrected at an inspection.';
const WITHDRAWN = 'Withdrawn by an amendment.';
