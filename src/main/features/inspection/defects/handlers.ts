import type { defectCalls } from '#shared/inspection/defects/calls.ts';
import type { Handlers } from '#main/features/feature.ts';
import { asUser, atDesk } from '#main/features/platform/accounts/author.ts';
import { closeFinding, reopenFinding } from './close.ts';
import { certifyDefect, repairDefect } from './office.ts';
import { defectsOnTicket, defectsToReview, listDefects } from './queries.ts';
import { listUnits } from './units.ts';

export const defectHandlers: Handlers<typeof defectCalls> = {
  'defects.list': (input, { db }) => listDefects(db, input),
  'defects.toReview': (units, { db }) => defectsToReview(db, units),
  'defects.onTicket': ({ id }, { db }) => defectsOnTicket(db, id),
  'defects.certify': atDesk('dispatch', certifyDefect),
  'defects.close': asUser(closeFinding),
  'defects.reopen': asUser(reopenFinding),
  'defects.repair': atDesk('dispatch', repairDefect),
  'defects.units': (_input, { db }) => listUnits(db),
};
