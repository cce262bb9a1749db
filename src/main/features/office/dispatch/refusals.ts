import type { CallOutput } from '#shared/contract.ts';
import type { Database } from '#main/db/open.ts';
import { countInQueue } from './board.ts';

export async function readRefusals(db: Database): Promise<CallOutput<'dispatch.refusals'>> {
  const tickets = await countInQueue(db, 'refused', '');
  const jobs = await db
    .selectFrom('quickbase_refusals as refusal')
    .innerJoin('jobs', 'jobs.id', 'refusal.id')
    .selectAll('jobs')
    .select('cause')
    .where('deleted_at', 'is', null)
    .orderBy('job_number')
    .execute();
  return { tickets, jobs };
}
