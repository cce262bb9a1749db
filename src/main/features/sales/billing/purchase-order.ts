import type { Database } from '#main/db/open.ts';
import { findRow } from '#main/db/rows.ts';
import { contractsOf, listed } from './contracts.ts';
import { approvalOf } from './work.ts';

/** The office's own entry, or else the quote's, or else the contracts'. The twin of `private.purchase_order_of`. */
export async function purchaseOrderOf(db: Database, ticketId: string): Promise<string | null> {
  return (
    (await findRow(db, 'billings', ticketId))?.po_number ??
    (await approvalOf(db, ticketId))?.po_number ??
    listed(await contractsOf(db, ticketId), 'po_number')
  );
}
