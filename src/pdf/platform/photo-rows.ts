import type { Content } from 'pdfmake/interfaces';
import { ruled, type Block } from './blocks.ts';
import { CELL_GAP, shortened, TEXT_WIDTH } from './page-design.ts';
import type { Picture } from './pictures.ts';

const PHOTO_HEIGHT = 165;
const WIDEST = (TEXT_WIDTH - CELL_GAP) / 2;
export const PHOTO_SIZE: [number, number] = [WIDEST, PHOTO_HEIGHT];
/** Room for a caption. */
const NARROWEST = 90;
const STRIP = { height: 120, gap: 6, perRow: 4 };
const LONGEST_CAPTION_LABEL = 40;

interface Cell {
  width: number;
  stack: Content[];
}

export function drawn(picture: Picture | undefined, fit: [number, number]): Content {
  if (picture && 'image' in picture) return { image: picture.image, fit };
  return { text: 'This picture is missing.', style: 'alarm' };
}

/** An answer's photos at one height, as many to a row as fit. The first row stays on the answer's page. */
export function photoRows(label: string, photos: Picture[]): Block[] {
  const subject = shortened(label, LONGEST_CAPTION_LABEL);
  const rows: Cell[][] = [];
  for (const [index, photo] of photos.entries()) {
    const caption = photos.length > 1 ? `${subject}, ${index + 1} of ${photos.length}` : subject;
    const cell = cellOf(photo, caption);
    const last = rows.at(-1);
    if (last && widthOf([...last, cell]) <= TEXT_WIDTH) last.push(cell);
    else rows.push([cell]);
  }

  return rows.map((columns, index) => ({
    keeps: index === 0 ? 1 : 0,
    content: {
      layout: ruled({ closes: index === rows.length - 1 }),
      table: { widths: [TEXT_WIDTH], body: [[{ columns, columnGap: CELL_GAP }]] },
    },
  }));
}

/** Photos at one height, under text that starts at `indent`. The first row stays on that text's page. */
export function photoStrip(
  photos: { picture: Picture; caption?: string }[],
  indent: number,
): Block[] {
  const rows = [
    ...Map.groupBy(photos, (_photo, index) => Math.floor(index / STRIP.perRow)).values(),
  ];
  const aspectOf = (picture: Picture): number =>
    Math.max(0.5, 'image' in picture ? picture.aspect : 1);
  const heights = rows.map((row) => {
    const aspects = row.reduce((sum, { picture }) => sum + aspectOf(picture), 0);
    return (TEXT_WIDTH - indent - STRIP.gap * (row.length - 1)) / aspects;
  });
  const height = Math.min(STRIP.height, ...heights);

  return rows.map((row, index) => {
    const columns = row.map(({ picture, caption }) => {
      const width = height * aspectOf(picture);
      const words = caption ? [{ text: caption, style: 'caption', marginTop: 2 }] : [];
      return { width, stack: [drawn(picture, [width, height]), ...words] };
    });
    return {
      keeps: index === 0 ? 1 : 0,
      content: {
        layout: ruled({ closes: index === rows.length - 1 }),
        table: {
          widths: [TEXT_WIDTH],
          body: [[{ columns, columnGap: STRIP.gap, margin: [indent, -2, 0, 1] }]],
        },
      },
    };
  });
}

function cellOf(photo: Picture, caption: string): Cell {
  const natural = PHOTO_HEIGHT * ('image' in photo ? photo.aspect : 1);
  const width = Math.min(WIDEST, Math.max(NARROWEST, natural));
  return {
    width,
    stack: [
      drawn(photo, [width, PHOTO_HEIGHT]),
      { text: caption, style: 'caption', margin: [0, 3, 0, 2] },
    ],
  };
}

function widthOf(cells: Cell[]): number {
  return cells.reduce((sum, { width }) => sum + width + CELL_GAP, -CELL_GAP);
}
