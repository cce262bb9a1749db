// Finds past timesheets that changed after they were signed off, approved or paid. It compares fingerprints, not time stamps, because a
// change made before the sign-off can arrive after it.
import { setImmediate } from 'node:timers/promises';
import { firstDayNeeded } from '#shared/pay/time-cards/history.ts';
import { USUAL_PERIOD_DAYS } from '#shared/platform/settings/pay-period.ts';
import { holdsFrom } from '#shared/platform/sync/history.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import type { Database } from '#main/db/open.ts';
import { payCalendar } from '#main/features/platform/settings/company.ts';
import { readHeldFrom } from '#main/sync/state.ts';
import { readPeriod, type Worked } from './sheets.ts';

const PERIODS_WATCHED = 6;

/** Looks at the periods before the one that `today` is in, oldest first. */
export async function reopenedSheets(
  db: Database,
  today: string,
  userId?: string,
): Promise<Worked[]> {
  const periodOf = await payCalendar(db);
  const { start } = periodOf(today);
  const startsIn = (table: 'timesheet_marks' | 'payroll_lines') =>
    db
      .selectFrom(table)
      .select('period_start')
      .where('period_start', '>=', shiftDate(start, -PERIODS_WATCHED * USUAL_PERIOD_DAYS))
      .where('period_start', '<', start);
  const marked = await startsIn('timesheet_marks')
    .union(startsIn('payroll_lines'))
    .orderBy('period_start')
    .execute();

  const heldFrom = await readHeldFrom(db);
  const sheets = [];
  for (const { period_start } of marked) {
    const period = periodOf(period_start);
    if (period.start !== period_start || !holdsFrom(heldFrom, firstDayNeeded(period))) continue;
    sheets.push(...(await readPeriod(db, period, userId)));
    // Pause, so that the screen stays responsive.
    await setImmediate();
  }
  return sheets.filter(({ standing }) => standing.status === 'reopened');
}
