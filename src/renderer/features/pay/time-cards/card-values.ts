import type { CardEntry, TimeCard } from '#shared/pay/time-cards/calls.ts';
import {
  type TypedTimes,
  toTypedTimes,
  readTypedTimes,
  type TimesProblem,
} from '#shared/pay/time-cards/card-rules.ts';
import type { CardTimes } from '#shared/pay/time-cards/hours.ts';
import { changedParts } from '#shared/platform/changed-parts.ts';
import { refuse } from '#shared/platform/errors.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';

/** What the fields of a card's form hold. */
export type CardValues = TypedTimes & Required<Omit<CardEntry, 'times'>>;

/** The page that edits a card. Its unsaved input is stored under this address. */
export function editAddress(cardId: string): string {
  return `/time/edit/${cardId}`;
}

export function titleOf({ clock_in, time_zone }: Pick<TimeCard, 'clock_in' | 'time_zone'>): string {
  return `the card of ${formatMoment(clock_in, time_zone)}`;
}

export function valuesOf(card: Pick<TimeCard, keyof CardValues | 'time_zone'>): CardValues {
  const { kind, ticket_id, job_id, in_location, out_location } = card;
  const times = toTypedTimes(card, card.time_zone);
  return { ...times, kind, ticket_id, job_id, in_location, out_location, notes: card.notes ?? '' };
}

/** The typed times, or null while they cannot be read. */
export function timesSoFar(typed: TypedTimes, shown: CardTimes, zone: string): CardTimes | null {
  const read = readTypedTimes(typed, shown, zone);
  return 'times' in read ? read.times : null;
}

/** Puts `times` in place of the three typed fields. It refuses the field that breaks `rule`. */
export function withTimes<Values extends TypedTimes>(
  { clock_in, clock_out, break_minutes, ...others }: Values,
  shown: CardTimes,
  zone: string,
  rule: (times: CardTimes, now: Date, zone: string) => TimesProblem | null,
): Omit<Values, keyof TypedTimes> & { times: CardTimes } {
  const read = readTypedTimes({ clock_in, clock_out, break_minutes }, shown, zone);
  if ('problem' in read) refuse(read.problem.field, read.problem.message);
  const problem = rule(read.times, new Date(), zone);
  if (problem) refuse(problem.field, [problem.message, problem.advice].filter(Boolean).join('. '));
  return { ...others, times: read.times };
}

/** What the user changed on a stored card. */
export function changesTo(
  card: TimeCard,
  values: CardValues,
  rule: Parameters<typeof withTimes>[3],
): Partial<CardEntry> {
  const before = withTimes(valuesOf(card), card, card.time_zone, () => null);
  return changedParts(before, withTimes(values, card, card.time_zone, rule));
}
