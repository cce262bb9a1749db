// Which prices apply to a piece of work.
import { sql } from 'kysely';
import { pricesTable, type Price } from '#shared/sales/prices/tables.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';
import { findRow } from '#main/db/rows.ts';
import { among } from '#main/db/search.ts';

export type Scopes = (string | null)[];

/** The customer, any customers that were merged into it, and then the general price list. */
export async function scopesOfCustomer(db: Database, customerId: string | null): Promise<Scopes> {
  if (customerId === null) return [null];
  const twins = await db
    .selectFrom('customers')
    .select('id')
    .where('merged_into', '=', customerId)
    .orderBy('id')
    .execute();
  return [customerId, ...twins.map(({ id }) => id), null];
}

/** A contract covers the sites of its schedules, or all its customer's if it has none. The latest comes first. */
export async function contractsInForce(
  db: Database,
  customerId: string | null,
  siteId: string | null,
  day: string,
): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from contracts
    where customer_id = ${customerId} and ${day} between starts_on and coalesce(ends_on, ${day})
      and (select coalesce(max(site_id = ${siteId}), count(*) = 0) from schedules where contract_id = contracts.id)
    order by starts_on desc, id`.execute(db);
  return rows.map(({ id }) => id);
}

export async function scopesAtSite(db: Database, siteId: string, day: string): Promise<Scopes> {
  const site = await findRow(db, 'sites', siteId);
  const customerId = site?.customer_id ?? null;
  return [
    ...(await contractsInForce(db, customerId, siteId, day)),
    ...(await scopesOfCustomer(db, customerId)),
  ];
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
