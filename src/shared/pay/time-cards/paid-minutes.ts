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
  /** Two such cards do not share a meal, and are counted in the order of their ids if they began together. */
  keeps_overlap?: boolean;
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

interface Claim {
  card: PayableCard;
  /** Null for a card that is open or held. */
  span: Span | null;
}

/**
 * What each of one person's cards pays, by id. Void cards must be left out. A minute that two cards share is
 * paid once: on a card with a kept total, or else on the one that began first, or else on the longer.
 */
export function payOfCards(cards: readonly PayableCard[]): Map<string, CardPay> {
  const inPrecedence = cards
    .map((card) => {
      const span = claimedSpan(card);
      const reach = card.keeps_overlap ? Number.MAX_SAFE_INTEGER : (span?.end ?? 0);
      return { card, span, reach, start: minuteOf(card.clock_in) };
    })
    .sort(
      (left, right) =>
        Number(right.card.kept_hours !== null) - Number(left.card.kept_hours !== null) ||
        left.start - right.start ||
        right.reach - left.reach ||
        (left.card.id < right.card.id ? -1 : 1),
    );

  const pay = new Map<string, CardPay>();
  const taken: Span[] = [];
  for (const [index, claim] of inPrecedence.entries()) {
    pay.set(claim.card.id, payOf(claim, taken, inPrecedence.slice(index + 1)));
    if (claim.span !== null) taken.push(claim.span);
  }
  return pay;
}

/** A card's own meal, or else the part of a later card's that lies in `own`. A meal is taken to be at its card's end. */
function mealOf(card: PayableCard, own: Span, later: readonly Claim[]): number {
  if (!card.deduct_breaks) return 0;
  let meal = card.break_minutes >= SHORTEST_MEAL_MINUTES ? card.break_minutes : 0;
  for (const { card: other, span: theirs } of later) {
    if (theirs === null) continue;
    if (theirs.start >= own.end) break;
    if (other.break_minutes < SHORTEST_MEAL_MINUTES) continue;
    if (other.keeps_overlap && card.keeps_overlap) continue;
    const start = Math.max(theirs.end - other.break_minutes, theirs.start, own.start);
    meal = Math.max(meal, Math.min(theirs.end, own.end) - start);
  }
  return meal;
}

function claimedSpan({ clock_in, clock_out, is_doubted }: PayableCard): Span | null {
  if (clock_out === null || is_doubted) return null;
  const span = { start: minuteOf(clock_in), end: minuteOf(clock_out) };
  return span.end - span.start > LONGEST_CARD_DAYS * minutesInDay ? null : span;
}

function payOf({ card, span }: Claim, taken: readonly Span[], later: readonly Claim[]): CardPay {
  if (card.clock_out === null) return UNPAID;
  if (card.kept_hours !== null) return { ...UNPAID, minutes: card.kept_hours * minutesInHour };
  if (span === null) return { ...UNPAID, minutes: 0, is_held: true };

  const shared_minutes = minutesTaken(span, taken);
  const own = span.end - span.start - shared_minutes;
  const meal_minutes = Math.min(mealOf(card, { start: span.end - own, end: span.end }, later), own);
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
