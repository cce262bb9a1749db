import { subDays } from 'date-fns';
import { sql, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { ParsedInput } from '#shared/contract.ts';
import type { ListedCard, TimeCard } from '#shared/pay/time-cards/calls.ts';
import { isInEditableWindow } from '#shared/pay/time-cards/editable-window.ts';
import { toHours } from '#shared/pay/time-cards/hours.ts';
import { overlappingIds, shareAMinute } from '#shared/pay/time-cards/overlaps.ts';
import { LONGEST_CARD_DAYS, UNPAID, type CardPay } from '#shared/pay/time-cards/paid-minutes.ts';
import { summarize } from '#shared/pay/time-cards/period-totals.ts';
import { UNACCEPTED } from '#shared/pay/time-cards/tables.ts';
import type { DateRange } from '#shared/platform/date-range.ts';
import { AppError } from '#shared/platform/errors.ts';
import { toPage, type Page } from '#shared/platform/paging.ts';
import { placeSchema, type Place } from '#shared/platform/places/place.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import type { Database } from '#main/db/open.ts';
import type { Tables } from '#main/db/tables.ts';
import { namesFor } from '#main/features/work/tickets/names.ts';
import { historyMarks } from './history.ts';
import { flagsOf, paidCardsAround, type CardRow, type PaidCard } from './paid-cards.ts';

type Cards<Selected = CardRow> = SelectQueryBuilder<Tables, 'time_cards', Selected>;

/** Newest first, voided ones too. */
export function allCardsOf(db: Database, userId: string): Cards {
  return db
    .selectFrom('time_cards')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('clock_in', 'desc');
}

function countedCardsOf(db: Database, userId: string): Cards {
  return allCardsOf(db, userId).where('voided_at', 'is', null);
}

/** Everyone's cards on the ticket that are not void, in the order worked, each with the hours that it pays. */
export async function paidCardsOnTicket(
  db: Database,
  ticketId: string,
): Promise<(CardRow & CardPay)[]> {
  // There is no index by ticket, so this scans the smallest index that has the column.
  const found = sql`select rowid from time_cards indexed by cards_by_user where ticket_id = ${ticketId}`;
  const cards = await db
    .selectFrom('time_cards')
    .selectAll()
    .where(sql<SqlBool>`rowid in (${found})`)
    .where('voided_at', 'is', null)
    .orderBy('clock_in')
    .execute();
  return cards.map(payAdder(await paidCardsAround(db, cards)));
}

export function within<Selected>(
  cards: Cards<Selected>,
  { start, end }: DateRange,
): Cards<Selected> {
  // The wider range of times lets SQLite use the index. The work date then picks the exact cards.
  return cards
    .where('clock_in', '>=', shiftDate(start, -1))
    .where('clock_in', '<', shiftDate(end, 2))
    .where('work_date', '>=', start)
    .where('work_date', '<=', end);
}

/** Two devices can each open a card. The newest is the current one. */
export function currentCard(db: Database, userId: string): Promise<CardRow | undefined> {
  return countedCardsOf(db, userId).where('clock_out', 'is', null).limit(1).executeTakeFirst();
}

export async function cardById(db: Database, userId: string, id: string): Promise<CardRow> {
  const card = await allCardsOf(db, userId).where('id', '=', id).executeTakeFirst();
  if (card === undefined) throw new AppError('not_found', 'You have no such time card.');
  return card;
}

/** Cards that share a minute with these times. An open card has no end. */
export async function overlapping(
  db: Database,
  userId: string,
  times: Pick<CardRow, 'id' | 'clock_in' | 'clock_out'>,
): Promise<CardRow[]> {
  const since = subDays(times.clock_in, LONGEST_CARD_DAYS).toISOString();
  const near = await countedCardsOf(db, userId)
    .where('clock_in', '>', since)
    .where((card) => card('clock_out', 'is', null).or('clock_out', '>', times.clock_in))
    .$if(times.clock_out !== null, (cards) => cards.where('clock_in', '<', times.clock_out ?? ''))
    .execute();
  return near.filter((card) => shareAMinute(card, times));
}

export async function listCards(
  db: Database,
  userId: string,
  { limit, period, ticket_id }: ParsedInput<'timeCards.list'>,
  now: Date,
): Promise<Page<ListedCard>> {
  let cards = allCardsOf(db, userId).limit(limit + 1);
  if (period !== undefined) cards = within(cards, period);
  if (ticket_id !== undefined) cards = cards.where('ticket_id', '=', ticket_id);

  const rows = await cards.execute();
  const paid = await paidCardsAround(db, rows);
  const byDay = Map.groupBy(paid, (card) => card.work_date);
  const overlappingOthers = overlappingIds(paid);
  const historyOf = await historyMarks(db, rows);

  const listed = rows.map(await describer(db, rows, paid, now)).map((card) => ({
    ...card,
    day_hours: summarize(byDay.get(card.work_date) ?? []).totalHours,
    overlaps_another: overlappingOthers.has(card.id),
    history: historyOf(card.id),
  }));
  return toPage(listed, limit);
}

export async function toTimeCard(db: Database, card: CardRow, now: Date): Promise<TimeCard> {
  const describe = await describer(db, [card], await paidCardsAround(db, [card]), now);
  return describe(card);
}

export async function toTimeCards(db: Database, cards: CardRow[], now: Date): Promise<TimeCard[]> {
  return cards.map(await describer(db, cards, await paidCardsAround(db, cards), now));
}

async function describer(
  db: Database,
  cards: CardRow[],
  paid: PaidCard[],
  now: Date,
): Promise<(card: CardRow) => TimeCard> {
  const names = await namesFor(db, cards);
  const withPay = payAdder(paid);
  return (card) => ({
    ...withPay(card),
    ...names(card),
    in_location: readPlace(card.in_location),
    out_location: readPlace(card.out_location),
    awaits_acceptance: flagsOf(card).includes(UNACCEPTED),
    is_editable: card.voided_at === null && isInEditableWindow(card.clock_in, now, card.time_zone),
  });
}

/** A void card is not among `paid`, and keeps the total that it had. */
function payAdder(paid: PaidCard[]): (card: CardRow) => CardRow & CardPay {
  const byId = new Map(paid.map((card) => [card.id, card]));
  return (card) => {
    const pay = byId.get(card.id) ?? UNPAID;
    const total_hours = pay.minutes === null ? card.total_hours : toHours(pay.minutes);
    return { ...card, ...pay, total_hours };
  };
}

function readPlace(stored: string | null): Place | null {
  return stored === null ? null : placeSchema.parse(JSON.parse(stored));
}
