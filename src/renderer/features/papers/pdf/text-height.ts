// Estimates for fitting a page, since the typesetter tells a height only after it has laid one out.
import { BODY_SIZE } from './page-design.ts';

/** In font sizes. A letter is taken a little wider than the average, to allow for words that wrap early. */
const LETTER_WIDTH = 0.53;
const LINE_HEIGHT = 1.34;

function lettersPerLine(width: number, fontSize: number): number {
  return Math.floor(width / (fontSize * LETTER_WIDTH));
}

export function heightOf(text: string, width: number, fontSize = BODY_SIZE): number {
  if (text === '') return 0;
  const perLine = lettersPerLine(width, fontSize);
  const lines = text
    .split('\n')
    .reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / perLine)), 0);
  return lines * fontSize * LINE_HEIGHT;
}

/** The words that fit in that height, and the rest. */
export function splitToFit(text: string, width: number, height: number): [string, string] {
  if (heightOf(text, width) <= height) return [text, ''];
  let cut = 0;
  for (const { index } of text.matchAll(/\s/g)) {
    if (heightOf(text.slice(0, index), width) > height) break;
    cut = index;
  }
  return [text.slice(0, cut).trimEnd(), text.slice(cut).trimStart()];
}
