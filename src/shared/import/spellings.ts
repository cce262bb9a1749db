// What people call each field at the top of its column.
import type { Field } from '../declare/fields.ts';
import { lettersOf } from '../forms/field-types.ts';
import { jobsTable } from '../jobs/tables.ts';
import { plain } from '../search.ts';
import { ticketsTable } from '../tickets/tables.ts';
import type { ImportKind } from './calls.ts';

export const FIELD_LABELS = { ...ticketsTable.labels, ...jobsTable.labels };
export type EntryField = keyof typeof FIELD_LABELS;

type Spellings = Partial<Record<EntryField, string[]>>;

/** The better spelling first. "#", "No." and "Num" after a word all read as "number". */
const JOB = {
  job_number: ['job number', 'job id', 'job', 'related job'],
  job_name: ['job name', 'job title'],
  customer_name: ['customer name', 'customer', 'client name', 'client'],
  site_location: ['site location', 'site address', 'address'],
  job_status: ['job status'],
  job_type: ['job type'],
  units_assigned: ['units assigned', 'units'],
};

const SPELLINGS: Record<ImportKind, Spellings> = {
  tickets: {
    ticket_number: [
      'ticket number',
      'ticket id',
      'ticket',
      'work order number',
      'work order',
      'number',
      'no',
    ],
    title: ['title', 'ticket title', 'subject', 'summary'],
    description: ['description', 'details', 'notes'],
    priority: ['priority'],
    status: ['status', 'ticket status'],
    site_name: ['site name', 'site', 'location'],
    equipment_name: [
      'equipment name',
      'equipment',
      'unit',
      'crane',
      'equipment number',
      'unit number',
      'crane number',
    ],
    due_date: [
      'due date',
      'date due',
      'due',
      'due by',
      'due on',
      'deadline',
      'scheduled date',
      'date scheduled',
      'scheduled',
      'date',
    ],
    assigned_to: [
      'employee id',
      'employee number',
      'technician id',
      'tech id',
      'technician email',
      'technician name',
      'tech name',
      'employee name',
      'technician',
      'assigned to',
      'assignee',
      'tech',
      'employee',
    ],
    // A sheet of tickets may describe their jobs too.
    ...JOB,
  },
  jobs: {
    ...JOB,
    job_number: [...JOB.job_number, 'number', 'no'],
    job_name: [...JOB.job_name, 'name', 'title'],
    site_location: [...JOB.site_location, 'site', 'location'],
    job_status: [...JOB.job_status, 'status'],
    job_type: [...JOB.job_type, 'type'],
  },
};

const OTHER_NUMBER = /\b(w\W?o|work order|ticket|job|project)\W*(#|no|num|number|id|ref)?\W*$/i;

/** A vague header means its field only if no unrecognised one, like these, may mean it instead. */
const RIVALS = new Map([
  ['date', /\b(due|deadline|needed|required|promised|target|sched\w*)\b/i],
  ['number', OTHER_NUMBER],
  ['no', OTHER_NUMBER],
]);

/** The number comes first. */
export const REQUIRED: Record<ImportKind, [EntryField, EntryField]> = {
  tickets: ['ticket_number', 'title'],
  jobs: ['job_number', 'job_name'],
};

/** What a ticket can hold only by way of its job. */
export const JOB_DETAILS = Object.keys(jobsTable.fields).slice(1) as EntryField[];

/** Any text or choice can be imported. Another kind of field needs spellings, and code to read it. */
export function fieldsOf(kind: ImportKind): EntryField[] {
  const fields = { ...(kind === 'tickets' && ticketsTable.fields), ...jobsTable.fields };
  return Object.entries<Field>(fields)
    .filter(([name, field]) => name in SPELLINGS[kind] || 'typed' in field || field.spellings)
    .map(([name]) => name as EntryField);
}

/** A technician may be named in several ways, and a description be made of several columns. */
export function takesSeveralColumns(field: EntryField): boolean {
  return field === 'assigned_to' || field === 'description';
}

export interface Meaning {
  field: EntryField;
  /** Lower for a better spelling. */
  rank: number;
  rival: RegExp | undefined;
}

function reduce(header: string): string {
  const words = plain(header.slice(0, 100)).replace(/[_.]/g, ' ');
  return lettersOf(words.replace(/(?<=[a-z]) *(#|no|num|nbr)\W*$/, ' number'));
}

function meaningsOf(kind: ImportKind): Map<string, Meaning> {
  return new Map(
    fieldsOf(kind).flatMap((field) =>
      (SPELLINGS[kind][field] ?? [FIELD_LABELS[field]]).map((spelling, rank): [string, Meaning] => [
        reduce(spelling),
        { field, rank, rival: RIVALS.get(spelling) },
      ]),
    ),
  );
}

const MEANINGS = { tickets: meaningsOf('tickets'), jobs: meaningsOf('jobs') };

export function meaningOf(header: string, kind: ImportKind): Meaning | undefined {
  return MEANINGS[kind].get(reduce(header));
}
