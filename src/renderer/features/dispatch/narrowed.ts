import type { CallOutput } from '../../../shared/contract.ts';
import type { Technician } from '../../../shared/dispatch/calls.ts';
import { searchFor } from '../../../shared/search.ts';

export type BoardAnswer = CallOutput<'dispatch.board'>;

/**
 * The search over the lanes in hand, to show while the core searches them all. If it finds nothing
 * there, the board waits as it is.
 */
export function narrowed(
  board: BoardAnswer,
  search: string,
  technicians: Technician[],
): BoardAnswer {
  const isMatch = searchFor(search);
  const names = new Map<string | null, string>(technicians.map(({ id, name }) => [id, name]));
  const tickets = board.tickets.filter(({ ticket_number, title, assigned_to, place }) =>
    isMatch(`${ticket_number} ${title} ${names.get(assigned_to) ?? ''} ${place}`),
  );
  if (tickets.length === 0 || tickets.length === board.tickets.length) return board;

  const inHand = new Set(board.tickets.map((ticket) => ticket.assigned_to));
  const found = Map.groupBy(tickets, (ticket) => ticket.assigned_to);
  const rank = ({ id, count }: BoardAnswer['lanes'][number]): number =>
    count > 0 || isMatch(names.get(id) ?? '') ? 0 : 1;
  const lanes = board.lanes
    .map(({ id, count }) => ({ id, count: inHand.has(id) ? (found.get(id)?.length ?? 0) : count }))
    .sort((left, right) => rank(left) - rank(right));
  return { ...board, lanes, tickets };
}
