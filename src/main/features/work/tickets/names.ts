import type { JobName } from '#shared/work/jobs/job.ts';
import type { TicketName } from '#shared/work/tickets/ticket.ts';
import type { Database } from '#main/db/open.ts';
import { among } from '#main/db/search.ts';
import { JOB_NAME } from '../jobs/queries.ts';

interface Work {
  ticket_id: string | null;
  job_id: string | null;
}

export type Names = (work: Work) => { ticket: TicketName | null; job: JobName | null };

/** The tickets and jobs that some cards or forms name, read in two queries. */
export async function namesFor(db: Database, works: Work[]): Promise<Names> {
  const idsIn = (column: keyof Work): string[] => [
    ...new Set(works.flatMap((work) => work[column] ?? [])),
  ];
  const tickets = await db
    .selectFrom('service_tickets')
    .select(['id', 'ticket_number', 'title'])
    .where(among('id', idsIn('ticket_id')))
    .execute();
  const jobs = await db
    .selectFrom('jobs')
    .select(JOB_NAME)
    .where(among('id', idsIn('job_id')))
    .execute();

  const ticketsById = new Map<string | null, TicketName>(
    tickets.map((ticket) => [ticket.id, ticket]),
  );
  const jobsById = new Map<string | null, JobName>(jobs.map((job) => [job.id, job]));
  return ({ ticket_id, job_id }) => ({
    ticket: ticketsById.get(ticket_id) ?? null,
    job: jobsById.get(job_id) ?? null,
  });
}
