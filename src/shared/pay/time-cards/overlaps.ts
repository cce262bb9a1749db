import { minuteOf } from './paid-minutes.ts';

interface Timed {
  id: string;
  clock_in: string;
  clock_out: string | null;
}

function endOf({ clock_out }: Timed): number {
  return clock_out === null ? Infinity : minuteOf(clock_out);
}

/** A card that ends when the next begins does not overlap it. An open card has no end. */
export function shareAMinute(one: Timed, other: Timed): boolean {
  const start = Math.max(minuteOf(one.clock_in), minuteOf(other.clock_in));
  return one.id !== other.id && start < Math.min(endOf(one), endOf(other));
}

/** `cards` are one person's, in starting order. A card that is held out of pay overlaps nothing. */
export function overlappingIds(
  cards: readonly (Timed & { is_held: boolean; shared_minutes: number })[],
): Set<string> {
  const ids = new Set<string>();
  let endsLast: Timed | undefined;
  for (const card of cards.filter(({ is_held }) => !is_held)) {
    // The other card may lie outside the list.
    if (card.shared_minutes > 0) ids.add(card.id);
    if (endsLast && shareAMinute(card, endsLast)) ids.add(card.id).add(endsLast.id);
    if (endsLast === undefined || endOf(card) > endOf(endsLast)) endsLast = card;
  }
  return ids;
}
