// The building blocks of every PDF, and the rules for where a page may break between them.
import type { Content, CustomTableLayout, Style } from 'pdfmake/interfaces';
import { CELL_GAP, RULE, TEXT_WIDTH } from './page-design.ts';

const LABEL_WIDTH = 190;
const VALUE_WIDTH = TEXT_WIDTH - LABEL_WIDTH - CELL_GAP;
const LONG_TEXT = { characters: 600, lines: 8 };
const SHORT_TABLE_ROWS = 8;
const ENDING = { characters: 240, lines: 3 };

export interface Block {
  content: Content;
  /** It may be split across pages. */
  canBreak?: boolean;
  /** How many of the blocks before it must be on its page. */
  keeps?: number;
  startsPage?: boolean;
}

/** Whether a row is the first or last of its fact. Only the last has a line under it. */
interface Edges {
  opens?: boolean;
  closes?: boolean;
}

export function ruled({ opens = true, closes = true }: Edges = {}): CustomTableLayout {
  return {
    hLineWidth: (index) => (index > 0 && closes ? 0.5 : 0),
    hLineColor: () => RULE,
    vLineWidth: () => 0,
    paddingLeft: (index) => (index === 0 ? 0 : CELL_GAP),
    paddingRight: () => 0,
    paddingTop: () => (opens ? 4.5 : 0),
    paddingBottom: () => (closes ? 3 : 0),
  };
}

/** A label, and its value beside it. */
export function row(label: string, value: Content, edges?: Edges): Block {
  return {
    canBreak: isLong(label),
    content: {
      layout: ruled(edges),
      table: {
        widths: [LABEL_WIDTH, VALUE_WIDTH],
        body: [[{ text: label, style: 'muted' }, value]],
      },
    },
  };
}

interface FactOptions extends Pick<Edges, 'closes'> {
  /** Printed above the text. */
  lead?: Content[];
}

/** A long text may be split across pages. Its last lines are a separate block, so that a signature can stay with them. */
export function fact(label: string, text: string, options: FactOptions = {}): Block[] {
  const { lead = [], closes } = options;
  if (!isLong(text)) return [row(label, [...lead, ...(text ? [text] : [])], { closes })];

  const cut = startOfEnding(text);
  const body = text.slice(0, cut).replace(/\s$/, '');
  return [
    { ...row(label, [...lead, body], { closes: false }), canBreak: true },
    row('', text.slice(cut), { opens: false, closes }),
  ];
}

/** Facts with no value are left out. */
export function facts(values: Record<string, string | null | undefined>): Block[] {
  return Object.entries(values).flatMap(([label, value]) =>
    value?.trim() ? fact(label, value.trim()) : [],
  );
}

export function isLong(text: string): boolean {
  return text.length > LONG_TEXT.characters || text.split('\n').length > LONG_TEXT.lines;
}

/** Splits after a nearby line break, or else after a sentence, or else after a word. */
function startOfEnding(text: string): number {
  const ending = text.slice(-ENDING.characters).split('\n').slice(-ENDING.lines).join('\n');
  const gap = /\n/.exec(ending) ?? /(?<=[.!?]) /.exec(ending) ?? / /.exec(ending);
  return text.length - ending.length + (gap ? gap.index + 1 : 0);
}

export function title(text: string, startsPage = false): Block {
  return {
    canBreak: true,
    startsPage,
    content: { text, style: 'title' },
  };
}

export function remark(text: string, style: 'muted' | 'caption' | 'alarm' = 'muted'): Block {
  return { content: { text, style, margin: [0, 5, 0, 0] } };
}

/** A heading stays on the same page as its first block, and is left out if there are no blocks. */
export function section(heading: string, [first, ...rest]: Block[], style = 'heading'): Block[] {
  if (first === undefined) return [];
  const headlineLevel = first.canBreak ? 1 : undefined;
  return [
    { content: { text: heading, style, headlineLevel }, canBreak: first.canBreak },
    { ...first, keeps: Math.max(1, first.keeps ?? 0) },
    ...rest,
  ];
}

export function subsection(heading: string, blocks: Block[]): Block[] {
  return section(heading.toUpperCase(), blocks, 'subheading');
}

export interface Column {
  title: string;
  /** The one column without a width takes the rest. */
  width?: number;
  alignment?: Style['alignment'];
}

/** Its titles are repeated on each page. */
export function table(columns: Column[], rows: Content[][]): Block {
  const taken = columns.reduce((sum, { width = 0 }) => sum + width + CELL_GAP, -CELL_GAP);
  const titles = columns.map((column) => ({ text: column.title, bold: true }));
  return {
    // Short tables are kept whole, because moving a heading to the next page repeats the layout of the whole PDF.
    canBreak: rows.length > SHORT_TABLE_ROWS || rows.some((cells) => isLong(wordsOf(cells))),
    content: {
      layout: ruled(),
      table: {
        headerRows: 1,
        keepWithHeaderRows: 1,
        dontBreakRows: true,
        widths: columns.map(({ width }) => width ?? TEXT_WIDTH - taken),
        body: [titles, ...rows].map((cells) =>
          cells.map((cell, index) => ({ stack: [cell], alignment: columns[index]?.alignment })),
        ),
      },
    },
  };
}

function wordsOf(content: unknown): string {
  if (typeof content === 'string') return content;
  if (Array.isArray(content)) return content.map(wordsOf).join(' ');
  return content instanceof Object && 'text' in content ? wordsOf(content.text) : '';
}

export function onNewPage(blocks: Block[]): Block[] {
  return blocks.map((block, index) => (index === 0 ? { ...block, startsPage: true } : block));
}

/** Splits a PDF's content into parts, wherever a block starts a new page. */
export function partsOf(blocks: Block[]): Content[][] {
  const starts = blocks.flatMap(({ startsPage }, index) =>
    index === 0 || startsPage ? index : [],
  );
  return starts.map((start, index) => flow(blocks.slice(start, starts[index + 1])));
}

/** Joins blocks that must stay together into pieces that are never split across pages. */
function flow(blocks: Block[]): Content[] {
  const isTiedToPrevious = (index: number): boolean =>
    !blocks[index]?.canBreak &&
    !blocks[index - 1]?.canBreak &&
    blocks.slice(index).some(({ keeps = 0 }, distance) => keeps > distance);

  const pieces: { stack: Content[]; unbreakable: boolean }[] = [];
  for (const [index, { content, canBreak }] of blocks.entries()) {
    const previous = pieces.at(-1);
    if (previous && isTiedToPrevious(index)) previous.stack.push(content);
    else pieces.push({ stack: [content], unbreakable: !canBreak });
  }
  return pieces;
}
