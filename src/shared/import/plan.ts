// Works out what a sheet would add, row by row, without writing anything.
import type { z } from 'zod';
import {
  FIELD_LABELS,
  jobEntrySchema,
  ticketEntrySchema,
  type EntryField,
  type JobEntry,
  type TicketEntry,
} from '../dispatch/entries.ts';
import { AppError, messageOf } from '../errors.ts';
import { MAX_IMPORT_ROWS } from '../limits.ts';
import { choice } from '../quickbase/typed-values.ts';
import { PRIORITY_SPELLINGS, STATUS_SPELLINGS } from '../tickets/spellings.ts';
import type { DateOrder, ImportPreview } from './calls.ts';
import { assigneeFinder, keyOf, readNumber, type Assignee } from './cells.ts';
import { isAmbiguous, provenOrder, readingsOf } from './dates.ts';
import type { Header } from './header.ts';

/** What the company has already. Numbers are keyed by `keyOf`. */
export interface Existing {
  ticketNumbers: ReadonlySet<string>;
  jobNumbers: ReadonlySet<string>;
  people: readonly Assignee[];
}

export interface Plan extends Pick<ImportPreview, 'ambiguous_date' | 'already_here' | 'errors'> {
  jobs: { row: number; entry: JobEntry }[];
  /** A ticket's job is named by its number, because it may be one of those to add. */
  tickets: { row: number; entry: TicketEntry; job_number: string | null }[];
}

interface Row {
  /** As the spreadsheet numbers it. */
  row: number;
  cells: string[];
  cell: (field: EntryField) => string;
}

export function tooManyRows(): AppError {
  const limit = MAX_IMPORT_ROWS.toLocaleString('en-US');
  return new AppError('invalid', `A file to import can have at most ${limit} rows. Split it.`);
}

export function planImport(
  sheet: string[][],
  header: Header,
  existing: Existing,
  chosenOrder: DateOrder | null,
): Plan {
  const rows = rowsUnder(header, sheet);
  const { order, ambiguous_date } = settleDates(rows, chosenOrder);
  const plan: Plan = { jobs: [], tickets: [], errors: [], already_here: 0, ambiguous_date };
  const findAssignee = assigneeFinder(existing.people);
  const jobNumbers = new Set(existing.jobNumbers);
  const seen = new Map<string, Row>();
  const isOfJobs = header.kind === 'jobs';

  function isNew(row: Row): boolean {
    const field = isOfJobs ? 'job_number' : 'ticket_number';
    const number = readNumber(row.cell(field), FIELD_LABELS[field]);
    if (number === '') throw new Error(`${FIELD_LABELS[field]} is required.`);

    const earlier = seen.get(keyOf(number));
    if (earlier === undefined) seen.set(keyOf(number), row);
    else if (keyOf(earlier.cells.join()) !== keyOf(row.cells.join()))
      throw new Error(`${FIELD_LABELS[field]} "${number}" is in row ${earlier.row} too.`);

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
    const job_number = readNumber(row.cell('job_number'), FIELD_LABELS.job_number) || null;
    if (job_number !== null && !jobNumbers.has(keyOf(job_number))) {
      if (row.cell('job_name') === '')
        throw new Error(`There is no job "${job_number}". Import it first, or give its Job Name.`);
      addJob(row);
    }
    plan.tickets.push({ row: row.row, entry, job_number });
  }

  const width = header.cells.findLastIndex((cell) => cell !== '') + 1;
  for (const row of rows) {
    try {
      if (row.cells.slice(width).some((cell) => cell !== ''))
        throw new Error('It has more cells than the header. A separator in a text needs quotes.');
      if (!isNew(row)) plan.already_here += 1;
      else if (isOfJobs) addJob(row);
      else addTicket(row);
    } catch (error) {
      plan.errors.push({ row: row.row, message: messageOf(error).slice(0, 400).toWellFormed() });
    }
  }
  return plan;
}

/** Without empty rows, and without the header where a report repeats it on each page. */
function rowsUnder({ rowIndex, cells: titles, columns }: Header, sheet: string[][]): Row[] {
  const rows = sheet
    .map((cells, index) => ({
      row: index + 1,
      cells,
      cell: (field: EntryField) => cells[columns.get(field) ?? -1] ?? '',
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

function readTicket({ cell }: Row, order: DateOrder, assigned_to: string | null): TicketEntry {
  return checked(ticketEntrySchema, {
    ticket_number: readNumber(cell('ticket_number'), FIELD_LABELS.ticket_number),
    title: cell('title'),
    description: cell('description'),
    priority: choice(cell('priority'), FIELD_LABELS.priority, PRIORITY_SPELLINGS) ?? 'medium',
    status: choice(cell('status'), FIELD_LABELS.status, STATUS_SPELLINGS) ?? 'open',
    site_name: cell('site_name'),
    equipment_name: cell('equipment_name'),
    due_date: readDate(cell('due_date'), order),
    assigned_to,
    job_id: null,
  });
}

function readJob({ cell }: Row): JobEntry {
  const fields = jobEntrySchema.keyof().options;
  return checked(jobEntrySchema, {
    ...Object.fromEntries(fields.map((field) => [field, cell(field)])),
    job_number: readNumber(cell('job_number'), FIELD_LABELS.job_number),
  });
}

function checked<Entry>(schema: z.ZodType<Entry>, values: object): Entry {
  const { data, error } = schema.safeParse(values);
  if (error) throw new Error(error.issues.map(({ message }) => message).join(' '));
  return data;
}
