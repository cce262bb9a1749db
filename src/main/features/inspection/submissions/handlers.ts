import type { submissionCalls } from '#shared/inspection/submissions/calls.ts';
import type { Handlers } from '#main/features/feature.ts';
import { listSubmissions, readSubmission } from './queries.ts';

export const submissionHandlers: Handlers<typeof submissionCalls> = {
  'submissions.list': (input, { db, userId }) => listSubmissions(db, userId, input),

  'submissions.get': ({ id }, { db, userId }) => readSubmission(db, userId, id),
};
