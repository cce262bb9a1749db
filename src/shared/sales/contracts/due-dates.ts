import { addMonths, differenceInCalendarMonths, format, parseISO } from 'date-fns';
import type { Schedule } from './tables.ts';

type Series = Pick<Schedule, 'first_due' | 'every_months'>;

/**
 * Each date is counted from the first, so none drifts. A day that a month lacks becomes its last day.
 * The server has this rule too, as `private.due_dates`. dues-agreement.test.ts checks that they agree.
 */
export function dueDates(
  { first_due, every_months }: Series,
  count: number,
  fromTurn = 0,
): string[] {
  return Array.from({ length: count }, (_, turn) =>
    format(addMonths(parseISO(first_due), (fromTurn + turn) * every_months), 'yyyy-MM-dd'),
  );
}

/** `month` as "2027-03". */
export function dueDateIn(series: Series, month: string): string | undefined {
  const turn =
    differenceInCalendarMonths(parseISO(month), parseISO(series.first_due)) / series.every_months;
  return turn >= 0 && Number.isInteger(turn) ? dueDates(series, 1, turn)[0] : undefined;
}

export function monthsFrom(month: string, count: number): string[] {
  return dueDates({ first_due: `${month}-01`, every_months: 1 }, count).map((day) =>
    day.slice(0, 7),
  );
}

export function describeInterval(months: number): string {
  return months === 1 ? 'Every month' : `Every ${months} months`;
}
