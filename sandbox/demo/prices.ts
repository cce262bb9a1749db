// Demo data. The parts and prices are made up.
import { FREQUENT_ID, LOAD_TEST_ID, PERIODIC_ID } from '#shared/inspection/forms/shipped/index.ts';
import { isUsuallyTaxable, itemOf, partIdFor, priceId, TAX } from '#shared/sales/prices/items.ts';
import type { OwnerDatabase } from '../backend/database.ts';

const PARTS: [number: string, name: string, cents: number][] = [
  ['DEMO-BL20', 'Brake lining set', 41_250],
  ['DEMO-CN3', 'Reversing contactor', 28_900],
  ['DEMO-HL10', 'Hook latch kit', 4850],
  ['DEMO-LS2', 'Upper limit switch', 19_600],
  ['DEMO-PC6', 'Pendant case, 6 buttons', 16_475],
  ['DEMO-SG1', 'Capacity sign', 3200],
  ['DEMO-WR58', 'Wire rope 5/8 in, per foot', 435],
];

const SERVICES: [item: string, price: number][] = [
  [itemOf.time('on_site'), 12_500],
  [itemOf.time('travel'), 8500],
  [itemOf.inspection(FREQUENT_ID), 6500],
  [itemOf.inspection(PERIODIC_ID), 18_500],
  [itemOf.inspection(LOAD_TEST_ID), 45_000],
  [TAX, 82_500],
];

export async function seedPrices(database: OwnerDatabase): Promise<void> {
  const prices = [...SERVICES];
  for (const [number, name, cents] of PARTS) {
    await database.query('insert into parts values ($1, $2, $3) on conflict do nothing', [
      partIdFor(number),
      number,
      name,
    ]);
    prices.push([itemOf.part(partIdFor(number)), cents]);
  }
  for (const [item, price] of prices)
    await database.query(
      'insert into prices values ($1, $2, null, $3::text::integer, $4::text::boolean) on conflict do nothing',
      [priceId(item, null), item, String(price), String(isUsuallyTaxable(item))],
    );
}
