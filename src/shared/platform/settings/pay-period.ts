import { differenceInCalendarDays, parseISO } from 'date-fns';
import { z } from 'zod';
import { toHours } from '../../pay/time-cards/hours.ts';
import { weekFrom, weekOf, type DateRange } from '../date-range.ts';
import { calendarDate } from '../values.ts';
import { shiftDate } from '../wall-time.ts';

export const USUAL_PERIOD_DAYS = 14;
const AT_FIRST = { starts_on: '2025-01-01', days: USUAL_PERIOD_DAYS };

/** From one period's first day on, periods have another length. Earliest first. */
export const periodChangesSchema = z.array(z.object({ starts_on: calendarDate, days: z.number() }));
export type PeriodChanges = z.infer<typeof periodChangesSchema>;

export function payPeriodOf(date: string, changes: PeriodChanges): DateRange {
  const { starts_on, days } = changes.findLast((change) => change.starts_on <= date) ?? AT_FIRST;
  const daysIn = differenceInCalendarDays(parseISO(date), parseISO(starts_on));
  const start = shiftDate(starts_on, Math.floor(daysIn / days) * days);
  return { start, end: shiftDate(start, days - 1) };
}

/** A day of the next period, or of the one before. */
export function dayBeside({ start, end }: DateRange, step: number): string {
  return shiftDate(step > 0 ? end : start, step);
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
