import { receiptsTable } from '#shared/work/tickets/tables.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows, type RowOf } from '#main/db/read-row.ts';
import { among, idsOf } from '#main/db/search.ts';

type Receipt = RowOf<typeof receiptsTable>;

/** Oldest first. Those of an earlier emergency on the same ticket are left out. */
export async function currentReceipts(
  db: Database,
  tickets: { id: string; emergency_number: number; is_emergency: boolean | number }[],
): Promise<Receipt[]> {
  const emergencies = tickets.filter(({ is_emergency }) => is_emergency);
  const numbers = new Map(emergencies.map(({ id, emergency_number }) => [id, emergency_number]));
  const receipts = await selectRows(
    db,
    receiptsTable,
    among('ticket_id', idsOf(emergencies)),
    'created_at',
  );
  return receipts.filter((one) => one.emergency_number === numbers.get(one.ticket_id));
}
