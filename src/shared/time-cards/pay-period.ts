import { differenceInCalendarDays, parseISO } from 'date-fns';
import { weekFrom, weekOf, type DateRange } from '../date-range.ts';
import { shiftDate } from '../wall-time.ts';
import { toHours } from './hours.ts';

const FIRST_PERIOD_START = '2025-01-01';
export const PERIOD_DAYS = 14;

export function payPeriodOf(date: string): DateRange {
  const daysIn = differenceInCalendarDays(parseISO(date), parseISO(FIRST_PERIOD_START));
  const start = shiftDate(FIRST_PERIOD_START, Math.floor(daysIn / PERIOD_DAYS) * PERIOD_DAYS);
  return { start, end: shiftDate(start, PERIOD_DAYS - 1) };
}

export interface PeriodSummary {
  totalHours: number;
  daysWorked: number;
  entries: number;
}

interface DatedMinutes {
  work_date: string;
  minutes: number | null;
}

/** Counts closed cards only. A card belongs to the day on which it began. */
export function summarize(cards: readonly DatedMinutes[]): PeriodSummary {
  const closed = cards.filter((card) => card.minutes !== null);
  return {
    totalHours: toHours(closed.reduce((sum, card) => sum + (card.minutes ?? 0), 0)),
    daysWorked: new Set(closed.map((card) => card.work_date)).size,
    entries: closed.length,
  };
}

/** Hours by workweek, earliest first. Each card counts in the week that was in force for it. */
export function hoursByWorkweek(
  cards: readonly (DatedMinutes & { workweek_start: number })[],
): { week: DateRange; hours: number }[] {
  const byStart = Map.groupBy(cards, (card) => weekOf(card.work_date, card.workweek_start).start);
  return [...byStart]
    .sort(([left], [right]) => left.localeCompare(right))
    .map(([start, inWeek]) => ({
      week: weekFrom(start),
      hours: summarize(inWeek).totalHours,
    }));
}
