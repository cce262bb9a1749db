import { z } from 'zod';
import { call } from '../../platform/call.ts';
import { listLimit, pageOf } from '../../platform/paging.ts';
import { id } from '../../platform/values.ts';
import { DEFECT_TABLES } from '../defects/calls.ts';
import { submissionSchema, submissionSummarySchema } from './submission.ts';

export const SUBMISSION_TABLES = [
  'form_submissions',
  'submission_deliveries',
  'attachments',
  'outbox',
  'equipment',
  'sites',
  'jobs',
  'service_tickets',
];

export const submissionCalls = {
  'submissions.list': call(
    z.object({ limit: listLimit, ticket_id: id.optional() }),
    pageOf(submissionSummarySchema),
    SUBMISSION_TABLES,
  ),
  'submissions.get': call(z.object({ id: z.string() }), submissionSchema, [
    ...SUBMISSION_TABLES,
    ...DEFECT_TABLES,
  ]),
};
