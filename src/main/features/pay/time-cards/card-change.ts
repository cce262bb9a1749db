// The parts of a change to a card, whether its technician makes it or the office.
import type { TimesProblem } from '#shared/pay/time-cards/card-rules.ts';
import type { CardTimes } from '#shared/pay/time-cards/hours.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { ruleOn } from '#shared/platform/settings/pay-rule.ts';
import type { ChangeSummary } from '#shared/platform/sync/status.ts';
import { formatMoment, localDate } from '#shared/platform/wall-time.ts';
import type { Database } from '#main/db/open.ts';
import { companySettings } from '#main/features/platform/settings/company.ts';
import { ticketDetails } from '#main/features/work/tickets/queries.ts';
import type { Change } from '#main/sync/change.ts';
import { toStoredRow } from '#main/sync/stored-rows.ts';
import type { CardRow } from './paid-cards.ts';

export function refuseIf(problem: TimesProblem | null): void {
  if (problem !== null) throw new InvalidError(problem.message, problem.field);
}

export function timeFields(times: CardTimes, zone: string): CardTimes & { work_date: string } {
  return { ...times, work_date: localDate(times.clock_in, zone) };
}

export function changesNothing(card: CardRow, fields: Change['fields']): boolean {
  return Object.entries(toStoredRow(fields)).every(
    ([name, value]) => card[name as keyof CardRow] === value,
  );
}

/** The values that the server will work out from a card's times and ticket. The total is computed on reading. */
export async function derivedOf(
  db: Database,
  { work_date, ticket_id }: { work_date?: string; ticket_id?: string | null },
): Promise<Change['derived']> {
  const rule = work_date !== undefined && ruleOn(await companySettings(db), work_date);
  return {
    ...(rule && { ...rule, keeps_total: false, keeps_overlap: false, total_hours: null }),
    ...(ticket_id !== undefined && { ticket_job_id: null }),
  };
}

/** Returns the times only if they changed. Sending them unchanged would make the server recount a kept total. */
export function changedTimes(card: CardRow, times: CardTimes | undefined): CardTimes | undefined {
  return times && !changesNothing(card, { ...times }) ? times : undefined;
}

export async function summarizeCard(
  db: Database,
  title: string,
  card: CardTimes & Pick<CardRow, 'time_zone' | 'ticket_id' | 'notes'>,
): Promise<ChangeSummary> {
  const details = [
    ...(await ticketDetails(db, card.ticket_id)),
    { label: 'In', value: formatMoment(card.clock_in, card.time_zone) },
    { label: 'Out', value: card.clock_out ? formatMoment(card.clock_out, card.time_zone) : '-' },
    { label: 'Break', value: `${card.break_minutes} min` },
    { label: 'Notes', value: card.notes ?? '-' },
  ];
  return { title, details };
}
