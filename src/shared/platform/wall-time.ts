import { TZDate, tzOffset } from '@date-fns/tz';
import { format, parseISO } from 'date-fns';
import { millisecondsInDay, millisecondsInMinute } from 'date-fns/constants';

/** Formatting a time in a zone is slow, and a list repeats the same times on each redraw, so results are cached. */
const formatted = new Map<string, string>();
const MOST_KEPT = 2000;

function remembered(key: string, write: () => string): string {
  if (formatted.size > MOST_KEPT) formatted.clear();
  const text = formatted.get(key) ?? write();
  formatted.set(key, text);
  return text;
}

export function formatInZone(instant: string | Date, zone: string, pattern: string): string {
  const moment = new Date(instant);
  return remembered(`${moment.getTime()} ${zone} ${pattern}`, () =>
    format(new TZDate(moment, zone), pattern),
  );
}

/** The calendar date that a wall clock in `zone` shows at `instant`. */
export function localDate(instant: string | Date, zone: string): string {
  const moment = new Date(instant);
  return utcDate(new Date(moment.getTime() + tzOffset(zone, moment) * millisecondsInMinute));
}

export function formatDate(date: string, pattern = 'MMM d, yyyy'): string {
  return remembered(`${date} ${pattern}`, () => format(parseISO(date), pattern));
}

export function shiftDate(date: string, days: number): string {
  return utcDate(new Date(Date.parse(date) + days * millisecondsInDay));
}

// Several times as quick as `toISOString`, which a pay period would call thousands of times.
function utcDate(moment: Date): string {
  const year = moment.getUTCFullYear();
  if (Number.isNaN(year)) throw new RangeError('Invalid time value');
  const padded = (part: number, length = 2): string => String(part).padStart(length, '0');
  return `${padded(year, 4)}-${padded(moment.getUTCMonth() + 1)}-${padded(moment.getUTCDate())}`;
}

/** Formats an instant for a datetime-local input. */
export function toWallTime(instant: string | Date, zone: string): string {
  return formatInZone(instant, zone, "yyyy-MM-dd'T'HH:mm");
}

/**
 * The instants at which a wall clock in `zone` shows `wallTime`, earliest first: two in the hour
 * that repeats in autumn, none in the hour that spring skips or for text that is not a time.
 */
export function instantsAt(wallTime: string, zone: string): string[] {
  const asIfUtc = Date.parse(`${wallTime}Z`);
  if (Number.isNaN(asIfUtc)) return [];

  const offsets = [-millisecondsInDay, millisecondsInDay].map((shift) =>
    tzOffset(zone, new Date(asIfUtc + shift)),
  );
  return [...new Set(offsets)]
    .map((offset) => new Date(asIfUtc - offset * millisecondsInMinute))
    .filter((candidate) => toWallTime(candidate, zone) === wallTime)
    .map((candidate) => candidate.toISOString())
    .sort();
}

export function formatMoment(instant: string, zone: string): string {
  return formatInZone(instant, zone, 'EEE, MMM d, h:mm a');
}

export function formatFullMoment(instant: string, zone: string): string {
  return formatInZone(instant, zone, 'MMM d, yyyy, h:mm a');
}

/** The zone that this computer is set to now. */
export function systemZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}
