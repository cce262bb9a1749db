import { extractText } from 'unpdf';
import type { RecordBook, PrintedReport } from '#shared/inspection/pdf/cranes.ts';
import type { PrintedForm, InternalReport } from '#shared/inspection/pdf/forms.ts';
import type { Letterhead } from '#shared/platform/settings/company.ts';
import type { QuoteFile } from '#shared/sales/quotes/calls.ts';
import { FORM, INTERNAL_REPORT, RECORD_BOOK, SERVICE_REPORT } from '#pdf/inspection/designs.ts';
import type { Pictures } from '#pdf/platform/pictures.ts';
import { typeset, type Design } from '#pdf/platform/typeset.ts';
import { BILLING_SUMMARY, type BillingSummary } from '#pdf/sales/billing-summary.ts';
import { QUOTE } from '#pdf/sales/quote.ts';
import { SAMPLE_PNG } from './sample-answers.ts';

/** The sample signature, as a browser would have made it ready. */
const pictures = (): Pictures => {
  const bytes = new Uint8Array(Buffer.from(SAMPLE_PNG, 'base64'));
  return new Map([[SAMPLE_PNG, { image: 'signature', bytes, aspect: 2.5 }]]);
};

/** Makes the PDF, and reads its words back. */
export async function printed(
  paper: PrintedForm | InternalReport | PrintedReport | RecordBook | QuoteFile | BillingSummary,
  letterhead: Letterhead = {
    company_name: 'Demo Crane Service',
    company_address: null,
    logo: null,
  },
) {
  const designs = {
    report: SERVICE_REPORT,
    range: RECORD_BOOK,
    ticket: INTERNAL_REPORT,
    lines: FORM,
    quote: QUOTE,
    bills: BILLING_SUMMARY,
  };
  const [, design] = Object.entries(designs).find(([part]) => part in paper)!;
  const { name, pdf, lacking } = await typeset(
    paper,
    design as Design<object>,
    pictures(),
    letterhead,
  );
  const { text } = await extractText(new Uint8Array(await pdf.arrayBuffer()));
  const pages = text.map((page) => page.replace(/\s+/g, ' '));
  return { name, lacking, pages, text: pages.join(' ') };
}
