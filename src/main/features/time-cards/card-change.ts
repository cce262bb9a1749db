// The parts of a change to a card, whether its technician makes it or the office.
import type { ChangeSummary } from '../../../shared/sync/calls.ts';
import { DEFAULT_PAY_RULE, totalHours, type CardTimes } from '../../../shared/time/hours.ts';
import { formatMoment, localDate } from '../../../shared/time/wall-time.ts';
import type { Database } from '../../db/open.ts';
import type { Change } from '../../sync/record-change.ts';
import { toStoredRow } from '../../sync/stored-rows.ts';
import { companySettings } from '../settings/company.ts';
import { ticketDetails } from '../tickets/queries.ts';
import type { CardRow } from './queries.ts';

export function timeFields(times: CardTimes, zone: string): CardTimes & { work_date: string } {
  return { ...times, work_date: localDate(times.clock_in, zone) };
}

export function changesNothing(card: CardRow, fields: Change['fields']): boolean {
  return Object.entries(toStoredRow(fields)).every(
    ([name, value]) => card[name as keyof CardRow] === value,
  );
}

export async function derivedOfNewCard(
  db: Database,
  id: string,
  times: CardTimes,
): Promise<Change['derived']> {
  const { rounding_minutes, deduct_breaks, workweek_start } =
    (await companySettings(db)) ?? DEFAULT_PAY_RULE;
  const rule = { rounding_minutes, deduct_breaks, workweek_start };
  return { ...rule, id, version: 0, total_hours: totalHours(times, rule) };
}

export function derivedOfEdit(card: CardRow, times: CardTimes | undefined): Change['derived'] {
  const rule = { ...card, deduct_breaks: card.deduct_breaks === 1 };
  return times ? { total_hours: totalHours(times, rule) } : {};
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
