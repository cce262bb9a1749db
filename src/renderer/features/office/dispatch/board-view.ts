import { z } from 'zod';
import type { CallInput } from '#shared/contract.ts';
import { queueSchema, type BoardTicket } from '#shared/office/dispatch/calls.ts';
import { weekOf, type DateRange } from '#shared/platform/date-range.ts';
import { calendarDate } from '#shared/platform/values.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import { prioritySchema } from '#shared/work/tickets/ticket.ts';
import { SEARCH_FILTER } from '#renderer/components/use-page-filters.ts';

/** Lanes are loaded in blocks, so that scrolling by one lane rarely needs a new read. */
export const LANE_BLOCK = 4;
export const FIRST_LANES = { from: 0, to: 2 * LANE_BLOCK };
export const QUEUE_PAGE = 12;

/** What the dispatcher has chosen to see. Without a date, the board follows today. */
export const BOARD_FILTERS = SEARCH_FILTER.extend({
  date: calendarDate
    .refine((date) => date >= '1900' && date < '9999')
    .optional()
    .catch(undefined),
  span: z.enum(['day', 'week']).catch('week'),
  priority: z.enum([...prioritySchema.options, 'any']).catch('any'),
  people: z.enum(['everyone', 'on_the_clock']).catch('everyone'),
  rows: z.enum(['auto', 'slim', 'roomy']).catch('auto'),
  list: queueSchema.catch('unassigned'),
});
export type BoardFilters = z.infer<typeof BOARD_FILTERS>;
export type BoardView = BoardFilters & { date: string };

export function rangeOf({ date, span }: Pick<BoardView, 'date' | 'span'>): DateRange {
  return span === 'day' ? { start: date, end: date } : weekOf(date);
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
  limit = QUEUE_PAGE,
): CallInput<'dispatch.queue'> {
  return { ...filterOf(view), today, queue: view.list, limit };
}

const MANY_LANES = 12;

/** The compact board fits a whole company on one screen, but needs a mouse. */
export function isSlimBoard({ rows }: BoardView, lanes: number): boolean {
  return rows === 'auto'
    ? lanes > MANY_LANES && matchMedia('(pointer: fine)').matches
    : rows === 'slim';
}
