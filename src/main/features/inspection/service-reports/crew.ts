// A ticket's hours on site and its purchase order. The office has the cards and quotes, and a tablet a summary.
import { sql } from 'kysely';
import type { ReportedWork } from '#shared/inspection/service-reports/report.ts';
import { summariesTable } from '#shared/inspection/service-reports/tables.ts';
import { LONG_CARD_HOURS } from '#shared/pay/time-cards/card-rules.ts';
import { minutesBetween, toHours } from '#shared/pay/time-cards/hours.ts';
import { selectRows } from '#main/db/read-row.ts';
import { paidCardsOnTicket } from '#main/features/pay/time-cards/queries.ts';
import { namesOfPeople } from '#main/features/platform/accounts/names.ts';
import { purchaseOrderOf } from './purchase-order.ts';
import { isAtDesk, type Reader } from './reader.ts';

interface CrewFacts extends Pick<
  ReportedWork,
  'purchase_order' | 'minutes_on_site' | 'is_clock_running'
> {
  /** Who worked on which day, by the cards on this device. */
  cards: { date: string; name: string }[];
  /** Someone besides the user has been on site. */
  hasOthers: boolean;
}

export async function crewFacts(reader: Reader, ticketId: string): Promise<CrewFacts> {
  const { db, now } = reader;
  const [summary] = await selectRows(db, summariesTable, sql`ticket_id = ${ticketId}`);
  const hasEveryCard = await isAtDesk(reader, 'payroll');
  const cards = (await paidCardsOnTicket(db, ticketId)).filter(({ is_held }) => !is_held);
  const onSite = cards.filter(({ kind }) => kind === 'on_site');
  const {
    others_minutes = 0,
    others_clocked_in = 0,
    clocked_in_since = null,
  } = (!hasEveryCard && summary) || {};

  // The customer usually signs before the crew clocks out.
  const running = [
    ...onSite.flatMap(({ clock_in, clock_out }) => (clock_out === null ? clock_in : [])),
    ...Array.from({ length: others_clocked_in }, () => clocked_in_since ?? []).flat(),
  ]
    .map((since) => minutesBetween(since, now.toISOString()))
    .filter((minutes) => minutes >= 0 && toHours(minutes) <= LONG_CARD_HOURS);
  const total = [...onSite.map(({ minutes }) => Math.round(minutes ?? 0)), ...running].reduce(
    (sum, minutes) => sum + minutes,
    others_minutes,
  );
  const isDispatcher = await isAtDesk(reader, 'dispatch');
  const knowsHours = hasEveryCard || !isDispatcher || summary !== undefined || onSite.length > 0;
  const names = await namesOfPeople(db);

  return {
    purchase_order:
      summary?.purchase_order ?? (isDispatcher ? await purchaseOrderOf(db, ticketId) : null),
    minutes_on_site: knowsHours ? Math.floor(total) : null,
    is_clock_running: running.length > 0,
    cards: cards.map(({ work_date, user_id }) => ({
      date: work_date,
      name: names.get(user_id) ?? '',
    })),
    hasOthers: others_minutes + others_clocked_in > 0,
  };
}
