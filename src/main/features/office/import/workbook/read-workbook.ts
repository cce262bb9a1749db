// Lays a workbook's cells out as Excel does: formatted, merged and hidden.
import { tooManyColumns, type Sheet, type SheetRow } from '#shared/office/import/sheet.ts';
import { AppError, InvalidError, messageOf } from '#shared/platform/errors.ts';
import { parseSheets, type ParsedCell, type ParsedSheet } from './parse.ts';
import { shownCell, type ShownCell } from './shown-cell.ts';

/** Includes the empty cells to the left of each row's last value. */
const MAX_CELLS = 20_000_000;
const EXCEL_COLUMNS = 16_384;
const SUM = /^(SUM|SUBTOTAL|COUNTA?|AGGREGATE)\(/i;

export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  let parsed: ParsedSheet[];
  try {
    parsed = await parseSheets(bytes);
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw new InvalidError(`That is not a whole XLSX file. ${messageOf(error).slice(0, 200)}`);
  }

  const sheets = parsed.map(sheetOf).filter(({ rows }) => rows.length > 0);
  return sheets.length > 1 ? sheets : sheets.map((sheet) => ({ ...sheet, name: null }));
}

function sheetOf(parsed: ParsedSheet): Sheet {
  const rows = new Map<number, SheetRow>();
  let number = 0;
  let cellCount = 0;
  for (const { number: given, hidden, height, cells } of parsed.rows ?? []) {
    number = given ?? number + 1;
    const row = rowOf(number, cells);
    if (row.cells.length > 0)
      rows.set(number, { ...row, isHidden: hidden === true || height === 0 });
    cellCount += row.cells.length;
    if (cellCount > MAX_CELLS) throw tooManyColumns();
  }
  for (const range of parsed.mergeCells ?? []) merge(rows, range, number);

  return {
    name: parsed.name,
    isWorkbook: true,
    isHidden: parsed.state === 'hidden' || parsed.state === 'veryHidden',
    hiddenColumns: (parsed.cols ?? [])
      .filter(({ hidden, width }) => hidden === true || width === 0)
      .map(({ min, max }) => ({ first: min - 1, last: max - 1 })),
    rows: [...rows.values()],
  };
}

function rowOf(number: number, cells: ParsedCell[]): SheetRow {
  const row: SheetRow = { number, cells: [] };
  let column = -1;
  for (const cell of cells) {
    column = cell.address === undefined ? column + 1 : positionOf(cell.address).column;
    const shown = shownCell(cell);
    if (shown.text !== '') put(row, column, shown);
    if (SUM.test(cell.formula ?? '')) row.hasSum = true;
  }
  return row;
}

function put(row: SheetRow, column: number, { text, date, figure, number }: ShownCell): void {
  if (column >= EXCEL_COLUMNS) throw tooManyColumns();
  while (row.cells.length < column) row.cells.push('');
  row.cells[column] = text;
  if (date !== undefined) (row.dates ??= {})[column] = date;
  if (figure !== undefined) (row.figures ??= {})[column] = figure;
  if (number !== undefined) (row.numbers ??= {})[column] = number;
}

/**
 * A merged cell's value is copied to every row that it spans, in its first column only. A row with no values of
 * its own is treated as part of the row above.
 */
function merge(rows: Map<number, SheetRow>, range: string, lastRow: number): void {
  const [start, end = start] = range.split(':').map(positionOf);
  const top = rows.get(start?.row ?? 0);
  if (start === undefined || end === undefined || top === undefined) return;

  const { column } = start;
  const text = top.cells[column];
  if (!text) return;
  if (end.column > column && top.cells.filter((cell) => cell !== '').length === 1)
    top.isBanner = true;

  const shown = {
    text,
    date: top.dates?.[column],
    figure: top.figures?.[column],
    number: top.numbers?.[column],
  };
  for (let number = start.row + 1; number <= Math.min(end.row, lastRow); number += 1) {
    const row = rows.get(number);
    if (row !== undefined) put(row, column, shown);
  }
}

/** B7 is column 1 of row 7. */
function positionOf(address: string): { column: number; row: number } {
  const [, letters = '', digits] = /^\$?([A-Z]+)\$?(\d*)/.exec(address) ?? [];
  const count = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { column: count - 1, row: Number(digits) };
}
