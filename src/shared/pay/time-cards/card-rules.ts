import { instantsAt, toWallTime } from '../../platform/wall-time.ts';
import { EDITABLE_DAYS, isInEditableWindow, outsideWindowMessage } from './editable-window.ts';
import { minutesBetween, type CardTimes } from './hours.ts';
import { minuteOf } from './paid-minutes.ts';

export const BREAK_PRESETS = [0, 15, 30, 45, 60];
const MAX_BREAK_MINUTES = 24 * 60;
export const BREAK_MESSAGE = `Break Time must be a whole number of minutes, from 0 to ${MAX_BREAK_MINUTES}.`;
const EARLIEST_INSTANT = '2000';
const LATEST_INSTANT = '2100';

/** A card longer than this is more likely a forgotten clock-out than a day's work. */
export const LONG_CARD_HOURS = 16;

export function isLongCard(clockIn: string, clockOut: string): boolean {
  return minutesBetween(clockIn, clockOut) > LONG_CARD_HOURS * 60;
}

export interface TimesProblem {
  field: keyof CardTimes;
  message: string;
  /** What to do about it, where the message does not make that plain. */
  advice?: string;
}

export function findTimesProblem(times: CardTimes, now: Date, zone: string): TimesProblem | null {
  const { clock_in } = times;
  if (!isInEditableWindow(clock_in, now, zone)) {
    const advice =
      new Date(clock_in) > now
        ? 'In Time cannot be later than now.'
        : `In Time is more than ${EDITABLE_DAYS} days ago. Ask the office to enter this card.`;
    return { field: 'clock_in', message: outsideWindowMessage(now, zone), advice };
  }
  return findEndProblem(times, now);
}

/** A card that was closed may be opened again only while its owner could still be at work. */
export function findReopeningProblem({ clock_in }: CardTimes, now: Date): TimesProblem | null {
  if (!isLongCard(clock_in, now.toISOString())) return null;
  const message = `Out Time is required: this card began more than ${LONG_CARD_HOURS} hours ago.`;
  return { field: 'clock_out', message };
}

export function isLongerThanCard({ clock_in, clock_out, break_minutes }: CardTimes): boolean {
  return clock_out !== null && break_minutes > minuteOf(clock_out) - minuteOf(clock_in);
}

/** The office can correct a card of any age, but cannot enter time in the future. */
export function findCorrectionProblem(times: CardTimes, now: Date): TimesProblem | null {
  if (new Date(times.clock_in) > now)
    return { field: 'clock_in', message: 'In Time cannot be later than now.' };
  return findEndProblem(times, now);
}

/** Time that has yet to be worked is never recorded. */
export function findEndProblem(times: CardTimes, now: Date): TimesProblem | null {
  if (times.clock_out !== null && new Date(times.clock_out) > now)
    return { field: 'clock_out', message: 'Out Time cannot be later than now.' };
  return findSpanProblem(times);
}

/** The rules that hold however old a card is. */
export function findSpanProblem({
  clock_in,
  clock_out,
  break_minutes,
}: CardTimes): TimesProblem | null {
  if (clock_in < EARLIEST_INSTANT || (clock_out ?? clock_in) >= LATEST_INSTANT) {
    const field =
      clock_in < EARLIEST_INSTANT || clock_in >= LATEST_INSTANT ? 'clock_in' : 'clock_out';
    return { field, message: 'A time card must be between the years 2000 and 2099.' };
  }
  if (clock_out !== null && clock_out < clock_in) {
    return { field: 'clock_out', message: 'Out Time cannot be before In Time.' };
  }
  if (!Number.isInteger(break_minutes) || break_minutes < 0 || break_minutes > MAX_BREAK_MINUTES) {
    return { field: 'break_minutes', message: BREAK_MESSAGE };
  }
  if (isLongerThanCard({ clock_in, clock_out, break_minutes })) {
    return { field: 'break_minutes', message: 'Break Time is longer than the time worked.' };
  }
  return null;
}

/** The three inputs of the card form, as text. */
export type TypedTimes = Record<keyof CardTimes, string>;

export function toTypedTimes(times: CardTimes, zone: string): TypedTimes {
  return {
    clock_in: toWallTime(times.clock_in, zone),
    clock_out: times.clock_out === null ? '' : toWallTime(times.clock_out, zone),
    break_minutes: String(times.break_minutes),
  };
}

/**
 * Turns the form's text into instants. A time that the user left alone keeps its instant: the text
 * has no seconds, and cannot tell the two passes through autumn's repeated hour apart.
 */
export function readTypedTimes(
  typed: TypedTimes,
  shown: CardTimes,
  zone: string,
): { times: CardTimes } | { problem: TimesProblem } {
  const candidates = (field: 'clock_in' | 'clock_out'): string[] => {
    const original = shown[field];
    const isUntouched = original !== null && toWallTime(original, zone) === typed[field];
    return isUntouched ? [original] : instantsAt(typed[field], zone);
  };

  const [clockIn] = candidates('clock_in');
  if (clockIn === undefined) return { problem: unreadable('clock_in', 'In Time', typed) };

  const outs = candidates('clock_out');
  const clockOut = outs.find((out) => out >= clockIn) ?? outs[0] ?? null;
  if (clockOut === null && typed.clock_out !== '') {
    return { problem: unreadable('clock_out', 'Out Time', typed) };
  }
  return {
    times: {
      clock_in: clockIn,
      clock_out: clockOut,
      break_minutes: readBreak(typed.break_minutes),
    },
  };
}

/** NaN unless it is plain digits or blank: 1:00 and 1.00 may both mean an hour. */
export function readBreak(typed: string): number {
  return /^\s*\d*\s*$/.test(typed) ? Number(typed) : NaN;
}

function unreadable(field: keyof CardTimes, label: string, typed: TypedTimes): TimesProblem {
  if (typed[field] === '') return { field, message: `${label} is required.` };

  const isSkippedHour = instantsAt(typed[field], 'UTC').length > 0;
  const message = isSkippedHour
    ? `${label} falls in the hour that is skipped when the clocks go forward.`
    : `${label} needs a complete date and time.`;
  return { field, message };
}
