// A ticket's lines for labor, for the call-out minimum and for trips.
import { isForTicket, timeKindSchema } from '#shared/pay/time-cards/kinds.ts';
import { PER } from '#shared/platform/money.ts';
import { shortfallsIn, tripsIn, type Stretch } from '#shared/sales/billing/labor.ts';
import type { Work } from '#shared/sales/billing/owed.ts';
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

/** A band with no rate takes the regular one, on the same line. So does labor that a narrower scope has made free. */
function lineOf({ kind, day, band, minutes }: Stretch, rates: TicketRates): Work {
  const regular = { item: itemOf.time(kind), day, band: null, quantity: minutes, per: PER.minutes };
  const banded = { ...regular, band, label: labelOfTime(kind, band) };
  const [usual, special] = [null, band].map((one) => rates.optional(itemOf.time(kind, one), day));
  const isFree = usual?.price === 0 && usual.narrowness > (special?.narrowness ?? 0);
  const hasRate = (special && !isFree) || rates.asBilled(banded);
  return isForTicket(kind) && hasRate ? banded : { ...regular, label: labelOfTime(kind) };
}

export function laborLines(stretches: Stretch[], rates: TicketRates): Work[] {
  return added(stretches.map((stretch) => lineOf(stretch, rates)));
}

/** Each comes with the labor whose rate it takes. */
export function minimumLines(stretches: Stretch[], rates: TicketRates): (Work & { labor: Work })[] {
  const minimumOn = (day: string): number => rates.optional(MINIMUM, day)?.price ?? 0;
  return added(
    shortfallsIn(stretches.filter(isOnSite), minimumOn).map((shortfall) => {
      const labor = lineOf(shortfall, rates);
      const hours = measureOf(MINIMUM).describe(minimumOn(shortfall.day));
      return {
        ...labor,
        labor,
        item: MINIMUM,
        label: `${labor.label}, up to the minimum of ${hours} each`,
      };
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
