import { subDays } from 'date-fns';
import { sql, type SelectQueryBuilder, type Selectable, type SqlBool } from 'kysely';
import type { ParsedInput } from '../../../shared/contract.ts';
import { AppError } from '../../../shared/errors.ts';
import { toPage, type Page } from '../../../shared/paging.ts';
import { placeSchema, type Place } from '../../../shared/places/place.ts';
import type { ListedCard, PayPeriodSummary, TimeCard } from '../../../shared/time/calls.ts';
import type { DateRange } from '../../../shared/time/date-range.ts';
import { isInEditableWindow } from '../../../shared/time/editable-window.ts';
import { hoursByWorkweek, payPeriodOf, summarize } from '../../../shared/time/pay-period.ts';
import { shiftDate } from '../../../shared/time/wall-time.ts';
import type { Database } from '../../db/open.ts';
import type { Tables } from '../../db/tables.ts';
import { namesFor, type Names } from '../tickets/names.ts';
import { historyMarks } from './history.ts';

/** Bounds the search for overlaps, so that it does not grow with the years. */
const LONGEST_CARD_DAYS = 31;

export type CardRow = Selectable<Tables['time_cards']>;
type Cards<Selected = CardRow> = SelectQueryBuilder<Tables, 'time_cards', Selected>;

/** Newest first, voided ones too. */
function allCardsOf(db: Database, userId: string): Cards {
  return db
    .selectFrom('time_cards')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('clock_in', 'desc');
}

function countedCardsOf(db: Database, userId: string): Cards {
  return allCardsOf(db, userId).where('voided_at', 'is', null);
}

/** Anyone's, but no void ones. There is no index by ticket, so the narrowest other one is read whole. */
export function cardsOnTicket(db: Database, ticketId: string): Cards {
  const found = sql`select rowid from time_cards indexed by cards_by_user where ticket_id = ${ticketId}`;
  return db
    .selectFrom('time_cards')
    .selectAll()
    .where(sql<SqlBool>`rowid in (${found})`)
    .where('voided_at', 'is', null);
}

export function within<Selected>(
  cards: Cards<Selected>,
  { start, end }: DateRange,
): Cards<Selected> {
  // The wider range of instants lets the index do the work. The work date decides.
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

/** Cards that only touch do not overlap. An open card has no end. */
export function overlapping(
  db: Database,
  userId: string,
  { id, clock_in, clock_out }: Pick<CardRow, 'id' | 'clock_in' | 'clock_out'>,
): Promise<CardRow[]> {
  return countedCardsOf(db, userId)
    .where('id', '<>', id)
    .where('clock_in', '>', subDays(clock_in, LONGEST_CARD_DAYS).toISOString())
    .where((card) => card('clock_out', 'is', null).or('clock_out', '>', clock_in))
    .$if(clock_out !== null, (cards) => cards.where('clock_in', '<', clock_out ?? ''))
    .execute();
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

  const rows = await cards
    .select(
      sql<number>`voided_at is null and exists (
        select 1 from time_cards as other
        where other.user_id = time_cards.user_id
          and other.clock_in > date(time_cards.clock_in, ${`-${LONGEST_CARD_DAYS} days`})
          and other.clock_in < coalesce(time_cards.clock_out, 'no end')
          and coalesce(other.clock_out, 'no end') > time_cards.clock_in
          and other.voided_at is null and other.id <> time_cards.id
      )`.as('overlaps'),
    )
    .execute();
  const historyOf = await historyMarks(
    db,
    rows.map(({ id }) => id),
  );
  const listed = (await toTimeCards(db, rows, now)).map((card, index) => ({
    ...card,
    overlaps_another: rows[index]?.overlaps === 1,
    history: historyOf(card.id),
  }));
  return toPage(listed, limit);
}

export async function toTimeCards(db: Database, cards: CardRow[], now: Date): Promise<TimeCard[]> {
  const names = await namesFor(db, cards);
  return cards.map((card) => toTimeCard(card, names, now));
}

export function toTimeCard(card: CardRow, names: Names, now: Date): TimeCard {
  return {
    ...card,
    ...names(card),
    in_location: readPlace(card.in_location),
    out_location: readPlace(card.out_location),
    is_editable: card.voided_at === null && isInEditableWindow(card.clock_in, now, card.time_zone),
  };
}

function readPlace(stored: string | null): Place | null {
  return stored === null ? null : placeSchema.parse(JSON.parse(stored));
}

export async function payPeriodSummary(
  db: Database,
  userId: string,
  date: string,
): Promise<PayPeriodSummary> {
  const period = payPeriodOf(date);
  const cards = await within(countedCardsOf(db, userId), period).execute();

  // A workweek can begin in one pay period and end in the next. Its hours are not cut in two.
  const around = { start: shiftDate(period.start, -6), end: shiftDate(period.end, 6) };
  const workweeks = hoursByWorkweek(
    await within(countedCardsOf(db, userId), around).execute(),
  ).filter(({ week }) => week.start <= period.end && week.end >= period.start);
  return { period, workweeks, ...summarize(cards) };
}
