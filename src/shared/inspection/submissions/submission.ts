import { z } from 'zod';
import { calendarDate, id, instant } from '../../platform/values.ts';
import { ticketNameSchema } from '../../work/tickets/ticket.ts';
import { defectSchema } from '../defects/defect.ts';
import { answersSchema } from '../forms/answers.ts';
import { settledKindSchema } from '../forms/kinds.ts';
import { templateSchema } from '../forms/template.ts';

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
  /** How far the whole form, including its files, has been delivered. */
  whereabouts: z.enum(['device', 'server', 'quickbase']),
  /** What is blocking further delivery, if anything. */
  hold_up: z.string().nullable(),
});
export type SubmissionSummary = z.infer<typeof submissionSummarySchema>;

export const submissionSchema = submissionSummarySchema.extend({
  user_id: id,
  equipment_id: id.nullable(),
  settled_kind: settledKindSchema.nullable(),
  template: templateSchema,
  answers: answersSchema,
  /** The defects that the form reported, in their current state. */
  defects: z.array(defectSchema),
});
export type Submission = z.infer<typeof submissionSchema>;
