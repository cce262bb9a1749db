import { jobsTable, type JobEntry } from '#shared/work/jobs/tables.ts';
import { BLANK_TICKET, type TicketEntry } from '#shared/work/tickets/tables.ts';

export function ticketEntry(values: Partial<TicketEntry> & { ticket_number: string }): TicketEntry {
  return { ...BLANK_TICKET, title: 'Inspect hoist', ...values };
}

export function jobEntry(values: Partial<JobEntry> & { job_number: string }): JobEntry {
  return { ...jobsTable.blank, job_name: 'Crane service', ...values };
}
