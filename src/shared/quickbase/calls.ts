import { z } from 'zod';
import { call, nothing } from '../call.ts';
import { optionSchema, optionSearchSchema } from '../forms/calls.ts';
import { listLimit, pageOf } from '../paging.ts';
import { detailsSchema } from '../sync/calls.ts';
import { instant } from '../values.ts';
import { syncLogsTable } from './tables.ts';

export type SyncLog = z.infer<typeof syncLogsTable.row>;

const outsideSubmissionSchema = z.object({
  record_id: z.number(),
  template_name: z.string(),
  job_number: z.string().nullable(),
  submitted_at: instant,
});
export type OutsideSubmission = z.infer<typeof outsideSubmissionSchema>;

/** All but the logs need a connection. */
export const quickBaseCalls = {
  'quickbase.logs': call(z.object({ limit: listLimit }), z.array(syncLogsTable.row), ['sync_logs']),
  /** Answers when the run is over. */
  'quickbase.sync': call(nothing, z.object({ errors_count: z.number() })),
  'quickbase.refreshTemplates': call(nothing, nothing),
  'quickbase.searchOptions': call(optionSearchSchema, z.array(optionSchema)),
  'quickbase.outsideSubmissions': call(
    z.object({ limit: listLimit }),
    pageOf(outsideSubmissionSchema),
  ),
  'quickbase.outsideAnswers': call(z.object({ record_id: z.number().int() }), detailsSchema),
};
