// Which prices apply to a piece of work.
import { sql } from 'kysely';
import { TAX } from '#shared/sales/prices/items.ts';
import { rateOn, type Rate, type Scopes } from '#shared/sales/prices/rates.ts';
import { pricesTable, type Price } from '#shared/sales/prices/tables.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';
import { findRow } from '#main/db/rows.ts';
import { among, idsOf } from '#main/db/search.ts';

/** The record, and then any that were merged into it. */
async function withTwins(
  db: Database,
  table: 'customers' | 'sites',
  id: string | null,
): Promise<string[]> {
  if (id === null) return [];
  const twins = await db
    .selectFrom(table)
    .select('id')
    .where('merged_into', '=', id)
    .orderBy('id')
    .execute();
  return [id, ...idsOf(twins)];
}

async function scopesOfCustomer(db: Database, customerId: string | null): Promise<Scopes> {
  return [...(await withTwins(db, 'customers', customerId)), null];
}

/** A customer, site or contract, and the scopes that it takes its other prices from. */
export async function scopesFrom(db: Database, scopeId: string | null): Promise<Scopes> {
  const owned = (await findRow(db, 'contracts', scopeId)) ?? (await findRow(db, 'sites', scopeId));
  const wider = await scopesOfCustomer(db, owned?.customer_id ?? scopeId);
  return owned ? [owned.id, ...wider] : wider;
}

/** The scopes that work at one site can take its prices from. */
export interface SiteScopes {
  all: Scopes;
  on: (day: string) => Scopes;
  /** The site's own rate comes first. */
  forTax: (day: string) => Scopes;
}

/**
 * A contract covers the sites of its schedules during its term, or all its customer's if it has none. The latest comes
 * first. `agreed` names contracts that hold whatever the day, because the work was made for them.
 */
export async function scopesAt(
  db: Database,
  { customerId, siteId }: { customerId: string | null; siteId: string | null },
  agreed: string[] = [],
): Promise<SiteScopes> {
  const { rows: contracts } = await sql<{ id: string; starts_on: string; ends_on: string | null }>`
    select id, starts_on, ends_on from contracts
    where customer_id = ${customerId}
      and (select coalesce(max(site_id = ${siteId}), count(*) = 0) from schedules where contract_id = contracts.id)
    order by starts_on desc, id`.execute(db);
  const contractsOn = (day: string): string[] =>
    agreed.length > 0
      ? agreed
      : idsOf(
          contracts.filter(({ starts_on, ends_on }) => starts_on <= day && day <= (ends_on ?? day)),
        );
  const [sites, wider] = [
    await withTwins(db, 'sites', siteId),
    await scopesOfCustomer(db, customerId),
  ];
  return {
    all: [...sites, ...agreed, ...idsOf(contracts), ...wider],
    on: (day) => [...contractsOn(day), ...wider],
    forTax: (day) => [...sites, ...contractsOn(day), ...wider],
  };
}

export async function scopesAtSite(db: Database, siteId: string): Promise<SiteScopes> {
  const site = await findRow(db, 'sites', siteId);
  return scopesAt(db, { customerId: site?.customer_id ?? null, siteId });
}

/** Gives those items' rates at a site on one day. */
export async function ratesAtSite(
  db: Database,
  siteId: string,
  items: string[],
  day: string,
  firstBy?: string,
): Promise<(item: string) => Rate | null> {
  const scopes = await scopesAtSite(db, siteId);
  const prices = await pricesOf(db, items, scopes.all);
  return (item) =>
    rateOn(prices(item), item === TAX ? scopes.forTax(day) : scopes.on(day), day, firstBy);
}

/** Gives each item's prices in those scopes. */
export async function pricesOf(
  db: Database,
  items: string[],
  scopes: Scopes,
): Promise<(item: string) => Price[]> {
  const keys = scopes.map((scope) => scope ?? '');
  const prices = await selectRows(
    db,
    pricesTable,
    sql`${among('item', items)} and coalesce(scope_id, '') in (select value from json_each(${JSON.stringify(keys)}))`,
    'item',
  );
  const byItem = Map.groupBy(prices, ({ item }) => item);
  return (item) => byItem.get(item) ?? [];
}
