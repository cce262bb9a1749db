import type { CallOutput } from '#shared/contract.ts';
import type { Database } from '#main/db/open.ts';

export async function readRefusals(db: Database): Promise<CallOutput<'dispatch.refusals'>> {
  const { tickets } = await db
    .selectFrom('service_tickets')
    .select(({ fn }) => fn.countAll<number>().as('tickets'))
    .where('id', 'in', db.selectFrom('quickbase_refusals').select('id'))
    .where('deleted_at', 'is', null)
    .executeTakeFirstOrThrow();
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
