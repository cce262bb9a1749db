import { timeKindSchema } from '#shared/pay/time-cards/kinds.ts';
import type { ListedPrice } from '#shared/sales/prices/calls.ts';
import { isUsuallyTaxable, itemOf, labelOfTime, rateIn } from '#shared/sales/prices/items.ts';
import { partLabel, type Part } from '#shared/work/parts/tables.ts';
import type { Database } from '#main/db/open.ts';
import { idsOf } from '#main/db/search.ts';
import { craneTemplates } from '#main/features/inspection/forms/definitions.ts';
import { pricesOf, type Scopes } from './scopes.ts';

type Item = Pick<ListedPrice, 'id' | 'label' | 'part'>;

export async function serviceItems(db: Database): Promise<Item[]> {
  return [
    ...timeKindSchema.options.map((kind) => ({ id: itemOf.time(kind), label: labelOfTime(kind) })),
    ...(await craneTemplates(db)).map(({ id, name }) => ({
      id: itemOf.inspection(id),
      label: name,
    })),
  ].map((item) => ({ ...item, part: null }));
}

export function partItem(part: Part): Item {
  return { id: itemOf.part(part.id), label: partLabel(part), part };
}

export async function withPrices(
  db: Database,
  items: Item[],
  scopes: Scopes,
): Promise<ListedPrice[]> {
  const pricesFor = await pricesOf(db, idsOf(items), scopes);
  return items.map((item) => {
    const prices = pricesFor(item.id);
    const rate = rateIn(prices, scopes);
    return {
      ...item,
      price: rate?.price ?? null,
      is_taxable: rate?.is_taxable ?? isUsuallyTaxable(item.id),
      is_own: rateIn(prices, scopes.slice(0, 1)) !== null,
    };
  });
}
