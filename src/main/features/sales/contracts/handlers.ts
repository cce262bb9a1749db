import { contractCalls } from '#shared/sales/contracts/calls.ts';
import { dueDates } from '#shared/sales/contracts/due-dates.ts';
import { duesTable } from '#shared/sales/contracts/tables.ts';
import { getRow } from '#main/db/rows.ts';
import type { Handlers } from '#main/features/feature.ts';
import { atDesk } from '#main/features/platform/accounts/author.ts';
import { readGrid } from './grid.ts';
import { listContracts } from './queries.ts';

export const contractHandlers: Handlers<typeof contractCalls> = {
  'contracts.list': ({ today }, { db }) => listContracts(db, today),
  'schedules.preview': ({ count, ...series }) => dueDates(series, count),
  'dues.grid': (input, { db }) => readGrid(db, input),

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
