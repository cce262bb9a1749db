import { weekFrom, weekOf, type DateRange } from '../../platform/date-range.ts';
import { formatHours, toHours } from './hours.ts';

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

/**
 * Hours by workweek, earliest first. Where the workweek has changed, two weeks overlap, and the hours of those days
 * count in both. `shared` has those that an earlier week lists too.
 */
export function hoursByWorkweek(
  cards: readonly (DatedMinutes & { workweek_start: number })[],
): { week: DateRange; hours: number; shared: number }[] {
  const starts = new Set(cards.map((card) => weekOf(card.work_date, card.workweek_start).start));
  const weeks = [...starts].sort().map(weekFrom);
  const hoursIn = (start: string, end: string): number =>
    summarize(cards.filter(({ work_date }) => work_date >= start && work_date <= end)).totalHours;
  return weeks.map((week, index) => ({
    week,
    hours: hoursIn(week.start, week.end),
    shared: hoursIn(week.start, weeks[index - 1]?.end ?? ''),
  }));
}

export function describeSharedHours(hours: number): string {
  return `The workweek changed, so ${formatHours(hours)} hours lie in two weeks. They count toward overtime in both, and are paid once.`;
}
