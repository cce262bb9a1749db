import type { BoardTicket } from '../../../shared/dispatch/calls.ts';
import { weekOf, type DateRange } from '../../../shared/time/date-range.ts';

/** What the dispatcher has chosen to see. */
export interface BoardView {
  date: string;
  span: 'day' | 'week';
  search: string;
  priority: BoardTicket['priority'] | 'any';
  people: 'everyone' | 'on_the_clock';
}

export function rangeOf({ date, span }: Pick<BoardView, 'date' | 'span'>): DateRange {
  return span === 'day' ? { start: date, end: date } : weekOf(date);
}
