// A computer shows its own changes before the server has taken them. If the server refuses one and the
// user discards it, a bill that was made from it would stay wrong, and nothing would queue it again.
import { InvalidError } from '#shared/platform/errors.ts';
import type { Database } from '#main/db/open.ts';
import { among } from '#main/db/search.ts';
import { UNSENT_STATES } from '#main/sync/tables.ts';

/** The tables that any bill can depend on. A ticket and its terms matter only to its own bill. */
const BILLED_FROM = [
  'time_cards',
  'part_uses',
  'expenses',
  'holidays',
  'inspections',
  'quote_answers',
  'prices',
  'customers',
  'sites',
  'contracts',
  'schedules',
];

export async function requireNoUnsentWork(db: Database, ticketIds: string[]): Promise<void> {
  const unsent = await db
    .selectFrom('changed_rows')
    .select('id')
    .where('state', 'in', UNSENT_STATES)
    .where((change) => change.or([among('table_name', BILLED_FROM), among('row_id', ticketIds)]))
    .executeTakeFirst();
  if (unsent)
    throw new InvalidError(
      'This computer has a change that the server has not accepted, and the bills may depend on it. Retry or discard it in the Sync Center, then issue the run.',
    );
}
