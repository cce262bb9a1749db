// Finds the header among a sheet's first rows, and what each of its columns holds.
import { FIELD_LABELS, type EntryField } from '../dispatch/entries.ts';
import { AppError } from '../errors.ts';
import { lettersOf } from '../forms/field-types.ts';
import { plain } from '../search.ts';
import type { ImportKind } from './calls.ts';

/** How far down a header may be, under titles and empty rows. */
export const HEADER_SEARCH_ROWS = 100;

type Spellings = Partial<Record<EntryField, string[]>>;

const JOB: Spellings = {
  job_number: ['job number', 'job no', 'job num', 'job id', 'job', 'related job'],
  job_name: ['job name', 'job title'],
  customer_name: ['customer name', 'customer', 'client'],
  site_location: ['site location', 'site address', 'address'],
  job_status: ['job status'],
  job_type: ['job type'],
  units_assigned: ['units assigned', 'units'],
};

const TICKET_NUMBER = [
  'ticket number',
  'ticket no',
  'ticket num',
  'ticket id',
  'ticket',
  'work order',
  'work order number',
];

/** The better spelling first. A sheet of tickets may describe their jobs too. */
const SPELLINGS: Record<ImportKind, Spellings> = {
  tickets: {
    ticket_number: [...TICKET_NUMBER, 'number', 'no'],
    title: ['title', 'ticket title', 'subject', 'summary'],
    description: ['description', 'details', 'notes'],
    priority: ['priority'],
    status: ['status', 'ticket status'],
    site_name: ['site name', 'site', 'location'],
    equipment_name: ['equipment name', 'equipment', 'unit', 'crane'],
    due_date: ['due date', 'due', 'scheduled date', 'scheduled', 'date'],
    assigned_to: ['employee id', 'technician', 'assigned to', 'assignee', 'tech', 'employee'],
    ...JOB,
  },
  jobs: withMore(JOB, {
    job_number: ['number', 'no'],
    job_name: ['name', 'title'],
    site_location: ['site', 'location'],
    job_status: ['status'],
    job_type: ['type'],
  }),
};

const REQUIRED: Record<ImportKind, EntryField[]> = {
  tickets: ['ticket_number', 'title'],
  jobs: ['job_number', 'job_name'],
};

export interface Header {
  kind: ImportKind;
  /** Counted from 0. */
  rowIndex: number;
  cells: string[];
  /** The index of each field's column. */
  columns: Map<EntryField, number>;
  /** Every column that names the technician, such as by employee id and by name. The best first. */
  assigneeColumns: number[];
  /** Higher for a row that is more surely a header. */
  score: number;
}

function withMore(spellings: Spellings, more: Spellings): Spellings {
  const fields = Object.keys(spellings) as EntryField[];
  return Object.fromEntries(
    fields.map((field) => [field, [...(spellings[field] ?? []), ...(more[field] ?? [])]]),
  );
}

function reduce(text: string): string {
  return lettersOf(plain(text.slice(0, 100)));
}

function readHeader(cells: string[], rowIndex: number, kind: ImportKind): Header {
  const reduced = cells.map(reduce);
  const columns = new Map<EntryField, number>();
  for (const [field, spellings] of Object.entries(SPELLINGS[kind])) {
    const best = spellings.map(reduce).find((spelling) => reduced.includes(spelling));
    if (best !== undefined) columns.set(field as EntryField, reduced.indexOf(best));
  }

  const namesTickets = TICKET_NUMBER.some((spelling) => reduced.includes(reduce(spelling)));
  const isWhole = REQUIRED[kind].every((field) => columns.has(field));
  // A list of tickets that lacks their titles must not pass for a list of their jobs.
  const isOfThisKind = columns.size > 1 && namesTickets === (kind === 'tickets');
  const score = columns.size + (isWhole ? 100 : 0) + (isOfThisKind ? 200 : 0);
  const assigneeColumns = (SPELLINGS[kind].assigned_to ?? [])
    .map((spelling) => reduced.indexOf(reduce(spelling)))
    .filter((index) => index >= 0);
  return { kind, rowIndex, cells, columns, assigneeColumns, score };
}

export function cellOf(header: Header, cells: string[], field: EntryField): string {
  const index =
    field === 'assigned_to'
      ? header.assigneeColumns.find((column) => cells[column])
      : header.columns.get(field);
  return cells[index ?? -1] ?? '';
}

/** The likeliest header, or undefined if no row names any field. */
export function findHeader(rows: string[][], kind: ImportKind | null): Header | undefined {
  const kinds: ImportKind[] = kind === null ? ['tickets', 'jobs'] : [kind];
  return rows
    .slice(0, HEADER_SEARCH_ROWS)
    .flatMap((cells, index) => kinds.map((each) => readHeader(cells, index, each)))
    .filter(({ columns }) => columns.size > 0)
    .toSorted((left, right) => right.score - left.score)[0];
}

export function checkHeader(header: Header | undefined): asserts header is Header {
  if (header === undefined) {
    throw new AppError(
      'invalid',
      'No header row was found. Tickets need columns named Ticket Number and Title. Jobs need Job Number and Job Name.',
    );
  }

  const { kind, rowIndex, cells, columns } = header;
  const missing = REQUIRED[kind].find((field) => !columns.has(field));
  if (missing !== undefined) {
    throw new AppError(
      'invalid',
      `The header in row ${rowIndex + 1} has no ${FIELD_LABELS[missing]} column, which ${kind} need.`,
    );
  }

  const reduced = cells.map(reduce);
  for (const index of columns.values()) {
    if (reduced.lastIndexOf(reduced[index] ?? '') !== index)
      throw new AppError('invalid', `Two columns are named "${cells[index]}". Rename one.`);
  }
}
