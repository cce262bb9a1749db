import type { RecordBook, PrintedReport } from '#shared/inspection/pdf/cranes.ts';
import type { PrintedForm, InternalReport } from '#shared/inspection/pdf/forms.ts';
import { reportTitle } from '#shared/inspection/service-reports/report.ts';
import type { Design } from '../platform/typeset.ts';
import { formBlocks } from './form-content.ts';
import { internalReportBlocks } from './internal-report.ts';
import { recordBookBlocks } from './record-book.ts';
import { serviceReportBlocks } from './service-report/index.ts';

export const FORM: Design<PrintedForm> = {
  titleOf: ({ template_name, crane, units, technician, form_date }) =>
    [template_name, crane?.name ?? units[0]?.name, technician, form_date]
      .filter((part) => part !== undefined)
      .join(', '),
  blocksOf: (form, pictures) => formBlocks(form, pictures),
};

export const INTERNAL_REPORT: Design<InternalReport> = {
  titleOf: ({ ticket }) => `Service Report ${ticket.ticket_number}`,
  blocksOf: internalReportBlocks,
};

export const SERVICE_REPORT: Design<PrintedReport> = {
  titleOf: ({ report }) => reportTitle(report),
  blocksOf: serviceReportBlocks,
};

export const RECORD_BOOK: Design<RecordBook> = {
  titleOf: ({ crane, range }) => `Record book ${crane.unit_number}, ${range.start} to ${range.end}`,
  blocksOf: recordBookBlocks,
};
