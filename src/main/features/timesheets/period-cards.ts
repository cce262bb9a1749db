// A pay period's cards, each with its share of overtime and what is odd about it.
import { sql } from 'kysely';
import { z } from 'zod';
import { isLongCard } from '../../../shared/time/card-rules.ts';
import type { DateRange } from '../../../shared/time/date-range.ts';
import { shiftDate } from '../../../shared/time/wall-time.ts';
import {
  exceptionsOf,
  overlappingIds,
  type CardException,
} from '../../../shared/timesheets/exceptions.ts';
import { splitOvertime, type PaidHours } from '../../../shared/timesheets/overtime.ts';
import type { Database } from '../../db/open.ts';
import { among } from '../../db/search.ts';
import { within, type CardRow } from '../time-cards/queries.ts';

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
  'workweek_start',
  'total_hours',
  'notes',
  'voided_at',
  'flags',
] as const;

/** A card's own job, or else its ticket's. */
export const BILLED_JOB = sql<string | null>`coalesce(
  time_cards.job_id,
  (select job_id from service_tickets where id = time_cards.ticket_id)
)`;

/** Time on no ticket and no job, as in the shop, needs none. */
const LACKS_JSA = sql<number>`case
  when time_cards.ticket_id is not null then not exists (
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

const flagsSchema = z.array(z.string());

export interface PeriodCard extends Pick<CardRow, (typeof COLUMNS)[number]>, PaidHours {
  billed_job_id: string | null;
  week_start: string;
  exceptions: CardException[];
}

/** Back to the start of a workweek that the period cuts, and on to what its last card may overlap. */
export function daysAround({ start, end }: DateRange): DateRange {
  return { start: shiftDate(start, -6), end: shiftDate(end, 1) };
}

/** By user, in the order worked. Void cards are left out. */
export async function cardsOfPeriod(
  db: Database,
  period: DateRange,
  userIds: string[],
): Promise<Map<string, PeriodCard[]>> {
  const rows = await within(db.selectFrom('time_cards'), daysAround(period))
    .select([...COLUMNS, BILLED_JOB.as('billed_job_id'), LACKS_JSA.as('lacks_jsa')])
    .where(among('user_id', userIds))
    .where('voided_at', 'is', null)
    .orderBy('user_id')
    .orderBy('clock_in')
    .orderBy('id')
    .execute();

  const byUser = new Map<string, PeriodCard[]>();
  for (const [userId, cards] of Map.groupBy(rows, (card) => card.user_id)) {
    const overlapping = overlappingIds(cards);
    const inPeriod = splitOvertime(cards)
      .filter(({ work_date }) => work_date >= period.start && work_date <= period.end)
      .map((card) => ({
        ...card,
        exceptions: exceptionsOf({
          isOpen: card.clock_out === null,
          isLong: card.clock_out !== null && isLongCard(card.clock_in, card.clock_out),
          overlaps: overlapping.has(card.id),
          lacksJsa: card.lacks_jsa === 1,
          flags: card.flags === '[]' ? [] : flagsSchema.parse(JSON.parse(card.flags)),
        }),
      }));
    byUser.set(userId, inPeriod);
  }
  return byUser;
}
