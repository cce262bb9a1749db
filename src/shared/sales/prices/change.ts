// The rows that a new price makes, whether it is typed or imported.
import { isUsuallyTaxable } from './items.ts';
import { historyIn, isTaxableOn, rowsOn, type DatedPrice, type Scopes } from './rates.ts';

export interface NewPrice {
  item: string;
  /** Null if the scope is to have none of its own. */
  price: number | null;
  is_taxable: boolean;
  starts_on?: string | null;
}

export interface PriceSetting {
  /** The item's rows. */
  prices: readonly DatedPrice[];
  /** The scope that gets the price comes first. */
  scopes: Scopes;
  today: string;
  isContract: boolean;
}

/** Null if nothing changes. With no date, a price holds from today, but a contract's first covers its whole term. */
export function rowOfNewPrice(
  { item, price, is_taxable, ...given }: NewPrice,
  { prices, scopes, today, isContract }: PriceSetting,
): DatedPrice | null {
  const [scope_id = null, ...wider] = scopes;
  const usualStart = isContract && historyIn(prices, scope_id).length === 0 ? null : today;
  const starts_on = given.starts_on === undefined ? usualStart : given.starts_on;
  const day = starts_on ?? today;
  const inherited = isTaxableOn(prices, wider, day) ?? isUsuallyTaxable(item);
  const is_tax_only = price === null && is_taxable !== inherited;

  const [held] = rowsOn(prices, [scope_id], starts_on ?? '');
  const isSame =
    (held?.price ?? null) === price &&
    (held?.is_tax_only ?? false) === is_tax_only &&
    (held?.is_taxable === is_taxable || (price === null && !is_tax_only));
  return isSame
    ? null
    : { item, scope_id, starts_on, price, is_taxable, is_tax_only, is_void: false };
}

/** Those of the scope's later prices that only repeated the Taxable switch which `row` changes, with the new one. */
export function laterRowsAfter(
  row: DatedPrice,
  { prices, scopes, today }: Omit<PriceSetting, 'isContract'>,
): DatedPrice[] {
  const before = isTaxableOn(prices, scopes, row.starts_on ?? today) ?? isUsuallyTaxable(row.item);
  if (before === row.is_taxable) return [];
  const later = historyIn(prices, row.scope_id).filter(
    ({ starts_on, price }) => price !== null && (starts_on ?? '') > (row.starts_on ?? ''),
  );
  const ownChoice = later.findIndex(({ is_taxable }) => is_taxable !== before);
  return later
    .slice(0, ownChoice < 0 ? undefined : ownChoice)
    .map((one) => ({ ...one, is_taxable: row.is_taxable }));
}
