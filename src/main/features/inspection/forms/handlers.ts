import type { formCalls } from '#shared/inspection/forms/calls.ts';
import type { Handlers } from '#main/features/feature.ts';
import { asAdmin, asUser } from '#main/features/platform/accounts/author.ts';
import { deleteDraft, openDraft, putOnTicket, saveDraft, startedDrafts } from './drafts.ts';
import { setKind, templatesWithKinds } from './kinds.ts';
import { offeredTemplates, optionsFor } from './templates.ts';

/** `forms.submit` is put together in `../index.ts`. */
export const formHandlers: Handlers<Omit<typeof formCalls, 'forms.submit'>> = {
  'forms.templates': (_input, { db, now }) => offeredTemplates(db, now),
  'forms.kinds': (_input, { db }) => templatesWithKinds(db),
  'forms.setKind': asAdmin(setKind),
  'forms.options': ({ line, search }, { db }) => optionsFor(db, line, search),
  'forms.open': asUser((author, input) => openDraft(author.db, input, author)),
  'forms.drafts': (_input, { db }) => startedDrafts(db),
  'forms.saveDraft': asUser((author, { id, answers }) =>
    saveDraft(author, id, answers, author.now),
  ),
  'forms.putOnTicket': asUser(putOnTicket),
  'forms.discardDraft': asUser((author, { id }) => deleteDraft(author, id)),
};
