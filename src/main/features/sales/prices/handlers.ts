import type { ParsedInput } from '#shared/contract.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { PICKER_SIZE, toPage } from '#shared/platform/paging.ts';
import { searchFor } from '#shared/platform/search.ts';
import { id } from '#shared/platform/values.ts';
import { localDate, systemZone } from '#shared/platform/wall-time.ts';
import type { priceCalls } from '#shared/sales/prices/calls.ts';
import { describePrice, itemOf, TAX } from '#shared/sales/prices/items.ts';
import { partsTable } from '#shared/work/parts/tables.ts';
import { findRow } from '#main/db/rows.ts';
import type { Handlers } from '#main/features/feature.ts';
import { atDesk, type Author } from '#main/features/platform/accounts/author.ts';
import { holderOf } from '#main/features/platform/crud/unique.ts';
import { findParts } from '#main/features/work/parts/queries.ts';
import { partItem, serviceItems, withPrices } from './list.ts';
import { savePrices } from './save.ts';
import { scopesAtSite, scopesOfCustomer } from './scopes.ts';

export const priceHandlers: Handlers<typeof priceCalls> = {
  async 'prices.list'({ scope_id, search, limit }, { db }) {
    const contract = await findRow(db, 'contracts', scope_id);
    const wider = await scopesOfCustomer(db, contract?.customer_id ?? scope_id);
    const scopes = contract ? [contract.id, ...wider] : wider;
    const services = [...(await serviceItems(db)), { id: TAX, label: 'Tax rate', part: null }];
    const parts = await findParts(db, search, limit + 1, { withRetired: true });
    return {
      services: await withPrices(db, services, scopes),
      parts: toPage(await withPrices(db, parts.map(partItem), scopes), limit),
    };
  },

  async 'prices.atSite'({ site_id, search }, { db, now }) {
    const isMatch = searchFor(search);
    const items = [
      ...(await serviceItems(db)).filter(({ label }) => isMatch(label)),
      ...(await findParts(db, search, PICKER_SIZE + 1)).map(partItem),
    ];
    const today = localDate(now, systemZone());
    return toPage(await withPrices(db, items, await scopesAtSite(db, site_id, today)), PICKER_SIZE);
  },

  'prices.set': atDesk('dispatch', setPrice),
};

async function setPrice(
  author: Author,
  { part, ...entry }: ParsedInput<'prices.set'>,
): Promise<void> {
  const parts = part ? [{ ...part, id: id.parse(entry.item.replace(itemOf.part(''), '')) }] : [];
  for (const { id, part_number } of parts) {
    if ((await holderOf(author.db, partsTable, 'part_number', part_number, id)) !== null)
      throw new InvalidError(`There is already a part ${part_number}.`, 'part_number');
  }
  const { item, price } = entry;
  const value = price === null ? 'None' : describePrice({ item, price });
  await savePrices(
    author,
    { parts, prices: [entry] },
    { title: 'Change of a price', details: [{ label: part?.part_number ?? 'Price', value }] },
  );
}
