import { sql, type Selectable } from 'kysely';
import { z } from 'zod';
import {
  LONGEST_CARD_DAYS,
  payOfCards,
  UNPAID,
  type CardPay,
  type PayableCard,
} from '#shared/pay/time-cards/paid-minutes.ts';
import { UNACCEPTED } from '#shared/pay/time-cards/tables.ts';
import type { DateRange } from '#shared/platform/date-range.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import type { Database } from '#main/db/open.ts';
import { among } from '#main/db/search.ts';
import type { Tables } from '#main/db/tables.ts';

// Cards with what they pay. The stored `total_hours` is not used, because it ignores unsent cards.

export type CardRow = Selectable<Tables['time_cards']>;

const COLUMNS = [
  'id',
  'user_id',
  'ticket_id',
  'job_id',
  'clock_in',
  'clock_out',
  'break_minutes',
  'time_zone',
  'work_date',
  'rounding_minutes',
  'deduct_breaks',
  'workweek_start',
  'keeps_total',
  'keeps_overlap',
  'total_hours',
  'kind',
  'notes',
  'flags',
] as const;

/** A card's own job, or else the job that its ticket had when the card reached the server. */
const BILLED_JOB = sql<string | null>`coalesce(
  job_id, ticket_job_id, (select job_id from service_tickets where id = time_cards.ticket_id)
)`;

type StoredCard = Pick<CardRow, (typeof COLUMNS)[number]> & { billed_job_id: string | null };
export type PaidCard = StoredCard & CardPay;

const flagsSchema = z.array(z.string());

export function flagsOf({ flags }: Pick<CardRow, 'flags'>): string[] {
  return flags === '[]' ? [] : flagsSchema.parse(JSON.parse(flags));
}

/** The cards on these dates that are not void, by user and in the order worked. */
export async function paidCards(
  db: Database,
  userIds: string[],
  days: DateRange,
): Promise<Map<string, PaidCard[]>> {
  const byUser = Map.groupBy(await cardsTouching(db, userIds, days), (card) => card.user_id);
  return new Map(
    [...byUser].map(([userId, cards]) => [
      userId,
      withPay(cards).filter(({ work_date }) => work_date >= days.start && work_date <= days.end),
    ]),
  );
}

/** Like `paidCards`, for the owners of these cards, from the first of their dates to the last. */
export async function paidCardsAround(
  db: Database,
  cards: readonly Pick<CardRow, 'user_id' | 'work_date'>[],
): Promise<PaidCard[]> {
  const dates = cards.map(({ work_date }) => work_date).sort();
  const [start, end] = [dates[0], dates.at(-1)];
  if (start === undefined || end === undefined) return [];
  const owners = [...new Set(cards.map(({ user_id }) => user_id))];
  return [...(await paidCards(db, owners, { start, end })).values()].flat();
}

/** The cards on those dates, and any others that could overlap them. */
async function cardsTouching(
  db: Database,
  userIds: string[],
  { start, end }: DateRange,
): Promise<StoredCard[]> {
  // A day to spare at each end covers every time zone.
  const [from, until] = [shiftDate(start, -1), shiftDate(end, 2)];
  const beginningBefore = (instant: string): Promise<StoredCard[]> =>
    db
      .selectFrom('time_cards')
      .select([...COLUMNS, BILLED_JOB.as('billed_job_id')])
      .where(among('user_id', userIds))
      .where('clock_in', '>=', shiftDate(from, -LONGEST_CARD_DAYS))
      .where('clock_in', '<', instant)
      .where(sql`coalesce(clock_out, clock_in)`, '>=', from)
      .where('voided_at', 'is', null)
      .orderBy('user_id')
      .orderBy('clock_in')
      .orderBy('id')
      .execute();

  const cards = await beginningBefore(until);
  // A card with a kept total takes shared minutes even from a card that began before it.
  const runsOn = cards.some((card) => card.work_date <= end && (card.clock_out ?? '') > until);
  return runsOn ? beginningBefore(shiftDate(until, LONGEST_CARD_DAYS)) : cards;
}

export function toPayable(card: Pick<CardRow, (typeof COLUMNS)[number]>): PayableCard {
  return {
    id: card.id,
    clock_in: card.clock_in,
    clock_out: card.clock_out,
    break_minutes: card.break_minutes,
    rounding_minutes: card.rounding_minutes,
    deduct_breaks: card.deduct_breaks === 1,
    is_doubted: flagsOf(card).some((flag) => flag === 'future' || flag === UNACCEPTED),
    kept_hours: card.keeps_total === 1 ? card.total_hours : null,
    keeps_overlap: card.keeps_overlap === 1,
  };
}

function withPay(cards: StoredCard[]): PaidCard[] {
  const pay = payOfCards(cards.map(toPayable));
  return cards.map((card) => ({ ...card, ...(pay.get(card.id) ?? UNPAID) }));
}
