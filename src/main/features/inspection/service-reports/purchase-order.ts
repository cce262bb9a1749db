import type { Database } from '#main/db/open.ts';
import { findRow } from '#main/db/rows.ts';
import { isContractOf } from './ticket-contracts.ts';

/**
 * The office's own entry, or else the quote's, or else the contracts'.
 * The server has this rule too, as `private.purchase_order_of`. billing-agreement.test.ts checks that they agree.
 */
export async function purchaseOrderOf(db: Database, ticketId: string): Promise<string | null> {
  const billing = await findRow(db, 'billings', ticketId);
  const answer = await db
    .selectFrom('quote_answers')
    .select('po_number')
    .where('ticket_id', '=', ticketId)
    .where('po_number', 'is not', null)
    .orderBy('line_id')
    .executeTakeFirst();
  const contracts = await db
    .selectFrom('contracts')
    .select('po_number')
    .where(isContractOf(ticketId))
    .orderBy('starts_on', 'desc')
    .orderBy('contracts.id')
    .execute();
  const ofContracts = new Set(contracts.flatMap(({ po_number }) => po_number ?? []));
  return billing?.po_number ?? answer?.po_number ?? ([...ofContracts].join(', ') || null);
}
