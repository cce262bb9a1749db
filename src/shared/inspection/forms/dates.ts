import { calendarDate } from '../../platform/values.ts';
import { formatDate, localDate } from '../../platform/wall-time.ts';

/** A date answer may be when a crane was built, or when a sling expires. */
const FIRST_YEAR = 1900;
const LAST_YEAR = 2099;

export const UNFINISHED_DATE = 'This date is unfinished, or its month has no such day.';

const PARTS = /^(?<day>(?<year>\d{4,})-\d\d-\d\d)(?<time>T([01]\d|2[0-3]):[0-5]\d(:[0-5]\d)?)?$/;

/** Checks a value from a date or datetime-local input. */
export function findDateProblem(value: string, type: 'date' | 'datetime'): string | null {
  const { day, year, time } = PARTS.exec(value)?.groups ?? {};
  if (day === undefined || (time !== undefined) !== (type === 'datetime'))
    return `"${value}" is not a ${type === 'date' ? 'date' : 'date and time'}.`;
  if (Number(year) < FIRST_YEAR || Number(year) > LAST_YEAR)
    return `The year must be from ${FIRST_YEAR} to ${LAST_YEAR}, not ${Number(year)}.`;
  return calendarDate.safeParse(day).success ? null : `There is no such day as ${day}.`;
}

/** Checks the form's own date. Other date answers may be in the future or long past. */
export function findFormDateProblem(value: string, today: string): string | null {
  const day = value.slice(0, 10);
  if (day > today) return `${formatDate(day)} is in the future.`;
  // A tablet whose clock was reset to 1970 must still accept today's date as it shows it.
  return day < '2000' && today >= '2000' ? 'A form cannot be dated before the year 2000.' : null;
}

/** Today in the zone that is furthest ahead, for a check that does not know the user's zone. */
export function latestToday(now: Date): string {
  return localDate(now, 'Pacific/Kiritimati');
}
