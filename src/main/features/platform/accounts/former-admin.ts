import { sql, type SqlBool } from 'kysely';
import { hasDesk, isAdmin } from '#shared/platform/accounts/calls.ts';
import { recordOf } from '#shared/platform/schema/table.ts';
import { among, idsOf } from '#main/db/search.ts';
import type { Writer } from '#main/db/store.ts';
import { removeRows } from '#main/sync/removals.ts';
import type { SyncContext } from '#main/sync/rules.ts';
import { readRow } from '#main/sync/stored-rows.ts';
import type { RowKey } from '#main/sync/tables.ts';
import { storedProfile } from './profile.ts';

/**
 * Deletes rows that a former admin made for other people, once the server confirms them. This user can no longer
 * see those rows, so no pull would ever update or remove them.
 */
export async function dropIfMadeAsAdmin(
  writer: Writer,
  context: SyncContext,
  rows: RowKey[],
): Promise<void> {
  const { rules, userId } = context;
  const own = await storedProfile(writer.db, userId);
  if (own && isAdmin(own)) return;

  for (const { table_name, row_id } of rows) {
    const table = rules.tables.find(({ name }) => name === table_name);
    if (table === undefined || table.isReadOut || (table.editing?.by ?? 'office') !== 'office')
      continue;
    if (recordOf(table)) continue;
    if (own && table.desks?.some((desk) => hasDesk(own, desk))) continue;
    const row = await readRow(writer.db, table_name, row_id);
    if (row?.version === 0 && ![row.user_id, row.assigned_to].includes(userId))
      await removeRows(writer, context, table, sql<SqlBool>`id = ${row_id}`);
  }
}

const PAY = [
  'time_card.enter',
  'time_card.correct',
  'time_card.decide',
  'timesheet.approve',
  'leave.set',
  'employment.set',
  'timesheet.withdraw',
  'payroll.issue',
];

/** For each role, the operations whose content that role may not see. */
const NOT_KEPT_BY: Record<string, string[]> = {
  dispatch: [...PAY, 'billing.issue'],
  payroll: ['billing.issue'],
  field_worker: ['billing.issue'],
};

/** Sent work is normally kept in case the server is restored. It is dropped if the user has lost the role that it needs. */
export async function dropOtherDesksWork({ store, userId }: SyncContext): Promise<void> {
  const kinds = NOT_KEPT_BY[(await storedProfile(store.db, userId))?.role ?? ''];
  if (kinds === undefined) return;
  const kept = await store.db
    .selectFrom('outbox')
    .select('id')
    .where('state', 'in', ['sent', 'discarded'])
    .where('kind', 'in', kinds)
    .execute();
  if (kept.length === 0) return;
  const ids = idsOf(kept);
  await store.write(({ db }) => db.deleteFrom('outbox').where(among('id', ids)).execute());
}
