import { z } from 'zod';
import { LONG_CARD_HOURS } from '../time-cards/card-rules.ts';

/** The most serious first. */
export const exceptionSchema = z.enum([
  'open',
  'held',
  'unaccepted',
  'overlapping',
  'changed_since_correction',
  'late',
  'wrong_clock',
  'no_jsa',
  'long',
  'conflict',
  'user_deactivated',
  'ticket_reassigned',
  'ticket_closed',
  'ticket_deleted',
]);
export type CardException = z.infer<typeof exceptionSchema>;

export const EXCEPTION_LABELS: Record<CardException, string> = {
  open: 'Still open',
  held: 'Held out of pay',
  unaccepted: 'Held until accepted',
  overlapping: 'Overlapping',
  changed_since_correction: 'Changed since corrected',
  late: 'Late',
  wrong_clock: 'Wrong clock',
  no_jsa: 'No JSA',
  long: `Over ${LONG_CARD_HOURS} hours`,
  conflict: 'Clashing edits',
  user_deactivated: 'Sent while inactive',
  ticket_reassigned: 'Not their ticket',
  ticket_closed: 'Completed ticket',
  ticket_deleted: 'Deleted ticket',
};

/** Every flag that the server puts on a card, and how the office sees it. */
export const FLAG_EXCEPTIONS: Record<string, CardException> = {
  future: 'held',
  unaccepted: 'unaccepted',
  changed_since_correction: 'changed_since_correction',
  outside_window: 'late',
  arrived_late: 'late',
  wrong_clock: 'wrong_clock',
  conflict: 'conflict',
  user_deactivated: 'user_deactivated',
  ticket_reassigned: 'ticket_reassigned',
  ticket_closed: 'ticket_closed',
  ticket_deleted: 'ticket_deleted',
};

/** `seen` is what a device finds by itself, and `flags` what the server noted on arrival. */
export function exceptionsOf(
  seen: Partial<Record<CardException, boolean>>,
  flags: readonly string[],
): CardException[] {
  const flagged = flags.map((flag) => FLAG_EXCEPTIONS[flag]);
  return exceptionSchema.options.filter((kind) => seen[kind] === true || flagged.includes(kind));
}
