import { sql, type Expression, type SqlBool } from 'kysely';
import { recordOf } from '#shared/platform/schema/table.ts';
import { among, idsOf } from '../db/search.ts';
import type { Writer } from '../db/store.ts';
import { idsByTable } from './overlay.ts';
import type { SyncContext, SyncedTable, SyncRules } from './rules.ts';
import { anyTable } from './stored-rows.ts';
import { UNSENT_STATES, type RowKey } from './tables.ts';

/** The tables whose rows are parts of this table's, each with the column that says which row. */
export function partsOf(rules: SyncRules, { name }: SyncedTable): [SyncedTable, string][] {
  return rules.tables.flatMap((table): [SyncedTable, string][] => {
    const record = recordOf(table);
    return record?.table === name ? [[table, record.column]] : [];
  });
}

/** False for a row that was made on this device, and that the server has yet to be given. */
export function isNotBeingCreated(table: string): Expression<SqlBool> {
  return sql<SqlBool>`id not in (
    select row_id from changed_rows
    where table_name = ${table} and state in (${sql.join(UNSENT_STATES)}) and patch ->> 'id' is not null
  )`;
}

/**
 * Deletes the matching rows with their parts. One that has unsent changes, or work that refers to it, is
 * only marked, and stays whole.
 */
export async function removeRows(
  writer: Writer,
  context: SyncContext,
  table: SyncedTable,
  matches: Expression<SqlBool>,
): Promise<void> {
  const ids = await markRemoved(writer, context.rules, table, matches);
  if (ids.length === 0) return;

  let isFree = among('id', ids);
  for (const column of ['server_rows.row_id', ...(table.keptFor ?? [])]) {
    const [holder = ''] = column.split('.');
    isFree = sql<SqlBool>`${isFree}
      and id not in (select ${sql.ref(column)} from ${sql.table(holder)} where ${among(column, ids)})`;
  }
  if (table.keptWhen) isFree = sql<SqlBool>`${isFree} and not (${table.keptWhen(context.userId)})`;
  const deleted = await anyTable(writer.db)
    .deleteFrom(table.name)
    .where(isFree)
    .returning(sql<string>`id`.as('id'))
    .execute();
  for (const [part, link] of partsOf(context.rules, table))
    await removeRows(writer, context, part, among(link, idsOf(deleted)));
}

async function markRemoved(
  writer: Writer,
  rules: SyncRules,
  table: SyncedTable,
  matches: Expression<SqlBool>,
): Promise<string[]> {
  const marked = await anyTable(writer.db)
    .updateTable(table.name)
    .set({ is_removed: 1 })
    .where(matches)
    .returning(sql<string>`id`.as('id'))
    .execute();
  if (marked.length === 0) return [];
  writer.touch(table.name);
  for (const [part, link] of partsOf(rules, table))
    await markRemoved(writer, rules, part, among(link, idsOf(marked)));
  return idsOf(marked);
}

/** Deletes a row that was kept only for an unsent change, once that change is sent or discarded. */
export async function removeKeptRows(
  writer: Writer,
  context: SyncContext,
  changed: RowKey[],
): Promise<void> {
  for (const [name, ids] of idsByTable(changed)) {
    const table = context.rules.tables.find((synced) => synced.name === name);
    const isKept = sql<SqlBool>`is_removed = 1 and ${among('id', ids)}`;
    // A part of a record that is being kept stays with it.
    const record = table && recordOf(table);
    const isLoose = record
      ? sql<SqlBool>`${sql.ref(record.column)} not in (select id from ${sql.table(record.table)} where is_removed = 1)`
      : sql<SqlBool>`true`;
    if (table) await removeRows(writer, context, table, sql<SqlBool>`${isKept} and ${isLoose}`);
  }
}

/** Deletes rows that were kept for work which has since become history. */
export async function removeRowsNoLongerKept(writer: Writer, context: SyncContext): Promise<void> {
  for (const table of context.rules.tables.filter((one) => one.ages && one.keptFor?.length))
    await removeRows(writer, context, table, sql<SqlBool>`is_removed = 1`);
}
