import { z } from 'zod';
import { dateRangeSchema } from '../../platform/date-range.ts';
import { calendarDate, instant } from '../../platform/values.ts';
import { siteNameSchema } from '../../register/customers/tables.ts';
import { equipmentTable } from '../../register/equipment/tables.ts';
import { fittingSchema } from '../../register/hooks-and-ropes/fittings.ts';
import { seriesSchema } from '../crane-status/series.ts';
import { inspectionsTable } from '../inspections/tables.ts';
import { closeOutSchema } from '../service-reports/close-out.ts';
import {
  printedFindingSchema,
  reportSchema,
  unsafeCraneSchema,
} from '../service-reports/report.ts';
import { tagOutsTable } from '../tag-outs/tables.ts';
import { customerFormSchema } from './forms.ts';

const leftOutSchema = z.object({
  /** How many forms are left out only because the office has yet to give their template a kind. */
  unsettled_forms: z.number(),
  /** How many are left out because their job is not the one that the ticket has now. */
  other_job_forms: z.number(),
});
export type LeftOut = z.infer<typeof leftOutSchema>;

export const printedReportSchema = closeOutSchema.extend({
  report: reportSchema,
  /** Null for work that has not been closed out. */
  submitted_at: instant.nullable(),
  /** The inspections and other forms that it names. */
  forms: z.array(customerFormSchema),
  left_out: leftOutSchema,
});
export type PrintedReport = z.infer<typeof printedReportSchema>;

/** Each list is latest first. */
export const recordBookSchema = z.object({
  range: dateRangeSchema,
  crane: equipmentTable.row,
  site: siteNameSchema.nullable(),
  /** Why it is not to be used today, whatever the range. */
  unsafe: unsafeCraneSchema.nullable(),
  /** The readings of the range, by today's limits and baselines. */
  series: z.array(seriesSchema),
  inspections: z.array(inspectionsTable.row),
  findings: z.array(printedFindingSchema),
  tag_outs: z.array(tagOutsTable.row),
  /** `ticket` is the number of the one on which it was fitted. */
  fittings: z.array(fittingSchema.extend({ ticket: z.string().nullable() })),
  /** As "2027-03". */
  months_missed: z.array(z.string()),
  /** The date of the crane's earliest record, in the range or not. */
  first_record: calendarDate.nullable(),
  /** Changes to the crane's details. `seen_on` is the date of the first inspection with the new value, if there is one. */
  changes: z.array(
    z.object({
      seen_on: calendarDate.nullable(),
      label: z.string(),
      from: z.string().nullable(),
      to: z.string().nullable(),
    }),
  ),
  /** The crane's inspections, and any other customer forms that name the crane. */
  forms: z.array(customerFormSchema),
});
export type RecordBook = z.infer<typeof recordBookSchema>;
