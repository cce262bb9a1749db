import type { BoardTicket, Technician } from './calls.ts';

/** How far the latest change to a ticket has got on its way to the tablets. */
export type Receipt = 'unsent' | 'awaiting_tablet' | 'on_old_tablet' | 'received';

export function receiptOf(
  { is_unsent, dispatched_at, assigned_to, taken_from }: BoardTicket,
  technicians: readonly Technician[],
): Receipt {
  if (is_unsent) return 'unsent';
  if (dispatched_at === null) return 'received';

  const isBehind = ({ received_through }: Technician): boolean =>
    (received_through ?? '') < dispatched_at;
  if (technicians.some((person) => person.id === assigned_to && isBehind(person)))
    return 'awaiting_tablet';

  // Someone who has never made contact has never had it.
  const formers = technicians.filter(
    ({ id, is_active, last_contact_at }) =>
      taken_from.includes(id) && is_active && last_contact_at !== null,
  );
  return formers.some(isBehind) ? 'on_old_tablet' : 'received';
}
