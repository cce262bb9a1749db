import type { DateRange } from '../../platform/date-range.ts';
import { shiftDate } from '../../platform/wall-time.ts';

/** All that a pay period's page shows. */
export const TIME_TABLES = [
  'service_tickets',
  'time_cards',
  'card_revisions',
  'timesheet_marks',
  'timesheet_recounts',
  'leave_days',
];

/** A period's overtime depends on its first workweek, and on a card that runs into that week. */
export function firstDayNeeded({ start }: DateRange): string {
  return shiftDate(start, -8);
}
