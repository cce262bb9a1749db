// A fingerprint of the cards that were signed off or approved. A stored fingerprint is compared using the version that made it,
// so never change a version: that would reopen every period that was signed with it.
import { hash } from 'node:crypto';
import { toHours, type CardTimes } from '#shared/pay/time-cards/hours.ts';
import { balancesOf } from '#shared/pay/timesheets/balance.ts';
import { splitAt } from '#shared/pay/timesheets/overtime.ts';
import type { DateRange } from '#shared/platform/date-range.ts';
import { REGULAR_HOURS_PER_WEEK } from '#shared/platform/settings/pay-rule.ts';
import type { PaidLeave } from '../leave/queries.ts';
import type { PaidCard } from '../time-cards/paid-cards.ts';
import { inPeriod, type SplitCard } from './period-cards.ts';

const DIGEST_LENGTH = 12;
const VERSION_2 = 'v2';

type Entered = Pick<
  PaidCard,
  keyof CardTimes | 'id' | 'ticket_id' | 'job_id' | 'kind' | 'notes' | 'total_hours'
>;

function digest(content: unknown[]): string {
  return hash('sha256', JSON.stringify(content), 'base64url').slice(0, DIGEST_LENGTH);
}

function entryOf(card: Entered): unknown[] {
  const { id, clock_in, clock_out, break_minutes, ticket_id, job_id, notes, kind } = card;
  // Cards from before there were kinds of time count as on site.
  return [
    id,
    clock_in,
    clock_out,
    break_minutes,
    ticket_id,
    job_id,
    notes,
    ...(kind === 'on_site' ? [] : [kind]),
  ];
}

/**
 * Version 2 has a digest of each card as entered, so that changed cards can be pointed out. It also has a digest
 * of the paid minutes, which a new rule or a card in the previous period can change.
 */
export function fingerprintOf({
  cards,
  leave,
}: {
  cards: readonly SplitCard[];
  leave: readonly PaidLeave[];
}): string {
  const parts = [...cards, ...leave].map((part) => ({ ...part, kind: null }));
  const minutes = balancesOf(parts, []).map(({ week_start, pay_code, now }) => [
    week_start,
    pay_code,
    now,
  ]);
  // Vacation and sick leave share a pay code, so the minutes do not tell them apart.
  const sickDays = leave.filter(({ kind }) => kind === 'sick').map(({ day }) => [day]);
  return [VERSION_2, ...[minutes, ...cards.map(entryOf), ...sickDays].map(digest)].join(' ');
}

export function isVersion1(fingerprint: string): boolean {
  return !fingerprint.startsWith(`${VERSION_2} `);
}

/** Version 1: a digest of each card with its regular and overtime hours, from totals of six decimals. */
export function version1Fingerprint(around: readonly PaidCard[], period: DateRange): string {
  const cards = splitAt(REGULAR_HOURS_PER_WEEK, around, ({ minutes }) =>
    Number(toHours(minutes ?? 0).toFixed(6)),
  );
  return inPeriod(cards, period)
    .map((card) => version1Digest(card, card.regular, card.overtime))
    .join(' ');
}

function version1Digest(card: Entered, regular: number, overtime: number): string {
  return digest([...entryOf(card), [regular.toFixed(2), overtime.toFixed(2)]]);
}

/** True if the person who signed or approved saw this card as it is now. */
export function wasSeen(card: Entered, fingerprint: string): boolean {
  if (!isVersion1(fingerprint)) return fingerprint.includes(digest(entryOf(card)));

  // Another card may have moved this one's overtime since, so each split of its hours is tried.
  const hours = card.total_hours ?? 0;
  const hundredths = Math.ceil(Math.min(hours, REGULAR_HOURS_PER_WEEK) * 100);
  return Array.from({ length: hundredths + 1 }, (_, step) => Math.min(step / 100, hours)).some(
    (regular) => fingerprint.includes(version1Digest(card, regular, hours - regular)),
  );
}
