import { millisecondsInDay } from 'date-fns/constants';
import { formatDate, localDate, shiftDate } from '../../platform/wall-time.ts';

export const EDITABLE_DAYS = 7;

export const OUTSIDE_EDITABLE_RANGE = 'This time card is outside the editable range';

function earliestDate(now: Date, zone: string): string {
  return shiftDate(localDate(now, zone), -EDITABLE_DAYS);
}

/** The window runs from the start of the day a week ago up to now. */
export function isInEditableWindow(clockIn: string, now: Date, zone: string): boolean {
  // A quick check first: most cards in a list are far too old, and time zone math is slow.
  if (now.getTime() - Date.parse(clockIn) > (EDITABLE_DAYS + 2) * millisecondsInDay) return false;
  return localDate(clockIn, zone) >= earliestDate(now, zone) && new Date(clockIn) <= now;
}

export function outsideWindowMessage(now: Date, zone: string): string {
  const earliest = formatDate(earliestDate(now, zone), 'MMM dd');
  const latest = formatDate(localDate(now, zone), 'MMM dd');
  return `Time cards can only be created within the last ${EDITABLE_DAYS} days (${earliest} - ${latest})`;
}
