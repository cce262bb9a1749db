// What Excel shows in a cell, by its number format.
import { dateToSerial, format, getFormatInfo } from 'numfmt';
import { cleanCell, UNCALCULATED } from '#shared/office/import/cells.ts';
import type { ParsedCell } from './parse.ts';

export interface ShownCell {
  text: string;
  date?: string;
  figure?: string;
  number?: number;
}

/** exceljs's names for the two built-in formats that depend on the computer's region. */
const REGIONAL = new Map([
  ['mm-dd-yy', 'm/d/yyyy'],
  ['m/d/yy "h":mm', 'm/d/yyyy h:mm'],
]);
/** Formats for amounts. A number that was given one by accident is still the same number. */
const AMOUNTS = ['grouped', 'currency', 'scientific'];
const LENIENT = { throws: false, nbsp: false };

export function shownCell(cell: ParsedCell): ShownCell {
  const value = cell.value ?? cell.result;
  const pattern = cell.style?.numFmt ?? 'General';

  if (value === undefined)
    return { text: (cell.formula ?? cell.sharedFormula) ? UNCALCULATED : '' };
  if (typeof value === 'number') return { ...shownFigure(value, pattern), number: value };
  if (typeof value === 'boolean') return { text: value ? 'TRUE' : 'FALSE' };
  if (typeof value === 'string') return shownText(value);
  if (value instanceof Date) return shownDate(value, pattern);
  if ('error' in value) return { text: value.error };
  return shownText(value.richText.map(({ text }) => text).join(''));
}

function shownText(text: string): ShownCell {
  return { text: cleanCell(text.replace(/_x000D_\n?|\r\n?/g, '\n')) };
}

/** exceljs gives the cell's date and time of day as if they were in UTC. */
function shownDate(date: Date, pattern: string): ShownCell {
  const serial = dateToSerial([
    date.getUTCFullYear(),
    date.getUTCMonth() + 1,
    date.getUTCDate(),
    date.getUTCHours(),
    date.getUTCMinutes(),
    date.getUTCSeconds(),
  ]);
  const text = cleanCell(format(REGIONAL.get(pattern) ?? pattern, serial, LENIENT));
  return { text, date: date.toISOString().slice(0, 10) };
}

function shownFigure(value: number, pattern: string): ShownCell {
  // Excel keeps 15 digits, and shows them all in the formula bar when the cell has no room.
  const figure = String(Number(value.toPrecision(15)));
  const { type, grouped } = getFormatInfo(pattern);
  if (['general', 'text', 'error'].includes(type)) return { text: figure };

  const text = cleanCell(format(pattern, value, LENIENT));
  return grouped || AMOUNTS.includes(type) ? { text, figure } : { text };
}
