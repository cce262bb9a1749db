import { millisecondsInMinute, minutesInHour } from 'date-fns/constants';

/** The part of a card that is edited, merged and sent as one unit. */
export interface CardTimes {
  clock_in: string;
  clock_out: string | null;
  break_minutes: number;
}

export function minutesBetween(start: string, end: string): number {
  return (Date.parse(end) - Date.parse(start)) / millisecondsInMinute;
}

export function toHours(minutes: number): number {
  return minutes / minutesInHour;
}

export function formatHours(hours: number): string {
  const text = hours.toFixed(2);
  return text === '-0.00' ? '0.00' : text;
}

/** With its sign, for an amount that can go either way. */
export function formatAdjustment(hours: number): string {
  return `${hours > 0 ? '+' : ''}${formatHours(hours)}`;
}

/** As a stopwatch shows it: 7:05:09. */
export function formatElapsed(start: string, now: Date): string {
  const seconds = Math.max(0, Math.floor((now.getTime() - Date.parse(start)) / 1000));
  const twoDigits = (count: number): string => String(Math.floor(count) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}
