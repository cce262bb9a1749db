import { safeFileName } from '#shared/platform/files/attachment.ts';
import type { Letterhead } from '#shared/platform/settings/company.ts';
import { partsOf, type Block } from './blocks.ts';
import { withPrintableText } from './font.ts';
import { letterheadBlocks } from './letterhead.ts';
import { documentOf } from './page-design.ts';
import type { Pictures } from './pictures.ts';
import { render } from './render.ts';

/** The title and layout of one kind of PDF. */
export interface Design<Paper> {
  titleOf: (paper: Paper) => string;
  blocksOf: (paper: Paper, pictures: Pictures) => Block[];
}

interface Typeset {
  name: string;
  pdf: Blob;
  /** The characters that are written as codes. */
  lacking: string[];
}

export async function typeset<Paper extends object>(
  paper: Paper,
  { titleOf, blocksOf }: Design<Paper>,
  pictures: Pictures,
  letterhead: Letterhead,
): Promise<Typeset> {
  const { data, lacking } = withPrintableText({ paper, letterhead });
  const copy = 'copy' in paper && paper.copy === 'internal' ? 'internal' : 'customer';
  // "(internal)" goes last, because a file name that is too long is cut at the start.
  const mark = copy === 'internal' ? ' (internal)' : '';
  const parts = partsOf([...letterheadBlocks(data.letterhead), ...blocksOf(data.paper, pictures)]);
  const images = [...pictures.values()].flatMap((one) =>
    'image' in one ? [[one.image, one.bytes] as const] : [],
  );
  const sheet = { title: titleOf(data.paper) + mark, copy, hasCodes: lacking.length > 0 } as const;
  return {
    name: safeFileName(`${titleOf(paper)}${mark}.pdf`),
    pdf: await render(documentOf(sheet, parts), Object.fromEntries(images)),
    lacking,
  };
}
