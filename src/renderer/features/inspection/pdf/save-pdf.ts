import type { CallInput } from '#shared/contract.ts';
import type { PrintedReport } from '#shared/inspection/pdf/cranes.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { FORM, INTERNAL_REPORT, RECORD_BOOK, SERVICE_REPORT } from '#pdf/inspection/designs.ts';
import { call } from '#renderer/bridge/client.ts';
import { type PdfOmission, savePdf } from '#renderer/features/platform/pdf/save-pdf.ts';
import { loadPictures } from './load-pictures.ts';

export async function saveFormPdf(id: string): Promise<PdfOmission[]> {
  if (await call('serviceReports.isReport', { id })) return saveReport(id);
  const form = await call('pdf.form', { id });
  return savePdf(form, FORM, await loadPictures({ forms: [form] }));
}

/** Saves one report as it was signed. */
export async function saveReport(id: string): Promise<PdfOmission[]> {
  return savePrintedReport(await call('pdf.report', { id }));
}

export async function saveServiceReport(ticket_id: string): Promise<PdfOmission[]> {
  return savePrintedReport(await call('pdf.serviceReport', { ticket_id, time_zone: deviceZone() }));
}

async function savePrintedReport(paper: PrintedReport): Promise<PdfOmission[]> {
  const { report, submitted_at, left_out } = paper;
  const findings = report.cranes.flatMap((crane) => crane.findings);
  const shortfalls = await savePdf(
    paper,
    SERVICE_REPORT,
    await loadPictures({ ...paper, findings }),
  );
  if (submitted_at === null && report.replaces !== null) {
    shortfalls.push({
      what: 'a signature',
      why: `The work has changed since report ${report.replaces}. Close out again to have this revision signed.`,
    });
  }
  if (left_out.unsettled_forms > 0) {
    shortfalls.push({
      what: countOf(left_out.unsettled_forms, 'form'),
      why: 'To include a form, the office must mark its template For the customer, under Form Templates.',
    });
  }
  if (left_out.other_job_forms > 0) {
    shortfalls.push({
      what: `${countOf(left_out.other_job_forms, 'form')} of another job`,
      why: "A form signed under another job may be another customer's. Open it to save it by itself.",
    });
  }
  return shortfalls;
}

export async function saveInternalReport(ticket_id: string): Promise<PdfOmission[]> {
  const report = await call('pdf.internalReport', { ticket_id });
  return savePdf(report, INTERNAL_REPORT, await loadPictures(report));
}

export async function saveRecordBook(input: CallInput<'pdf.recordBook'>): Promise<PdfOmission[]> {
  const book = await call('pdf.recordBook', input);
  return savePdf(book, RECORD_BOOK, await loadPictures(book));
}
