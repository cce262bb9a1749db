// Finds past timesheets that changed after they were marked. No time stamp can say so, because a
// change that was made before a mark can arrive after it. Only the fingerprint can.
import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import type { DateRange } from '../../../shared/date-range.ts';
import { payPeriodOf, PERIOD_DAYS } from '../../../shared/time-cards/pay-period.ts';
import type { ReopenedSheet } from '../../../shared/timesheets/calls.ts';
import type { Standing } from '../../../shared/timesheets/standing.ts';
import { shiftDate } from '../../../shared/wall-time.ts';
import type { Database } from '../../db/open.ts';
import { cardsTouching } from '../time-cards/paid-cards.ts';
import { namesOfPeople } from '../users/names.ts';
import { daysAround } from './period-cards.ts';
import { MARK_COUNTS, readPeriod } from './sheets.ts';

const PERIODS_WATCHED = 6;

/** By period and user. Working out 600 sheets takes a second, so only those that change are redone. */
type KeptStandings = Map<string, { basis: string; standing: Standing }>;
const keptByDatabase = new WeakMap<Database, KeptStandings>();

/** Of the periods before the one of `today`, oldest first. */
export async function reopenedSheets(
  db: Database,
  today: string,
  userId?: string,
): Promise<(ReopenedSheet & { standing: Standing })[]> {
  const { start } = payPeriodOf(today);
  const marked = await db
    .selectFrom('timesheet_marks')
    .select(['user_id', 'period_start', sql<string>`group_concat(id)`.as('mark_ids')])
    .where('period_start', '>=', shiftDate(start, -PERIODS_WATCHED * PERIOD_DAYS))
    .where('period_start', '<', start)
    .$if(userId !== undefined, (query) => query.where('user_id', '=', userId ?? ''))
    .where(MARK_COUNTS)
    .groupBy(['period_start', 'user_id'])
    .orderBy('period_start')
    .execute();
  const names = await namesOfPeople(db);

  const reopened = [];
  for (const { user_id, period_start, mark_ids } of marked) {
    const period = payPeriodOf(period_start);
    const standing = await standingIn(db, period, user_id, mark_ids);
    if (standing?.status === 'reopened')
      reopened.push({ id: user_id, name: names.get(user_id) ?? '', period, standing });
    // No tap waits for the whole company.
    await setImmediate();
  }
  return reopened;
}

async function standingIn(
  db: Database,
  period: DateRange,
  userId: string,
  markIds: string,
): Promise<Standing | undefined> {
  const cards = await cardsTouching(db, [userId], daysAround(period));
  const basis = hash('sha256', JSON.stringify([markIds, cards]));

  const kept: KeptStandings = keptByDatabase.get(db) ?? new Map<string, never>();
  keptByDatabase.set(db, kept);
  const key = `${period.start} ${userId}`;
  const earlier = kept.get(key);
  if (earlier?.basis === basis) return earlier.standing;

  const [worked] = await readPeriod(db, period, userId);
  if (worked) kept.set(key, { basis, standing: worked.standing });
  return worked?.standing;
}
