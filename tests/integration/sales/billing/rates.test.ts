// Work is billed at the prices of its own day and hour.
import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { FREQUENT_ID, PERIODIC_ID } from '#shared/inspection/forms/shipped/index.ts';
import { byCustomer } from '#shared/sales/billing/export-rows.ts';
import { partIdFor } from '#shared/sales/prices/items.ts';
import { inspectCrane, register, sendTo } from '#tests/support/cranes.ts';
import { create, edit } from '#tests/support/desk.ts';
import { Device, ZONE } from '#tests/support/device.ts';
import {
  amountsOf,
  answer,
  bill,
  draftQuote,
  importPrices,
  queued,
  setPrice,
  usePart,
} from '#tests/support/money.ts';
import { operation, push } from '#tests/support/operations.ts';
import { at, correct, csvRows, enter } from '#tests/support/payroll.ts';
import { addContract, crewed } from '#tests/support/planning.ts';
import { printed } from '#tests/support/printed.ts';
import { SAMPLE_PNG } from '#tests/support/sample-answers.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const MONDAY = '2030-03-04';

async function setClocks(day: string, time: string, ...devices: Device[]) {
  await company.setTime(new Date(at(day, time)));
  for (const device of devices) device.clock.setTo(at(day, time));
}

/** A company with only these prices, and a ticket at a new site, on Monday at noon. */
async function callWith(prices: Record<string, string>) {
  await company.sql('delete from prices');
  await company.sql('delete from holidays');
  await company.sql('update devices set is_retired = true');
  const person = await company.hire();
  const desk = await deskAt(company);
  await setClocks(MONDAY, '12:00', desk);
  await desk.sync();
  for (const [item, price] of Object.entries(prices)) await setPrice(desk, item, price);
  const site = await register(desk, ['1']);
  const ticket = await create(desk, { site_id: site.site_id });
  const work = (day: string, time: string, hours: number, more = {}) =>
    enter(desk, person.id, at(day, time), hours, { ticket_id: ticket.id, ...more });
  async function complete() {
    await edit(desk, ticket, { status: 'completed' });
    await desk.sync();
  }
  const owed = async () => linesOf((await queued(desk, ticket)).bill);
  return { desk, site, ticket, work, complete, owed };
}

function linesOf({ lines }: { lines: { label: string; amount: number }[] }) {
  return lines.map(({ label, amount }) => `${label}: ${(amount / 100).toFixed(2)}`);
}

async function partNumbered(desk: Device, search: string) {
  return (await desk.call('parts.find', { search })).items[0].id;
}

test("a call-out across New Year's Eve is billed as worked out by hand, after the rates rose", async () => {
  const { desk, site } = await callWith({ minimum: '4', tax: '8.25' });
  await importPrices(
    desk,
    'Item,Price',
    ...['On site,135', 'After hours labor,202.50', 'Holiday labor,270', 'Travel,85'],
    ...['Travel after hours,127.50', 'Trip charge,45', 'Mileage,$0.70/mile', 'Rope,$4.1025/ft'],
  );
  await importPrices(
    desk,
    'Item,Price,Effective',
    ...['On site,150', 'After hours labor,225', 'Holiday labor,300', 'Travel,90', 'Trip charge,50']
      .concat('Travel after hours,135', 'Mileage,0.725', 'Rope,4.35')
      .map((row) => `${row},2031-01-01`),
  );
  await setPrice(desk, 'tax', '7.5', site.site_id);
  await desk.call('sites.update', { id: site.site_id, version: 0, changes: { time_zone: ZONE } });
  await desk.call('holidays.set', { day: '2031-01-01', name: "New Year's Day", minutes: 480 });

  const [eve, day] = ['2030-12-31', '2031-01-01'];
  const crew = [await company.hire(), await company.hire()];
  await desk.sync();
  const ticket = await create(desk, {
    site_id: site.site_id,
    ...crewed([crew[0], eve], [crew[1], eve]),
  });
  await desk.sync();
  const [lead, mate] = [await Device.of(company, crew[0]), await Device.of(company, crew[1])];
  const spend = (entry: object, id = randomUUID()) =>
    lead.call('expenses.create', { id, entry: { ticket_id: ticket.id, ...entry } });

  await setClocks(eve, '23:30', desk, lead, mate);
  await usePart(lead, ticket, { part_id: partIdFor('Rope'), quantity: '80' });
  await spend({ day: eve, miles: '37.5' });
  await lead.sync();

  await setClocks(day, '03:00', desk, lead, mate);
  const receipt = { draft_id: randomUUID(), name: 'toll.png', media_type: 'image/png' };
  const photo = await lead.call('files.attach', { ...receipt, base64: SAMPLE_PNG });
  await spend(
    { day, description: 'Tolls', cents: 650, receipt: { ...photo, owner_id: crew[0].id } },
    receipt.draft_id,
  );
  await spend({ day, miles: '37.5' });
  for (const [tablet, left, home] of [
    [lead, '02:00', '02:50'],
    [mate, '00:40', '01:30'],
  ] as const) {
    for (const [kind, clock_in, clock_out] of [
      ['travel', at(eve, '21:15'), at(eve, '22:00')],
      ['on_site', at(eve, '22:00'), at(day, left)],
      ['travel', at(day, left), at(day, home)],
    ] as const)
      await tablet.call('timeCards.create', {
        ...{ id: randomUUID(), ticket_id: ticket.id, job_id: null, notes: '', kind },
        ...{ in_location: null, out_location: null, time_zone: ZONE },
        times: { clock_in, clock_out, break_minutes: 0 },
      });
    await tablet.sync();
  }
  // Its last report still counted the receipt as unsent.
  await lead.sync();
  await edit(desk, ticket, { status: 'completed' });
  const run = await bill(desk, ticket);

  expect(linesOf(run.bills[0])).toEqual([
    'Labor, travel, after hours, Dec 31: 191.25', // 2 × 45 min at 127.50
    'Labor, on site, after hours, Dec 31: 810.00', // 2 × 2 h at 202.50
    'Labor, on site, holiday, Jan 1: 800.00', // 2 h 40 min at 300
    'Labor, travel, Jan 1: 150.00', // 2 × 50 min at 90, since travel has no holiday rate
    'Labor, on site, after hours, up to the minimum of 4 h each: 270.00', // 80 min at 202.50
    'Trip charge: 45.00',
    'Mileage, Dec 31: 26.25',
    'Mileage, Jan 1: 27.19', // 37.5 at 0.725
    'Rope, per ft: 328.20', // 80 at 4.1025
    'Tolls: 6.50',
    'Tax: 24.62', // The site's 7.5% of the rope
  ]);
  expect(run.total).toBe(267_901);
  const file = await desk.call('billing.file', { id: run.id, format: 'csv' });
  const rope = csvRows(Buffer.from(file.base64, 'base64')).find(({ Kind }) => Kind === 'Part')!;
  expect([rope.Quantity, Number(rope.Price), rope.Amount]).toEqual(['80.00', 4.1025, '328.20']);

  const recorded = await desk.call('expenses.onTicket', { ticket_id: ticket.id });
  const tolls = recorded.find(({ cents }) => cents)!;
  expect(await desk.call('files.read', tolls.receipt!)).toBe(SAMPLE_PNG);
  await mate.sync();
  expect(mate.sql('select id from expenses')).toEqual([]);

  await lead.call('expenses.update', { ...tolls, changes: { cents: 560 } });
  await lead.sync();
  expect(linesOf((await bill(desk, ticket)).bills[0])).toEqual(['Tolls: -6.50', 'Tolls: 5.60']);
});

test('a rate that rises later leaves the work at the rate of its day, until that rate is corrected', async () => {
  const { desk, work, complete, owed } = await callWith({ 'time:on_site': '135' });
  await work(MONDAY, '09:00', 1.5);
  await complete();
  await setClocks('2030-03-05', '09:00', desk);
  await setPrice(desk, 'time:on_site', '150');
  expect(await owed()).toEqual(['Labor, on site, Mar 4: 202.50']);

  const price = { item: 'time:on_site', is_taxable: false, starts_on: MONDAY };
  await desk.call('prices.set', { ...price, price: '140' });
  expect(await owed()).toEqual(['Labor, on site, Mar 4: 210.00']);
  await desk.call('prices.set', { ...price, price: '', is_void: true });
  expect(await owed()).toEqual(['Labor, on site, Mar 4: 225.00']);
});

test("a card is split by the site's clock, and its meal comes off its longest stretch", async () => {
  const { desk, site, work, complete, owed } = await callWith({
    'time:on_site': '60',
    'time:on_site:after_hours': '120',
    'time:on_site:weekend': '180',
    day_end: '4:30 PM',
  });
  const changes = { time_zone: 'America/New_York' };
  await desk.call('sites.update', { id: site.site_id, version: 0, changes });
  const friday = '2030-03-01';
  const times = {
    clock_in: at(friday, '06:00'),
    clock_out: at('2030-03-02', '00:00'),
    break_minutes: 30,
  };
  await work(friday, '06:00', 18, { times });
  await complete();
  expect(await owed()).toEqual([
    'Labor, on site, Mar 1: 540.00',
    'Labor, on site, after hours, Mar 1: 900.00',
    'Labor, on site, weekend, Mar 2: 180.00',
  ]);
  await expect(setPrice(desk, 'day_end', '5:00')).rejects.toThrow('must end after they begin');
});

test('a card that is moved to the night is billed again, on the terms that its day was first billed on', async () => {
  const { desk, ticket, work, complete } = await callWith({
    'time:on_site': '100',
    'time:on_site:after_hours': '150',
  });
  const card = await work(MONDAY, '09:00', 1);
  await complete();
  await bill(desk, ticket);
  await setPrice(desk, 'minimum', '4');
  await setPrice(desk, 'trip', '45');
  await setPrice(desk, 'time:on_site:holiday', '200');
  await desk.call('holidays.set', { day: MONDAY, name: 'Demo', minutes: 480 });
  await setClocks('2030-03-06', '09:00', desk);
  await correct(desk, card, {
    times: { clock_in: at(MONDAY, '18:00'), clock_out: at(MONDAY, '19:00'), break_minutes: 0 },
  });
  expect(linesOf((await bill(desk, ticket)).bills[0])).toEqual([
    'Labor, on site, Mar 4: -100.00',
    'Labor, on site, after hours, Mar 4: 150.00',
  ]);
});

test('travel that is free for a customer is free at night too, and a minimum can be waived', async () => {
  const { desk, site, ticket, work, complete, owed } = await callWith({
    ...{
      'time:on_site': '100',
      'time:travel': '80',
      'time:travel:after_hours': '120',
      minimum: '2',
    },
  });
  await setPrice(desk, 'time:travel', '0', site.customer_id);
  await work(MONDAY, '05:00', 1, { kind: 'travel' });
  await work(MONDAY, '08:00', 0.5);
  await complete();
  expect((await queued(desk, ticket)).bill.lines.map(({ amount }) => amount)).toEqual([
    0, 5000, 15_000,
  ]);
  await setPrice(desk, 'minimum', '0', ticket.id);
  expect(await owed()).toEqual(['Labor, travel, Mar 4: 0.00', 'Labor, on site, Mar 4: 50.00']);
});

test('with no tax rate the queue asks, and Taxable can be switched off for one customer alone', async () => {
  const { desk, site, ticket, complete, owed } = await callWith({});
  await importPrices(desk, 'Part Number,Description,Price', 'WS-45,Washer,0.045');
  const part_id = await partNumbered(desk, 'WS-45');
  await usePart(desk, ticket, { part_id, quantity: '1,000' });
  await complete();
  expect((await queued(desk, ticket)).stops).toEqual([
    expect.stringContaining('No tax rate is set'),
  ]);
  await setPrice(desk, 'tax', '0');
  expect((await queued(desk, ticket)).stops).toEqual([]);
  await setPrice(desk, 'tax', '10');
  expect(await owed()).toEqual(['Washer (WS-45): 45.00', 'Tax: 4.50']);

  await setPrice(desk, `part:${part_id}`, '', site.customer_id, false);
  expect(await owed()).toEqual(['Washer (WS-45): 45.00']);
  await setPrice(desk, `part:${part_id}`, '', site.customer_id, true);
  await importPrices(desk, 'Part Number,Price,Customer', `WS-45,0.04,${site.name}`);
  expect(linesOf((await bill(desk, ticket)).bills[0])).toEqual([
    'Washer (WS-45): 40.00',
    'Tax: 4.00',
  ]);
  await expect(setPrice(desk, `part:${part_id}`, '', ticket.id)).rejects.toThrow('has been billed');
  await setPrice(desk, `part:${part_id}`, '0.04', ticket.id);
  await desk.sync();
  expect(await queued(desk, ticket)).toBeUndefined();
});

test("a crane's periodic inspection includes its frequent one", async () => {
  const desk = await deskAt(company);
  await setPrice(desk, `inspection:${FREQUENT_ID}`, '65');
  await setPrice(desk, `inspection:${PERIODIC_ID}`, '185');
  const site = await register(desk, ['1', '2']);
  const { tablet, ticket } = await sendTo(company, desk, site);
  for (const [crane, template_id] of [
    [0, FREQUENT_ID],
    [0, PERIODIC_ID],
    [1, FREQUENT_ID],
  ] as const)
    await inspectCrane(tablet, site.cranes[crane], {}, { ticket_id: ticket.id, template_id });
  await tablet.sync();
  await edit(desk, ticket, { status: 'completed' });
  await desk.sync();
  await desk.call('billing.setTerms', {
    ...ticket,
    changes: { basis: 'contract', skips_tablets: true },
  });
  expect(amountsOf((await bill(desk, ticket)).bills[0])).toEqual([
    'Frequent Inspection 6500',
    'Periodic Inspection 18500',
  ]);
});

test('a quoted repair lists its parts for the crew to confirm once, and the office decides on a late extra', async () => {
  const desk = await deskAt(company);
  await company.sql("delete from prices where item = 'tax'");
  await desk.sync();
  await setPrice(desk, 'tax', '0');
  await importPrices(desk, 'Part Number,Description,Price', 'Q-1,Coil,100', 'Q-2,Fuse,7.25');
  const [coil, fuse] = [await partNumbered(desk, 'Q-1'), await partNumbered(desk, 'Q-2')];
  const id = await draftQuote(desk, (await register(desk, [])).site_id);
  const charge = {
    id: randomUUID(),
    label: 'Coil',
    item: `part:${coil}`,
    quantity: '2',
    price: '90',
    is_taxable: true,
  };
  const line = {
    id: randomUUID(),
    title: 'Brake',
    description: null,
    work: null,
    charges: [charge],
  };
  await desk.call('quotes.saveLine', { id, line });
  await desk.call('quotes.send', { id });
  const ticket = await answer(desk, id, [true]);
  const crew = [await company.hire(), await company.hire()];
  await desk.sync();
  await edit(desk, ticket, crewed([crew[0], MONDAY], [crew[1], MONDAY]));
  await desk.sync();

  const tablets = [await Device.of(company, crew[0]), await Device.of(company, crew[1])];
  const partsOn = (tablet: Device) => tablet.call('parts.onTicket', { ticket_id: ticket.id });
  const { to_confirm } = await partsOn(tablets[0]);
  expect(to_confirm).toMatchObject([{ description: 'Coil (Q-1)', quantity: '2' }]);
  for (const tablet of tablets)
    await tablet.call('parts.confirm', { ticket_id: ticket.id, ids: [to_confirm[0].id] });
  for (const tablet of [...tablets, ...tablets]) {
    expect(await tablet.sync()).toMatchObject({ unsent: 0 });
    expect(await partsOn(tablet)).toMatchObject({ uses: [{ quantity: '2' }], to_confirm: [] });
  }
  await edit(desk, ticket, { status: 'completed' });
  expect(await bill(desk, ticket)).toMatchObject({ total: 18_000 });

  await usePart(tablets[1], ticket, { part_id: fuse, quantity: '4' });
  await tablets[1].sync();
  await desk.sync();
  const { stops, work } = await queued(desk, ticket);
  expect(stops).toEqual([expect.stringContaining('Not part of the agreed price: Fuse (Q-2)')]);
  expect(work.filter(({ is_undecided }) => is_undecided)).toMatchObject([{ offered: 725 }]);
  await setPrice(desk, `part:${fuse}`, '7.25', ticket.id);
  expect(await bill(desk, ticket)).toMatchObject({ total: 2900 });
});

test('a customer who is credited, and the one who is billed instead, each see only their own references', async () => {
  const { desk, site, ticket, work, complete } = await callWith({ 'time:on_site': '100' });
  await addContract(desk, site.customer_id, { po_number: 'FIRST-BLANKET' });
  const other = await register(desk, []);
  const setTerms = (changes: object) => desk.call('billing.setTerms', { ...ticket, changes });
  await work(MONDAY, '09:00', 1);
  await complete();
  await setTerms({ po_number: 'FIRST-PO' });
  const first = await bill(desk, ticket);

  await setTerms({ basis: 'none', po_number: 'SECOND-PO' });
  const credit = await bill(desk, ticket);
  const { text } = await printed({ ...credit, ...byCustomer(credit.bills)[0] });
  expect(text).toMatch(/Credit.*Purchase order FIRST-PO/);
  expect(text).not.toMatch(/Not billed here|SECOND/);

  await setTerms({ basis: null, customer_id: other.customer_id });
  const rebill = await bill(desk, ticket);
  expect(rebill.bills).toMatchObject([{ customer: other.name, adjusts: null, po_number: null }]);
  await work(MONDAY, '10:00', 1);
  const [adjustment] = (await bill(desk, ticket)).bills;
  expect([credit.bills[0].adjusts, adjustment.adjusts]).toEqual([first.number, rebill.number]);
});

test("a site's tax rate is not charged to another payer who is exempt", async () => {
  const { desk, site, ticket, work, complete, owed } = await callWith({ tax: '5' });
  const other = await register(desk, []);
  await setPrice(desk, 'time:on_site', '100', null, true);
  await setPrice(desk, 'tax', '7.5', site.site_id);
  await work(MONDAY, '09:00', 1);
  await complete();
  await desk.call('billing.setTerms', { ...ticket, changes: { customer_id: other.customer_id } });
  expect(await owed()).toContain('Tax: 7.50');
  await setPrice(desk, 'tax', '0', other.customer_id);
  expect(await owed()).not.toContain('Tax: 7.50');
});

test('labor that is made taxable stays so at night, and after a raise that was already entered', async () => {
  const { desk, work, complete, owed } = await callWith({ tax: '10', 'time:on_site': '100' });
  await importPrices(
    desk,
    'Item,Price,From',
    ...['On site,110,2030-03-05', 'After hours labor,150,', 'After hours labor,160,2030-03-05'],
  );
  await setPrice(desk, 'time:on_site', '100', null, true);
  await setClocks('2030-03-06', '09:00', desk);
  await work('2030-03-05', '16:00', 2);
  await complete();
  expect(await owed()).toContain('Tax: 27.00');
});

test('a first trip charge is not listed before its day, and removing a billed minimum credits nothing', async () => {
  const { desk, ticket, work, complete, owed } = await callWith({
    'time:on_site': '100',
    minimum: '4',
  });
  const entry = { is_taxable: false, starts_on: MONDAY };
  await desk.call('prices.set', { ...entry, item: 'trip', price: '90', starts_on: '2030-04-01' });
  const { services } = await desk.call('prices.list', {});
  expect(services.find(({ id }) => id === 'trip')).toMatchObject({ price: null });

  await work(MONDAY, '08:00', 1);
  await complete();
  await bill(desk, ticket);
  await desk.call('prices.set', { ...entry, item: 'minimum', price: '', is_void: true });
  await work(MONDAY, '09:00', 1);
  await desk.sync();
  expect(await owed()).toEqual([
    'Labor, on site, up to the minimum of 4 h each: -100.00',
    'Labor, on site, Mar 4: 100.00',
  ]);
});

test('two desks that add one part number make one part', async () => {
  const desks = [await deskAt(company), await deskAt(company)];
  for (const [index, desk] of desks.entries())
    await desk.call('prices.set', {
      ...{ item: `part:${randomUUID()}`, is_new: true, price: '$4.10/ft', is_taxable: true },
      part: { part_number: ['tw-1', 'TW-1'][index] },
    });
  for (const desk of [...desks, ...desks]) expect(await desk.sync()).toMatchObject({ unsent: 0 });
  expect((await desks[0].call('parts.find', { search: 'TW-1' })).items).toMatchObject([
    { unit: 'ft' },
  ]);
});

test('pricing the regular hours of a ticket at 0 leaves its evening as it was', async () => {
  const { desk, ticket, work, complete, owed } = await callWith({
    'time:on_site': '100',
    'time:on_site:after_hours': '150',
  });
  await work('2030-03-01', '16:00', 4);
  await complete();
  await setPrice(desk, 'time:on_site', '0', ticket.id);
  expect(await owed()).toEqual([
    'Labor, on site, Mar 1: 0.00',
    'Labor, on site, after hours, Mar 1: 450.00',
  ]);
});

test('the office is asked about an expense from someone who is not on the ticket', async () => {
  const { desk, ticket, complete } = await callWith({});
  await complete();
  const entry = { ticket_id: ticket.id, day: MONDAY, description: 'Lift', cents: 90_000 };
  await push((await company.hire()).client, operation('expense.create', randomUUID(), entry));
  await desk.sync();
  expect((await queued(desk, ticket)).stops).toEqual([
    expect.stringContaining('Lift. Say whether to bill it'),
  ]);
});

test('a renewal raises the prices that held, keeps one entered for the new term, and takes an import', async () => {
  const { desk, site } = await callWith({});
  const renews = await addContract(desk, site.customer_id, { name: 'Gold', ends_on: '2030-03-31' });
  await setPrice(desk, 'time:on_site', '65', renews);
  await setPrice(desk, 'mileage', '0.725', renews);
  await setPrice(desk, 'minimum', '4', renews);
  await setPrice(desk, 'trip', '40', renews);
  await desk.call('prices.set', {
    item: 'trip',
    price: '50',
    is_taxable: false,
    scope_id: renews,
    starts_on: '2030-04-01',
  });
  const id = randomUUID();
  await desk.call('contracts.renew', {
    id,
    renews,
    percent: '4',
    starts_on: '2030-04-01',
    ends_on: null,
    po_number: null,
  });
  await setClocks('2030-04-01', '12:00', desk);
  await importPrices(desk, 'Item,Price,Customer,Contract', `Travel,70,${site.name},Gold`);
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  const { services } = await desk.call('prices.list', { scope_id: id });
  expect(
    Object.fromEntries(services.filter(({ is_own }) => is_own).map(({ id, price }) => [id, price])),
  ).toEqual({
    'time:on_site': 6760,
    'time:travel': 7000,
    mileage: 75.4,
    minimum: 240,
    trip: 5000,
  });
});
