import type { jobCalls } from '#shared/work/jobs/calls.ts';
import type { Handlers } from '#main/features/feature.ts';
import { findJob, searchJobs } from './queries.ts';

export const jobHandlers: Handlers<typeof jobCalls> = {
  'jobs.list': ({ search, limit }, { db }) => searchJobs(db, search, limit),
  'jobs.get': ({ id }, { db }) => findJob(db, id),
};
