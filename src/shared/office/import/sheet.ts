// A sheet of a workbook, or a CSV file, as the person who made it sees it.
import { AppError, InvalidError } from '../../platform/errors.ts';
import { MAX_IMPORT_ROWS } from '../../platform/limits.ts';
import { formatCount } from '../../platform/values.ts';
import type { Place } from './calls.ts';

export interface SheetRow {
  /** The row number that the spreadsheet shows. */
  number: number;
  /** The text that each cell shows. */
  cells: string[];
  /** By column, the day in a cell that holds a true date, however it is shown. */
  dates?: Record<number, string>;
  /** By column, a figure without the separators, currency or exponent that it is shown with. */
  figures?: Record<number, string>;
  /** By column, the value of a cell that holds a number, however it is shown. */
  numbers?: Record<number, number>;
  /** Hidden by hand, by a filter or in a collapsed group. */
  isHidden?: boolean;
  /** Has a formula that adds up or counts other cells. */
  hasSum?: boolean;
  /** Is one cell, merged across several columns. */
  isBanner?: boolean;
}

export interface Sheet {
  /** Null unless the file has several. */
  name: string | null;
  /** A workbook holds each cell's own value, where a CSV file holds only what was shown. */
  isWorkbook: boolean;
  isHidden: boolean;
  hiddenColumns: { first: number; last: number }[];
  /** Without the empty ones. */
  rows: SheetRow[];
}

/** Reading stops at this many rows. The exact limit is checked after titles and totals are removed. */
export const MAX_ROWS_READ = 2 * MAX_IMPORT_ROWS;

export function tooManyRows(): AppError {
  const limit = formatCount(MAX_IMPORT_ROWS);
  return new InvalidError(`A file to import can have at most ${limit} rows. Split it.`);
}

export function describePlace({ sheet, row }: Place): string {
  return sheet === null ? `row ${row}` : `row ${row} of "${sheet}"`;
}

/** A for 0, AA for 26. */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}

/** The most filled columns that a sheet may have. */
export const MAX_COLUMNS = 1000;

export function tooManyColumns(): AppError {
  const limit = formatCount(MAX_COLUMNS);
  return new InvalidError(
    `A sheet to import can have at most ${limit} columns. Delete those that are not needed.`,
  );
}
