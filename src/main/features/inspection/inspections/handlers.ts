import { inspectionCalls } from '#shared/inspection/inspections/calls.ts';
import type { Handlers } from '#main/features/feature.ts';
import { asUser } from '#main/features/platform/accounts/author.ts';
import { craneTemplates } from '../forms/definitions.ts';
import { contentOfForm } from '../submissions/content.ts';
import { openInspection, skipInspection } from './open.ts';
import { doubledInspections, readRound } from './round.ts';

export const inspectionHandlers: Handlers<typeof inspectionCalls> = {
  'inspections.templates': (_input, { db }) => craneTemplates(db),
  'inspections.round': ({ ticket_id }, { db, userId }) => readRound(db, ticket_id, userId),
  'inspections.doubled': ({ today }, { db }) => doubledInspections(db, today),
  'inspections.open': asUser(openInspection),
  'inspections.skip': asUser(skipInspection),
  'inspections.form': ({ id }, { workspace }) => contentOfForm(workspace, id),
};
