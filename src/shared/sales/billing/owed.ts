// What a ticket owes: what its work comes to now, less what has been billed for it.
import { amountOf, PER, sumOf } from '../../platform/money.ts';
import { TAX } from '../prices/items.ts';
import type { Bill, BillLine } from './tables.ts';

/** A quantity of one item on one day. */
export type Work = Omit<BillLine, 'price' | 'is_taxable' | 'amount'>;

/** The price is null for work that has none. */
export type PricedWork = Work & { price: number | null; is_taxable: boolean };

export function placeOf({ item, day, band }: Work): string {
  return `${item} ${day} ${band}`;
}

const keyOf = (line: BillLine): string => `${placeOf(line)} ${line.price} ${line.is_taxable}`;

/** One line for each item, day and price, without those that have been credited in full. */
export function netOf(lines: readonly BillLine[]): BillLine[] {
  return [...Map.groupBy(lines, keyOf).values()]
    .flatMap((same) =>
      same.slice(0, 1).map(({ item, day, band, label, per, price, is_taxable }) => ({
        ...{ item, day, band, label, per, price, is_taxable },
        quantity: sumOf(same, ({ quantity }) => quantity),
        amount: sumOf(same, ({ amount }) => amount),
      })),
    )
    .filter(({ quantity, amount }) => quantity !== 0 || amount !== 0);
}

/** The line of tax on those charges, if any is taxable. */
export function taxOf(charges: PricedWork[], rate: number | null): PricedWork[] {
  const taxable = sumOf(asLines(charges), ({ is_taxable, amount }) => (is_taxable ? amount : 0));
  if (taxable <= 0) return [];
  const tax = { item: TAX, day: null, band: null, label: 'Tax', quantity: taxable };
  return [{ ...tax, per: PER.millionths, price: rate, is_taxable: false }];
}

function asLines(charges: PricedWork[]): BillLine[] {
  return charges.flatMap(({ item, day, band, label, quantity, per, price, is_taxable }) => {
    if (price === null) return [];
    const amount = amountOf({ quantity, per, price });
    return { item, day, band, label, quantity, per, price, is_taxable, amount };
  });
}

/**
 * An adjustment is one line for the difference. Where the price has changed, or that line would not
 * round to the difference of the two amounts, the old line is credited and the new one billed.
 */
export function owedOf(charges: PricedWork[], billed: BillLine[]): BillLine[] {
  const credits = billed.map((line) => ({
    ...line,
    quantity: -line.quantity,
    amount: -line.amount,
  }));
  const lines = [...Map.groupBy([...credits, ...asLines(charges)], keyOf).values()].flatMap(
    (pair) => {
      const net = netOf(pair);
      return net.every((line) => line.amount === amountOf(line)) ? net : pair;
    },
  );
  // A credit stands beside the line that replaces it.
  return [...Map.groupBy(lines, ({ label }) => label).values()]
    .flat()
    .toSorted((left, right) => Number(left.item === TAX) - Number(right.item === TAX));
}

export function totalOf({ lines }: Pick<Bill, 'lines'>): number {
  return sumOf(lines, ({ amount }) => amount);
}

/** The ledger's lines since the ticket was last credited in full. Earlier ones may be another customer's. */
export function sinceLastCredit<Line extends BillLine & { run_number: number }>(
  ledger: Line[],
): Line[] {
  const cleared = [...new Set(ledger.map(({ run_number }) => run_number))].findLast(
    (run) => netOf(ledger.filter(({ run_number }) => run_number <= run)).length === 0,
  );
  return ledger.filter(({ run_number }) => run_number > (cleared ?? 0));
}
