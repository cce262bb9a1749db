import type { BoardTicket, Technician } from '../../../shared/dispatch/calls.ts';
import { formatDate } from '../../../shared/wall-time.ts';

/** Where a ticket can be put: with a technician on a day, or in the queue. */
export type Slot = Pick<BoardTicket, 'assigned_to' | 'due_date'>;

export const QUEUE_KEY = 'queue';

export function slotKey(technicianId: string, day: string): string {
  return `${technicianId} ${day}`;
}

/** A ticket that goes back to the queue keeps its date. */
export function slotOf(key: string, ticket: BoardTicket): Slot {
  if (key === QUEUE_KEY) return { assigned_to: null, due_date: ticket.due_date };
  const [assigned_to = null, due_date = null] = key.split(' ');
  return { assigned_to, due_date };
}

export function describeSlot({ assigned_to, due_date }: Slot, technicians: Technician[]): string {
  if (assigned_to === null) return 'Unassigned';
  const name = technicians.find(({ id }) => id === assigned_to)?.name;
  return `${name}, ${due_date === null ? 'no date' : formatDate(due_date, 'EEE, MMM d')}`;
}
