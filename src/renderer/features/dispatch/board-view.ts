import type { CallInput } from '../../../shared/contract.ts';
import type { BoardTicket, Queue } from '../../../shared/dispatch/calls.ts';
import { weekOf, type DateRange } from '../../../shared/time/date-range.ts';
import { shiftDate } from '../../../shared/time/wall-time.ts';

/** Lanes are read in blocks, so that scrolling by one seldom takes a new read. */
export const LANE_BLOCK = 4;
export const FIRST_LANES = { from: 0, to: 2 * LANE_BLOCK };
export const QUEUE_PAGE = 12;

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

export function firstView(today: string): BoardView {
  return { date: today, span: 'week', search: '', priority: 'any', people: 'everyone' };
}

export function stepped(view: BoardView, steps: number): BoardView {
  return { ...view, date: shiftDate(view.date, view.span === 'week' ? 7 * steps : steps) };
}

function filterOf({ search, priority }: BoardView): {
  search: string;
  priority: BoardTicket['priority'] | null;
} {
  return { search, priority: priority === 'any' ? null : priority };
}

export function boardInput(view: BoardView, lanes = FIRST_LANES): CallInput<'dispatch.board'> {
  const only_on_the_clock = view.people === 'on_the_clock';
  return { ...filterOf(view), ...lanes, range: rangeOf(view), only_on_the_clock };
}

export function queueInput(
  view: BoardView,
  today: string,
  queue: Queue = 'unassigned',
  limit = QUEUE_PAGE,
): CallInput<'dispatch.queue'> {
  return { ...filterOf(view), today, queue, limit };
}
