// A daily check that this device has the same rows as the server.
// The server has this rule too, as `private.checksums`. sync-agreement.test.ts checks that they agree.
import { sql } from 'kysely';
import type { Database } from '../db/open.ts';
import { removeRowsNoLongerKept } from './removals.ts';
import { beginResync } from './resync.ts';
import type { SyncContext } from './rules.ts';
import { saveSyncState } from './state.ts';
import type { SyncStateTable } from './tables.ts';

const EVERY_MS = 86_400_000;
const MODULUS = 2_147_483_647;

export function isCheckDue({ checked_at, is_resyncing }: SyncStateTable, now: Date): boolean {
  // Uses the absolute difference, so that setting the clock back cannot postpone the check forever.
  return !is_resyncing && Math.abs(now.getTime() - Date.parse(checked_at ?? '1970')) >= EVERY_MS;
}

/** Begins a full resync if a table is not as the server has it, and says whether it did. */
export async function repairIfDifferent(
  context: SyncContext,
  servers: Record<string, string>,
): Promise<boolean> {
  const { store, rules, platform } = context;
  const different: string[] = [];
  const unfilled = await store.db
    .selectFrom('unfilled')
    .select('table_name')
    .where('column_name', '=', 'id')
    .execute();
  for (const { name } of rules.tables) {
    if (unfilled.some(({ table_name }) => table_name === name)) continue;
    if (name in servers && servers[name] !== (await checksumOf(store.db, name)))
      different.push(name);
  }

  if (different.length > 0)
    platform.log.error(`Checksums differ for ${different.join(', ')}. Repairing by a full resync.`);
  await store.write(async (writer) => {
    await saveSyncState(writer.db, { checked_at: platform.clock.now().toISOString() });
    await removeRowsNoLongerKept(writer, context);
    if (different.length > 0) await beginResync(writer, rules);
  });
  return different.length > 0;
}

/** Covers only the rows that came from the server. A row made here has version 0 until the server sends it back. */
export async function checksumOf(db: Database, table: string): Promise<string | undefined> {
  // SQLite can parse hexadecimal only through its JSON functions.
  const term = sql`(('0x' || substr(id, -7)) ->> '$') * version % ${sql.lit(MODULUS)}`;
  const { rows } = await sql<{ checksum: string }>`
    select count(*) || ':' || (coalesce(sum(${term}), 0) % ${sql.lit(MODULUS)}) as checksum
    from ${sql.table(table)} where is_removed = 0 and version > 0`.execute(db);
  return rows[0]?.checksum;
}
