import { z } from 'zod';
import { calendarDate } from './values.ts';
import { formatDate, shiftDate } from './wall-time.ts';

/** Calendar dates, both included. */
export const dateRangeSchema = z.object({ start: calendarDate, end: calendarDate });
export type DateRange = z.infer<typeof dateRangeSchema>;

const SUNDAY = 0;

/** Without `firstDay`, the calendar's week. */
export function weekOf(date: string, firstDay: number = SUNDAY): DateRange {
  return weekFrom(shiftDate(date, -((new Date(date).getUTCDay() - firstDay + 7) % 7)));
}

export function weekFrom(start: string): DateRange {
  return { start, end: shiftDate(start, 6) };
}

export function daysOf({ start, end }: DateRange): string[] {
  const days: string[] = [];
  for (let day = start; day <= end; day = shiftDate(day, 1)) days.push(day);
  return days;
}

export function formatRange({ start, end }: DateRange): string {
  const isOneYear = start.slice(0, 4) === end.slice(0, 4);
  return `${formatDate(start, isOneYear ? 'MMM d' : 'MMM d, yyyy')} – ${formatDate(end)}`;
}
