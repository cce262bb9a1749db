import type { formCalls } from '../../../shared/forms/calls.ts';
import type { Handlers } from '../feature.ts';
import { writeAsAdmin } from '../users/author.ts';
import { deleteDraft, openDraft, putOnTicket, saveDraft, startedDrafts } from './drafts.ts';
import { setKind, templatesWithKinds } from './kinds.ts';
import { submitForm } from './submit.ts';
import { activeTemplates, optionsFor } from './templates.ts';

export const formHandlers: Handlers<typeof formCalls> = {
  'forms.templates': (_input, { workspace, platform }) =>
    activeTemplates(workspace.store.db, platform.clock.now()),

  'forms.kinds': (_input, { workspace }) => templatesWithKinds(workspace.store.db),

  'forms.setKind': (input, context) => writeAsAdmin(context, (author) => setKind(author, input)),

  'forms.options': ({ line, search }, { workspace }) =>
    optionsFor(workspace.store.db, line, search),

  'forms.open': (input, { workspace, platform }) =>
    workspace.store.write(({ db }) => openDraft(db, input, platform.clock.now())),

  'forms.drafts': (_input, { workspace }) => startedDrafts(workspace.store.db),

  'forms.saveDraft': ({ id, answers }, { workspace, platform }) =>
    workspace.store.write((writer) => saveDraft(writer, id, answers, platform.clock.now())),

  'forms.putOnTicket': (input, { workspace }) =>
    workspace.store.write((writer) => putOnTicket(writer, input)),

  'forms.discardDraft': ({ id }, { workspace }) =>
    workspace.store.write((writer) => deleteDraft(writer, id)),

  'forms.submit': ({ id, answers }, { workspace, platform }) =>
    submitForm(workspace, id, answers, platform.clock.now()),
};
