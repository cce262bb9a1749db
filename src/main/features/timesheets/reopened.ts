import { sql } from 'kysely';
import { payPeriodOf, PERIOD_DAYS } from '../../../shared/time/pay-period.ts';
import { shiftDate } from '../../../shared/time/wall-time.ts';
import type { ReopenedSheet } from '../../../shared/timesheets/calls.ts';
import type { Database } from '../../db/open.ts';
import { DIGEST_LENGTH } from './fingerprint.ts';
import { readPeriod } from './sheets.ts';

const PERIODS_WATCHED = 6;

/** A quick sieve, so that few sheets need reading: other hours, other cards, or a later revision. */
const MAY_HAVE_LAPSED = sql<boolean>`(
  select abs(total(total_hours) - mark.hours) > 0.001
    or count(*) <> (length(mark.fingerprint) + 1) / ${sql.lit(DIGEST_LENGTH + 1)}
    or max(exists (
      select 1 from card_revisions where card_id = card.id and edited_at > mark.made_at
    ))
  from time_cards as card
  where card.user_id = mark.user_id and voided_at is null
    and clock_in >= date(mark.period_start, '-1 day')
    and clock_in < date(mark.period_start, '+15 days')
    and work_date between mark.period_start and date(mark.period_start, '+13 days')
)`;

/** Sheets of the periods before the one of `today` that changed after they were marked, oldest first. */
export async function reopenedSheets(
  db: Database,
  today: string,
  userId?: string,
): Promise<ReopenedSheet[]> {
  const { start } = payPeriodOf(today);
  // Beside `max`, SQLite gives the other columns of the row that has it.
  const latestMarks = db
    .selectFrom('timesheet_marks')
    .select(['user_id', 'period_start', 'hours', 'fingerprint'])
    .select(({ fn }) => fn.max('made_at').as('made_at'))
    .where('period_start', '>=', shiftDate(start, -PERIODS_WATCHED * PERIOD_DAYS))
    .where('period_start', '<', start)
    .$if(userId !== undefined, (query) => query.where('user_id', '=', userId ?? ''))
    .groupBy(['period_start', 'user_id']);
  const suspects = await db
    .selectFrom(latestMarks.as('mark'))
    .select(['user_id', 'period_start'])
    .where(MAY_HAVE_LAPSED)
    .orderBy('period_start')
    .execute();

  const reopened: ReopenedSheet[] = [];
  for (const { user_id, period_start } of suspects) {
    const period = payPeriodOf(period_start);
    const [worked] = await readPeriod(db, period, user_id);
    if (worked?.standing.status === 'reopened')
      reopened.push({ id: user_id, name: worked.name, period });
  }
  return reopened;
}
