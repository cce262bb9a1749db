import type { jobCalls } from '../../../shared/jobs/calls.ts';
import { PICKER_SIZE } from '../../../shared/paging.ts';
import type { Handlers } from '../feature.ts';
import { findJob, searchJobs } from './queries.ts';

export const jobHandlers: Handlers<typeof jobCalls> = {
  'jobs.list': ({ search, limit }, { workspace }) => searchJobs(workspace.store.db, search, limit),
  'jobs.search': ({ search }, { workspace }) => searchJobs(workspace.store.db, search, PICKER_SIZE),
  'jobs.get': ({ id }, { workspace }) => findJob(workspace.store.db, id),
};
