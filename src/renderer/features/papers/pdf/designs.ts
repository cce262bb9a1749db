import type { RecordBook, ReportPaper } from '../../../../shared/papers/crane-papers.ts';
import type { FormPaper, InternalReport } from '../../../../shared/papers/papers.ts';
import type { QuoteFile } from '../../../../shared/quotes/calls.ts';
import { quoteName } from '../../../../shared/quotes/tables.ts';
import { reportTitle } from '../../../../shared/reports/report.ts';
import { billingSummaryBlocks, type BillingSummary } from './billing-summary.ts';
import { formBlocks } from './form-content.ts';
import { internalReportBlocks } from './internal-report.ts';
import { quoteBlocks } from './quote.ts';
import { recordBookBlocks } from './record-book.ts';
import { serviceReportBlocks } from './service-report/index.ts';
import type { Design } from './typeset.ts';

export const FORM: Design<FormPaper> = {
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

export const SERVICE_REPORT: Design<ReportPaper> = {
  titleOf: ({ report }) => reportTitle(report),
  blocksOf: serviceReportBlocks,
};

export const RECORD_BOOK: Design<RecordBook> = {
  titleOf: ({ crane, range }) => `Record book ${crane.unit_number}, ${range.start} to ${range.end}`,
  blocksOf: recordBookBlocks,
};

export const QUOTE: Design<QuoteFile> = {
  titleOf: ({ quote }) => quoteName(quote) + (quote.sent_at === null ? ' (draft)' : ''),
  blocksOf: quoteBlocks,
};

export const BILLING_SUMMARY: Design<BillingSummary> = {
  titleOf: ({ customer, number }) => `${customer}, billing run ${number}`,
  blocksOf: billingSummaryBlocks,
};
