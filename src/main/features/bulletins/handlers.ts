import { randomUUID } from 'node:crypto';
import type { Bulletin, bulletinCalls } from '../../../shared/bulletins/calls.ts';
import type { Change } from '../../sync/record-change.ts';
import type { CallContext, Handlers } from '../feature.ts';
import { writeAsAdmin } from '../users/as-admin.ts';
import { allBulletins, currentBulletins } from './queries.ts';
import { bulletinsTable, dismissalsTable } from './tables.ts';

export const bulletinHandlers: Handlers<typeof bulletinCalls> = {
  'bulletins.current': (_input, { workspace }) => currentBulletins(workspace.store.db),

  'bulletins.all': (_input, { workspace }) => allBulletins(workspace.store.db),

  'bulletins.dismiss': ({ id }, { workspace: { store, sync } }) =>
    store.write(async (writer) => {
      const bulletin = (await currentBulletins(writer.db)).find((current) => current.id === id);
      if (bulletin === undefined) return;

      const rowId = randomUUID();
      await sync.record(writer, {
        kind: 'bulletin.dismiss',
        format: 1,
        table: dismissalsTable,
        rowId,
        baseVersion: 0,
        fields: { bulletin_id: id },
        derived: { id: rowId, version: 0 },
        summary: summarize('Dismiss bulletin', bulletin),
      });
    }),

  'bulletins.create': ({ id, ...fields }, context) =>
    changeBulletin(context, id, (existing) => {
      if (existing) return null;
      const derived = {
        id,
        version: 0,
        is_active: true,
        is_deleted: false,
        created_at: context.platform.clock.now().toISOString(),
      };
      return {
        kind: 'bulletin.create',
        fields,
        derived,
        summary: summarize('New bulletin', fields),
      };
    }),

  'bulletins.switch': ({ id, is_active }, context) =>
    changeBulletin(context, id, (existing) => {
      if (existing === undefined || existing.is_active === is_active) return null;
      const summary = summarize(is_active ? 'Activate bulletin' : 'Deactivate bulletin', existing);
      return { kind: 'bulletin.switch', fields: { is_active }, derived: {}, summary };
    }),

  'bulletins.delete': ({ id }, context) =>
    changeBulletin(context, id, (existing) => {
      if (existing === undefined) return null;
      const summary = summarize('Delete bulletin', existing);
      return { kind: 'bulletin.delete', fields: {}, derived: { is_deleted: true }, summary };
    }),
};

/** `decide` returns null when there is nothing to do, as after a double tap. */
function changeBulletin(
  context: CallContext,
  id: string,
  decide: (
    existing: Bulletin | undefined,
  ) => Pick<Change, 'kind' | 'fields' | 'derived' | 'summary'> | null,
): Promise<void> {
  return writeAsAdmin(context, async ({ workspace, writer }) => {
    const existing = (await allBulletins(writer.db)).find((bulletin) => bulletin.id === id);
    const change = decide(existing);
    if (change === null) return;
    await workspace.sync.record(writer, {
      ...change,
      format: 1,
      table: bulletinsTable,
      rowId: id,
      baseVersion: existing?.version ?? 0,
    });
  });
}

function summarize(title: string, { message }: { message: string }): Change['summary'] {
  return { title, details: [{ label: 'Message', value: message }] };
}
