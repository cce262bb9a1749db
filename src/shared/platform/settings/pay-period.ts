import { differenceInCalendarDays, parseISO } from 'date-fns';
import { z } from 'zod';
import { type DateRange } from '../date-range.ts';
import { calendarDate } from '../values.ts';
import { shiftDate } from '../wall-time.ts';

export const USUAL_PERIOD_DAYS = 14;
const AT_FIRST = { starts_on: '2025-01-01', days: USUAL_PERIOD_DAYS };

/** Each item changes the length of pay periods, starting on that day. Earliest first. */
export const periodChangesSchema = z.array(z.object({ starts_on: calendarDate, days: z.number() }));
export type PeriodChanges = z.infer<typeof periodChangesSchema>;

/** The server has this rule too, as `private.pay_period_of`. settings-agreement.test.ts checks that they agree. */
export function payPeriodOf(date: string, changes: PeriodChanges): DateRange {
  const { starts_on, days } = changes.findLast((change) => change.starts_on <= date) ?? AT_FIRST;
  const daysIn = differenceInCalendarDays(parseISO(date), parseISO(starts_on));
  const start = shiftDate(starts_on, Math.floor(daysIn / days) * days);
  return { start, end: shiftDate(start, days - 1) };
}

/** A day of the next period, or of the one before. */
export function dayBeside({ start, end }: DateRange, step: number): string {
  return shiftDate(step > 0 ? end : start, step);
}
