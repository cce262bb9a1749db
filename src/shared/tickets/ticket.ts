import { z } from 'zod';
import { calendarDate, id, instant } from '../values.ts';

export const prioritySchema = z.enum(['high', 'medium', 'low']);
export const ticketStatusSchema = z.enum(['open', 'in_progress', 'completed']);

export const PRIORITY_LABELS = { high: 'High', medium: 'Medium', low: 'Low' };
export const STATUS_LABELS = { open: 'Open', in_progress: 'In Progress', completed: 'Completed' };

export const jobSchema = z.object({
  id,
  job_number: z.string(),
  job_name: z.string(),
  customer_name: z.string().nullable(),
  site_location: z.string().nullable(),
  job_status: z.string().nullable(),
  job_type: z.string().nullable(),
  units_assigned: z.string().nullable(),
});
export type Job = z.infer<typeof jobSchema>;

export const jobNameSchema = jobSchema.pick({
  id: true,
  job_number: true,
  job_name: true,
  customer_name: true,
});
export type JobName = z.infer<typeof jobNameSchema>;

export const ticketSchema = z.object({
  id,
  ticket_number: z.string(),
  title: z.string(),
  description: z.string().nullable(),
  priority: prioritySchema,
  status: ticketStatusSchema,
  site_name: z.string().nullable(),
  equipment_name: z.string().nullable(),
  due_date: calendarDate.nullable(),
  created_at: instant,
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

export function jobLabel(job: Pick<Job, 'job_number' | 'job_name'>): string {
  return `${job.job_number} - ${job.job_name}`;
}
