import { millisecondsInMinute } from 'date-fns/constants';

/** Shorter breaks are paid time (29 CFR 785.18), so they are never deducted. */
const SHORTEST_UNPAID_BREAK_MINUTES = 30;

export interface PayRule {
  /** 0 keeps exact hours. */
  rounding_minutes: number;
  deduct_breaks: boolean;
}

export const DEFAULT_PAY_RULE = { rounding_minutes: 60, deduct_breaks: false, workweek_start: 3 };

/** The part of a card that is edited, merged and sent as one unit. */
export interface CardTimes {
  clock_in: string;
  clock_out: string | null;
  break_minutes: number;
}

export function minutesBetween(start: string, end: string): number {
  return (Date.parse(end) - Date.parse(start)) / millisecondsInMinute;
}

/** Null while the card is open. Six decimals, so that a sum of cards is right to two. */
export function totalHours(times: CardTimes, rule: PayRule): number | null {
  if (times.clock_out === null) return null;

  const isUnpaid = rule.deduct_breaks && times.break_minutes >= SHORTEST_UNPAID_BREAK_MINUTES;
  const unpaidMinutes = isUnpaid ? times.break_minutes : 0;
  const worked = Math.max(0, minutesBetween(times.clock_in, times.clock_out) - unpaidMinutes);
  const step = rule.rounding_minutes;
  const paid = step === 0 ? worked : Math.round(worked / step) * step;
  return Math.round((paid / 60) * 1e6) / 1e6;
}

export function formatHours(hours: number): string {
  return hours.toFixed(2);
}

/** As a stopwatch shows it: 7:05:09. */
export function formatElapsed(start: string, now: Date): string {
  const seconds = Math.max(0, Math.floor((now.getTime() - Date.parse(start)) / 1000));
  const twoDigits = (count: number): string => String(Math.floor(count) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}
