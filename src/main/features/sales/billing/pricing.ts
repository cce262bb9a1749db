// The price of each line of a ticket's work.
import { formatDate } from '#shared/platform/wall-time.ts';
import type { QueuedWork } from '#shared/sales/billing/calls.ts';
import { taxOf } from '#shared/sales/billing/owed.ts';
import type { Basis, Bill } from '#shared/sales/billing/tables.ts';
import { isUsuallyTaxable, TAX } from '#shared/sales/prices/items.ts';
import type { Database } from '#main/db/open.ts';
import { sortWork, type SortedWork, type Terms } from './charged-work.ts';
import { LABOR_ITEMS, pricedAs } from './labor.ts';
import { TicketRates } from './ticket-rates.ts';
import { added } from './work.ts';

/** The charges come first, then their tax, and then what is not charged. `disputed` has the items whose contracts differ. */
export async function priceTicket(
  db: Database,
  terms: Terms,
): Promise<{ work: QueuedWork[]; disputed: string[]; days: Bill['days'] }> {
  const { basis, quoted, completedOn } = terms;
  const rates = new TicketRates(db, terms);
  const { sorted, days } = await sortWork(db, terms, rates);
  const lines = withBilledDays(sorted, terms).map((one) => withPrice(one, rates, basis));

  // The server takes all of an item or none of it, so the rest of one that is partly priced goes on the bill at 0.
  const charged = new Set(lines.filter(({ is_covered }) => !is_covered).map(({ item }) => item));
  const charges = lines
    .filter(({ item }) => charged.has(item))
    .map((one) => (one.is_covered ? { ...one, price: 0, is_covered: false } : one));
  const tax = taxOf(charges, rates.tax(completedOn, quoted?.quote.tax_rate)).map((line) => ({
    ...line,
    priced_as: TAX,
    offered: line.price,
    is_covered: false,
    is_undecided: false,
  }));
  return {
    days,
    work: [...charges, ...tax, ...lines.filter(({ item }) => !charged.has(item))],
    disputed: sorted
      .filter(({ item, day }) => rates.isDisputed(item, day ?? completedOn))
      .map(({ item }) => item),
  };
}

function withPrice(
  { use, rate, minimum, ...work }: SortedWork,
  rates: TicketRates,
  basis: Basis,
): QueuedWork {
  const priced_as = pricedAs(work);
  // The minimum's own price is a number of hours.
  const own = minimum === undefined ? rates.own(priced_as) : rate;
  const applied = own ?? rates.asBilled(work) ?? rate;
  const is_covered = basis === 'none' || (use !== 'charged' && own === null);
  return {
    ...work,
    priced_as,
    is_covered,
    price: is_covered ? null : (applied?.price ?? null),
    is_taxable: applied?.is_taxable ?? isUsuallyTaxable(work.item),
    offered: minimum ?? applied?.price ?? null,
    is_undecided: is_covered && use === 'extra' && basis !== 'none',
  };
}

/** Names the day on labor, and on any item that has several. An item that was billed with no day stays one line. */
function withBilledDays(sorted: SortedWork[], { billed }: Terms): SortedWork[] {
  const undated = new Set(billed.filter(({ day }) => day === null).map(({ item }) => item));
  const lines = added(
    sorted.map((one) =>
      undated.has(one.item)
        ? {
            ...one,
            day: null,
            band: null,
            label: billed.find(({ item }) => item === one.item)?.label ?? one.label,
          }
        : one,
    ),
  );
  return lines.map((one) => {
    const isOfSeveral = lines.some((other) => other !== one && other.item === one.item);
    const namesDay = one.day !== null && (isOfSeveral || LABOR_ITEMS.includes(one.item));
    return namesDay
      ? { ...one, label: `${one.label}, ${formatDate(one.day ?? '', 'MMM d')}` }
      : one;
  });
}
