import { shiftDate } from '../wall-time.ts';

export const OLDER_NEED_SIGNAL = 'Older records need a signal.';
export const HISTORY_IS_COMING = "This computer is still getting the company's older records.";

/** `heldFrom` is the first day from which the device has every record, or null if it has them all. */
export function holdsFrom(heldFrom: string | null, day: string): boolean {
  return (heldFrom ?? day) <= day;
}

/** How far back one tap on Get Older Records goes. */
export function aYearBefore(day: string): string {
  return shiftDate(day, -365);
}
