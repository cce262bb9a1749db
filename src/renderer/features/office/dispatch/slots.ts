import { differenceInCalendarDays } from 'date-fns';
import type { BoardTicket, Slot, Technician } from '#shared/office/dispatch/calls.ts';
import { formatDate, shiftDate } from '#shared/platform/wall-time.ts';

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

/** A ticket has a chip for each of its visits. */
export function chipKey({ id, visit }: BoardTicket): string {
  return `${id} ${visit.id}`;
}

/** Where the others that are selected go, when `carried` is dropped on `slot`. They keep their distance in days. */
export function slotAlongWith(other: BoardTicket, carried: BoardTicket, slot: Slot): Slot {
  if (slot.assigned_to === null) return { assigned_to: null, due_date: other.due_date };
  if (
    other.assigned_to === null ||
    carried.assigned_to === null ||
    !other.due_date ||
    !carried.due_date ||
    !slot.due_date
  )
    return slot;
  return {
    assigned_to: slot.assigned_to === carried.assigned_to ? other.assigned_to : slot.assigned_to,
    due_date: shiftDate(other.due_date, differenceInCalendarDays(slot.due_date, carried.due_date)),
  };
}
