// What a ticket owes: what its work comes to now, less what has been billed for it.
import { amountOf, PER, sumOf } from '../../platform/money.ts';
import { isUsuallyTaxable, TAX, type Rate } from '../prices/items.ts';
import type { Bill, BillLine } from './tables.ts';

/** A quantity of one item. */
export interface Work {
  item: string;
  label: string;
  quantity: number;
  per: number;
}

export interface Pricing {
  /** The price that the office has given the item on this ticket. */
  own: (item: string) => Rate | null;
  /** The price from the quote, or else the contract, the customer or the price list. */
  usual: (item: string) => Rate | null;
}

/** The price is null for work that has none. */
export type PricedWork = Work & { price: number | null; is_taxable: boolean };

const keyOf = ({ item, price, is_taxable }: BillLine): string => `${item} ${price} ${is_taxable}`;

/** One line for each item and price, without those that have been credited in full. */
export function netOf(lines: readonly BillLine[]): BillLine[] {
  return [...Map.groupBy(lines, keyOf).values()]
    .flatMap((same) =>
      same.slice(0, 1).map(({ item, label, per, price, is_taxable }) => ({
        ...{ item, label, per, price, is_taxable },
        quantity: sumOf(same, ({ quantity }) => quantity),
        amount: sumOf(same, ({ amount }) => amount),
      })),
    )
    .filter(({ quantity, amount }) => quantity !== 0 || amount !== 0);
}

/** What has been billed keeps its price when the list changes. The tax comes last. */
export function priced(work: Work[], billed: BillLine[], { own, usual }: Pricing): PricedWork[] {
  const withPrice = (one: Work): PricedWork => {
    const rate = own(one.item) ?? billed.find(({ item }) => item === one.item) ?? usual(one.item);
    const is_taxable = rate?.is_taxable ?? isUsuallyTaxable(one.item);
    const { item, label, quantity, per } = one;
    return { item, label, quantity, per, price: rate?.price ?? null, is_taxable };
  };
  const charges = work.filter(({ quantity }) => quantity > 0).map(withPrice);
  const taxable = sumOf(asLines(charges), ({ is_taxable, amount }) => (is_taxable ? amount : 0));
  if (taxable <= 0) return charges;

  const tax = withPrice({ item: TAX, label: 'Tax', quantity: taxable, per: PER.millionths });
  return [...charges, { ...tax, price: tax.price ?? 0, is_taxable: false }];
}

function asLines(charges: PricedWork[]): BillLine[] {
  return charges.flatMap(({ price, ...charge }) =>
    price === null ? [] : { ...charge, price, amount: amountOf({ ...charge, price }) },
  );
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
  return [...Map.groupBy([...credits, ...asLines(charges)], keyOf).values()]
    .flatMap((pair) => {
      const net = netOf(pair);
      return net.every((line) => line.amount === amountOf(line)) ? net : pair;
    })
    .toSorted((left, right) => Number(left.item === TAX) - Number(right.item === TAX));
}

export function totalOf({ lines }: Pick<Bill, 'lines'>): number {
  return sumOf(lines, ({ amount }) => amount);
}
