import { minutesInHour } from 'date-fns/constants';
import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import type { HeldCard, HeldTimes } from '#shared/pay/time-cards/held-card.ts';
import { payOfCards } from '#shared/pay/time-cards/paid-minutes.ts';
import { cardsTable, UNACCEPTED } from '#shared/pay/time-cards/tables.ts';
import { parseJson } from '#shared/platform/json.ts';
import { jobLabel } from '#shared/work/jobs/job.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import type { Database } from '#main/db/open.ts';
import { namesOfPeople } from '#main/features/platform/accounts/names.ts';
import { namesFor } from '#main/features/work/tickets/names.ts';
import { flagsOf, type CardRow } from './paid-cards.ts';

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

export async function heldCards(db: Database): Promise<HeldCard[]> {
  const cards = await db
    .selectFrom('time_cards')
    .selectAll()
    .where(IS_HELD)
    .orderBy('clock_in')
    .execute();
  const names = await namesOfPeople(db);
  const asAsked = (card: CardRow): CardRow => ({ ...card, ...heldEditOf(card) });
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
  return cards
    .filter((card) => card.voided_at === null || card.held_edit !== null)
    .map((card) => ({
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
  const alone = {
    ...card,
    deduct_breaks: card.deduct_breaks === 1,
    is_doubted: false,
    kept_hours: null,
  };
  const { clock_in, clock_out, break_minutes } = card;
  return {
    clock_in,
    clock_out,
    break_minutes,
    hours: (payOfCards([alone]).get(card.id)?.minutes ?? 0) / minutesInHour,
  };
}
