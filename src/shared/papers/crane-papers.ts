import { eachMonthOfInterval, endOfMonth, format, parseISO } from 'date-fns';
import { z } from 'zod';
import { seriesSchema } from '../cranes/series.ts';
import { siteNameSchema } from '../customers/tables.ts';
import { dateRangeSchema, type DateRange } from '../date-range.ts';
import { equipmentTable } from '../equipment/tables.ts';
import { resultSchema } from '../inspections/result.ts';
import { inspectionsTable } from '../inspections/tables.ts';
import { printedFindingSchema, reportSchema } from '../reports/report.ts';
import { tagOutsTable } from '../tag-outs/tables.ts';
import { instant } from '../values.ts';
import { shiftDate } from '../wall-time.ts';
import { customerFormSchema } from './papers.ts';

export const reportPaperSchema = z.object({
  report: reportSchema,
  summary: z.string(),
  outcome: z.string(),
  signature: z.string().nullable(),
  submitted_at: instant,
  /** The inspections that it names. */
  forms: z.array(customerFormSchema),
});
export type ReportPaper = z.infer<typeof reportPaperSchema>;

/** Each list is latest first. */
export const recordBookSchema = z.object({
  range: dateRangeSchema,
  crane: equipmentTable.row,
  site: siteNameSchema.nullable(),
  /** The readings of the range, by today's limits and baselines. */
  series: z.array(seriesSchema),
  inspections: z.array(inspectionsTable.row.extend({ outcome: resultSchema })),
  findings: z.array(printedFindingSchema),
  tag_outs: z.array(tagOutsTable.row),
  /** As "2027-03". */
  months_missed: z.array(z.string()),
  /** With the customer's forms of any other template that name the crane. */
  forms: z.array(customerFormSchema),
});
export type RecordBook = z.infer<typeof recordBookSchema>;

/** The whole months of the range, up to today, with none of `dates` in them. */
export function monthsWithout(dates: string[], { start, end }: DateRange, today: string): string[] {
  const covered = new Set(dates.map((date) => date.slice(0, 7)));
  const lastDay = end < today ? end : shiftDate(today, -1);
  return eachMonthOfInterval({ start: parseISO(start), end: parseISO(end) })
    .filter(
      (month) =>
        format(month, 'yyyy-MM-dd') >= start && format(endOfMonth(month), 'yyyy-MM-dd') <= lastDay,
    )
    .map((month) => format(month, 'yyyy-MM'))
    .filter((month) => !covered.has(month));
}
