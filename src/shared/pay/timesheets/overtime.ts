// The server has this rule too, as `private.minutes_by_kind`. pay-property.test.ts checks that they agree.
import { minutesInHour } from 'date-fns/constants';
import { z } from 'zod';
import { weekOf } from '../../platform/date-range.ts';
import { REGULAR_HOURS_PER_WEEK } from '../../platform/settings/pay-rule.ts';
import { formatHours, toHours } from '../time-cards/hours.ts';

/** Unpaid leave is recorded like the others, but is in no total. */
export const PAY_CODES = ['regular', 'overtime', 'leave', 'holiday', 'unpaid'] as const;
export type PayCode = (typeof PAY_CODES)[number];
export const PAY_CODE_LABELS: Record<PayCode, string> = {
  regular: 'Regular',
  overtime: 'Overtime',
  leave: 'Leave',
  holiday: 'Holiday',
  unpaid: 'Unpaid',
};

/** Minutes, by pay code. */
export const splitSchema = z.object({
  regular: z.number(),
  overtime: z.number(),
  leave: z.number(),
  holiday: z.number(),
  unpaid: z.number().default(0),
});
export type Split = z.infer<typeof splitSchema>;

export const NO_TIME: Split = { regular: 0, overtime: 0, leave: 0, holiday: 0, unpaid: 0 };

export const hoursSchema = splitSchema.extend({ total: z.number() });
export type Hours = z.infer<typeof hoursSchema>;

interface WeeklyCard {
  work_date: string;
  workweek_start: number;
}

export interface InWeek {
  /** Of the workweek that was in force for the card. */
  week_start: string;
  /** Of the workweek whose hours decide its overtime. It differs only where the workweek has changed. */
  counted_from: string;
}

type SplitCard<Card> = Card & Split & InWeek;

/**
 * Splits one person's minutes, given in the order worked. Those past the fortieth hour of a workweek
 * are overtime, so the list must reach back to the start of the first week that matters.
 */
export function splitOvertime<Card extends WeeklyCard & { minutes: number | null }>(
  cards: readonly Card[],
): SplitCard<Card>[] {
  return splitAt(REGULAR_HOURS_PER_WEEK * minutesInHour, cards, (card) => card.minutes ?? 0);
}

/** Like `splitOvertime`, for amounts in any unit. */
export function splitAt<Card extends WeeklyCard>(
  weeklyLimit: number,
  cards: readonly Card[],
  amountOf: (card: Card) => number,
): SplitCard<Card>[] {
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
      .reduce((sum, earlier) => sum + (earlier.work_date >= since ? amountOf(earlier) : 0), 0);
    const regular = Math.min(amountOf(card), Math.max(0, weeklyLimit - before));
    const overtime = amountOf(card) - regular;
    return { ...card, ...NO_TIME, week_start, counted_from: since, regular, overtime };
  });
}

function byPayCode(amountOf: (code: PayCode) => number): Split {
  return Object.fromEntries(PAY_CODES.map((code) => [code, amountOf(code)])) as Split;
}

export function sumSplits(parts: readonly Split[]): Split {
  return byPayCode((code) => parts.reduce((sum, part) => sum + part[code], 0));
}

export function difference(left: Split, right: Split): Split {
  return byPayCode((code) => left[code] - right[code]);
}

function totalOf({ regular, overtime, leave, holiday }: Split): number {
  return regular + overtime + leave + holiday;
}

/** Minutes are added first, so that three cards of 20 minutes make one hour exactly. */
export function sumHours(parts: readonly Split[]): Hours {
  const minutes = sumSplits(parts);
  return { ...byPayCode((code) => toHours(minutes[code])), total: toHours(totalOf(minutes)) };
}

export function describeHours(hours: Hours): string {
  const codes = PAY_CODES.filter(
    (code) => code === 'regular' || code === 'overtime' || hours[code] !== 0,
  );
  return `${new Intl.ListFormat('en-US').format(codes.map((code) => `${formatHours(hours[code])} ${code}`))} hours`;
}
