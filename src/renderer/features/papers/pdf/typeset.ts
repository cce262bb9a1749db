import pdfMake from 'pdfmake/build/pdfmake.js';
import { safeFileName } from '../../../../shared/files/attachment.ts';
import type { FormPaper, ServiceReport } from '../../../../shared/papers/papers.ts';
import { flow } from './blocks.ts';
import { madeLegible } from './font.ts';
import { formBlocks } from './form-content.ts';
import { documentOf } from './page-design.ts';
import type { Pictures } from './pictures.ts';
import { reportBlocks } from './report-content.ts';

export type Paper = FormPaper | ServiceReport;

interface Typeset {
  name: string;
  pdf: Blob;
  /** The characters that are written as codes. */
  lacking: string[];
}

export async function typeset(paper: Paper, pictures: Pictures): Promise<Typeset> {
  const { data, lacking } = madeLegible(paper);
  const blocks = 'forms' in data ? reportBlocks(data, pictures) : formBlocks(data, pictures);
  const sheet = { title: titleOf(data), copy: paper.copy, hasCodes: lacking.length > 0 };
  return {
    name: safeFileName(`${titleOf(paper)}.pdf`),
    pdf: await pdfMake.createPdf(documentOf(sheet, flow(blocks))).getBlob(),
    lacking,
  };
}

/** The mark comes last, because a file name that is too long loses its start. */
function titleOf(paper: Paper): string {
  const mark = paper.copy === 'internal' ? ' (internal)' : '';
  if ('forms' in paper) return `Service report ${paper.ticket.ticket_number}${mark}`;

  const units = paper.units.slice(0, 1).map(({ name }) => name);
  return [paper.template_name, ...units, paper.technician, paper.form_date].join(', ') + mark;
}
