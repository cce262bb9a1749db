import { extractText } from 'unpdf';
import {
  CRANE_REPORT,
  FORM,
  RECORD_BOOK,
  SERVICE_REPORT,
} from '../../src/renderer/features/papers/pdf/designs.ts';
import type { Pictures } from '../../src/renderer/features/papers/pdf/pictures.ts';
import { typeset, type Design } from '../../src/renderer/features/papers/pdf/typeset.ts';
import type { RecordBook, ReportPaper } from '../../src/shared/papers/crane-papers.ts';
import type { FormPaper, ServiceReport } from '../../src/shared/papers/papers.ts';
import { SAMPLE_PNG } from './sample-answers.ts';

/** The sample signature, as a browser would have made it ready. */
const PICTURES: Pictures = new Map([
  [SAMPLE_PNG, { image: `data:image/png;base64,${SAMPLE_PNG}`, aspect: 2.5 }],
]);

/** Makes the PDF, and reads its words back. */
export async function printed(paper: FormPaper | ServiceReport | ReportPaper | RecordBook) {
  const designs = { report: CRANE_REPORT, range: RECORD_BOOK, ticket: SERVICE_REPORT, lines: FORM };
  const [, design] = Object.entries(designs).find(([part]) => part in paper)!;
  const letterhead = { company_name: 'Demo Crane Service', company_address: null, logo: null };
  const { name, pdf, lacking } = await typeset(
    paper,
    design as Design<object>,
    PICTURES,
    letterhead,
  );
  const { text } = await extractText(new Uint8Array(await pdf.arrayBuffer()));
  const pages = text.map((page) => page.replace(/\s+/g, ' '));
  return { name, lacking, pages, text: pages.join(' ') };
}
