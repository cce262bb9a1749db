import type { CallOutput } from '#shared/contract.ts';
import type { BoardTicket, Technician } from '#shared/office/dispatch/calls.ts';
import type { PaidKind } from '#shared/pay/time-cards/kinds.ts';
import { daysOf } from '#shared/platform/date-range.ts';
import { slotKey } from './slots.ts';
import { withMoves, type Moves } from './use-moves.ts';

export interface BoardLayout {
  days: string[];
  lanes: (Technician & { count: number })[];
  /** By technician. */
  tickets: ReadonlyMap<string | null, BoardTicket[]>;
  /** By `slotKey`. */
  absences: ReadonlyMap<string, PaidKind>;
}

export function layOut(
  board: CallOutput<'dispatch.board'> | undefined,
  technicians: Technician[],
  moved: Moves['moved'],
): BoardLayout {
  const byId = new Map(technicians.map((technician) => [technician.id, technician]));
  return {
    // Uses the loaded board's own days, so that one week's tickets are never shown under another week's dates.
    days: board ? daysOf(board.range) : [],
    lanes: (board?.lanes ?? []).flatMap(({ id, count }) => {
      const technician = byId.get(id);
      return technician ? { ...technician, count } : [];
    }),
    absences: new Map(
      (board?.absences ?? []).map(({ user_id, day, kind }) => [slotKey(user_id, day), kind]),
    ),
    tickets: Map.groupBy(
      withMoves(board?.tickets ?? [], moved, () => true),
      (ticket) => ticket.assigned_to,
    ),
  };
}
