// Dates as people and spreadsheets write them.
import { plain } from '../../platform/search.ts';
import { calendarDate } from '../../platform/values.ts';
import { shiftDate } from '../../platform/wall-time.ts';
import type { DateOrder } from './calls.ts';

const MONTHS = [
  'january',
  'february',
  'march',
  'april',
  'may',
  'june',
  'july',
  'august',
  'september',
  'october',
  'november',
  'december',
];
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\W+/;
const TIME_OF_DAY = /(t|,? at |,? )\d{1,2}:\d\d.*$/;

/** Excel counts days from here. Five digits reach from 1927 to 2173. */
const SERIAL_ZERO = '1899-12-30';

/** The date under each order of day and month that gives a valid one. They are equal if the order does not matter. */
export type DateReadings = Record<DateOrder, string | null>;

export function readingsOf(typed: string): DateReadings {
  const text = plain(typed.slice(0, 100))
    .replace(/\s+/g, ' ')
    .replace(WEEKDAY, '')
    .replace(TIME_OF_DAY, '');
  const only = (date: string | null): DateReadings => ({ month_first: date, day_first: date });

  if (/^\d{5}([.,]\d+)?$/.test(text)) return only(shiftDate(SERIAL_ZERO, parseInt(text, 10)));

  const parts =
    /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ??
    text.replace(/(?<=\d)(st|nd|rd|th)\b( of)?/, '').match(/\d+|\p{Letter}+/gu);
  const [first = '', second = '', third = ''] = parts ?? [];
  if (parts?.length !== 3) return only(null);

  if (/^\d{4}$/.test(first)) return only(dateOf(first, second, third));
  if (/\D/.test(first)) return only(dateOf(third, first, second));
  if (/\D/.test(second)) return only(dateOf(third, second, first));
  return { month_first: dateOf(third, first, second), day_first: dateOf(third, second, first) };
}

function dateOf(year: string, month: string, day: string): string | null {
  const monthNumber =
    month.length >= 3 ? String(MONTHS.findIndex((name) => name.startsWith(month)) + 1) : month;
  const fullYear = year.length === 2 ? `20${year}` : year;
  const date = `${fullYear}-${monthNumber.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return calendarDate.safeParse(date).data ?? null;
}

export function isAmbiguous({ month_first, day_first }: DateReadings): boolean {
  return month_first !== null && day_first !== null && month_first !== day_first;
}

/**
 * The order of day and month that the file's dates prove, as 12/25/2026 does. Null if they prove neither or
 * both. The app puts the month first, so a few day-first dates may be typos.
 */
export function provenOrder(dates: readonly DateReadings[]): DateOrder | null {
  const dayFirst = datesOnlyWith('day_first', dates);
  if (datesOnlyWith('month_first', dates).size > 0) return dayFirst.size > 0 ? null : 'month_first';
  if (dayFirst.size === 0) return null;

  const doubtful = new Set(dates.filter(isAmbiguous).map((date) => date.day_first ?? ''));
  const areMost = dayFirst.size > 1 && dayFirst.size >= doubtful.size;
  const months = new Set([...dayFirst].map(monthOf));
  const fitTogether = [...doubtful].every((date) => months.has(monthOf(date)));
  return areMost || fitTogether ? 'day_first' : null;
}

function datesOnlyWith(order: DateOrder, dates: readonly DateReadings[]): Set<string> {
  const other = order === 'day_first' ? 'month_first' : 'day_first';
  return new Set(dates.flatMap((date) => (date[other] === null ? (date[order] ?? []) : [])));
}

function monthOf(date: string): string {
  return date.slice(0, 7);
}

/** True if every date is like 27-03-04 near the year 2027, which day first would be in 2004. */
export function mayBeYearFirst(cells: readonly string[], thisYear: number): boolean {
  const typed = cells.filter((cell) => cell !== '');
  return typed.every((cell) => {
    const [, year = '', month = '', day = ''] = /^(\d\d)\D(\d\d)\D(\d\d)(?!\d)/.exec(cell) ?? [];
    return Math.abs(2000 + Number(year) - thisYear) <= 1 && dateOf(year, month, day) !== null;
  });
}
