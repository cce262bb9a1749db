// A page as the server sends it, and how its rows are stored.
import { setImmediate } from 'node:timers/promises';
import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { instant } from '#shared/platform/values.ts';
import type { Writer } from '../db/store.ts';
import { storePulledRows } from './overlay.ts';
import { removeRows } from './removals.ts';
import { RowReader, rowsSchema, type Rows } from './row-reader.ts';
import type { SyncContext, SyncedTable } from './rules.ts';

/** Yield to the event loop after this many rows. Queries still wait for the whole page, which is one transaction. */
const ROWS_PER_TURN = 200;

export const pageSchema = z.object({
  resync: z.literal(false),
  server_time: instant,
  /** The oldest app that the server gives data to. A server from before 0.3.0 names none. */
  oldest_app: z.string().optional(),
  changes: z.array(rowsSchema.extend({ table: z.string() })),
  more: z.boolean(),
  cursor: z.looseObject({}),
  checksums: z.record(z.string(), z.string()).nullable(),
});
export type Page = z.infer<typeof pageSchema>;

const removalsSchema = z.tuple([z.array(z.string()), z.array(z.string().nullable())], z.unknown());

/** True if the server lacks some of what this app works from. */
export function isFromOlderServer({ rules }: SyncContext, { oldest_app, changes }: Page): boolean {
  const lacksColumn = changes.some(({ table, columns }) => {
    const declared = rules.tables.find(({ name }) => name === table)?.row.shape ?? {};
    return Object.keys(declared).some((column) => !columns.includes(column));
  });
  return oldest_app === undefined || lacksColumn;
}

export async function storeChanges(
  writer: Writer,
  context: SyncContext,
  { changes }: Page,
  generation: number,
): Promise<void> {
  for (const change of changes) {
    // A newer server may send tables that this app has no use for.
    const table = context.rules.tables.find(({ name }) => name === change.table);
    if (table) await storeRows(writer, table, new RowReader(context, table, change, generation));
    else if (change.table === 'sync_removals') await applyRemovals(writer, context, change);
  }
}

async function storeRows(writer: Writer, table: SyncedTable, reader: RowReader): Promise<void> {
  for (let start = 0; start < reader.count; start += ROWS_PER_TURN) {
    if (reader.count > ROWS_PER_TURN) await setImmediate();
    await storePulledRows(
      writer,
      table.name,
      reader.columns,
      reader.read(start, start + ROWS_PER_TURN),
    );
  }
  await reader.noteUnreadable(writer);
}

async function applyRemovals(
  writer: Writer,
  { rules, userId }: SyncContext,
  { lists }: Rows,
): Promise<void> {
  const [tableNames, rowIds] = removalsSchema.parse(lists);
  for (const table of rules.tables.toReversed()) {
    const ids = rowIds.filter((id, index) => id !== null && tableNames[index] === table.name);
    if (ids.length > 0)
      await removeRows(writer, table, userId, sql<SqlBool>`id in (${sql.join(ids)})`);
  }
}
