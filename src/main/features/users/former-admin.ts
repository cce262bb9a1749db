import { sql, type SqlBool } from 'kysely';
import { hasDesk, isAdmin } from '../../../shared/users/calls.ts';
import type { Writer } from '../../db/store.ts';
import { removeRows } from '../../sync/removals.ts';
import type { SyncContext } from '../../sync/rules.ts';
import { readRow } from '../../sync/stored-rows.ts';
import type { RowKey } from '../../sync/tables.ts';
import { storedProfile } from './profile.ts';

/**
 * What someone made for others as an admin can be confirmed after they have lost the role or been
 * deactivated, as from a file of unsent work. No pull would ever replace or remove such a row.
 */
export async function dropIfMadeAsAdmin(
  writer: Writer,
  { rules, userId }: SyncContext,
  rows: RowKey[],
): Promise<void> {
  const own = await storedProfile(writer.db, userId);
  if (own && isAdmin(own)) return;

  for (const { table_name, row_id } of rows) {
    const table = rules.tables.find(({ name }) => name === table_name);
    if (table === undefined || table.isReadOut || (table.editing?.by ?? 'office') !== 'office')
      continue;
    if (own && table.desks?.some((desk) => hasDesk(own, desk))) continue;
    const row = await readRow(writer.db, table_name, row_id);
    if (row?.version === 0 && ![row.user_id, row.assigned_to].includes(userId))
      await removeRows(writer, table, userId, sql<SqlBool>`id = ${row_id}`);
  }
}

/** Sent work is kept in case the server is restored. Someone who now has dispatch alone may not keep other people's pay. */
export async function dropPayrollWork({ store, userId }: SyncContext): Promise<void> {
  if ((await storedProfile(store.db, userId))?.role !== 'dispatch') return;
  const kinds = [
    'time_card.enter',
    'time_card.correct',
    'time_card.decide',
    'timesheet.approve',
    'leave.set',
    'payroll.issue',
  ];
  await store.write(({ db }) =>
    db
      .deleteFrom('outbox')
      .where('state', 'in', ['sent', 'discarded'])
      .where('kind', 'in', kinds)
      .execute(),
  );
}
