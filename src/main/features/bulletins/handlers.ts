import type { bulletinCalls } from '../../../shared/bulletins/calls.ts';
import { bulletinsTable } from '../../../shared/bulletins/tables.ts';
import type { Handlers } from '../feature.ts';
import { writeAsAdmin } from '../users/author.ts';
import { allBulletins, currentBulletins } from './queries.ts';

export const bulletinHandlers: Handlers<typeof bulletinCalls> = {
  'bulletins.current': (_input, { workspace }) => currentBulletins(workspace.store.db),

  'bulletins.all': (_input, { workspace }) => allBulletins(workspace.store.db),

  'bulletins.delete': ({ id }, context) =>
    writeAsAdmin(context, async ({ workspace, writer }) => {
      const bulletin = (await allBulletins(writer.db)).find((stored) => stored.id === id);
      if (bulletin === undefined) return;
      await workspace.sync.record(writer, {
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
