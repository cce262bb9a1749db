// Colored labels and panels. Each says its meaning in words too, for a black-and-white copy.
import type { Content, CustomTableLayout } from 'pdfmake/interfaces';
import { ALARM, MUTED } from './page-design.ts';

export const TONES = {
  danger: { ink: ALARM, fill: '#fdecec' },
  warning: { ink: '#8a4b00', fill: '#fff3dc' },
  good: { ink: '#14663a', fill: '#e7f5ec' },
  info: { ink: '#0f548c', fill: '#e8f1fa' },
  plain: { ink: MUTED, fill: '#f1f4f7' },
};
export type Tone = keyof typeof TONES;

/** A table layout with no borders. */
export function padded(across: number, down: number): CustomTableLayout {
  return {
    hLineWidth: () => 0,
    vLineWidth: () => 0,
    paddingLeft: () => across,
    paddingRight: () => across,
    paddingTop: () => down,
    paddingBottom: () => down - 1.5,
  };
}

/** A danger is white on red, and any other is tinted. */
export function badge(words: string, tone: Tone, width: number): Content {
  const { ink, fill } = TONES[tone];
  const colors =
    tone === 'danger' ? { color: 'white', fillColor: ink } : { color: ink, fillColor: fill };
  return {
    layout: padded(0, 3),
    table: {
      widths: [width],
      body: [[{ text: words, bold: true, fontSize: 8, alignment: 'center', ...colors }]],
    },
  };
}

/** The small capitals over a value. */
export function overline(words: string): Content {
  return { text: words.toUpperCase(), style: 'overline' };
}
