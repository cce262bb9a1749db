// Finds the header among a sheet's first rows, and whether it heads tickets, jobs, cranes or prices.
import { IMPORT_KINDS, type ImportKind } from './calls.ts';
import { keyOf } from './cells.ts';
import { matchColumns, type Column, type Heading, type Matching } from './columns.ts';
import { columnLetters, MAX_COLUMNS, tooManyColumns, type Sheet, type SheetRow } from './sheet.ts';
import {
  CRANE_DETAILS,
  FIELD_LABELS,
  meaningOf,
  REQUIRED,
  takesSeveralColumns,
} from './spellings.ts';

/** How far down a header may be, under titles. */
export const HEADER_SEARCH_ROWS = 100;

export interface Header {
  kind: ImportKind;
  row: SheetRow;
  /** Every column that has a header or a value. */
  columns: Column[];
  /** Why no row under it can be read, until columns are matched by hand. */
  problem: string | null;
  /** Higher for a row that is more surely a header. */
  score: number;
}

interface Candidate extends Pick<Header, 'kind' | 'row' | 'score'> {
  isWhole: boolean;
  /** Tickets also name a crane and a customer, so a crane list needs more columns than those, and a price list needs prices. */
  isUnlikely: boolean;
}

/** Undefined for an empty sheet. */
export function findHeader(
  sheet: Sheet,
  kind: ImportKind | null,
  matching: Matching,
): Header | undefined {
  const kinds = kind === null ? IMPORT_KINDS : [kind];
  const rows = sheet.rows.slice(0, HEADER_SEARCH_ROWS);
  const [wordiest] = rows.toSorted((left, right) => countWords(right) - countWords(left));
  const [best] = rows
    .flatMap((row) => kinds.map((each) => candidateOf(row, each, matching)))
    .filter((candidate) => kind !== null || !candidate.isUnlikely)
    // Also try the first row that looks like a header, since the company may use only names that we do not know.
    .filter(({ row, isWhole }) => isWhole || row === wordiest)
    .sort((left, right) => right.score - left.score);
  if (best === undefined) return undefined;

  const columns = matchColumns(headingsOf(sheet, best.row), best.kind, matching);
  return { ...best, columns, problem: problemOf(best, columns) };
}

/** The cells that could be headers. */
export function countWords({ cells }: SheetRow): number {
  return cells.filter((cell) => /^\P{Number}{1,60}$/u.test(cell)).length;
}

/** False if the column was matched only by a vague header such as "No.", which any list may have. */
export function isSurelyNumber({ header, source }: Column, kind: ImportKind): boolean {
  return source !== 'header' || meaningOf(header, kind)?.rival === undefined;
}

function candidateOf(row: SheetRow, kind: ImportKind, matching: Matching): Candidate {
  const headings = row.cells
    .map((header, index) => ({
      index,
      header: header.slice(0, 100),
      isNamed: true,
      isHidden: false,
    }))
    .filter(({ header }) => header !== '');
  if (headings.length > MAX_COLUMNS) throw tooManyColumns();

  const fields = new Set(
    matchColumns(headings, kind, matching).flatMap(({ field }) => field ?? []),
  );
  const isWhole = REQUIRED[kind].every((field) => fields.has(field));

  // A ticket list with no title column must not be mistaken for a list of jobs.
  const namesTickets = matchColumns(headings, 'tickets', matching).some(
    (column) => column.field === 'ticket_number' && isSurelyNumber(column, 'tickets'),
  );
  const isOfThisKind = namesTickets === (kind === 'tickets') && fields.has(REQUIRED[kind][0]);
  const score = fields.size + (isWhole ? 100 : 0) + (isOfThisKind && fields.size > 1 ? 200 : 0);
  const isOfCranes =
    CRANE_DETAILS.filter((field) => fields.has(field)).length > 1 ||
    (isWhole && fields.size === headings.length);
  const isOfPrices =
    fields.has('price') || headings.some(({ header }) => /^(part|sku)\b/i.test(header));
  const isUnlikely = (kind === 'cranes' && !isOfCranes) || (kind === 'prices' && !isOfPrices);
  return { kind, row, isWhole, score, isUnlikely };
}

function headingsOf(sheet: Sheet, header: SheetRow): Heading[] {
  const used = new Set<number>();
  for (const { number, cells } of sheet.rows) {
    if (number < header.number) continue;
    cells.forEach((cell, index) => cell !== '' && used.add(index));
  }
  if (used.size > MAX_COLUMNS) throw tooManyColumns();

  // In a CSV file, a cell past the header is a row's error and not a column.
  const lastIndex = sheet.isWorkbook ? Infinity : header.cells.findLastIndex((cell) => cell !== '');

  return [...used]
    .filter((index) => index <= lastIndex)
    .sort((left, right) => left - right)
    .map((index) => ({
      index,
      header: header.cells[index]?.slice(0, 100).toWellFormed() || `Column ${columnLetters(index)}`,
      isNamed: Boolean(header.cells[index]),
      isHidden: sheet.hiddenColumns.some(({ first, last }) => first <= index && index <= last),
    }));
}

function problemOf({ kind, row }: Candidate, columns: Column[]): string | null {
  const missing = REQUIRED[kind].filter(
    (field) => !columns.some((column) => column.field === field),
  );
  if (missing.length > 0) {
    const labels = missing.map((field) => FIELD_LABELS[field]).join(' or ');
    return `The header in row ${row.number} has no ${labels} column, which ${kind} need.`;
  }

  const undecided = columns.filter(({ source, isHidden }) => source === 'header' && !isHidden);
  const namesakes = Map.groupBy(undecided, ({ header }) => keyOf(header));
  for (const [first, second] of namesakes.values()) {
    if (second && first?.field && !takesSeveralColumns(first.field))
      return `Two columns are named "${first.header}". Leave one out.`;
  }
  return null;
}
