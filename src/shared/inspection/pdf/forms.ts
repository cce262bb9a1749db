// What a PDF is made from. A customer's copy has a shape with no place for anything internal.
import { z } from 'zod';
import { calendarDate, instant } from '../../platform/values.ts';
import { placeOfWorkSchema } from '../../work/jobs/place-of-work.ts';
import { ticketSchema } from '../../work/tickets/ticket.ts';
import { defectSchema } from '../defects/defect.ts';
import { formHeadingSchema } from '../form-archive/heading.ts';
import { answersSchema } from '../forms/answers.ts';
import { inspectedCraneSchema } from '../forms/crane-lines.ts';
import { templateLineSchema } from '../forms/template.ts';

const printedLineSchema = templateLineSchema.pick({
  id: true,
  label: true,
  type: true,
  section: true,
  reading: true,
  hoist: true,
});
export type PrintedLine = z.infer<typeof printedLineSchema>;

export const customerFormSchema = formHeadingSchema.extend({
  copy: z.literal('customer'),
  template_version: z.string(),
  crane: inspectedCraneSchema.optional(),
  lines: z.array(printedLineSchema),
  answers: answersSchema,
});

export type CustomerForm = z.infer<typeof customerFormSchema>;

const internalFormSchema = customerFormSchema.extend({
  copy: z.literal('internal'),
  is_dvir: z.boolean(),
  defects: z.array(defectSchema),
});
export type InternalForm = z.infer<typeof internalFormSchema>;

export const printedFormSchema = z.discriminatedUnion('copy', [
  customerFormSchema,
  internalFormSchema,
]);
export type PrintedForm = z.infer<typeof printedFormSchema>;

export const internalReportSchema = z.object({
  place: placeOfWorkSchema,
  /** Set when the report has only one technician's work, because they cannot read anyone else's. */
  only_work_of: z.string().nullable(),
  copy: z.literal('internal'),
  ticket: ticketSchema,
  cards: z.array(
    z.object({
      technician: z.string(),
      work_date: calendarDate,
      time_zone: z.string(),
      clock_in: instant,
      clock_out: instant.nullable(),
      break_minutes: z.number(),
      /** The hours that the card pays. */
      total_hours: z.number().nullable(),
      shared_minutes: z.number(),
      is_held: z.boolean(),
      notes: z.string().nullable(),
    }),
  ),
  forms: z.array(internalFormSchema),
});
export type InternalReport = z.infer<typeof internalReportSchema>;
