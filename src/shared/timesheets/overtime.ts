import { weekOf } from '../time/date-range.ts';

/** 29 CFR 778.104: counted in each workweek by itself, and never averaged over a pay period. */
const REGULAR_HOURS_PER_WEEK = 40;

export interface PaidHours {
  regular: number;
  overtime: number;
}

interface CountedCard {
  work_date: string;
  total_hours: number | null;
  workweek_start: number;
}

/**
 * Splits one person's cards, given in the order worked. The hours past the fortieth of a workweek
 * are overtime, so the list must reach back to the start of the first week that matters.
 */
export function splitOvertime<Card extends CountedCard>(
  cards: readonly Card[],
): (Card & PaidHours & { week_start: string })[] {
  const weeks = cards.map((card) => weekOf(card.work_date, card.workweek_start));
  return cards.map((card, index) => {
    const week_start = weeks[index]?.start ?? card.work_date;
    // Where the workweek's first day has changed, a card lies in two weeks. The earlier one counts.
    const since = weeks
      .slice(0, index)
      .reduce(
        (first, { start, end }) => (end >= card.work_date && start < first ? start : first),
        week_start,
      );
    const before = cards
      .slice(0, index)
      .reduce((sum, earlier) => sum + (earlier.work_date >= since ? hoursOf(earlier) : 0), 0);
    const regular = Math.min(hoursOf(card), Math.max(0, REGULAR_HOURS_PER_WEEK - before));
    return { ...card, week_start, regular, overtime: hoursOf(card) - regular };
  });
}

export function sumHours(parts: readonly PaidHours[]): PaidHours & { total: number } {
  const regular = parts.reduce((sum, part) => sum + part.regular, 0);
  const overtime = parts.reduce((sum, part) => sum + part.overtime, 0);
  return { regular, overtime, total: regular + overtime };
}

function hoursOf(card: CountedCard): number {
  return card.total_hours ?? 0;
}
