import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { ParsedInput } from '#shared/contract.ts';
import type { CraneFile } from '#shared/inspection/crane-status/calls.ts';
import { seriesOf } from '#shared/inspection/crane-status/series.ts';
import type { RecordFilter } from '#shared/inspection/form-archive/calls.ts';
import type { RecordBook } from '#shared/inspection/pdf/cranes.ts';
import type { CustomerForm } from '#shared/inspection/pdf/forms.ts';
import { identityChanges, monthsMissed } from '#shared/inspection/pdf/record-book.ts';
import { unsafeCrane } from '#shared/inspection/service-reports/cranes.ts';
import { asPrinted } from '#shared/inspection/service-reports/findings.ts';
import { hasDesk } from '#shared/platform/accounts/calls.ts';
import type { DateRange } from '#shared/platform/date-range.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { localDate } from '#shared/platform/wall-time.ts';
import { fittingsOf } from '#shared/register/hooks-and-ropes/fittings.ts';
import type { Database } from '#main/db/open.ts';
import { findRow } from '#main/db/rows.ts';
import { ownProfile } from '#main/features/platform/accounts/profile.ts';
import { requireWholeHistory } from '#main/features/platform/sync/history.ts';
import type { Workspace } from '#main/workspace.ts';
import { wholeHistory } from '../crane-status/history.ts';
import { headingOf } from '../form-archive/heading.ts';
import { findRecords, matchingFilter, readRecords } from '../form-archive/queries.ts';
import { IS_ACCEPTED, IS_FOR_CUSTOMER } from '../forms/kinds.ts';
import { customerForm } from './printed-form.ts';
import { readPrintedInspection } from './printed-inspection.ts';

export async function readRecordBook(
  workspace: Workspace,
  { id, range, time_zone }: ParsedInput<'pdf.recordBook'>,
  now: Date,
): Promise<RecordBook> {
  // A tablet lacks other people's forms on QuickBase templates, so it would wrongly list their months as missed.
  if (!hasDesk(await ownProfile(workspace), 'dispatch'))
    throw new InvalidError('Admin access required');
  await requireWholeHistory(workspace.store.db);
  if (range.start > range.end) throw new InvalidError('The first day is after the last.', 'start');
  if (range.start < '2000')
    throw new InvalidError('The first day must be in 2000 or later.', 'start');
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
    const form = await readPrintedInspection(workspace, inspection.id, inspection);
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
  const earlier = await findRecords(
    workspace.store.db,
    isOtherForm({ equipment_id: file.crane.id, to: range.end }),
    Number.MAX_SAFE_INTEGER,
  );
  const [firstRecord = null] = [
    ...file.inspections.filter((one) => !one.is_amended).map(({ inspected_on }) => inspected_on),
    ...earlier.map(({ form_date }) => form_date),
  ].sort();
  return {
    ...file,
    range,
    unsafe: unsafeCrane(file),
    series: seriesOf(file, range),
    fittings: await fittingsIn(workspace.store.db, file, range),
    inspections,
    findings: file.findings
      .filter((one) => !one.is_internal && overlaps(one.reported_at, one.certified_at))
      .map(asPrinted),
    tag_outs: file.tag_outs.filter(({ created_at, released_at }) =>
      overlaps(created_at, released_at),
    ),
    months_missed: monthsMissed(inspectedOn, { ...range, firstRecord, today: dayOf(now) }),
    first_record: firstRecord,
    changes: identityChanges(forms, dayOf(now) <= range.end ? file : null),
    forms: [...forms, ...others].sort((left, right) =>
      right.form_date.localeCompare(left.form_date),
    ),
  };
}

/** Includes replacements with no known date, since they could fall in any range. */
function fittingsIn(
  db: Database,
  file: CraneFile,
  { start, end }: DateRange,
): Promise<RecordBook['fittings']> {
  return Promise.all(
    fittingsOf(file)
      .filter(({ fitted_on }) => fitted_on === null || (fitted_on >= start && fitted_on <= end))
      .map(async (fitting) => ({
        ...fitting,
        ticket: (await findRow(db, 'service_tickets', fitting.ticket_id))?.ticket_number ?? null,
      })),
  );
}

/** True for a customer's form that is not one of the app's crane inspections. */
function isOtherForm(filter: RecordFilter): RawBuilder<SqlBool> {
  return sql`${matchingFilter(filter, new Date())} and ${IS_FOR_CUSTOMER} and ${IS_ACCEPTED}
    and id not in (select id from inspections) and other_units is null`;
}

async function otherForms(
  workspace: Workspace,
  craneId: string,
  { start, end }: DateRange,
): Promise<CustomerForm[]> {
  const { db } = workspace.store;
  const wanted = isOtherForm({ equipment_id: craneId, from: start, to: end });
  const records = await readRecords(workspace, wanted);
  return Promise.all(
    records.map(async (record) => customerForm(await headingOf(db, record.id), record)),
  );
}
