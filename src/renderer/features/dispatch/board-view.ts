// What the dispatcher has chosen to see, and the lanes and tickets that this leaves.
import type { BoardTicket, Technician } from '../../../shared/dispatch/calls.ts';
import { searchFor } from '../../../shared/search.ts';
import { weekOf, type DateRange } from '../../../shared/time/date-range.ts';

const SUNDAY = 0;

export interface BoardView {
  date: string;
  span: 'day' | 'week';
  search: string;
  priority: BoardTicket['priority'] | 'any';
  people: 'everyone' | 'on_the_clock';
}

export function rangeOf({ date, span }: Pick<BoardView, 'date' | 'span'>): DateRange {
  return span === 'day' ? { start: date, end: date } : weekOf(date, SUNDAY);
}

export function arrange(
  technicians: Technician[],
  all: BoardTicket[],
  { search, priority, people }: BoardView,
): { lanes: Technician[]; tickets: Map<string | null, BoardTicket[]> } {
  const isSearching = search.trim() !== '';
  const isMatch = searchFor(search);
  const names = new Map<string | null, string>(technicians.map(({ id, name }) => [id, name]));

  const tickets = Map.groupBy(
    all.filter(
      (ticket) =>
        (priority === 'any' || ticket.priority === priority) &&
        (!isSearching ||
          isMatch(
            `${ticket.ticket_number} ${ticket.title} ${ticket.place} ${names.get(ticket.assigned_to)}`,
          )),
    ),
    (ticket) => ticket.assigned_to,
  );

  // A search brings its lanes to the top. The others stay, so that what was found can be given to them.
  const isFound = ({ id, name }: Technician): boolean =>
    isSearching && (tickets.has(id) || isMatch(name));
  const lanes = technicians
    .filter(({ id, is_active, on_the_clock }) =>
      people === 'on_the_clock' ? on_the_clock !== null : is_active || tickets.has(id),
    )
    .sort((left, right) => Number(isFound(right)) - Number(isFound(left)));
  return { lanes, tickets };
}
