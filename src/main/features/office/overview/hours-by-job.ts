import type { Overview } from '#shared/office/overview/calls.ts';
import { summarize } from '#shared/pay/time-cards/period-totals.ts';
import type { DateRange } from '#shared/platform/date-range.ts';
import { jobLabel } from '#shared/work/jobs/job.ts';
import type { Database } from '#main/db/open.ts';
import { paidCards } from '#main/features/pay/time-cards/paid-cards.ts';
import { namesOfPeople } from '#main/features/platform/accounts/names.ts';
import { namesFor } from '#main/features/work/tickets/names.ts';

const JOBS_CHARTED = 6;

export async function hoursByJob(
  db: Database,
  period: DateRange,
): Promise<Pick<Overview, 'jobs' | 'other_hours'>> {
  const everyone = [...(await namesOfPeople(db)).keys()];
  const cards = [...(await paidCards(db, everyone, period)).values()].flat();

  const busiest = [...Map.groupBy(cards, (card) => card.billed_job_id)]
    .map(([job_id, onJob]) => ({ job_id, ticket_id: null, hours: summarize(onJob).totalHours }))
    .filter(({ job_id, hours }) => job_id !== null && hours > 0)
    .sort((left, right) => right.hours - left.hours)
    .slice(0, JOBS_CHARTED);
  const names = await namesFor(db, busiest);
  const jobs = busiest.flatMap((total) => {
    const { job } = names(total);
    return job ? { id: job.id, label: jobLabel(job), hours: total.hours } : [];
  });

  const others = cards.filter((card) => !jobs.some(({ id }) => id === card.billed_job_id));
  return { jobs, other_hours: summarize(others).totalHours };
}
