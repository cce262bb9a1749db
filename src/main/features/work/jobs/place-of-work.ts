import { jobLabel } from '#shared/work/jobs/job.ts';
import type { PlaceOfWork } from '#shared/work/jobs/place-of-work.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import type { Database } from '#main/db/open.ts';
import { findRow } from '#main/db/rows.ts';
import { findSite } from '#main/features/register/customers/queries.ts';

export async function placeOfWork(
  db: Database,
  { ticket_id, job_id }: { ticket_id: string | null; job_id: string | null },
): Promise<PlaceOfWork> {
  const ticket = await findRow(db, 'service_tickets', ticket_id);
  const job = await findRow(db, 'jobs', job_id ?? ticket?.job_id ?? null);
  // If the ticket has moved to another job, its site no longer says where this work was done.
  const ticketOnJob = job_id === null || job_id === ticket?.job_id ? ticket : undefined;
  const site = new Set([ticketOnJob?.site_name, job?.site_location].filter(Boolean));

  const registered = await findSite(db, ticketOnJob?.site_id ?? job?.site_id ?? null);
  return {
    customer: registered?.customer_name ?? job?.customer_name ?? null,
    site:
      (registered ? [registered.name, registered.address].filter(Boolean) : [...site]).join('\n') ||
      null,
    job: job ? jobLabel(job) : null,
    ticket: ticket ? ticketLabel(ticket) : null,
    equipment: ticketOnJob?.equipment_name ?? null,
  };
}
