import { PICKER_SIZE, toPage } from '#shared/platform/paging.ts';
import { searchFor } from '#shared/platform/search.ts';
import { localDate, systemZone } from '#shared/platform/wall-time.ts';
import type { priceCalls } from '#shared/sales/prices/calls.ts';
import { isBand, TAX } from '#shared/sales/prices/items.ts';
import { isMoney } from '#shared/sales/prices/measures.ts';
import type { Handlers } from '#main/features/feature.ts';
import { atDesk } from '#main/features/platform/accounts/author.ts';
import { findParts } from '#main/features/work/parts/queries.ts';
import { partItem, serviceItems, withPrices } from './list.ts';
import { scopesAtSite, scopesFrom } from './scopes.ts';
import { setPrice } from './set.ts';

export const priceHandlers: Handlers<typeof priceCalls> = {
  async 'prices.list'({ scope_id, search, limit }, { db, now }) {
    const today = localDate(now, systemZone());
    const scopes = await scopesFrom(db, scope_id);
    const parts = await findParts(db, search, limit + 1, { withRetired: true });
    const ownSites = await db
      .selectFrom('sites')
      .select(['id', 'name'])
      .where('customer_id', '=', scope_id ?? '')
      .where('merged_into', 'is', null)
      .orderBy('name')
      .execute();
    const sites = [];
    for (const { id, name } of ownSites) {
      const atSite = (await scopesAtSite(db, id)).forTax(today);
      const listed = await withPrices(db, [{ id: TAX, label: name, part: null }], atSite, today);
      sites.push(...listed.map((rate) => ({ ...rate, site_id: id })));
    }
    return {
      services: await withPrices(db, await serviceItems(db), scopes, today),
      parts: toPage(await withPrices(db, parts.map(partItem), scopes, today), limit),
      sites,
    };
  },

  async 'prices.atSite'({ site_id, search }, { db, now }) {
    const isMatch = searchFor(search);
    const items = [
      ...(await serviceItems(db)).filter(({ id, label }) => isMoney(id) && isMatch(label)),
      ...(await findParts(db, search, PICKER_SIZE + 1)).map(partItem),
    ];
    const today = localDate(now, systemZone());
    const scopes = (await scopesAtSite(db, site_id)).on(today);
    const listed = await withPrices(db, items, scopes, today);
    // A band with no rate takes the regular one, which is listed already.
    return toPage(
      listed.filter(({ id, price }) => price !== null || !isBand(id)),
      PICKER_SIZE,
    );
  },

  'prices.set': atDesk('dispatch', setPrice),
};
