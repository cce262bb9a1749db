import type { bulletinCalls } from '#shared/people/bulletins/calls.ts';
import { bulletinsTable } from '#shared/people/bulletins/tables.ts';
import type { Handlers } from '#main/features/feature.ts';
import { asAdmin } from '#main/features/platform/accounts/author.ts';
import { allBulletins, currentBulletins } from './queries.ts';

export const bulletinHandlers: Handlers<typeof bulletinCalls> = {
  'bulletins.current': (_input, { db }) => currentBulletins(db),

  'bulletins.all': (_input, { db }) => allBulletins(db),

  'bulletins.delete': asAdmin(async ({ db, record }, { id }) => {
    const bulletin = (await allBulletins(db)).find((stored) => stored.id === id);
    if (bulletin === undefined) return;
    await record({
      kind: 'bulletin.delete',
      table: bulletinsTable,
      rowId: id,
      baseVersion: bulletin.version,
      fields: {},
      derived: { is_deleted: true },
      summary: {
        title: 'Delete bulletin',
        details: [{ label: 'Message', value: bulletin.message }],
      },
    });
  }),
};
