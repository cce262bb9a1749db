// Someone who has lost the dispatch role may not see prices, and the server takes no more of their quote changes.
import { sql, type SqlBool } from 'kysely';
import { hasDesk } from '#shared/platform/accounts/calls.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { among, idsOf } from '#main/db/search.ts';
import { storedProfile } from '#main/features/platform/accounts/profile.ts';
import { changesOfOperation, rebuildRows } from '#main/sync/overlay.ts';
import { removeKeptRows } from '#main/sync/removals.ts';
import type { SyncContext, SyncRules } from '#main/sync/rules.ts';
import { saveSyncState } from '#main/sync/state.ts';
import { UNSENT_STATES } from '#main/sync/tables.ts';
import { fromRefused, HAND_IN, handingIn } from './unfinished-work.ts';

const PRICED_TABLES = ['quotes', 'quote_lines', 'quote_charges', 'prices'];
const REASON = 'Its author lost the dispatch role before it reached the server.';

/** Takes that work off the device. What was unsent goes to Held Work, where an admin can read it. */
export async function handInPricedWork(
  context: SyncContext,
  record: Parameters<SyncRules['canBeErased']>[1],
): Promise<void> {
  const { store, userId } = context;
  const own = await storedProfile(store.db, userId);
  if (!own || own.deactivated_at || hasDesk(own, 'dispatch')) return;

  const onPricedRows = store.db
    .selectFrom('changed_rows')
    .select('id')
    .where('table_name', 'in', PRICED_TABLES);
  const priced = await store.db
    .selectFrom('outbox')
    .selectAll()
    .where((eb) =>
      eb.or([
        eb('id', 'in', onPricedRows),
        eb.and([
          eb('kind', '=', HAND_IN),
          eb('state', '=', 'sent'),
          eb(sql`fields ->> 'is_priced'`, '=', 1),
        ]),
      ]),
    )
    // What a restored server has lost stays, because the restore may have taken the role too.
    .where(sql<SqlBool>`(acceptance is null or state in ('sent', 'discarded'))`)
    .orderBy('seq')
    .execute();
  const unsent = priced.filter(({ state }) => UNSENT_STATES.includes(state));
  if (priced.length === 0) return;

  await store.write(async (writer) => {
    const changed = [];
    for (const operation of unsent) {
      changed.push(...(await changesOfOperation(writer.db, operation.id)));
      const change = handingIn(fromRefused(operation, REASON));
      // The mark has this copy deleted too, once it is sent.
      await record(writer, { ...change, unstored: { ...change.unstored, is_priced: true } });
    }
    await writer.db
      .deleteFrom('outbox')
      .where(among('id', idsOf(priced)))
      .execute();
    await rebuildRows(writer, changed);
    await removeKeptRows(writer, context, changed);
    writer.touch('outbox');
    if (unsent.length > 0)
      await saveSyncState(writer.db, {
        notice: `You no longer have the dispatch role, so ${countOf(unsent.length, 'unsent change')} to quotes or prices went to the office, under Held Work.`,
      });
  });
}
