// Tells a row that adds up the others from a ticket that only has "total" in its title.
import type { SheetRow } from './sheet.ts';

const ONLY_TOTAL = /^((grand |sub[ -]?)?totals?|sum|count) ?:?$/i;
/** Such as "Total: 12", "Total tickets", "March Total" or "12 records". */
const SAYS_TOTAL =
  /^((grand |sub[ -]?)?totals?|count)([ :(]|$)| ((sub-?)?totals?|count):?$|^\(?\d+ (tickets?|jobs?|rows?|records?)\)?$/i;
const FIGURE = /^[\d\s.,:%$€£()-]+$/;

interface Shape {
  numberAt: number;
  titleAt: number;
  rowCount: number;
}

export function isTotalRow(row: SheetRow, { numberAt, titleAt, rowCount }: Shape): boolean {
  const number = row.cells[numberAt] ?? '';
  if (SAYS_TOTAL.test(number) || ONLY_TOTAL.test(number)) return true;

  const [label, ...otherWords] = row.cells.filter((cell) => cell !== '' && !FIGURE.test(cell));
  if (label === undefined) return row.hasSum === true;
  if (otherWords.length > 0) return false;
  if (number === '' || row.hasSum) return SAYS_TOTAL.test(label) || ONLY_TOTAL.test(label);

  // A row count is often placed in the column of ticket numbers.
  const mayBeCount = Number(number) < rowCount;
  const isTitled = row.cells[titleAt] === label;
  return mayBeCount && (ONLY_TOTAL.test(label) || (!isTitled && SAYS_TOTAL.test(label)));
}
