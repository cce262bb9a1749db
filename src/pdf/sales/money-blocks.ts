import { table, type Block } from '../platform/blocks.ts';
import { TEXT_WIDTH } from '../platform/page-design.ts';

const FIGURE_WIDTH = 84;

/** Each row is a description, quantity, price and amount. */
export function chargesTable(title: string, rows: string[][]): Block {
  const figures = ['Quantity', 'Price', 'Amount'].map((name) => ({
    title: name,
    width: FIGURE_WIDTH,
    alignment: 'right' as const,
  }));
  return table([{ title }, ...figures], rows);
}

/** The figures under the amounts column. The last is the total. */
export function totalsBlock(figures: { label: string; value: string }[], fontSize?: number): Block {
  const rows = figures.map(({ label, value }, index) => ({
    alignment: 'right' as const,
    ...(index === figures.length - 1 && { bold: true, fontSize }),
    margin: [0, 4, 0, 0] as [number, number, number, number],
    columns: [
      { text: label, width: TEXT_WIDTH - FIGURE_WIDTH * 1.3 },
      { text: value, width: FIGURE_WIDTH * 1.3 },
    ],
  }));
  return { content: rows, keeps: 1 };
}
