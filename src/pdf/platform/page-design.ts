// The page, with its head and foot. Sizes are in points.
import type { Content } from 'pdfmake/interfaces';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatFullMoment } from '#shared/platform/wall-time.ts';
import { FONT } from './font.ts';
import type { Sheets } from './render.ts';

const MARGIN = 48;
const BOTTOM_MARGIN = 68;
const FOOTER_GAP = 14;
const CAPTION_SIZE = 7.5;
const PAGE_NUMBER_WIDTH = 70;
const LONGEST_FOOTER_TITLE = 90;
export const INK = '#14202e';
export const MUTED = '#526072';
export const ALARM = '#a4161a';
export const RULE = '#cbd3dd';
export const BODY_SIZE = 9.5;

/** Every width is fixed, so that one long word wraps where it would push a table off the page. */
export const TEXT_WIDTH = 612 - 2 * MARGIN;
export const CELL_GAP = 10;

interface Sheet {
  title: string;
  copy: 'customer' | 'internal';
  /** True if some character is missing from the font, and is printed as its code. */
  hasCodes: boolean;
}

export function documentOf({ title, copy, hasCodes }: Sheet, parts: Sheets['parts']): Sheets {
  const zone = deviceZone();
  const footnotes = [
    shortened(title, LONGEST_FOOTER_TITLE),
    `Made ${formatFullMoment(new Date().toISOString(), zone)}. Times are in ${zone} unless marked.`,
    ...(hasCodes ? ['A code such as [U+…] stands for a character that cannot be printed.'] : []),
  ];

  return {
    title,
    margins: { left: MARGIN, top: 56, right: MARGIN, bottom: BOTTOM_MARGIN },
    parts,
    defaultStyle: { font: FONT, fontSize: BODY_SIZE, lineHeight: 1.15, color: INK },
    styles: {
      title: { fontSize: 18, bold: true, margin: [0, 0, 0, 8] },
      heading: { fontSize: 12, bold: true, margin: [0, 18, 0, 4] },
      subheading: {
        fontSize: 8,
        bold: true,
        color: MUTED,
        characterSpacing: 0.5,
        margin: [0, 10, 0, 0],
      },
      crane: { fontSize: 10.5, bold: true, margin: [0, 6, 0, 0] },
      overline: { fontSize: 7, bold: true, color: MUTED, characterSpacing: 0.4 },
      muted: { color: MUTED },
      caption: { fontSize: CAPTION_SIZE, color: MUTED },
      alarm: { bold: true, color: ALARM },
    },
    header: copy === 'internal' ? internalMark : undefined,
    footer: () => ({
      style: 'caption',
      margin: [MARGIN, FOOTER_GAP, MARGIN + PAGE_NUMBER_WIDTH, 0],
      stack: [...footnotes],
    }),
    pageNumbers: {
      right: MARGIN + TEXT_WIDTH,
      top: 792 - BOTTOM_MARGIN + FOOTER_GAP,
      fontSize: CAPTION_SIZE,
      color: MUTED,
    },
    // A heading cannot be tied to content that may be split, so it is kept away from the bottom of the page.
    pageBreakBefore: ({ headlineLevel, startPosition }) =>
      headlineLevel === 1 && startPosition.verticalRatio > 0.85,
  };
}

function internalMark(): Content {
  return {
    text: 'INTERNAL COPY. Not for the customer.',
    style: 'alarm',
    alignment: 'right',
    margin: [MARGIN, 30, MARGIN, 0],
  };
}

export function shortened(text: string, longest: number): string {
  const characters = [...text.replace(/\s+/g, ' ')];
  return characters.slice(0, longest).join('') + (characters.length > longest ? '…' : '');
}
