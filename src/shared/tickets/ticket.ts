import { z } from 'zod';
import { ticketsTable } from './tables.ts';

export const prioritySchema = z.enum(ticketsTable.fields.priority.choices);
export const ticketStatusSchema = ticketsTable.fields.status.entry;

export const PRIORITY_LABELS = { high: 'High', medium: 'Medium', low: 'Low' };
export const STATUS_LABELS = { open: 'Open', in_progress: 'In Progress', completed: 'Completed' };

/** Without what only dispatch needs. */
export const ticketSchema = ticketsTable.row.omit({
  version: true,
  assigned_to: true,
  assigned_employee_id: true,
  job_id: true,
  cranes: true,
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

export function isOverdue(ticket: Pick<Ticket, 'status' | 'due_date'>, today: string): boolean {
  return ticket.status !== 'completed' && ticket.due_date !== null && ticket.due_date < today;
}
