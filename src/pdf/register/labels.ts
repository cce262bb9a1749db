// Ten labels to a Letter sheet, each 4 by 2 inches, to fit Avery 5163 and its weatherproof equivalents.
import type { Content } from 'pdfmake/interfaces';
import { labelText } from '#shared/register/equipment/identity.ts';
import { FONT } from '../platform/font.ts';
import { shortened } from '../platform/page-design.ts';
import type { Sheets } from '../platform/render.ts';

const [WIDTH, HEIGHT] = [288, 144];
const LEFT_EDGES = [11, 313];
const TOP = 36;
const PER_SHEET = 10;
const CODE = 116;

export interface Label {
  id: string;
  name: string;
  outline: string;
  place: string;
}

export function labelSheets(labels: Label[], company: string): Sheets {
  const content = labels.map(({ id, name, outline, place }, index): Content => {
    const slot = index % PER_SHEET;
    const words: Content[] = [
      { text: shortened(name, 26), bold: true, fontSize: name.length > 12 ? 12 : 18 },
      { text: shortened(outline, 44), margin: [0, 3, 0, 0] },
      { text: shortened(place, 50), margin: [0, 3, 0, 0] },
      { text: shortened(company, 40), fontSize: 7.5, margin: [0, 5, 0, 0] },
    ];
    return {
      pageBreak: slot === 0 && index > 0 ? 'before' : undefined,
      stack: [
        {
          absolutePosition: {
            x: (LEFT_EDGES[slot % 2] ?? 0) + 14,
            y: TOP + Math.floor(slot / 2) * HEIGHT + 14,
          },
          columnGap: 14,
          columns: [
            { width: CODE, stack: [{ qr: labelText(id), fit: CODE, eccLevel: 'Q' }] },
            { width: WIDTH - CODE - 38, stack: words },
          ],
        },
      ],
    };
  });
  return {
    title: 'Labels',
    margins: { left: 0, top: 0, right: 0, bottom: 0 },
    defaultStyle: { font: FONT, fontSize: 9 },
    parts: [content],
  };
}
