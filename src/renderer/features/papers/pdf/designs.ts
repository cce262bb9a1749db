import type { RecordBook, ReportPaper } from '../../../../shared/papers/crane-papers.ts';
import type { FormPaper, ServiceReport } from '../../../../shared/papers/papers.ts';
import type { QuoteFile } from '../../../../shared/quotes/calls.ts';
import { quoteName } from '../../../../shared/quotes/tables.ts';
import { reportTitle } from '../../../../shared/reports/report.ts';
import { billingSummaryBlocks, type BillingSummary } from './billing-summary.ts';
import { craneReportBlocks } from './crane-report.ts';
import { formBlocks } from './form-content.ts';
import { quoteBlocks } from './quote.ts';
import { recordBookBlocks } from './record-book.ts';
import { reportBlocks } from './report-content.ts';
import type { Design } from './typeset.ts';

export const FORM: Design<FormPaper> = {
  titleOf: ({ template_name, crane, units, technician, form_date }) =>
    [template_name, crane?.name ?? units[0]?.name, technician, form_date]
      .filter((part) => part !== undefined)
      .join(', '),
  blocksOf: (form, pictures) => formBlocks(form, pictures),
};

export const SERVICE_REPORT: Design<ServiceReport> = {
  titleOf: ({ ticket }) => `Service report ${ticket.ticket_number}`,
  blocksOf: reportBlocks,
};

export const CRANE_REPORT: Design<ReportPaper> = {
  titleOf: ({ report }) => reportTitle(report),
  blocksOf: craneReportBlocks,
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
