// A page as the server sends it, and how its rows are stored.
import { setImmediate } from 'node:timers/promises';
import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { instant } from '#shared/platform/values.ts';
import { among } from '../db/search.ts';
import type { Writer } from '../db/store.ts';
import { storePulledRows } from './overlay.ts';
import { isNotBeingCreated, partsOf, removeRows } from './removals.ts';
import { RowReader, rowsSchema, type Rows } from './row-reader.ts';
import type { SyncContext, SyncedTable } from './rules.ts';

/** Yield to the event loop after this many rows. Queries still wait for the whole page, which is one transaction. */
const ROWS_PER_TURN = 200;

/** Some rows of one table, with every part of each. */
const recordsSchema = rowsSchema.extend({
  table: z.string(),
  get parts() {
    return z.array(recordsSchema).optional();
  },
});
type Records = z.infer<typeof recordsSchema>;

const removalsSchema = z.object({ table: z.string(), removed: z.array(z.string()) });

export const pageSchema = z.object({
  resync: z.literal(false),
  server_time: instant,
  /** The oldest app that the server gives data to. A server from before 0.3.0 names none. */
  oldest_app: z.string().optional(),
  changes: z.array(z.union([recordsSchema, removalsSchema])),
  /** With this page, the device has everything except history. */
  is_current: z.boolean().default(false),
  /** Some of its changes are not history. */
  has_news: z.boolean().default(false),
  more: z.boolean(),
  cursor: z.looseObject({ scope: z.string().optional() }),
  /** The first day from which the device has every record, once it has stored this page. */
  held_from: z.string().nullable().default(null),
  checksums: z.record(z.string(), z.string()).nullable(),
});
export type Page = z.infer<typeof pageSchema>;

/** True if the server lacks some of what this app works from. */
export function isFromOlderServer({ rules }: SyncContext, { oldest_app, changes }: Page): boolean {
  function lacksColumn({ table, columns, parts = [] }: Records): boolean {
    const declared = rules.tables.find(({ name }) => name === table)?.row.shape ?? {};
    return Object.keys(declared).some((name) => !columns.includes(name)) || parts.some(lacksColumn);
  }
  return oldest_app === undefined || changes.some((one) => 'lists' in one && lacksColumn(one));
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
    if (table === undefined) continue;
    if ('removed' in change) await removeRows(writer, context, table, among('id', change.removed));
    else await storeRecords(writer, context, table, change, generation);
  }
}

/** A record comes with all of its parts, so any other part that the device has is gone. */
async function storeRecords(
  writer: Writer,
  context: SyncContext,
  table: SyncedTable,
  records: Records,
  generation: number,
): Promise<void> {
  await storeRows(writer, table, new RowReader(context, table, records, generation));
  for (const [part, link] of partsOf(context.rules, table)) {
    const listed = records.parts?.find((sent) => sent.table === part.name);
    if (listed) await storeRecords(writer, context, part, listed, generation);
    const isGone = sql<SqlBool>`${among(link, idsIn(records))}
      and not ${among('id', idsIn(listed))} and ${isNotBeingCreated(part.name)}`;
    await removeRows(writer, context, part, isGone);
  }
}

function idsIn(rows: Rows | undefined): string[] {
  return rows?.lists[rows.columns.indexOf('id')]?.map(String) ?? [];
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
