import { jobsTable, type JobEntry } from '../../src/shared/jobs/tables.ts';
import { ticketsTable, type TicketEntry } from '../../src/shared/tickets/tables.ts';

export function ticketEntry(values: Partial<TicketEntry> & { ticket_number: string }): TicketEntry {
  return { ...ticketsTable.blank, title: 'Inspect hoist', ...values };
}

export function jobEntry(values: Partial<JobEntry> & { job_number: string }): JobEntry {
  return { ...jobsTable.blank, job_name: 'Crane service', ...values };
}
