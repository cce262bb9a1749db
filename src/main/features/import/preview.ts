import { FIELD_LABELS, type EntryField } from '../../../shared/dispatch/entries.ts';
import type { ImportPreview, ImportRequest } from '../../../shared/import/calls.ts';
import { keyOf } from '../../../shared/import/cells.ts';
import { planImport, type Plan } from '../../../shared/import/plan.ts';
import { PRIORITY_LABELS, STATUS_LABELS } from '../../../shared/tickets/ticket.ts';
import { formatDate } from '../../../shared/time/wall-time.ts';
import type { Database } from '../../db/open.ts';
import { namesOfPeople } from '../users/names.ts';
import type { Sheet } from './read-file.ts';

const SAMPLE_ROWS = 20;
const ERRORS_LISTED = 1000;

export async function planFor(
  db: Database,
  sheet: Sheet,
  { date_order }: ImportRequest,
  now: Date,
): Promise<Plan> {
  const tickets = await db
    .selectFrom('service_tickets')
    .select('ticket_number')
    .where('deleted_at', 'is', null)
    .execute();
  const jobs = await db
    .selectFrom('jobs')
    .select('job_number')
    .where('deleted_at', 'is', null)
    .execute();
  const existing = {
    ticketNumbers: new Set(tickets.map(({ ticket_number }) => keyOf(ticket_number))),
    jobNumbers: new Set(jobs.map(({ job_number }) => keyOf(job_number))),
    people: await db.selectFrom('profiles').selectAll().where('is_active', '=', 1).execute(),
    thisYear: now.getFullYear(),
  };
  return planImport(sheet, existing, date_order);
}

export async function previewOf(
  db: Database,
  { name, header }: Sheet,
  plan: Plan,
): Promise<ImportPreview> {
  const fieldAt = new Map(
    [...header.columns].map(([field, index]) => [index, FIELD_LABELS[field]]),
  );
  for (const index of header.assigneeColumns) fieldAt.set(index, FIELD_LABELS.assigned_to);
  const names = await namesOfPeople(db);

  const sample =
    header.kind === 'jobs'
      ? plan.jobs.slice(0, SAMPLE_ROWS)
      : plan.tickets.slice(0, SAMPLE_ROWS).map(({ row, entry, job_number }) => ({
          row,
          entry: {
            ...entry,
            job_number,
            priority: PRIORITY_LABELS[entry.priority],
            status: STATUS_LABELS[entry.status],
            due_date: entry.due_date && formatDate(entry.due_date, 'MMM d, yyyy'),
            assigned_to: entry.assigned_to && (names.get(entry.assigned_to) ?? null),
          },
        }));

  return {
    kind: header.kind,
    sheet: name,
    columns: header.cells
      .map((title, index) => ({ header: title.slice(0, 100), field: fieldAt.get(index) ?? null }))
      .filter((column) => column.header !== ''),
    ambiguous_date: plan.ambiguous_date,
    added: { tickets: plan.tickets.length, jobs: plan.jobs.length },
    already_here: plan.already_here,
    sample: sample.map(({ row, entry }) => ({ row, values: labelled(entry, header.columns) })),
    error_count: plan.errors.length,
    errors: plan.errors.slice(0, ERRORS_LISTED),
  };
}

/** The fields that the file has a column for. */
function labelled(
  entry: Partial<Record<EntryField, string | null>>,
  columns: ReadonlyMap<EntryField, number>,
): Record<string, string> {
  const fields = [...columns.keys()].filter((field) => field in entry);
  return Object.fromEntries(fields.map((field) => [FIELD_LABELS[field], entry[field] ?? '']));
}
