import { z } from 'zod';
import type { Visit } from '../visits/visits.ts';
import { ticketsTable } from './tables.ts';

export const prioritySchema = z.enum(ticketsTable.fields.priority.choices);
export const ticketStatusSchema = ticketsTable.fields.status.entry;

export const PRIORITY_LABELS = { high: 'High', medium: 'Medium', low: 'Low' };
export const STATUS_LABELS = { open: 'Open', in_progress: 'In Progress', completed: 'Completed' };

/** A ticket without the columns that only dispatch needs. */
export const ticketSchema = ticketsTable.row.omit({
  version: true,
  assigned_to: true,
  assigned_employee_id: true,
  job_id: true,
  crew_names: true,
  dispatched_at: true,
  taken_from: true,
  deleted_at: true,
});
export type Ticket = z.infer<typeof ticketSchema>;

export const ticketNameSchema = ticketSchema.pick({ id: true, ticket_number: true, title: true });
export type TicketName = z.infer<typeof ticketNameSchema>;

export function ticketLabel(ticket: Omit<TicketName, 'id'>): string {
  return `#${ticket.ticket_number} - ${ticket.title}`;
}

/** Such as "On Hold in QuickBase". Null for a ticket that is not held, or is finished anyway. */
export function describeHold({
  status,
  quickbase_status,
}: Pick<Ticket, 'status' | 'quickbase_status'>): string | null {
  return quickbase_status === null || status === 'completed'
    ? null
    : `${quickbase_status} in QuickBase`;
}

/** A ticket is overdue once its last visit is in the past. */
export function isOverdue(
  ticket: Pick<Ticket, 'status' | 'due_date'> & { visits?: Pick<Visit, 'day'>[] },
  today: string,
): boolean {
  const lastDay = ticket.visits?.at(-1)?.day ?? ticket.due_date;
  return ticket.status !== 'completed' && lastDay !== null && lastDay < today;
}
