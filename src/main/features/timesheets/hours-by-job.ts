import { sql } from 'kysely';
import { jobLabel } from '../../../shared/tickets/ticket.ts';
import type { DateRange } from '../../../shared/time/date-range.ts';
import type { Overview } from '../../../shared/today/calls.ts';
import type { Database } from '../../db/open.ts';
import { namesFor } from '../tickets/names.ts';
import { within } from '../time-cards/queries.ts';
import { BILLED_JOB } from './period-cards.ts';

const JOBS_CHARTED = 6;

export async function hoursByJob(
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
