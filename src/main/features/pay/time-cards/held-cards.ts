import { minutesInHour } from 'date-fns/constants';
import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import type { HeldCard, HeldTimes } from '#shared/pay/time-cards/held-card.ts';
import { payOfCards, type PayableCard } from '#shared/pay/time-cards/paid-minutes.ts';
import { cardsTable, UNACCEPTED } from '#shared/pay/time-cards/tables.ts';
import { parseJson } from '#shared/platform/json.ts';
import { sumOf } from '#shared/platform/money.ts';
import { jobLabel } from '#shared/work/jobs/job.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import type { Database } from '#main/db/open.ts';
import { namesOfPeople } from '#main/features/platform/accounts/names.ts';
import { namesFor } from '#main/features/work/tickets/names.ts';
import { flagsOf, paidCardsAround, toPayable, type CardRow } from './paid-cards.ts';

/** Must be written exactly as in the index `held_cards`, or SQLite will not use it. */
const IS_HELD = sql<SqlBool>`(held_edit is not null or instr(flags, 'unaccepted'))`;

const heldEditSchema = cardsTable.row
  .pick({
    clock_in: true,
    clock_out: true,
    break_minutes: true,
    work_date: true,
    voided_at: true,
    void_reason: true,
    ticket_id: true,
    job_id: true,
  })
  .partial()
  .catch({});

export function heldEditOf({ held_edit }: CardRow): z.infer<typeof heldEditSchema> {
  return heldEditSchema.parse(parseJson(held_edit ?? '{}'));
}

function readHeld(db: Database): Promise<CardRow[]> {
  return db.selectFrom('time_cards').selectAll().where(IS_HELD).orderBy('clock_in').execute();
}

function asAsked(card: CardRow): CardRow {
  return { ...card, ...heldEditOf(card) };
}

function asAccepted(card: CardRow): PayableCard {
  return { ...toPayable(card), is_doubted: false, kept_hours: null };
}

function hoursOf(cards: PayableCard[]): number {
  return sumOf([...payOfCards(cards).values()], ({ minutes }) => minutes ?? 0) / minutesInHour;
}

/** By person, the hours that accepting all of their held cards would add. A minute on two cards counts once. */
export async function heldHours(db: Database): Promise<{ name: string; hours: number }[]> {
  const waiting = (await readHeld(db)).filter(isWaiting);
  const names = await namesOfPeople(db);
  const people = [];
  for (const [userId, held] of Map.groupBy(waiting, ({ user_id }) => user_id)) {
    const asked = held.map(asAsked);
    const around = (await paidCardsAround(db, [...held, ...asked])).map(toPayable);
    const others = around.filter(({ id }) => !held.some((card) => card.id === id));
    const accepted = asked.filter(({ voided_at }) => voided_at === null).map(asAccepted);
    const hours = hoursOf([...others, ...accepted]) - hoursOf(around);
    people.push({ name: names.get(userId) ?? '', hours });
  }
  return people;
}

function isWaiting({ voided_at, held_edit }: CardRow): boolean {
  return voided_at === null || held_edit !== null;
}

export async function heldCards(db: Database): Promise<HeldCard[]> {
  const cards = await readHeld(db);
  const names = await namesOfPeople(db);
  const placeOf = await namesFor(db, cards.map(asAsked));
  function moveOf(card: CardRow): string | null {
    const asked = asAsked(card);
    if (asked.ticket_id === card.ticket_id && asked.job_id === card.job_id) return null;
    const { ticket, job } = placeOf(asked);
    return (
      [ticket && ticketLabel(ticket), job && jobLabel(job)].filter(Boolean).join(', ') ||
      'no ticket or job'
    );
  }
  return cards.filter(isWaiting).map((card) => ({
    ...card,
    name: names.get(card.user_id) ?? '',
    counted: flagsOf(card).includes(UNACCEPTED) ? null : timesOf(card),
    asked: timesOf(asAsked(card)),
    moves_to: moveOf(card),
  }));
}

/** The card's times, and the hours that it would pay with no other cards around it. */
function timesOf(card: CardRow): HeldTimes | null {
  if (card.voided_at !== null) return null;
  const { clock_in, clock_out, break_minutes } = card;
  return { clock_in, clock_out, break_minutes, hours: hoursOf([asAccepted(card)]) };
}
