// Checks and reads one row of a sheet. A problem throws an error that the user can read.
import type { z } from 'zod';
import type { Field } from '../../platform/schema/fields.ts';
import { jobsTable, type JobEntry } from '../../work/jobs/tables.ts';
import { ticketsTable, type TicketFields } from '../../work/tickets/tables.ts';
import { choice } from '../quickbase/typed-values.ts';
import type { DateOrder, Place } from './calls.ts';
import { isSpreadsheetError, keyOf, looksFormatted, UNCALCULATED } from './cells.ts';
import { readingsOf } from './dates.ts';
import type { Table } from './selection.ts';
import { FIELD_LABELS, fieldsOf, type EntryField } from './spellings.ts';

export interface Row {
  place: Place;
  table: Table;
  cells: string[];
  cell: (field: EntryField) => string;
  /** Undefined unless a workbook holds the cell as a number. */
  number: (field: EntryField) => number | undefined;
  /** The cells that are not blank, for a field that has several columns. */
  values: (field: EntryField) => string[];
}

export function checkWidth({ cells, table }: Row): void {
  const width = table.header.row.cells.findLastIndex((title) => title !== '') + 1;
  if (cells.slice(width).some((text) => text !== ''))
    throw new Error('It has more cells than the header. A separator in a text needs quotes.');
}

export function checkCells({ cells, table }: Row): void {
  for (const { field, index } of table.header.columns) {
    const cell = cells[index] ?? '';
    if (field === null || !isSpreadsheetError(cell)) continue;
    throw new Error(
      cell === UNCALCULATED
        ? `${FIELD_LABELS[field]} is a formula with no result. Open the file in Excel and save it.`
        : `${FIELD_LABELS[field]} holds the spreadsheet error ${cell}.`,
    );
  }
}

export function checkNumber(
  { cell }: Row,
  field: EntryField,
  known: Pick<Set<string>, 'has'>,
): void {
  const number = cell(field);
  if (!looksFormatted(number) || known.has(keyOf(number))) return;
  throw new Error(
    `${FIELD_LABELS[field]} "${number}" looks as if it was saved as a formatted figure. Save the file as XLSX instead.`,
  );
}

export function checkYear({ cell }: Row): void {
  if (cell('due_date') === '') return;
  throw new Error(
    `Due Date "${cell('due_date')}" may begin or end with its year. Write the year in four digits.`,
  );
}

function readDate(typed: string, order: DateOrder): string | null {
  if (typed === '') return null;
  const readings = readingsOf(typed);
  if (readings[order] !== null) return readings[order];
  throw new Error(
    readings.month_first === readings.day_first
      ? `Due Date "${typed}" is not a date. Write it as 2027-03-04 or March 4, 2027.`
      : `Due Date "${typed}" does not have the ${order.replace('_', ' ')}, as the others are read.`,
  );
}

export function readTicket(row: Row, order: DateOrder, assigned_to: string | null): TicketFields {
  const due_date = readDate(row.cell('due_date'), order);
  return readEntry(row, ticketsTable, { due_date, assigned_to });
}

export function readJob(row: Row): JobEntry {
  return readEntry(row, jobsTable, {});
}

function readEntry<Entry>(
  { cell }: Row,
  table: { fields: Record<string, Field>; entry: z.ZodType<Entry> },
  others: Partial<Entry>,
): Entry {
  const values: Record<string, unknown> = { ...others };
  for (const [name, field] of Object.entries(table.fields)) {
    const typed = cell(name as EntryField);
    if ('typed' in field) values[name] = typed;
    if (field.spellings) values[name] = choice(typed, field.label, field.spellings) ?? undefined;
  }
  return parsed(table.entry, values);
}

export function parsed<Value>(schema: z.ZodType<Value>, values: object): Value {
  const { data, error } = schema.safeParse(values);
  if (error) throw new Error(error.issues.map(({ message }) => message).join(' '));
  return data;
}

/** Equal for two rows with the same content. */
export function contentOf({ table, cell, values }: Row): string {
  const fields = fieldsOf(table.header.kind);
  return keyOf(
    fields.map((field) => (field === 'assigned_to' ? values(field) : cell(field))).join('|'),
  );
}
