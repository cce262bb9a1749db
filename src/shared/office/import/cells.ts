// Reads single cells. A cell that cannot be read throws an error that names its value.

/** For comparing numbers and names, whatever their case and spacing. */
export function keyOf(text: string): string {
  return text.normalize().replace(/\s+/g, ' ').trim().toUpperCase();
}

/** A no-break space between thousands comes from a program's number format, not from typing. */
const SPACED_FIGURE = /^[1-9]\d{0,2}([\u00A0\u202F]\d{3})+([.,]\d+)?$/;

export function cleanCell(cell: string): string {
  return (
    cell
      .normalize()
      .replace(/[\u200B\uFEFF]/g, '')
      .trim()
      .replace(SPACED_FIGURE, (figure) => figure.replace(/\s/g, ''))
      .replace(/[\u00A0\u202F]/g, ' ')
      // Excel's way to keep leading zeros in a CSV file.
      .replace(/^="(.*)"$/, '$1')
  );
}

/** Stands for a formula that was saved without its result, as a script may save one. */
export const UNCALCULATED = '#UNCALCULATED!';

/** What a spreadsheet saves for a formula that failed, or for a figure too wide for its column. */
export function isSpreadsheetError(cell: string): boolean {
  return /^#(N\/A|NAME\?|(DIV\/0|NULL|NUM|REF|VALUE|SPILL|CALC|UNCALCULATED)!|##+)$/.test(cell);
}

/** A ticket or job number is text, but a spreadsheet may have formatted it as a number. */
export function readNumber(cell: string): string {
  return cell
    .normalize('NFKC')
    .replace(/^#\s*/, '')
    .replace(/^([1-9])[.,](\d+)E\+(\d+)$/i, withoutExponent)
    .replace(/^(\d+)[.,]00?$/, '$1')
    .replace(/^(\d+),(\d{1,2})$/, '$1.$2');
}

/** 4.101E+03 still has every digit of 4101. 4.10E+03 has lost one, and is left to be refused. */
function withoutExponent(typed: string, first: string, rest: string, exponent: string): string {
  const count = Number(exponent);
  const isWhole = rest.length >= count && Number(rest.slice(count)) === 0;
  return isWhole ? first + rest.slice(0, count) : typed;
}

/** A CSV file holds what the screen showed: 4,101 for 4101, and 1.2E+11 with its digits gone. */
export function looksFormatted(number: string): boolean {
  const isScientific = /^\d([.,]\d+)?E\+\d+$/i.test(number);
  return isScientific || /^[1-9]\d{0,2}([,.\s]\d{3})+([.,]00?)?$/.test(number);
}
