import type { defectCalls } from '../../../shared/defects/calls.ts';
import type { Handlers } from '../feature.ts';
import { writeAsAdmin } from '../users/author.ts';
import { certifyDefect, repairDefect } from './office.ts';
import { defectsOnTicket, defectsToReview, listDefects } from './queries.ts';
import { listUnits } from './units.ts';

export const defectHandlers: Handlers<typeof defectCalls> = {
  'defects.list': (input, { workspace }) => listDefects(workspace.store.db, input),
  'defects.toReview': (units, { workspace }) => defectsToReview(workspace.store.db, units),
  'defects.onTicket': ({ id }, { workspace }) => defectsOnTicket(workspace.store.db, id),
  'defects.certify': (input, context) =>
    writeAsAdmin(context, (author) => certifyDefect(author, input)),
  'defects.repair': (input, context) =>
    writeAsAdmin(context, (author) => repairDefect(author, input)),
  'defects.units': (_input, { workspace }) => listUnits(workspace.store.db),
};
