import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { listLimit, pageOf } from '../../platform/paging.ts';
import { searchText } from '../../platform/search.ts';
import { listSort } from '../../platform/sorting.ts';
import { id } from '../../platform/values.ts';
import { siteNameSchema } from '../../register/customers/tables.ts';
import { jobNameSchema, jobSchema } from './job.ts';

const jobMatchSchema = jobSchema.extend({
  /** The sites whose customer or address matches the job's. Best first. */
  sites: z.array(siteNameSchema),
});
export type JobMatch = z.infer<typeof jobMatchSchema>;

export const jobCalls = {
  'jobs.list': call(
    z.object({ search: searchText, sort: listSort, limit: listLimit }),
    pageOf(jobSchema),
    ['jobs'],
  ),
  /** By its id or, for a link made in QuickBase, by its record id. */
  'jobs.get': call(z.object({ id: z.string() }), jobNameSchema.nullable(), ['jobs']),
  'jobs.linkTicketToSite': call(z.object({ id, site_id: id }), nothing),
  /** Jobs that name a customer and have no site. */
  'jobs.siteMatches': call(z.object({ limit: listLimit }), pageOf(jobMatchSchema), [
    'jobs',
    'customers',
    'sites',
  ]),
  /** Creates the site `id` from the job's text, and its customer if that is new, and links the job to it. */
  'jobs.makeSite': call(z.object({ id, job_id: id }), nothing),
};
