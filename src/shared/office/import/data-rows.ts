// Sorts a sheet's rows into records, and the titles, totals and hidden rows around them.
import type { Remark } from './calls.ts';
import { isSpreadsheetError, keyOf, readNumber } from './cells.ts';
import type { Column } from './columns.ts';
import type { Row } from './row.ts';
import type { Table } from './selection.ts';
import type { SheetRow } from './sheet.ts';
import { REQUIRED, type EntryField } from './spellings.ts';
import { isTotalRow } from './totals.ts';

export interface Body {
  rows: Row[];
  leftOut: Remark[];
  hiddenRows: number;
}

/** By field, the numbers that the company has, keyed by `keyOf`. */
export type KnownNumbers = Partial<Record<EntryField, { has: (key: string) => boolean }>>;

export function bodyOf(table: Table, known: KnownNumbers, includesHidden: boolean): Body {
  const { sheet, header } = table;
  const body: Body = { rows: [], leftOut: [], hiddenRows: 0 };
  const columnsOf = Map.groupBy(header.columns, ({ field }) => field);
  const [numberAt = -1, titleAt = -1] = REQUIRED[header.kind].map(
    (field) => columnsOf.get(field)?.[0]?.index,
  );

  function whyNoRecord(row: SheetRow): string | null {
    if (row.number < header.row.number) return 'Above the header';
    const isRepeated = (index: number): boolean =>
      Boolean(row.cells[index]) && row.cells[index] === header.row.cells[index];
    if (isRepeated(numberAt) && isRepeated(titleAt)) return 'The header again';
    if (isTotalRow(row, { numberAt, titleAt, rowCount: sheet.rows.length })) return 'A total';
    return row.isBanner ? 'A heading' : null;
  }

  for (const row of sheet.rows) {
    if (row === header.row) continue;
    const place = { sheet: sheet.name, row: row.number };
    let why = whyNoRecord(row);
    if (why === null && row.isHidden) {
      body.hiddenRows += 1;
      if (!includesHidden) why = 'Hidden';
    }

    if (why !== null) {
      const shown = row.cells.filter((cell) => cell !== '').join(', ');
      body.leftOut.push({ ...place, message: `${why}: ${shown.slice(0, 80).toWellFormed()}` });
      continue;
    }
    body.rows.push({
      place,
      table,
      cells: row.cells,
      cell: (field) => valueOf(row, field, columnsOf.get(field) ?? [], known),
      number: (field) => row.numbers?.[columnsOf.get(field)?.[0]?.index ?? -1],
      values: (field) =>
        (columnsOf.get(field) ?? []).flatMap(({ index }) => figureAt(row, index) || []),
    });
  }
  return body;
}

function figureAt(row: SheetRow, index: number): string {
  return row.figures?.[index] ?? row.cells[index] ?? '';
}

function valueOf(row: SheetRow, field: EntryField, columns: Column[], known: KnownNumbers): string {
  if (field === 'description' && columns.length > 1) {
    const filled = columns.filter(({ index }) => row.cells[index]);
    return filled.map(({ index, header }) => `${header}: ${row.cells[index]}`).join('\n');
  }

  const index = columns[0]?.index ?? -1;
  if (field === 'unit_number') return readNumber(figureAt(row, index));
  if (field === 'serial_number' || field === 'part_number') return figureAt(row, index);
  if (field === 'due_date' || field === 'price_from')
    return row.dates?.[index] ?? figureAt(row, index);

  const shown = row.cells[index] ?? '';
  // A number that the company has in just that spelling is taken as it is.
  const isNewNumber = known[field]?.has(keyOf(shown)) === false && !isSpreadsheetError(shown);
  return isNewNumber ? readNumber(figureAt(row, index)) : shown;
}
