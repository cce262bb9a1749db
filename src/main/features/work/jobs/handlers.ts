import type { jobCalls } from '#shared/work/jobs/calls.ts';
import type { Handlers } from '#main/features/feature.ts';
import { asUser, atDesk } from '#main/features/platform/accounts/author.ts';
import { findJob, searchJobs } from './queries.ts';
import { linkTicket, jobMatches, siteFromJob } from './site-links.ts';

export const jobHandlers: Handlers<typeof jobCalls> = {
  'jobs.list': (input, { db }) => searchJobs(db, input),
  'jobs.get': ({ id }, { db }) => findJob(db, id),
  'jobs.linkTicketToSite': asUser(linkTicket),
  'jobs.siteMatches': ({ limit }, { db }) => jobMatches(db, limit),
  'jobs.makeSite': atDesk('dispatch', siteFromJob),
};
