// What the office can enter on a ticket or a job, by hand or by import.
import { z } from 'zod';
import { prioritySchema, ticketStatusSchema } from '../tickets/ticket.ts';
import { id, optionalText, requiredText } from '../values.ts';

export const FIELD_LABELS = {
  ticket_number: 'Ticket Number',
  title: 'Title',
  description: 'Description',
  priority: 'Priority',
  status: 'Status',
  site_name: 'Site',
  equipment_name: 'Equipment',
  due_date: 'Due Date',
  assigned_to: 'Technician',
  job_id: 'Job',
  job_number: 'Job Number',
  job_name: 'Job Name',
  customer_name: 'Customer',
  site_location: 'Site Location',
  job_status: 'Job Status',
  job_type: 'Job Type',
  units_assigned: 'Units Assigned',
};
export type EntryField = keyof typeof FIELD_LABELS;

export function labelOfField(field: string): string {
  return (FIELD_LABELS as Record<string, string>)[field] ?? field;
}

export const ticketEntrySchema = z.object({
  ticket_number: requiredText(FIELD_LABELS.ticket_number, 100),
  title: requiredText(FIELD_LABELS.title, 500),
  description: optionalText(FIELD_LABELS.description, 10_000),
  priority: prioritySchema,
  status: ticketStatusSchema,
  site_name: optionalText(FIELD_LABELS.site_name, 500),
  equipment_name: optionalText(FIELD_LABELS.equipment_name, 500),
  due_date: z.iso
    .date('Due Date needs a whole date.')
    .refine((date) => date >= '1900', 'Due Date needs a year of four digits.')
    .nullable(),
  assigned_to: id.nullable(),
  job_id: id.nullable(),
});
export type TicketEntry = z.infer<typeof ticketEntrySchema>;

export const jobEntrySchema = z.object({
  job_number: requiredText(FIELD_LABELS.job_number, 100),
  job_name: requiredText(FIELD_LABELS.job_name, 500),
  customer_name: optionalText(FIELD_LABELS.customer_name, 500),
  site_location: optionalText(FIELD_LABELS.site_location, 500),
  job_status: optionalText(FIELD_LABELS.job_status, 500),
  job_type: optionalText(FIELD_LABELS.job_type, 500),
  units_assigned: optionalText(FIELD_LABELS.units_assigned, 500),
});
export type JobEntry = z.infer<typeof jobEntrySchema>;
