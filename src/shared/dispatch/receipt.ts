import type { BoardTicket, Technician } from './calls.ts';

/** How far the latest change to a ticket has got on its way to the assignee. */
export type Receipt = 'unsent' | 'awaiting_tablet' | 'received';

export function receiptOf(
  ticket: Pick<BoardTicket, 'is_unsent' | 'dispatched_at'>,
  assignee: Pick<Technician, 'last_contact_at'> | undefined,
): Receipt {
  if (ticket.is_unsent) return 'unsent';
  if (assignee === undefined || ticket.dispatched_at === null) return 'received';
  return ticket.dispatched_at <= (assignee.last_contact_at ?? '') ? 'received' : 'awaiting_tablet';
}
