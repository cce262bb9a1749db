import { sql } from 'kysely';
import { leaveTable, type LeaveDay } from '#shared/pay/leave/tables.ts';
import { NO_TIME, type Split } from '#shared/pay/timesheets/overtime.ts';
import { weekOf, type DateRange } from '#shared/platform/date-range.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';

export type PaidLeave = LeaveDay & Split & { week_start: string };

export function leaveWithin(db: Database, { start, end }: DateRange): Promise<LeaveDay[]> {
  return selectRows(db, leaveTable, sql`day between ${start} and ${end} and minutes > 0`, 'day');
}

/** By user, earliest first. */
export async function paidLeave(
  db: Database,
  userIds: string[],
  days: DateRange,
): Promise<Map<string, PaidLeave[]>> {
  const leave = (await leaveWithin(db, days))
    .filter(({ user_id }) => userIds.includes(user_id))
    .map((one) => ({
      ...one,
      ...NO_TIME,
      [one.kind]: one.minutes,
      week_start: weekOf(one.day, one.workweek_start).start,
    }));
  return Map.groupBy(leave, ({ user_id }) => user_id);
}
