// Estimates the height of text before layout, because pdfmake reports heights only afterward.
import { widthOfText } from './font.ts';
import { BODY_SIZE } from './page-design.ts';

/** As a multiple of the font size. */
const LINE_HEIGHT = 1.34;

interface Type {
  fontSize?: number;
  bold?: boolean;
}

/** Where in the text each line begins. A word that is wider than a line begins several. */
function lineStarts(
  text: string,
  width: number,
  { fontSize = BODY_SIZE, bold = false }: Type,
): number[] {
  const starts: number[] = [];
  let used = Infinity;
  for (const { 0: word, index } of text.matchAll(/[^ \n]+ *| +|\n/g)) {
    if (used + widthOfText(word.trimEnd(), bold) * fontSize > width) {
      starts.push(index);
      used = 0;
    }
    used += widthOfText(word, bold) * fontSize;
    for (; used > width + fontSize; used -= width) starts.push(index);
    if (word === '\n') used = Infinity;
  }
  return starts;
}

export function heightOf(text: string, width: number, type: Type = {}): number {
  return lineStarts(text, width, type).length * (type.fontSize ?? BODY_SIZE) * LINE_HEIGHT;
}

/** The lines that fit in that height, and the rest. */
export function splitToFit(text: string, width: number, height: number): [string, string] {
  const lines = Math.floor(height / (BODY_SIZE * LINE_HEIGHT));
  const cut = lineStarts(text, width, {})[lines] ?? text.length;
  return [text.slice(0, cut).trimEnd(), text.slice(cut).trimStart()];
}
