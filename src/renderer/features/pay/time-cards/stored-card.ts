import type { CardEntry, TimeCard } from '#shared/pay/time-cards/calls.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import type { CardPlace } from './use-unsaved-card.ts';

export function entryOf(card: TimeCard): CardEntry {
  const { clock_in, clock_out, break_minutes, ticket_id, job_id, in_location, out_location } = card;
  return {
    times: { clock_in, clock_out, break_minutes },
    kind: card.kind,
    ticket_id,
    job_id,
    in_location,
    out_location,
    notes: card.notes ?? '',
  };
}

export function placeOf(card: Pick<TimeCard, 'id' | 'clock_in' | 'time_zone'>): CardPlace {
  return {
    address: `/time/edit/${card.id}`,
    name: `the card of ${formatMoment(card.clock_in, card.time_zone)}`,
  };
}
