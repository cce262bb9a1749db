// Each of these answers with what the PDF lacks, in words for whoever saved it.
import type { Copy } from '../../../../shared/papers/papers.ts';
import { call } from '../../../bridge/client.ts';
import { countOf } from '../../../components/count-of.ts';
import { saveFile } from '../../files/save-file.ts';
import { loadPictures } from './pictures.ts';
import { typeset, type Paper } from './typeset.ts';

const MOST_CHARACTERS_NAMED = 8;

export interface Shortfall {
  what: string;
  why: string;
}

export async function saveFormPdf(id: string): Promise<Shortfall[]> {
  return save(await call('papers.form', { id }));
}

export async function saveServiceReport(ticket_id: string, copy: Copy): Promise<Shortfall[]> {
  const report = await call('papers.serviceReport', { ticket_id, copy });
  const shortfalls = await save(report);
  if (report.copy === 'customer' && report.unsettled_forms > 0) {
    shortfalls.push({
      what: countOf(report.unsettled_forms, 'form'),
      why: 'A form is left out until the office says that its template is for the customer.',
    });
  }
  if (report.copy === 'customer' && report.other_job_forms > 0) {
    shortfalls.push({
      what: `${countOf(report.other_job_forms, 'form')} of another job`,
      why: "A form signed under another job may be another customer's. Open it to save it by itself.",
    });
  }
  return shortfalls;
}

async function save(paper: Paper): Promise<Shortfall[]> {
  const pictures = await loadPictures('forms' in paper ? paper.forms : [paper]);
  const { name, pdf, lacking } = await typeset(paper, pictures);
  saveFile(name, pdf);

  const shortfalls: Shortfall[] = [];
  const problems = [...pictures.values()].flatMap((one) => ('problem' in one ? one.problem : []));
  if (problems.length > 0) {
    const why = [...new Set(problems)].join(' ');
    shortfalls.push({ what: countOf(problems.length, 'picture'), why });
  }
  if (lacking.length > 0) {
    const examples = lacking.slice(0, MOST_CHARACTERS_NAMED).join(' ');
    const why = `A code is printed in place of ${examples}.`;
    shortfalls.push({ what: countOf(lacking.length, 'character'), why });
  }
  return shortfalls;
}
