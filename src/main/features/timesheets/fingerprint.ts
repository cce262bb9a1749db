// What a sign-off or an approval is for. Stored marks are compared with this, so a change to how it
// is made would reopen every period that was ever signed.
import { hash } from 'node:crypto';
import { formatHours, type CardTimes } from '../../../shared/time/hours.ts';
import type { PeriodCard } from './period-cards.ts';

const DIGEST_LENGTH = 12;

type Digested = Pick<
  PeriodCard,
  keyof CardTimes | 'id' | 'ticket_id' | 'job_id' | 'notes' | 'regular' | 'overtime'
>;

export function digestOf(card: Digested): string {
  const { id, clock_in, clock_out, break_minutes, ticket_id, job_id, notes } = card;
  // The split too: a card of the period before can turn this one's hours into overtime.
  const hours = [card.regular, card.overtime].map(formatHours);
  const content = [id, clock_in, clock_out, break_minutes, ticket_id, job_id, notes, hours];
  return hash('sha256', JSON.stringify(content), 'base64url').slice(0, DIGEST_LENGTH);
}

/** One digest for each card, so that those which changed can be pointed out. */
export function fingerprintOf(cards: readonly PeriodCard[]): string {
  return cards.map(digestOf).join(' ');
}
