import type { jobCalls } from '../../../shared/jobs/calls.ts';
import type { Handlers } from '../feature.ts';
import { findJob, searchJobs } from './queries.ts';

export const jobHandlers: Handlers<typeof jobCalls> = {
  'jobs.list': ({ search, limit }, { db }) => searchJobs(db, search, limit),
  'jobs.get': ({ id }, { db }) => findJob(db, id),
};
