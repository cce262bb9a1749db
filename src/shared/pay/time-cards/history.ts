import type { DateRange } from '../../platform/date-range.ts';
import { shiftDate } from '../../platform/wall-time.ts';

/** A period's overtime depends on its first workweek, and on a card that runs into that week. */
export function firstDayNeeded({ start }: DateRange): string {
  return shiftDate(start, -8);
}
