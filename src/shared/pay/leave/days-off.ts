// Which days off a person has.
// The server has this rule too, as `private.days_off`. days-off-agreement.test.ts checks that they agree.
import type { Employment, Holiday, LeaveDay } from './tables.ts';

export type DayOff = Omit<LeaveDay, 'version'>;

export interface LeaveFacts {
  /** One person's stored days, including those that were taken back. */
  entered: readonly LeaveDay[];
  holidays: readonly Holiday[];
  employments: readonly Employment[];
}

function covers({ first_day, last_day }: Employment, day: string): boolean {
  return first_day <= day && day <= (last_day ?? day);
}

/** A first day is often only the day that the account was activated, so leave that was entered for an earlier day stands. */
export function hasLeftBy(employments: readonly Employment[], day: string): boolean {
  return (
    employments.some(({ first_day }) => first_day <= day) &&
    !employments.some((one) => covers(one, day))
  );
}

export function isBeforeFirstDay(employments: readonly Employment[], day: string): boolean {
  return employments.length > 0 && employments.every(({ first_day }) => day < first_day);
}

/**
 * Earliest first. A holiday on the calendar takes the place of leave. A holiday that was entered for the person, or
 * taken back from them, takes the place of the calendar's.
 */
export function daysOffOf(
  user_id: string,
  { entered, holidays, employments }: LeaveFacts,
): DayOff[] {
  const byDay = new Map<string, DayOff>(entered.map((one) => [one.day, one]));
  for (const { id, day, minutes, workweek_start, is_void } of holidays) {
    const isEarned = employments.some((one) => one.gets_holidays && covers(one, day));
    if (is_void || minutes === 0 || !isEarned || byDay.get(day)?.kind === 'holiday') continue;
    byDay.set(day, {
      ...{ id: `${id} ${user_id}`, user_id, day, minutes, workweek_start },
      kind: 'holiday',
      is_from_dispatch: false,
    });
  }
  return [...byDay.values()]
    .filter(({ day, minutes }) => minutes > 0 && !hasLeftBy(employments, day))
    .sort((left, right) => left.day.localeCompare(right.day));
}
