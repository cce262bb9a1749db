// What each card pays. Every screen and export starts here.
// The server has this rule too, as `private.total_hours`. pay-property.test.ts checks that they agree.
import { millisecondsInMinute, minutesInDay, minutesInHour } from 'date-fns/constants';
import { SHORTEST_MEAL_MINUTES, type PayRule } from '../../platform/settings/pay-rule.ts';
import type { CardTimes } from './hours.ts';
import { roundMinutes } from './rounding.ts';

/** A longer card is held out of pay. This also bounds how far back an overlap is looked for. */
export const LONGEST_CARD_DAYS = 31;

export interface PayableCard extends CardTimes, Omit<PayRule, 'workweek_start'> {
  id: string;
  /** The server found that it ended in the future, or it came from someone who had been deactivated. */
  is_doubted: boolean;
  /** A total from before the app counted minutes. It may have been signed for, so it is kept. */
  kept_hours: number | null;
}

export interface CardPay {
  /** Null while the card is open. Whole, unless it comes from a kept total. */
  minutes: number | null;
  /** Not paid here, because another card has them. */
  shared_minutes: number;
  meal_minutes: number;
  /** Not paid until the office has reviewed it. */
  is_held: boolean;
}

/** A range of whole minutes, including the start but not the end. */
interface Span {
  start: number;
  end: number;
}

export const UNPAID: CardPay = {
  minutes: null,
  shared_minutes: 0,
  meal_minutes: 0,
  is_held: false,
};

export function minuteOf(instant: string): number {
  return Math.floor(Date.parse(instant) / millisecondsInMinute);
}

/**
 * What each of one person's cards pays, by id. Void cards must be left out. A minute that two cards share is
 * paid once: on a card with a kept total, or else on the one that began first.
 */
export function payOfCards(cards: readonly PayableCard[]): Map<string, CardPay> {
  const inPrecedence = cards
    .map((card) => ({ card, span: claimedSpan(card), start: minuteOf(card.clock_in) }))
    .sort(
      (left, right) =>
        Number(right.card.kept_hours !== null) - Number(left.card.kept_hours !== null) ||
        left.start - right.start ||
        (left.card.id < right.card.id ? -1 : 1),
    );

  const pay = new Map<string, CardPay>();
  const taken: Span[] = [];
  for (const { card, span } of inPrecedence) {
    pay.set(card.id, payOf(card, span, taken));
    if (span !== null) taken.push(span);
  }
  return pay;
}

function claimedSpan({ clock_in, clock_out, is_doubted }: PayableCard): Span | null {
  if (clock_out === null || is_doubted) return null;
  const span = { start: minuteOf(clock_in), end: minuteOf(clock_out) };
  return span.end - span.start > LONGEST_CARD_DAYS * minutesInDay ? null : span;
}

function payOf(card: PayableCard, span: Span | null, taken: readonly Span[]): CardPay {
  if (card.clock_out === null) return UNPAID;
  if (card.kept_hours !== null) return { ...UNPAID, minutes: card.kept_hours * minutesInHour };
  if (span === null) return { ...UNPAID, minutes: 0, is_held: true };

  const shared_minutes = minutesTaken(span, taken);
  const own = span.end - span.start - shared_minutes;
  const isMeal = card.deduct_breaks && card.break_minutes >= SHORTEST_MEAL_MINUTES;
  const meal_minutes = isMeal ? Math.min(card.break_minutes, own) : 0;
  const minutes = roundMinutes(own - meal_minutes, card);
  return { minutes, shared_minutes, meal_minutes, is_held: false };
}

function minutesTaken(span: Span, taken: readonly Span[]): number {
  const overlapping = taken
    .filter(({ start, end }) => start < span.end && end > span.start)
    .sort((left, right) => left.start - right.start);

  let minutes = 0;
  let reached = span.start;
  for (const { start, end } of overlapping) {
    const until = Math.min(end, span.end);
    minutes += Math.max(0, until - Math.max(start, reached));
    reached = Math.max(reached, until);
  }
  return minutes;
}
