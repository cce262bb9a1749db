import type { pdfCalls } from '#shared/inspection/pdf/calls.ts';
import { findRow } from '#main/db/rows.ts';
import type { Handlers } from '#main/features/feature.ts';
import { readFormPaper } from './form-paper.ts';
import { inspectionPaper } from './inspection-paper.ts';
import { readInternalReport } from './internal-report.ts';
import { readRecordBook } from './record-book.ts';
import { readReportPaper, readServiceReport } from './service-report.ts';

export const pdfHandlers: Handlers<typeof pdfCalls> = {
  'pdf.form': async ({ id }, { db, workspace }) =>
    (await findRow(db, 'form_submissions', id)) && !(await findRow(db, 'inspections', id))
      ? readFormPaper(workspace, id)
      : inspectionPaper(workspace, id),
  'pdf.report': ({ id }, { workspace }) => readReportPaper(workspace, id),
  'pdf.recordBook': (input, { workspace, platform }) =>
    readRecordBook(workspace, input, platform.clock.now()),
  'pdf.serviceReport': (input, context) => readServiceReport(context, input),
  'pdf.internalReport': ({ ticket_id }, { workspace }) => readInternalReport(workspace, ticket_id),
};
