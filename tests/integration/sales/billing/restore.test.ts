import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import type { Company } from '#tests/support/company.ts';
import { fault, inspectCrane, register, sendTo } from '#tests/support/cranes.ts';
import { edit } from '#tests/support/desk.ts';
import type { Device } from '#tests/support/device.ts';
import {
  addLine,
  answer,
  bill,
  draftQuote,
  priceLine,
  queued,
  reprice,
  setPrice,
  TODAY,
  usePart,
} from '#tests/support/money.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const TABLES = [
  ...['parts', 'prices', 'part_uses', 'defects', 'quotes', 'quote_lines', 'quote_charges'],
  ...['quote_answers', 'billings', 'billing_runs', 'billing_lines'],
];

/** Without the counters, which depend on the order in which work arrived. */
async function booksOf(company: Company) {
  const books: Record<string, unknown> = {};
  for (const table of TABLES) {
    const counters = table === 'billings' ? '{txid, version, revision}' : '{txid, version}';
    books[table] = await company.sql(
      `select to_jsonb(t) - '${counters}'::text[] as row from ${table} as t order by id`,
    );
  }
  return books;
}

async function syncInTurn(...devices: Device[]) {
  for (const device of devices) expect(await device.sync()).toMatchObject({ parked: 0 });
}

/** Each step builds on another device's. */
async function workAfterBackup(company: Company) {
  const [north, south] = [await deskAt(company), await deskAt(company)];
  const site = await register(north, ['1']);
  const { tablet, person, ticket: round } = await sendTo(company, north, site);
  await syncInTurn(north, south, tablet);
  const restore = await company.backUp();

  await inspectCrane(tablet, site.cranes[0], { controls: fault() }, { ticket_id: round.id });
  await syncInTurn(tablet, north);
  const id = await draftQuote(north, site.site_id);
  await priceLine(north, id, 0, ['Labor', '1', '125']);
  await addLine(north, id, 'Paint', '40');
  await syncInTurn(north, south);
  await reprice(south, id, 0, 0, '130');
  await south.call('quotes.send', { id });
  await reprice(north, id, 1, 0, '45');
  await syncInTurn(south, north);
  await answer(north, id, [false, null]);
  const next = await north.call('quotes.takeLeftOut', { id, today: TODAY });
  await syncInTurn(north, south);
  await south.call('quotes.send', { id: next });
  const repair = await answer(south, next, [true, true], 'PO-7');
  await edit(south, repair, { assigned_to: person.id });
  const part_id = randomUUID();
  const part = { part_number: 'L-1' };
  await south.call('prices.set', { item: `part:${part_id}`, price: '10', is_taxable: false, part });
  await syncInTurn(south, tablet);

  await tablet.work(repair);
  await tablet.call('tickets.complete', repair);
  await syncInTurn(tablet, tablet);
  expect(await bill(north, repair)).toMatchObject({ number: 1, total: 17_500 });
  await usePart(tablet, repair, { part_id, quantity: '2' });
  await syncInTurn(tablet, tablet, south);
  await setPrice(south, `part:${part_id}`, '10', repair.id, false);
  expect(await bill(south, repair)).toMatchObject({ number: 2, total: 2000 });
  return { restore, repair, part_id, devices: { north, south, tablet } };
}

describe.each([
  ['north', 'south', 'tablet'],
  ['north', 'tablet', 'south'],
  ['south', 'north', 'tablet'],
  ['south', 'tablet', 'north'],
  ['tablet', 'north', 'south'],
  ['tablet', 'south', 'north'],
] as const)('after a restore, reconnecting %s, %s and %s', (...order) => {
  const company = useCompany();

  test('gives the same quotes and bills, with nothing parked and nothing to bill again', async () => {
    const { restore, repair, part_id, devices } = await workAfterBackup(company);
    const lost = await booksOf(company);
    await restore();
    await company.sql('call private.start_new_epoch()');
    for (let turn = 0; turn < 8; turn++) await syncInTurn(...order.map((name) => devices[name]));
    for (const name of order) expect(await devices[name].sync()).toMatchObject({ unsent: 0 });
    expect(await booksOf(company)).toEqual(lost);
    expect(await queued(devices.north, repair)).toBeUndefined();

    await usePart(devices.north, repair, { part_id });
    await devices.tablet.sync();
    expect(await bill(devices.north, repair)).toMatchObject({ number: 3, total: 1000 });
  });
});

describe('a run that was issued after one restore', () => {
  const company = useCompany();

  test('survives a second restore from the same backup', async () => {
    const { restore, repair, part_id, devices } = await workAfterBackup(company);
    async function restoreAndReplay() {
      await restore();
      await company.sql('call private.start_new_epoch()');
      for (let turn = 0; turn < 8; turn++) await syncInTurn(...Object.values(devices));
    }
    await restoreAndReplay();
    await usePart(devices.south, repair, { part_id });
    expect(await bill(devices.south, repair)).toMatchObject({ number: 3 });
    const lost = await booksOf(company);
    await restoreAndReplay();
    expect(await booksOf(company)).toEqual(lost);
  });
});
