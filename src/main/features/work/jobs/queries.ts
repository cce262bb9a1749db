import { sql } from 'kysely';
import { toPage } from '#shared/platform/paging.ts';
import type { JobName } from '#shared/work/jobs/job.ts';
import type { Database } from '#main/db/open.ts';
import { matching } from '#main/db/search.ts';
import { ordering } from '#main/db/sort.ts';
import type { Query } from '#main/features/feature.ts';

export const JOB_NAME = ['id', 'job_number', 'job_name', 'customer_name'] as const;

const SORT_KEYS = {
  job_number: 'job_number',
  job_name: 'job_name',
  customer_name: 'customer_name',
  site_location: 'site_location',
  job_type: 'job_type',
  job_status: 'job_status',
};

export const searchJobs: Query<'jobs.list'> = async (db, { search, sort, limit }) => {
  const jobs = await db
    .selectFrom('jobs')
    .selectAll()
    .where('deleted_at', 'is', null)
    .where('is_removed', '=', 0)
    .where(matching(search, ['job_number', 'job_name', 'customer_name', 'site_location']))
    .orderBy(ordering(sort, SORT_KEYS, sql`job_number desc`))
    .limit(limit + 1)
    .execute();
  return toPage(jobs, limit);
};

/** By its id, or by its QuickBase record id. */
export async function findJob(db: Database, id: string | null): Promise<JobName | null> {
  if (id === null) return null;
  const jobs = db.selectFrom('jobs').select(JOB_NAME);
  const match = /^\d+$/.test(id)
    ? jobs.where('quickbase_record_id', '=', Number(id))
    : jobs.where('id', '=', id);
  return (await match.executeTakeFirst()) ?? null;
}
