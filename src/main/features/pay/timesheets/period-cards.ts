import { sql, type SqlBool } from 'kysely';
import { isLongCard } from '#shared/pay/time-cards/card-rules.ts';
import { overlappingIds } from '#shared/pay/time-cards/overlaps.ts';
import { UNACCEPTED } from '#shared/pay/time-cards/tables.ts';
import { exceptionsOf, type CardException } from '#shared/pay/timesheets/exceptions.ts';
import { splitOvertime, type InWeek, type Split } from '#shared/pay/timesheets/overtime.ts';
import type { DateRange } from '#shared/platform/date-range.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import type { Database } from '#main/db/open.ts';
import { among, idsOf } from '#main/db/search.ts';
import { flagsOf, type PaidCard } from '../time-cards/paid-cards.ts';
import { within } from '../time-cards/queries.ts';

// A pay period's cards, each with its overtime and its exceptions.

/** Only on-site time on a ticket or a job needs a JSA. */
const LACKS_JSA = sql<SqlBool>`case
  when time_cards.kind <> 'on_site' then false
  when time_cards.ticket_id is not null then not exists (
    select 1 from shared_steps as step
    where step.ticket_id = time_cards.ticket_id and step.user_id = time_cards.user_id and template_kind = 'jsa'
  ) and not exists (
    select 1 from form_submissions as form indexed by submissions_by_ticket
    where form.ticket_id = time_cards.ticket_id and form.user_id = time_cards.user_id
      and template_kind = 'jsa'
  )
  when time_cards.job_id is not null then not exists (
    select 1 from form_submissions as form
    where form.job_id = time_cards.job_id and form.user_id = time_cards.user_id
      and template_kind = 'jsa'
  )
end`;

export type SplitCard = PaidCard & Split & InWeek;

export type PeriodCard = SplitCard & { exceptions: CardException[] };

/** The period, widened back to the start of its first workweek and forward to cover any overlap with its last card. */
export function daysAround({ start, end }: DateRange): DateRange {
  return { start: shiftDate(start, -6), end: shiftDate(end, 1) };
}

export function inPeriod<Card extends { work_date: string }>(
  cards: readonly Card[],
  { start, end }: DateRange,
): Card[] {
  return cards.filter(({ work_date }) => work_date >= start && work_date <= end);
}

/** `around` is one person's cards for the range that `daysAround` gives. */
export function splitCards(around: readonly PaidCard[], period: DateRange): SplitCard[] {
  return inPeriod(splitOvertime(around), period);
}

export function periodCards(
  around: readonly PaidCard[],
  period: DateRange,
  lackingJsa: ReadonlySet<string>,
): PeriodCard[] {
  // An open card is an exception already.
  const overlapping = overlappingIds(around.filter(({ clock_out }) => clock_out !== null));
  return splitCards(around, period).map((card) => {
    const seen = {
      open: card.clock_out === null,
      held: card.is_held && !flagsOf(card).includes(UNACCEPTED),
      long: card.clock_out !== null && isLongCard(card.clock_in, card.clock_out),
      overlapping: overlapping.has(card.id),
      no_jsa: lackingJsa.has(card.id),
    };
    return { ...card, exceptions: exceptionsOf(seen, flagsOf(card)) };
  });
}

export async function idsLackingJsa(
  db: Database,
  period: DateRange,
  userIds: string[],
): Promise<Set<string>> {
  const cards = await within(db.selectFrom('time_cards'), period)
    .select('id')
    .where(among('user_id', userIds))
    .where(LACKS_JSA)
    .execute();
  return new Set(idsOf(cards));
}
