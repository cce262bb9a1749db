// DejaVu has symbols that the trade uses and most fonts lack: arrows, check marks, primes and eighths.
import { fromBase64 } from '@exodus/bytes/base64.js';
import boldUrl from 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf?inline';
import normalUrl from 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf?inline';
import { create, type Font } from 'fontkit';

export const FONT = 'DejaVu';

const bytesOf = (dataUrl: string): Uint8Array =>
  fromBase64(dataUrl.slice(dataUrl.indexOf(',') + 1));
export const FONTS = { [FONT]: { normal: bytesOf(normalUrl), bold: bytesOf(boldUrl) } };
const FACES = Object.values(FONTS[FONT]).map((file) => create(file) as Font);

/** As a multiple of the font size, ignoring kerning. */
export function widthOfText(text: string, bold: boolean): number {
  const face = FACES[Number(bold)];
  if (face === undefined) return 0;
  const widths = [...text].map(
    (character) => face.glyphForCodePoint(codeOf(character)).advanceWidth,
  );
  return widths.reduce((sum, width) => sum + width, 0) / face.unitsPerEm;
}

/** A touch keyboard offers these as emoji, and the font has them as plain signs. */
const PLAIN_SIGNS: Record<string, string> = {
  '✅': '✓',
  '❌': '✗',
  '❎': '✗',
  '❗': '!',
  '❓': '?',
};

/**
 * The same data, with all of its text in characters that the font has. One that it lacks is
 * written as its code, [U+1F44D], and is listed in `lacking`.
 */
export function withPrintableText<Data>(data: Data): { data: Data; lacking: string[] } {
  const lacking = new Set<string>();

  function spell(character: string): string {
    const spellings = [character, PLAIN_SIGNS[character] ?? character.normalize('NFKC')];
    const printable = spellings.find(isInFont);
    if (printable !== undefined) return printable;
    lacking.add(character);
    return `[U+${codeOf(character).toString(16).toUpperCase().padStart(4, '0')}]`;
  }

  const json = JSON.stringify(data, (_key, value: unknown) =>
    typeof value === 'string' ? tidied(value).replace(/[^\n\t -~]/gu, spell) : value,
  );
  return { data: JSON.parse(json) as Data, lacking: [...lacking] };
}

/** Normalizes line endings, and removes invisible characters. */
function tidied(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\r\n|[\r\v\f\u2028\u2029]/g, '\n')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}

function isInFont(text: string): boolean {
  return [...text].every((character) =>
    FACES.every((face) => face.hasGlyphForCodePoint(codeOf(character))),
  );
}

function codeOf(character: string): number {
  return character.codePointAt(0) ?? 0;
}
