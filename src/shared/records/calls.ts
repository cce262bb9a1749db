import { z } from 'zod';
import { call, nothing } from '../call.ts';
import { SUBMISSION_TABLES, submissionSchema } from '../forms/calls.ts';
import { submissionSummarySchema } from '../forms/submission.ts';
import { listLimit, pageOf } from '../paging.ts';
import { jobSchema, ticketSchema } from '../tickets/ticket.ts';
import { cardColumnsSchema } from '../time/calls.ts';
import { id, instant } from '../values.ts';

const names = { technician: z.string(), unit: z.string().nullable() };

const recordSummarySchema = submissionSummarySchema.extend(names);
export type RecordSummary = z.infer<typeof recordSummarySchema>;

const formRecordSchema = submissionSchema.extend(names);
export type FormRecord = z.infer<typeof formRecordSchema>;

const recordFilterSchema = z
  .object({
    user_id: id,
    job_id: id,
    equipment_id: id,
    template_id: z.string(),
    since: instant,
    before: instant,
    has_failed: z.boolean(),
  })
  .partial();
export type RecordFilter = z.infer<typeof recordFilterSchema>;

const choicesSchema = z.array(z.object({ value: z.string(), label: z.string() }));

const serviceReportSchema = z.object({
  ticket: ticketSchema,
  job: jobSchema.nullable(),
  /** Set when it holds one technician's work only, because that is all that they can read. */
  only_work_of: z.string().nullable(),
  cards: z.array(
    cardColumnsSchema
      .omit({ in_location: true, out_location: true })
      .extend({ technician: z.string() }),
  ),
  forms: z.array(formRecordSchema),
});
export type ServiceReport = z.infer<typeof serviceReportSchema>;

/** The answers of someone else's form take a connection. */
export const recordCalls = {
  /** Newest first. */
  'records.search': call(
    z.object({ filter: recordFilterSchema, limit: listLimit }),
    pageOf(recordSummarySchema),
    [...SUBMISSION_TABLES, 'profiles', 'equipment'],
  ),
  'records.choices': call(
    nothing,
    z.object({ people: choicesSchema, units: choicesSchema, templates: choicesSchema }),
    ['profiles', 'equipment', 'form_templates'],
  ),
  'records.get': call(z.object({ id }), formRecordSchema),
  'records.serviceReport': call(z.object({ ticket_id: id }), serviceReportSchema),
};
