// Older records that the user has opened. The device asks for them with each pull, and so keeps them for a week.
import { subDays } from 'date-fns';
import { sql } from 'kysely';
import type { HeldFrom } from '#shared/platform/sync/history.ts';
import type { Database } from '../db/open.ts';
import type { Writer } from '../db/store.ts';

const DAYS_KEPT = 7;

export async function wantHistory(
  { db }: Writer,
  tables: readonly string[],
  first_day: string,
  now: Date,
): Promise<void> {
  const asked_at = now.toISOString();
  await db.deleteFrom('wanted_history').where('asked_at', '<', keptSince(now)).execute();
  await db
    .insertInto('wanted_history')
    .values(tables.map((table_name) => ({ table_name, first_day, asked_at })))
    .onConflict((row) =>
      row.doUpdateSet({ asked_at, first_day: sql`min(first_day, ${first_day})` }),
    )
    .execute();
}

export async function readWantedHistory(db: Database, now: Date): Promise<HeldFrom> {
  const rows = await db
    .selectFrom('wanted_history')
    .selectAll()
    .where('asked_at', '>=', keptSince(now))
    .execute();
  return Object.fromEntries(rows.map(({ table_name, first_day }) => [table_name, first_day]));
}

function keptSince(now: Date): string {
  return subDays(now, DAYS_KEPT).toISOString();
}
