import type { pdfCalls } from '#shared/inspection/pdf/calls.ts';
import { findRow } from '#main/db/rows.ts';
import type { Handlers } from '#main/features/feature.ts';
import { readInternalReport } from './internal-report.ts';
import { readPrintedForm } from './printed-form.ts';
import { readPrintedInspection } from './printed-inspection.ts';
import { readRecordBook } from './record-book.ts';
import { readSignedReport, readServiceReport } from './service-report.ts';

export const pdfHandlers: Handlers<typeof pdfCalls> = {
  'pdf.form': async ({ id }, { db, workspace }) =>
    (await findRow(db, 'form_submissions', id)) && !(await findRow(db, 'inspections', id))
      ? readPrintedForm(workspace, id)
      : readPrintedInspection(workspace, id),
  'pdf.report': ({ id }, { workspace }) => readSignedReport(workspace, id),
  'pdf.recordBook': (input, { workspace, platform }) =>
    readRecordBook(workspace, input, platform.clock.now()),
  'pdf.serviceReport': (input, context) => readServiceReport(context, input),
  'pdf.internalReport': ({ ticket_id }, { workspace }) => readInternalReport(workspace, ticket_id),
};
