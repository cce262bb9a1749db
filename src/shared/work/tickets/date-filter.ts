import { endOfMonth, format, parseISO } from 'date-fns';
import { weekOf, type DateRange } from '../../platform/date-range.ts';
import { shiftDate } from '../../platform/wall-time.ts';

export const DATE_FILTERS = {
  all: 'All Tickets',
  today: 'Today',
  this_week: 'This Week',
  next_week: 'Next Week',
  this_month: 'This Month',
  custom: 'Custom Range',
};
export type DateFilter = keyof typeof DATE_FILTERS;

/** The due dates that a filter shows. Null shows every ticket, those without a due date too. */
export function dueDatesOf(
  filter: DateFilter,
  today: string,
  custom: Partial<DateRange>,
): DateRange | null {
  switch (filter) {
    case 'all':
      return null;
    case 'today':
      return { start: today, end: today };
    case 'this_week':
      return weekOf(today);
    case 'next_week':
      return weekOf(shiftDate(today, 7));
    case 'this_month':
      return {
        start: `${today.slice(0, 7)}-01`,
        end: format(endOfMonth(parseISO(today)), 'yyyy-MM-dd'),
      };
    case 'custom':
      return custom.start && custom.end ? { start: custom.start, end: custom.end } : null;
  }
}
