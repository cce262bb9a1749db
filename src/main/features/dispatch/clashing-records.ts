import { sql } from 'kysely';
import type { FieldValue } from '../../../shared/dispatch/clashes.ts';
import { formatDate } from '../../../shared/time/wall-time.ts';
import type { Database } from '../../db/open.ts';
import { among } from '../../db/search.ts';
import type { StoredRow } from '../../sync/stored-rows.ts';
import { DISPLAY_NAME } from '../users/names.ts';
import { OUTSIDE_ASSIGNEE } from './board.ts';

/** A ticket or job as it stands now, in the words that a clash shows. */
export interface ClashingRecord {
  noun: 'ticket' | 'job';
  version: number;
  number: string;
  subject: string;
  /** Enough to tell it from another with its number. */
  outline: string;
  isDeleted: boolean;
  fields: StoredRow;
  /** For the fields that hold an id. */
  labels: Record<string, string | null>;
}

export function valueOf({ fields, labels }: ClashingRecord, field: string): FieldValue {
  const value = fields[field]?.toString() ?? null;
  return { value, label: labels[field] ?? value };
}

export async function readClashingRecords(
  db: Database,
  ids: string[],
): Promise<Map<string, ClashingRecord>> {
  return new Map([...(await readTickets(db, ids)), ...(await readJobs(db, ids))]);
}

const inOneLine = (...parts: (string | null)[]): string => parts.filter(Boolean).join(' · ');

async function readTickets(db: Database, ids: string[]): Promise<[string, ClashingRecord][]> {
  const tickets = await db
    .selectFrom('service_tickets')
    .leftJoin('profiles', 'profiles.id', 'service_tickets.assigned_to')
    .leftJoin('jobs', 'jobs.id', 'service_tickets.job_id')
    .selectAll('service_tickets')
    .select([
      'job_number',
      sql<string | null>`coalesce(${DISPLAY_NAME}, ${OUTSIDE_ASSIGNEE})`.as('assignee'),
    ])
    .where(among('service_tickets.id', ids))
    .execute();
  return tickets.map((ticket) => [
    ticket.id,
    {
      noun: 'ticket',
      version: ticket.version,
      number: ticket.ticket_number,
      subject: `Ticket #${ticket.ticket_number}`,
      outline: inOneLine(
        ticket.title,
        ticket.site_name,
        ticket.assignee ?? 'Unassigned',
        ticket.due_date && formatDate(ticket.due_date, 'MMM d, yyyy'),
      ),
      isDeleted: ticket.deleted_at !== null,
      fields: ticket,
      labels: { assigned_to: ticket.assignee, job_id: ticket.job_number },
    },
  ]);
}

async function readJobs(db: Database, ids: string[]): Promise<[string, ClashingRecord][]> {
  const jobs = await db.selectFrom('jobs').selectAll().where(among('id', ids)).execute();
  return jobs.map((job) => [
    job.id,
    {
      noun: 'job',
      version: job.version,
      number: job.job_number,
      subject: `Job ${job.job_number}`,
      outline: inOneLine(job.job_name, job.customer_name, job.site_location),
      isDeleted: job.deleted_at !== null,
      fields: job,
      labels: {},
    },
  ]);
}
