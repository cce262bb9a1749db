import type { JobEntry, TicketEntry } from '../../src/shared/dispatch/entries.ts';

export function ticketEntry(values: Partial<TicketEntry> & { ticket_number: string }): TicketEntry {
  return {
    title: 'Inspect hoist',
    description: null,
    priority: 'medium',
    status: 'open',
    site_name: null,
    equipment_name: null,
    due_date: null,
    assigned_to: null,
    job_id: null,
    ...values,
  };
}

export function jobEntry(values: Partial<JobEntry> & { job_number: string }): JobEntry {
  return {
    job_name: 'Crane service',
    customer_name: null,
    site_location: null,
    job_status: null,
    job_type: null,
    units_assigned: null,
    ...values,
  };
}
