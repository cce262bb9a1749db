import { countOf } from '#shared/platform/count-of.ts';
import { type Letterhead, letterheadSchema } from '#shared/platform/settings/company.ts';
import type { Pictures } from '#pdf/platform/pictures.ts';
import { type Design, typeset } from '#pdf/platform/typeset.ts';
import { call } from '#renderer/bridge/client.ts';
import { saveFile } from '../files/save-file.ts';

const MOST_CHARACTERS_NAMED = 8;

/** Something that a PDF lacks, in words for whoever saved it. */
export interface PdfOmission {
  what: string;
  why: string;
}

export async function letterhead(): Promise<Letterhead> {
  const settings = await call('company.get', null);
  return settings
    ? letterheadSchema.parse(settings)
    : { company_name: null, company_address: null, logo: null };
}

export async function savePdf<Paper extends object>(
  paper: Paper,
  design: Design<Paper>,
  pictures: Pictures,
): Promise<PdfOmission[]> {
  const { name, pdf, lacking } = await typeset(paper, design, pictures, await letterhead());
  saveFile(name, pdf);

  const shortfalls: PdfOmission[] = [];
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
