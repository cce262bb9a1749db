import { z } from 'zod';
import { optionSchema, optionSearchSchema } from '../../inspection/forms/calls.ts';
import { call, nothing } from '../../platform/call.ts';
import { listLimit, pageOf } from '../../platform/paging.ts';
import { detailsSchema } from '../../platform/sync/status.ts';
import { id, instant } from '../../platform/values.ts';
import { adoptionSchema, proposalSchema, surveyRequestSchema } from './survey.ts';
import { questionsTable, syncLogsTable } from './tables.ts';

export type SyncLog = z.infer<typeof syncLogsTable.row>;

const outsideSubmissionSchema = z.object({
  record_id: z.number(),
  template_name: z.string(),
  job_number: z.string().nullable(),
  submitted_at: instant,
});
export type OutsideSubmission = z.infer<typeof outsideSubmissionSchema>;

export type Question = z.infer<typeof questionsTable.row>;

/** The calls that list no tables need a connection. */
export const quickBaseCalls = {
  'quickbase.logs': call(z.object({ limit: listLimit }), z.array(syncLogsTable.row), ['sync_logs']),
  /** Returns when the sync run is over. */
  'quickbase.sync': call(nothing, z.object({ errors_count: z.number() })),
  'quickbase.connection': call(
    nothing,
    z.object({ state: z.string().nullable(), app: z.string().nullable() }),
    ['company_settings'],
  ),
  /** Looks at an app, and changes nothing. */
  'quickbase.propose': call(surveyRequestSchema, proposalSchema),
  'quickbase.adopt': call(adoptionSchema, nothing),
  'quickbase.questions': call(nothing, z.array(questionsTable.row), ['quickbase_questions']),
  /** The versions are those that the admin saw. */
  'quickbase.answer': call(
    z.object({ questions: z.array(z.object({ id, version: z.number() })), isYes: z.boolean() }),
    nothing,
  ),
  'quickbase.refreshTemplates': call(nothing, nothing),
  'quickbase.searchOptions': call(optionSearchSchema, z.array(optionSchema)),
  'quickbase.outsideSubmissions': call(
    z.object({ limit: listLimit }),
    pageOf(outsideSubmissionSchema),
  ),
  'quickbase.outsideAnswers': call(z.object({ record_id: z.number().int() }), detailsSchema),
};
