// Reads the days and hours that are typed for leave and holidays.
import { differenceInCalendarDays, isWeekend, parseISO } from 'date-fns';
import Fraction from 'fraction.js';
import { daysOf } from '#shared/platform/date-range.ts';
import { readNumber } from '#shared/platform/numbers.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';

export interface TypedDays {
  start: string;
  /** Blank for one day. */
  end: string;
}

/** Weekends are left out, unless only one day is chosen. */
export function daysBetween({ start, end }: TypedDays): string[] {
  if (start === '' || end === '' || end === start) return start === '' ? [] : [start];
  const last = differenceInCalendarDays(end, start) > 1000 ? shiftDate(start, 1000) : end;
  return daysOf({ start, end: last }).filter((day) => !isWeekend(parseISO(day)));
}

export function checkedDays(
  typed: TypedDays,
  flag: (field: string, problem: string) => void,
): string[] {
  if (typed.end === '' || typed.end >= typed.start) return daysBetween(typed);
  flag('end', 'Last Day cannot be before First Day.');
  return [typed.start];
}

/** Null if it is not a number. */
export function minutesOf(typedHours: string): number | null {
  const hours = readNumber(typedHours);
  return 'value' in hours ? new Fraction(hours.value).mul(60).round().valueOf() : null;
}
