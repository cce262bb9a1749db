import { z } from 'zod';
import { call } from '../../platform/call.ts';
import { listLimit, pageOf } from '../../platform/paging.ts';
import { searchText } from '../../platform/search.ts';
import { jobNameSchema, jobSchema } from './job.ts';

export const jobCalls = {
  'jobs.list': call(z.object({ search: searchText, limit: listLimit }), pageOf(jobSchema), [
    'jobs',
  ]),
  /** By its id or, for a link made in QuickBase, by its record id. */
  'jobs.get': call(z.object({ id: z.string() }), jobNameSchema.nullable(), ['jobs']),
};
