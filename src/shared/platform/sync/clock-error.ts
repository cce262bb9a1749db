import { formatDistanceStrict } from 'date-fns';

/** The server flags a record from a clock that is further off than this. */
const TOLERANCE_MS = 5 * 60_000;

/** Such as "3 hours ahead". Null if the clock is close enough. */
export function describeClockError(errorMs: number): string | null {
  if (Math.abs(errorMs) <= TOLERANCE_MS) return null;
  return `${formatDistanceStrict(errorMs, 0)} ${errorMs > 0 ? 'ahead' : 'behind'}`;
}
