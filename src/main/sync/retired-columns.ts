// An operation from an earlier release may refer to columns that no longer exist on the device. It is sent unchanged. Only its
// effect on this device's rows is converted.
import { sql, type SqlBool } from 'kysely';
import type { Writer } from '../db/store.ts';
import { rebuildRows, rememberServerRows } from './overlay.ts';
import { rewriteRetiredOperations } from './retired-operations.ts';
import type { SyncRules } from './rules.ts';
import { parseStoredRow } from './stored-rows.ts';
import { UNSENT_STATES, type Operation, type RowChange } from './tables.ts';

type Origin = Pick<Operation, 'table_name' | 'edited_at'>;

/** The change without its retired columns, and then the changes that take their place. */
export async function inTodaysColumns(
  { db }: Writer,
  rules: SyncRules,
  change: RowChange,
  operation: Origin,
): Promise<[RowChange, ...RowChange[]]> {
  const { retired } = rules.tables.find(({ name }) => name === change.table_name) ?? {};
  if (retired === undefined) return [change];
  const values = Object.entries(parseStoredRow(change.patch));
  const kept = values.filter(([column]) => !retired.columns.includes(column));
  if (kept.length === values.length) return [change];
  return [
    { ...change, patch: JSON.stringify(Object.fromEntries(kept)) },
    ...(await retired.replace(db, change, operation)),
  ];
}

/** Call before the outbox is applied to the rows. It is safe to run again. */
export async function upgradeOutbox(writer: Writer, rules: SyncRules): Promise<void> {
  const { db } = writer;
  await rewriteRetiredOperations(writer, rules);
  for (const { name, retired } of rules.tables) {
    if (retired === undefined) continue;
    const outdated = await db
      .selectFrom('changed_rows as changed')
      .innerJoin('outbox', 'outbox.id', 'changed.id')
      .selectAll('changed')
      .select(['outbox.table_name as origin', 'edited_at'])
      .where('changed.table_name', '=', name)
      .where(
        sql<SqlBool>`exists (select 1 from json_each(changed.patch) where key in (${sql.join(retired.columns)}))`,
      )
      .orderBy('changed.seq')
      .orderBy('place')
      .execute();

    for (const { id, place, state, origin, edited_at, ...change } of outdated) {
      const [{ patch }, ...added] = await inTodaysColumns(writer, rules, change, {
        table_name: origin,
        edited_at,
      });
      if (place === 0) await db.updateTable('outbox').set({ patch }).where('id', '=', id).execute();
      else
        await db
          .updateTable('other_rows')
          .set({ patch })
          .where(sql`rowid`, '=', place)
          .execute();
      if (added.length === 0 || !UNSENT_STATES.includes(state)) continue;

      await rememberServerRows(db, added);
      await db
        .insertInto('other_rows')
        .values(added.map((row) => ({ ...row, operation_id: id })))
        .execute();
      await rebuildRows(writer, added);
    }
  }
}
