// A ticket's lines for labor, for the call-out minimum and for trips.
import { timeKindSchema } from '#shared/pay/time-cards/kinds.ts';
import { PER } from '#shared/platform/money.ts';
import { shortfallsIn, tripsIn, type Stretch } from '#shared/sales/billing/labor.ts';
import type { Work } from '#shared/sales/billing/owed.ts';
import type { DayTerms } from '#shared/sales/billing/tables.ts';
import {
  bandSchema,
  itemOf,
  labelOfTime,
  MINIMUM,
  OTHER_LABELS,
  TRIP,
} from '#shared/sales/prices/items.ts';
import { measureOf } from '#shared/sales/prices/measures.ts';
import type { TicketRates } from './ticket-rates.ts';
import { added } from './work.ts';

export const LABOR_ITEMS = timeKindSchema.options.flatMap((kind) =>
  [null, ...bandSchema.options].map((band) => itemOf.time(kind, band)),
);

/** The item whose price a line takes. */
export function pricedAs({ item, band }: Work): string {
  return band === null || item === MINIMUM ? item : `${item}:${band}`;
}

/** What is known of a ticket's labor: its own prices, and the terms of each day. */
export interface LaborTerms {
  rates: TicketRates;
  termsOn: (day: string) => DayTerms;
}

export function hasRate(item: string, day: string, { rates, termsOn }: LaborTerms): boolean {
  return rates.own(item) !== null || termsOn(day).rated.includes(item);
}

function minimumOn(day: string, { rates, termsOn }: LaborTerms): number {
  return rates.own(MINIMUM)?.price ?? termsOn(day).minimum;
}

/** A band with no rate takes the regular one, on the same line. */
function lineOf({ kind, day, band: worked, minutes }: Stretch, terms: LaborTerms): Work {
  const band = hasRate(itemOf.time(kind, worked), day, terms) ? worked : null;
  return {
    item: itemOf.time(kind),
    day,
    band,
    label: labelOfTime(kind, band),
    quantity: minutes,
    per: PER.minutes,
  };
}

export function laborLines(stretches: Stretch[], terms: LaborTerms): Work[] {
  return added(stretches.map((stretch) => lineOf(stretch, terms)));
}

/** Each comes with the labor whose rate it takes, and the minimum in minutes. */
export function minimumLines(
  stretches: Stretch[],
  terms: LaborTerms,
): (Work & { labor: Work; minimum: number })[] {
  return added(
    shortfallsIn(stretches.filter(isOnSite), (day) => minimumOn(day, terms)).map((shortfall) => {
      const [labor, minimum] = [lineOf(shortfall, terms), minimumOn(shortfall.day, terms)];
      const label = `${labor.label}, up to the minimum of ${measureOf(MINIMUM).describe(minimum)} each`;
      return { ...labor, labor, minimum, label, item: MINIMUM };
    }),
  );
}

export function tripLines(stretches: Stretch[]): Work[] {
  const trip = { item: TRIP, band: null, label: OTHER_LABELS[TRIP], per: PER.thousandths };
  return added(
    tripsIn(stretches.filter(isOnSite)).map(({ day }) => ({
      ...trip,
      day,
      quantity: PER.thousandths,
    })),
  );
}

function isOnSite({ kind }: Stretch): boolean {
  return kind === 'on_site';
}
