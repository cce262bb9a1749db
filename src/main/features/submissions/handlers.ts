import type { submissionCalls } from '../../../shared/submissions/calls.ts';
import type { Handlers } from '../feature.ts';
import { listSubmissions, readSubmission } from './queries.ts';

export const submissionHandlers: Handlers<typeof submissionCalls> = {
  'submissions.list': (input, { workspace: { store, user } }) =>
    listSubmissions(store.db, user.id, input),

  'submissions.get': ({ id }, { workspace: { store, user } }) =>
    readSubmission(store.db, user.id, id),
};
