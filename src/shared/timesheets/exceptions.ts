import { z } from 'zod';
import { LONG_CARD_HOURS } from '../time/card-rules.ts';

export const exceptionSchema = z.enum([
  'open',
  'overlapping',
  'late',
  'wrong_clock',
  'no_jsa',
  'long',
  'conflict',
  'user_deactivated',
]);
export type CardException = z.infer<typeof exceptionSchema>;

export const EXCEPTION_LABELS: Record<CardException, string> = {
  open: 'Still open',
  overlapping: 'Overlapping',
  late: 'Late',
  wrong_clock: 'Wrong clock',
  no_jsa: 'No JSA',
  long: `Over ${LONG_CARD_HOURS} hours`,
  conflict: 'Clashing edits',
  user_deactivated: 'Sent while inactive',
};

interface Span {
  id: string;
  clock_in: string;
  clock_out: string | null;
}

/** Among one person's cards, in the order begun. An open card is an exception already. */
export function overlappingIds(cards: readonly Span[]): Set<string> {
  const ids = new Set<string>();
  let latest = { id: '', clock_out: '' };
  for (const { id, clock_in, clock_out } of cards) {
    if (clock_out === null) continue;
    if (clock_in < latest.clock_out) ids.add(id).add(latest.id);
    if (clock_out > latest.clock_out) latest = { id, clock_out };
  }
  return ids;
}

interface Findings {
  isOpen: boolean;
  isLong: boolean;
  overlaps: boolean;
  lacksJsa: boolean;
  /** What the server noted when the card arrived. */
  flags: readonly string[];
}

export function exceptionsOf({
  isOpen,
  isLong,
  overlaps,
  lacksJsa,
  flags,
}: Findings): CardException[] {
  const holds: Record<CardException, boolean> = {
    open: isOpen,
    overlapping: overlaps,
    late: flags.includes('outside_window'),
    wrong_clock: flags.includes('wrong_clock'),
    no_jsa: lacksJsa,
    long: isLong,
    conflict: flags.includes('conflict'),
    user_deactivated: flags.includes('user_deactivated'),
  };
  return exceptionSchema.options.filter((exception) => holds[exception]);
}
