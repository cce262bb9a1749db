import { z } from 'zod';
import { ticketNameSchema } from '../tickets/ticket.ts';
import { calendarDate, id, instant } from '../values.ts';

export const submissionSummarySchema = z.object({
  id,
  template_name: z.string(),
  ticket: ticketNameSchema.nullable(),
  job_number: z.string().nullable(),
  /** The trucks and cranes that it names. */
  unit: z.string().nullable(),
  /** Its own date, or else the day that it was submitted. */
  form_date: calendarDate,
  submitted_at: instant,
  /** The furthest place that has all of it, files included. */
  whereabouts: z.enum(['device', 'server', 'quickbase']),
  /** What is holding it up there, if anything is. */
  hold_up: z.string().nullable(),
});
export type SubmissionSummary = z.infer<typeof submissionSummarySchema>;
