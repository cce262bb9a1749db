import { sql, type SqlBool } from 'kysely';
import type { ParsedInput } from '../../../shared/contract.ts';
import { seriesOf } from '../../../shared/cranes/series.ts';
import type { DateRange } from '../../../shared/date-range.ts';
import { AppError } from '../../../shared/errors.ts';
import { shownLines } from '../../../shared/forms/shown.ts';
import type { Template } from '../../../shared/forms/template.ts';
import { resultOf } from '../../../shared/inspections/result.ts';
import type { Inspection } from '../../../shared/inspections/tables.ts';
import {
  monthsWithout,
  type RecordBook,
  type ReportPaper,
} from '../../../shared/papers/crane-papers.ts';
import type { CustomerForm } from '../../../shared/papers/papers.ts';
import { closeOutOf } from '../../../shared/reports/close-out.ts';
import { asPrinted } from '../../../shared/reports/findings.ts';
import { reportSchema } from '../../../shared/reports/report.ts';
import { ticketLabel } from '../../../shared/tickets/ticket.ts';
import { hasDesk } from '../../../shared/users/calls.ts';
import { localDate } from '../../../shared/wall-time.ts';
import { findRow, getRow } from '../../db/rows.ts';
import type { Workspace } from '../../workspace.ts';
import { wholeHistory } from '../cranes/history.ts';
import { IS_ACCEPTED, IS_FOR_CUSTOMER } from '../forms/kinds.ts';
import { matchingFilter, readRecords } from '../records/queries.ts';
import { contentOfForm } from '../submissions/content.ts';
import { ownProfile } from '../users/profile.ts';
import { customerForm } from './form-paper.ts';

/** Whoever made it. It says for itself where the crane stood. */
export async function inspectionPaper(
  workspace: Workspace,
  id: string,
  known?: Inspection,
): Promise<CustomerForm> {
  const { db } = workspace.store;
  const { template, answers } = await contentOfForm(workspace, id);
  const listed = known ?? (await findRow(db, 'inspections', id));
  // A tablet drops an inspection from its crane's history before it drops the report that names it.
  const inspection = listed ?? (await findInHistory(workspace, template, id));
  const ticket = await findRow(db, 'service_tickets', inspection.ticket_id);
  const { customer = null, site = null, name = null } = template.crane ?? {};
  return {
    copy: 'customer',
    id,
    user_id: inspection.user_id,
    template_name: template.name,
    template_version: template.version,
    technician: inspection.inspector,
    form_date: inspection.inspected_on,
    submitted_at: inspection.submitted_at,
    place: {
      customer,
      site,
      equipment: name,
      job: null,
      ticket: ticket ? ticketLabel(ticket) : null,
    },
    units: [],
    crane: template.crane,
    lines: shownLines(template.lines, answers),
    answers,
  };
}

async function findInHistory(
  workspace: Workspace,
  { crane }: Template,
  id: string,
): Promise<Inspection> {
  const found = (await wholeHistory(workspace, crane?.id ?? '')).inspections.find(
    (inspection) => inspection.id === id,
  );
  if (found === undefined) throw new AppError('not_found', 'There is no such inspection.');
  return found;
}

export async function readReportPaper(workspace: Workspace, id: string): Promise<ReportPaper> {
  const { submitted_at } = await getRow(workspace.store.db, 'reports', id, 'report');
  const { template, answers } = await contentOfForm(workspace, id);
  const report = reportSchema.parse(template.report);
  const forms: CustomerForm[] = [];
  for (const formId of report.cranes.flatMap(({ inspection_ids }) => inspection_ids))
    forms.push(await inspectionPaper(workspace, formId));
  return { ...closeOutOf(answers), report, submitted_at, forms };
}

export async function readRecordBook(
  workspace: Workspace,
  { id, range, time_zone }: ParsedInput<'papers.recordBook'>,
  now: Date,
): Promise<RecordBook> {
  // A tablet lacks other people's forms on QuickBase's templates, and would call their months missed.
  if (!hasDesk(await ownProfile(workspace), 'dispatch'))
    throw new AppError('invalid', 'Admin access required');
  if (range.start > range.end) throw new AppError('invalid', 'The first day is after the last.');
  if (range.start < '2000')
    throw new AppError('invalid', 'The first day must be in 2000 or later.');
  const file = await wholeHistory(workspace, id);
  const dayOf = (instant: string | Date): string => localDate(instant, time_zone);
  const overlaps = (from: string, until: string | null): boolean =>
    dayOf(from) <= range.end && (until === null || dayOf(until) >= range.start);
  const inspections = file.inspections.filter(
    ({ inspected_on }) => inspected_on >= range.start && inspected_on <= range.end,
  );
  const signed = inspections.filter(({ result }) => result !== 'not_inspected');

  const forms: CustomerForm[] = [];
  for (const inspection of signed) {
    const form = await inspectionPaper(workspace, inspection.id, inspection);
    forms.push(
      inspection.is_amended
        ? { ...form, template_name: `Amended since: ${form.template_name}` }
        : form,
    );
  }
  const others = await otherForms(workspace, file.crane.id, range);
  const inspectedOn = [
    ...signed
      .filter(({ is_amended, purpose }) => !is_amended && purpose !== 'load_test')
      .map(({ inspected_on }) => inspected_on),
    ...others.map(({ form_date }) => form_date),
  ];
  return {
    ...file,
    range,
    series: seriesOf(file, range),
    inspections: inspections.map((inspection) => ({
      ...inspection,
      outcome: resultOf(inspection, file.tag_outs),
    })),
    findings: file.findings
      .filter((one) => !one.is_internal && overlaps(one.reported_at, one.certified_at))
      .map(asPrinted),
    tag_outs: file.tag_outs.filter(({ created_at, released_at }) =>
      overlaps(created_at, released_at),
    ),
    months_missed: monthsWithout(inspectedOn, range, dayOf(now)),
    forms: [...forms, ...others].sort((left, right) =>
      right.form_date.localeCompare(left.form_date),
    ),
  };
}

/** Those from a template of QuickBase's. */
async function otherForms(
  workspace: Workspace,
  craneId: string,
  { start, end }: DateRange,
): Promise<CustomerForm[]> {
  const { db } = workspace.store;
  const records = await readRecords(
    workspace,
    sql<SqlBool>`${matchingFilter({ equipment_id: craneId, from: start, to: end }, new Date())} and ${IS_FOR_CUSTOMER} and ${IS_ACCEPTED}
      and id not in (select id from inspections) and other_units is null`,
  );
  return Promise.all(records.map((record) => customerForm(db, record)));
}
