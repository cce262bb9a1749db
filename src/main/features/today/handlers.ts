import { sql, type Expression, type SqlBool } from 'kysely';
import { jobLabel } from '../../../shared/tickets/ticket.ts';
import type { DateRange } from '../../../shared/time/date-range.ts';
import { payPeriodOf } from '../../../shared/time/pay-period.ts';
import type { Overview, todayCalls } from '../../../shared/today/calls.ts';
import type { Database } from '../../db/open.ts';
import type { Tables } from '../../db/tables.ts';
import { isInQueue } from '../dispatch/board.ts';
import type { Handlers } from '../feature.ts';
import { namesFor } from '../tickets/names.ts';
import { within } from '../time-cards/queries.ts';
import { BILLED_JOB } from '../timesheets/period-cards.ts';

const JOBS_CHARTED = 6;

export const todayHandlers: Handlers<typeof todayCalls> = {
  async 'today.overview'({ today }, { workspace: { store } }) {
    const count = async (table: keyof Tables, condition: Expression<SqlBool>): Promise<number> => {
      const query = sql<{
        rows: number;
      }>`select count(*) as rows from ${sql.table(table)} where ${condition}`;
      return (await query.execute(store.db)).rows[0]?.rows ?? 0;
    };
    const period = payPeriodOf(today);
    return {
      overdue: await count('service_tickets', isInQueue('overdue', today)),
      unassigned: await count('service_tickets', isInQueue('unassigned', today)),
      open_defects: await count('defects', sql`status = 'open'`),
      failed_deliveries: await count('submission_deliveries', sql`state = 'failed'`),
      period,
      ...(await hoursByJob(store.db, period)),
    };
  },
};

async function hoursByJob(
  db: Database,
  period: DateRange,
): Promise<Pick<Overview, 'jobs' | 'other_hours'>> {
  const totals = await within(db.selectFrom('time_cards'), period)
    .select([BILLED_JOB.as('billed'), sql<number>`total(total_hours)`.as('hours')])
    .where('user_id', 'in', db.selectFrom('profiles').select('id'))
    .where('voided_at', 'is', null)
    .groupBy('billed')
    .orderBy('hours', 'desc')
    .execute();

  const busiest = totals
    .filter(({ billed, hours }) => billed !== null && hours > 0)
    .slice(0, JOBS_CHARTED)
    .map(({ billed, hours }) => ({ job_id: billed, ticket_id: null, hours }));
  const names = await namesFor(db, busiest);
  const jobs = busiest.flatMap((total) => {
    const { job } = names(total);
    return job ? { id: job.id, label: jobLabel(job), hours: total.hours } : [];
  });

  const others = totals.filter(({ billed }) => !jobs.some(({ id }) => id === billed));
  return { jobs, other_hours: others.reduce((sum, { hours }) => sum + hours, 0) };
}
