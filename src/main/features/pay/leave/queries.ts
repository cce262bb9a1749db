import { sql } from 'kysely';
import {
  daysOffOf,
  hasLeftBy,
  isBeforeFirstDay,
  type DayOff,
  type LeaveFacts,
} from '#shared/pay/leave/days-off.ts';
import {
  employmentsTable,
  holidaysTable,
  leaveTable,
  type Holiday,
} from '#shared/pay/leave/tables.ts';
import type { LeaveKind } from '#shared/pay/time-cards/kinds.ts';
import { NO_TIME, type PayCode, type Split } from '#shared/pay/timesheets/overtime.ts';
import { weekOf, type DateRange } from '#shared/platform/date-range.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';

export type PaidLeave = DayOff & Split & { week_start: string };

const PAY_CODE_OF: Record<LeaveKind, PayCode> = {
  vacation: 'leave',
  sick: 'leave',
  leave: 'leave',
  unpaid: 'unpaid',
  holiday: 'holiday',
};

export function holidaysWithin(db: Database, { start, end }: DateRange): Promise<Holiday[]> {
  return selectRows(db, holidaysTable, sql`day between ${start} and ${end} and not is_void`, 'day');
}

export async function isHoliday(db: Database, day: string): Promise<boolean> {
  return (await holidaysWithin(db, { start: day, end: day })).length > 0;
}

/** Gives each person's facts for those days. */
export async function readLeaveFacts(
  db: Database,
  days: DateRange,
): Promise<(userId: string) => LeaveFacts> {
  const entered = await selectRows(db, leaveTable, sql`day between ${days.start} and ${days.end}`);
  const holidays = await holidaysWithin(db, days);
  const employments = await selectRows(db, employmentsTable, sql`true`);
  const enteredBy = Map.groupBy(entered, ({ user_id }) => user_id);
  const employmentsBy = Map.groupBy(employments, ({ user_id }) => user_id);
  return (userId) => ({
    holidays,
    entered: enteredBy.get(userId) ?? [],
    employments: employmentsBy.get(userId) ?? [],
  });
}

/** By user, earliest first. */
export async function paidLeave(
  db: Database,
  userIds: string[],
  days: DateRange,
): Promise<Map<string, PaidLeave[]>> {
  const factsOf = await readLeaveFacts(db, days);
  return new Map(userIds.map((id) => [id, daysOffOf(id, factsOf(id)).map(withPay)]));
}

function withPay(day: DayOff): PaidLeave {
  return {
    ...day,
    ...NO_TIME,
    [PAY_CODE_OF[day.kind]]: day.minutes,
    week_start: weekOf(day.day, day.workweek_start).start,
  };
}

/** Those who miss a holiday of these days because they began, or came back, after it, and those with leave after their last. */
export async function peopleLeftUnpaid(
  db: Database,
  userIds: string[],
  days: DateRange,
): Promise<{ early: string[]; late: string[] }> {
  const factsOf = await readLeaveFacts(db, days);
  const early = userIds.filter((id) => {
    const { holidays, employments, entered } = factsOf(id);
    const isMissed = ({ day, minutes }: Holiday): boolean =>
      minutes > 0 &&
      (isBeforeFirstDay(employments, day) || hasLeftBy(employments, day)) &&
      employments.some(({ first_day, gets_holidays }) => gets_holidays && first_day > day) &&
      !entered.some((own) => own.day === day && own.kind === 'holiday');
    return holidays.some(isMissed);
  });
  const late = userIds.filter((id) => {
    const { employments, entered } = factsOf(id);
    return entered.some(({ day, minutes }) => minutes > 0 && hasLeftBy(employments, day));
  });
  return { early, late };
}
