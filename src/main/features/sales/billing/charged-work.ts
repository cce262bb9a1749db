// Which of a ticket's work its quote, its contract or its hours charge for.
import { isForTicket, timeKindSchema } from '#shared/pay/time-cards/kinds.ts';
import { localDate } from '#shared/platform/wall-time.ts';
import { stretchesOf, type Stretch } from '#shared/sales/billing/labor.ts';
import type { Work } from '#shared/sales/billing/owed.ts';
import type { Basis } from '#shared/sales/billing/tables.ts';
import {
  DAY_END,
  DAY_START,
  itemOf,
  OTHER_LABELS,
  USUAL_HOURS,
} from '#shared/sales/prices/items.ts';
import type { Rate } from '#shared/sales/prices/rates.ts';
import type { Database } from '#main/db/open.ts';
import { LABOR_ITEMS, laborLines, minimumLines, pricedAs, tripLines } from './labor.ts';
import type { RateSources, TicketRates } from './ticket-rates.ts';
import { beyondQuote, cardsOn, costsOn, inspectionsOn, partsOn, type Approval } from './work.ts';

/** These kinds of time are billed only if the company has given them a rate. */
const USUALLY_FREE = timeKindSchema.options
  .filter((kind) => !isForTicket(kind))
  .map((kind) => itemOf.time(kind));

export interface Terms extends RateSources {
  basis: Basis;
  quoted: Approval | null;
  zone: string;
  holidays: ReadonlySet<string>;
  completedOn: string;
}

/** Covered work is included in the other prices, unless the office prices it. Of an extra, the office must say. */
type Use = 'charged' | 'covered' | 'extra';

/** `rate` is what it takes unless it has been billed, or priced on the ticket. */
export type SortedWork = Work & { use: Use; rate: Rate | null };

export async function sortWork(
  db: Database,
  terms: Terms,
  rates: TicketRates,
): Promise<SortedWork[]> {
  const { ticketId, basis, quoted, completedOn } = terms;
  await rates.load([...LABOR_ITEMS, ...Object.keys(OTHER_LABELS)]);
  const timeOf = (edge: string, day: string): number =>
    rates.optional(edge, day)?.price ?? USUAL_HOURS[edge] ?? 0;
  const stretches = stretchesOf(await cardsOn(db, ticketId), {
    ...terms,
    regularHours: (day) => ({ start: timeOf(DAY_START, day), end: timeOf(DAY_END, day) }),
  });
  const parts = await partsOn(db, ticketId, (recordedAt) => dayOfUse(recordedAt, stretches, terms));
  const inspections = await inspectionsOn(db, ticketId);
  const { mileage, expenses } = await costsOn(db, ticketId);
  await rates.load(
    [...parts, ...inspections, ...expenses, ...(quoted?.charges ?? [])].map(({ item }) => item),
  );

  const listed = (work: Work, use: Use): SortedWork => ({
    ...work,
    use,
    rate: rates.listed(pricedAs(work), work.day ?? completedOn),
  });
  // A ticket that was billed before there were minimums and trip charges never gets them.
  const visits = terms.billed.some(({ item, day }) => day === null && LABOR_ITEMS.includes(item))
    ? []
    : stretches;
  const trips = tripLines(visits)
    .filter((trip) => rates.asBilled(trip) ?? rates.optional(trip.item, trip.day ?? completedOn))
    .map((trip) => listed(trip, useOfTravel(trip, terms, rates)));

  return [
    ...(quoted?.charges ?? []).map((charge): SortedWork => ({
      ...charge,
      use: 'charged',
      rate: charge,
    })),
    ...inspections.map((work) => listed(work, basis === 'contract' ? 'charged' : 'covered')),
    ...laborLines(stretches, rates).map((work) => listed(work, useOfLabor(work, terms, rates))),
    ...minimumLines(basis === 'time' ? visits : [], rates).flatMap(
      ({ labor, ...work }): SortedWork[] => {
        const rate =
          rates.own(pricedAs(labor)) ?? rates.asBilled(labor) ?? listed(labor, 'charged').rate;
        return rate ? [{ ...work, use: 'charged', rate }] : [];
      },
    ),
    ...trips.filter(({ use }) => use === 'charged'),
    ...mileage.map((work) => listed(work, useOfTravel(work, terms, rates))),
    ...(quoted ? beyondQuote(parts, quoted) : parts).map((work) =>
      listed(work, basis === 'quote' ? 'extra' : 'charged'),
    ),
    ...expenses.map(({ cost, ...work }): SortedWork => ({
      ...work,
      use: basis === 'time' ? 'charged' : 'extra',
      rate: { price: cost, is_taxable: false },
    })),
  ];
}

function useOfLabor({ item, day }: Work, { basis, billed }: Terms, rates: TicketRates): Use {
  const isFree =
    USUALLY_FREE.includes(item) &&
    !rates.optional(item, day ?? '') &&
    !billed.some((line) => line.item === item);
  return rates.own(item) || (basis === 'time' && !isFree) ? 'charged' : 'covered';
}

/** A contract is charged for trips and mileage only if it has a price of its own for them. */
function useOfTravel({ item, day }: Work, { basis }: Terms, rates: TicketRates): Use {
  const isAgreed = basis === 'contract' && rates.optional(item, day ?? '')?.isOfContract;
  return basis === 'time' || isAgreed || rates.own(item) ? 'charged' : 'covered';
}

/** Parts are often recorded after the work, so one counts for the last day worked up to then. */
function dayOfUse(recordedAt: string, stretches: Stretch[], { zone, completedOn }: Terms): string {
  const recordedOn = localDate(recordedAt, zone);
  const worked = stretches.findLast(({ day }) => day <= recordedOn)?.day;
  return worked ?? (recordedOn < completedOn ? recordedOn : completedOn);
}
