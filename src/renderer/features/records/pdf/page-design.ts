// The page, and the few parts that every PDF is set from. Sizes are in points.
import type { Content, CustomTableLayout, TDocumentDefinitions } from 'pdfmake/interfaces';
import { formatFullMoment } from '../../../../shared/time/wall-time.ts';
import { deviceZone } from '../../../components/device-zone.ts';

const MARGIN = 48;
const LONGEST_FOOTER_TITLE = 90;
const INK = '#14202e';
const MUTED = '#526072';

/** Every width is fixed, so that one long word wraps where it would push a table off the page. */
export const TEXT_WIDTH = 612 - 2 * MARGIN;
export const CELL_GAP = 10;
const LABEL_WIDTH = 150;
const VALUE_WIDTH = TEXT_WIDTH - LABEL_WIDTH - CELL_GAP;

export const RULED: CustomTableLayout = {
  hLineWidth: (index) => (index === 0 ? 0 : 0.5),
  hLineColor: () => '#cbd3dd',
  vLineWidth: () => 0,
  paddingLeft: (index) => (index === 0 ? 0 : CELL_GAP),
  paddingRight: () => 0,
  paddingTop: () => 5,
  paddingBottom: () => 4,
};

export function documentOf(title: string, content: Content[]): TDocumentDefinitions {
  const zone = deviceZone();
  const made = `Made ${formatFullMoment(new Date().toISOString(), zone)}. Times are in ${zone} unless marked.`;
  return {
    info: { title, creator: 'Field Service Portal' },
    language: 'en-US',
    pageSize: 'LETTER',
    pageMargins: [MARGIN, MARGIN, MARGIN, 64],
    content,
    defaultStyle: { fontSize: 10, lineHeight: 1.15, color: INK },
    styles: {
      title: { fontSize: 20, bold: true, margin: [0, 0, 0, 8] },
      heading: { fontSize: 13, bold: true, margin: [0, 18, 0, 4] },
      muted: { color: MUTED },
      caption: { fontSize: 8, color: MUTED },
      alarm: { bold: true, color: '#a4161a' },
    },
    footer: (page, pages) => ({
      style: 'caption',
      margin: [MARGIN, 20, MARGIN, 0],
      columns: [
        { width: TEXT_WIDTH - 70, stack: [title.slice(0, LONGEST_FOOTER_TITLE), made] },
        { width: 70, text: `Page ${page} of ${pages}`, alignment: 'right' },
      ],
    }),
    // A heading goes with what it heads.
    pageBreakBefore: ({ headlineLevel, startPosition }) =>
      headlineLevel === 1 && startPosition.verticalRatio > 0.88,
  };
}

export function heading(text: string): Content {
  return { text, style: 'heading', headlineLevel: 1 };
}

/** A label and its value, on a row of their own. Only a long text may run over a page's end. */
export function fact(label: string, value: Content, canBreak = false): Content {
  return {
    layout: RULED,
    unbreakable: !canBreak,
    table: { widths: [LABEL_WIDTH, VALUE_WIDTH], body: [[{ text: label, style: 'muted' }, value]] },
  };
}

export function isLong(text: string): boolean {
  return text.length > 400 || text.split('\n').length > 6;
}

/** Those with no value are left out. */
export function facts(values: Record<string, string | null | undefined>): Content[] {
  return Object.entries(values).flatMap(([label, value]) =>
    value ? [fact(label, value, isLong(value))] : [],
  );
}
