import { extractText } from 'unpdf';
import type { BillingSummary } from '../../src/renderer/features/papers/pdf/billing-summary.ts';
import {
  BILLING_SUMMARY,
  FORM,
  INTERNAL_REPORT,
  QUOTE,
  RECORD_BOOK,
  SERVICE_REPORT,
} from '../../src/renderer/features/papers/pdf/designs.ts';
import type { Pictures } from '../../src/renderer/features/papers/pdf/pictures.ts';
import { typeset, type Design } from '../../src/renderer/features/papers/pdf/typeset.ts';
import type { RecordBook, ReportPaper } from '../../src/shared/papers/crane-papers.ts';
import type { FormPaper, InternalReport } from '../../src/shared/papers/papers.ts';
import type { QuoteFile } from '../../src/shared/quotes/calls.ts';
import type { Letterhead } from '../../src/shared/settings/company.ts';
import { SAMPLE_PNG } from './sample-answers.ts';

/** The sample signature, as a browser would have made it ready. */
const pictures = (): Pictures => {
  const bytes = new Uint8Array(Buffer.from(SAMPLE_PNG, 'base64'));
  return new Map([[SAMPLE_PNG, { image: 'signature', bytes, aspect: 2.5 }]]);
};

/** Makes the PDF, and reads its words back. */
export async function printed(
  paper: FormPaper | InternalReport | ReportPaper | RecordBook | QuoteFile | BillingSummary,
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
