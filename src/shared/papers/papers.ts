// What a PDF is made from. A customer's copy has a shape with no place for anything internal.
import { z } from 'zod';
import { defectSchema } from '../defects/defect.ts';
import { answersSchema } from '../forms/answers.ts';
import { inspectedCraneSchema } from '../forms/crane-lines.ts';
import { templateLineSchema } from '../forms/template.ts';
import { ticketSchema } from '../tickets/ticket.ts';
import { calendarDate, id, instant } from '../values.ts';

export const copySchema = z.enum(['customer', 'internal']);
export type Copy = z.infer<typeof copySchema>;

const placeOfWorkSchema = z.object({
  customer: z.string().nullable(),
  site: z.string().nullable(),
  job: z.string().nullable(),
  ticket: z.string().nullable(),
  /** As the ticket names it. */
  equipment: z.string().nullable(),
});
export type PlaceOfWork = z.infer<typeof placeOfWorkSchema>;

const printedLineSchema = templateLineSchema.pick({
  id: true,
  label: true,
  type: true,
  section: true,
  reading: true,
  hoist: true,
});
export type PrintedLine = z.infer<typeof printedLineSchema>;

export const customerFormSchema = z.object({
  copy: z.literal('customer'),
  id,
  user_id: id,
  template_name: z.string(),
  template_version: z.string(),
  technician: z.string(),
  form_date: calendarDate,
  submitted_at: instant,
  place: placeOfWorkSchema,
  units: z.array(z.object({ name: z.string(), serial_number: z.string().nullable() })),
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

export const formPaperSchema = z.discriminatedUnion('copy', [
  customerFormSchema,
  internalFormSchema,
]);
export type FormPaper = z.infer<typeof formPaperSchema>;

const reportBasis = {
  place: placeOfWorkSchema,
  /** Set when it holds one technician's work only, because that is all that they can read. */
  only_work_of: z.string().nullable(),
};

const customerReportSchema = z.object({
  ...reportBasis,
  copy: z.literal('customer'),
  // The description is the office's word to the technician.
  ticket: ticketSchema.pick({ ticket_number: true, title: true, status: true }),
  days: z.array(z.object({ date: calendarDate, technicians: z.array(z.string()) })),
  forms: z.array(customerFormSchema),
  /** How many are left out only because the office has yet to give their template a kind. */
  unsettled_forms: z.number(),
  /** How many are left out because their job is not the one that the ticket has now. */
  other_job_forms: z.number(),
});
export type CustomerReport = z.infer<typeof customerReportSchema>;

const internalReportSchema = z.object({
  ...reportBasis,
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
      /** What it pays. */
      total_hours: z.number().nullable(),
      shared_minutes: z.number(),
      is_held: z.boolean(),
      notes: z.string().nullable(),
    }),
  ),
  forms: z.array(internalFormSchema),
});
export type InternalReport = z.infer<typeof internalReportSchema>;

export const serviceReportSchema = z.discriminatedUnion('copy', [
  customerReportSchema,
  internalReportSchema,
]);
export type ServiceReport = z.infer<typeof serviceReportSchema>;

/** Who worked on which day, by their cards and their forms. Earliest first. */
export function daysOfWork(work: { date: string; technician: string }[]): CustomerReport['days'] {
  return [...Map.groupBy(work, ({ date }) => date)]
    .map(([date, done]) => ({
      date,
      technicians: [...new Set(done.map(({ technician }) => technician))],
    }))
    .sort((left, right) => left.date.localeCompare(right.date));
}
