import { weekFrom, weekOf, type DateRange } from '../../platform/date-range.ts';
import { toHours } from './hours.ts';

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
