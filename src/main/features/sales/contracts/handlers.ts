import { contractCalls } from '#shared/sales/contracts/calls.ts';
import { dueDates } from '#shared/sales/contracts/due-dates.ts';
import { duesTable } from '#shared/sales/contracts/tables.ts';
import { getRow } from '#main/db/rows.ts';
import type { Handlers } from '#main/features/feature.ts';
import { atDesk } from '#main/features/platform/accounts/author.ts';
import { cranesMatching } from './cranes.ts';
import { readEffects } from './effects.ts';
import { readGrid } from './grid.ts';
import { NEEDS_TICKET } from './open-dues.ts';
import { listContracts } from './queries.ts';
import { renewContract } from './renew.ts';

export const contractHandlers: Handlers<typeof contractCalls> = {
  'contracts.list': ({ today }, { db }) => listContracts(db, today),
  'contracts.effects': (input, { db }) => readEffects(db, input),
  'contracts.renew': atDesk('dispatch', renewContract),
  'schedules.preview': ({ count, ...series }) => dueDates(series, count),
  'dues.grid': (input, { db }) => readGrid(db, input),

  'dues.makeTickets': atDesk('dispatch', async ({ db, record }, { due_id, ...filter }) => {
    const dues = await db
      .selectFrom('dues')
      .select(['id', 'version', 'due_on'])
      .where(NEEDS_TICKET)
      .where('equipment_id', 'in', cranesMatching(db, filter).select('equipment.id'))
      .$if(due_id !== undefined, (query) => query.where('id', '=', due_id ?? ''))
      .execute();
    for (const { id, version, due_on } of dues)
      await record({
        kind: 'due.make_ticket',
        table: duesTable,
        rowId: id,
        baseVersion: version,
        fields: {},
        summary: { title: 'Ticket for an inspection', details: [{ label: 'Due', value: due_on }] },
      });
  }),

  'dues.skip': atDesk('dispatch', async ({ db, record, userName }, { id, reason }) => {
    const due = await getRow(db, 'dues', id, 'inspection due');
    await record({
      kind: 'due.skip',
      table: duesTable,
      rowId: id,
      baseVersion: due.version,
      fields: { skip_reason: reason },
      derived: { skipped_by: reason && userName },
      summary: {
        title: reason ? 'Skip an inspection' : 'Make an inspection due again',
        details: [{ label: due.due_on, value: reason ?? '-' }],
      },
    });
  }),
};
