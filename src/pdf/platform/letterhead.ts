import type { Content } from 'pdfmake/interfaces';
import type { Letterhead } from '#shared/platform/settings/company.ts';
import type { Block } from './blocks.ts';
import { INK, TEXT_WIDTH } from './page-design.ts';

const LOGO_SIZE: [number, number] = [170, 52];

/** Empty until the company has set its name or logo. */
export function letterheadBlocks({ company_name, company_address, logo }: Letterhead): Block[] {
  if (!company_name && !logo) return [];
  const words: Content = {
    alignment: logo ? 'right' : 'left',
    stack: [
      { text: company_name ?? '', bold: true, fontSize: 12 },
      { text: company_address ?? '', style: 'muted' },
    ],
  };
  const picture = logo
    ? [{ width: LOGO_SIZE[0], stack: [{ image: `data:image/png;base64,${logo}`, fit: LOGO_SIZE }] }]
    : [];
  return [
    { content: { columns: [...picture, words] } },
    {
      content: {
        canvas: [
          { type: 'line', x1: 0, x2: TEXT_WIDTH, y1: 0, y2: 0, lineWidth: 1.5, lineColor: INK },
        ],
        margin: [0, 8, 0, 14],
      },
    },
  ];
}
