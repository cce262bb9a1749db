// Works out what a sheet would add, row by row, without writing anything.
import {
  FIELD_LABELS,
  type EntryField,
  type JobEntry,
  type TicketEntry,
} from '../dispatch/entries.ts';
import { AppError, messageOf } from '../errors.ts';
import { MAX_IMPORT_ROWS } from '../limits.ts';
import { formatCount } from '../values.ts';
import type { DateOrder, ImportPreview } from './calls.ts';
import { isSpreadsheetError, assigneeFinder, keyOf, readNumber, type Assignee } from './cells.ts';
import { isAmbiguous, mayBeYearFirst, provenOrder, readingsOf } from './dates.ts';
import { cellOf, type Header } from './header.ts';
import {
  checkWidth,
  checkCells,
  checkNumber,
  checkYear,
  readJob,
  readTicket,
  type Row,
} from './row.ts';

/** What the company has already. Numbers are keyed by `keyOf`. */
export interface Existing {
  ticketNumbers: ReadonlySet<string>;
  jobNumbers: ReadonlySet<string>;
  people: readonly Assignee[];
  thisYear: number;
}

export interface Plan extends Pick<ImportPreview, 'ambiguous_date' | 'already_here' | 'errors'> {
  jobs: { row: number; entry: JobEntry }[];
  /** A ticket's job is named by its number, because it may be one of those to add. */
  tickets: { row: number; entry: TicketEntry; job_number: string | null }[];
}

export interface Table {
  rows: string[][];
  header: Header;
  /** A workbook holds each cell's own value, where a CSV file holds it as it was shown. */
  isWorkbook: boolean;
}

export function tooManyRows(): AppError {
  const limit = formatCount(MAX_IMPORT_ROWS);
  return new AppError('invalid', `A file to import can have at most ${limit} rows. Split it.`);
}

export function planImport(table: Table, existing: Existing, chosenOrder: DateOrder | null): Plan {
  const { header } = table;
  const rows = rowsUnder(table, existing);
  const { order, ambiguous_date } = settleDates(rows, chosenOrder);
  const plan: Plan = { jobs: [], tickets: [], errors: [], already_here: 0, ambiguous_date };
  const findAssignee = assigneeFinder(existing.people);
  const jobNumbers = new Set(existing.jobNumbers);
  const seen = new Map<string, Row>();
  const faults = new Map<Row, unknown>();
  const yearMayBeFirst = mayBeYearFirst(
    rows.map(({ cell }) => cell('due_date')),
    existing.thisYear,
  );
  const isOfJobs = header.kind === 'jobs';

  function isNew(row: Row): boolean {
    const field = isOfJobs ? 'job_number' : 'ticket_number';
    const number = row.cell(field);
    if (number === '') throw new Error(`${FIELD_LABELS[field]} is required.`);

    const earlier = seen.get(keyOf(number));
    if (earlier === undefined) seen.set(keyOf(number), row);
    else if (keyOf(earlier.cells.join()) !== keyOf(row.cells.join()))
      throw new Error(`${FIELD_LABELS[field]} "${number}" is in row ${earlier.row} too.`);
    else if (faults.has(earlier)) throw faults.get(earlier);

    const known = isOfJobs ? existing.jobNumbers : existing.ticketNumbers;
    return earlier === undefined && !known.has(keyOf(number));
  }

  function addJob(row: Row): void {
    const entry = readJob(row);
    plan.jobs.push({ row: row.row, entry });
    jobNumbers.add(keyOf(entry.job_number));
  }

  function addTicket(row: Row): void {
    const entry = readTicket(row, order, findAssignee(row.cell('assigned_to')));
    const job_number = row.cell('job_number') || null;
    if (job_number !== null && !jobNumbers.has(keyOf(job_number))) {
      if (row.cell('job_name') === '')
        throw new Error(`There is no job "${job_number}". Import it first, or give its Job Name.`);
      addJob(row);
    }
    plan.tickets.push({ row: row.row, entry, job_number });
  }

  for (const row of rows) {
    try {
      checkCells(row, header);
      if (!table.isWorkbook) {
        checkWidth(row, header);
        checkNumber(row, 'ticket_number', existing.ticketNumbers);
        checkNumber(row, 'job_number', existing.jobNumbers);
      }
      if (yearMayBeFirst) checkYear(row);
      if (!isNew(row)) plan.already_here += 1;
      else if (isOfJobs) addJob(row);
      else addTicket(row);
    } catch (error) {
      faults.set(row, error);
      plan.errors.push({ row: row.row, message: messageOf(error).slice(0, 400).toWellFormed() });
    }
  }
  return plan;
}

/** Without empty rows, and without the header where a report repeats it on each page. */
function rowsUnder({ header, rows: sheet }: Table, existing: Existing): Row[] {
  const known: Partial<Record<EntryField, ReadonlySet<string>>> = {
    ticket_number: existing.ticketNumbers,
    job_number: existing.jobNumbers,
  };
  function read(cells: string[], field: EntryField): string {
    const cell = cellOf(header, cells, field);
    if (isSpreadsheetError(cell)) return cell;
    // A number that the company has in just that spelling is taken as it is.
    return known[field]?.has(keyOf(cell)) === false ? readNumber(cell) : cell;
  }

  const { rowIndex, cells: titles } = header;
  const rows = sheet
    .map((cells, index) => ({
      row: index + 1,
      cells,
      cell: (field: EntryField) => read(cells, field),
    }))
    .slice(rowIndex + 1)
    .filter(({ cells }) => cells.some((cell, index) => cell !== '' && cell !== titles[index]));
  if (rows.length > MAX_IMPORT_ROWS) throw tooManyRows();
  return rows;
}

function settleDates(
  rows: Row[],
  chosenOrder: DateOrder | null,
): Pick<Plan, 'ambiguous_date'> & { order: DateOrder } {
  const dates = rows.map(({ row, cell }) => {
    const typed = cell('due_date');
    return { row, typed, ...readingsOf(typed) };
  });
  const proven = provenOrder(dates);
  const doubtful = proven === null ? dates.find(isAmbiguous) : undefined;
  return {
    order: proven ?? chosenOrder ?? 'month_first',
    ambiguous_date: doubtful
      ? {
          ...doubtful,
          month_first: doubtful.month_first ?? '',
          day_first: doubtful.day_first ?? '',
        }
      : null,
  };
}
