import { extractText } from 'unpdf';
import type { Pictures } from '../../src/renderer/features/papers/pdf/pictures.ts';
import { typeset, type Paper } from '../../src/renderer/features/papers/pdf/typeset.ts';
import { SAMPLE_PNG } from './sample-answers.ts';

/** The sample signature, as a browser would have made it ready. */
const PICTURES: Pictures = new Map([
  [SAMPLE_PNG, { image: `data:image/png;base64,${SAMPLE_PNG}`, aspect: 2.5 }],
]);

/** Makes the PDF, and reads its words back. */
export async function printed(paper: Paper) {
  const { name, pdf, lacking } = await typeset(paper, PICTURES);
  const { text } = await extractText(new Uint8Array(await pdf.arrayBuffer()));
  const pages = text.map((page) => page.replace(/\s+/g, ' '));
  return { name, lacking, pages, text: pages.join(' ') };
}
