// Where the arrow keys take a ticket that is being moved by keyboard.
import type { DateRange } from '#shared/platform/date-range.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';

/** As [lanes, days]. */
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export interface Spot {
  technicianId: string | undefined;
  /** Null over the list of unassigned tickets. */
  date: string | null;
}

export interface Ground {
  laneIds: string[];
  /** The day on which a ticket from the list enters the board. The default is the first day. */
  dueDay?: string | undefined;
  /** The days that were on the board when the ticket was lifted. */
  home: DateRange;
  /** Whether the unassigned list is a stop for the arrow keys. It sits just before the first day of `home`. */
  hasQueue: boolean;
}

/** Null for a key that does not move the ticket. With Shift, left and right move by a week. */
export function carried(
  spot: Spot,
  { key, shiftKey }: { key: string; shiftKey: boolean },
  ground: Ground,
): Spot | null {
  const step = STEPS[key];
  if (step === undefined) return null;
  const [lanes, days] = step;
  const { laneIds } = ground;
  const lane = laneIds.findIndex((id) => id === spot.technicianId) + lanes;
  return {
    technicianId: laneIds[Math.min(Math.max(lane, 0), laneIds.length - 1)],
    date: dayAfter(spot.date, shiftKey ? 7 * days : days, ground),
  };
}

function dayAfter(
  date: string | null,
  days: number,
  { home, hasQueue, dueDay }: Ground,
): string | null {
  if (days === 0) return date;
  if (date === null) return days === 1 ? (dueDay ?? home.start) : shiftDate(home.start, days);
  return hasQueue && days === -1 && date === home.start ? null : shiftDate(date, days);
}
