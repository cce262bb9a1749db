import { randomUUID } from 'node:crypto';
import ExcelJS from 'exceljs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { FREQUENT_ID, LOAD_TEST_ID } from '#shared/inspection/forms/shipped/index.ts';
import { localDate } from '#shared/platform/wall-time.ts';
import { byCustomer } from '#shared/sales/billing/export-rows.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { inspectCrane, register, sendTo } from '#tests/support/cranes.ts';
import { create, edit } from '#tests/support/desk.ts';
import { Device, ZONE } from '#tests/support/device.ts';
import {
  addLine,
  amountsOf,
  answer,
  bill,
  draftQuote,
  importPrices,
  issueRun,
  queued,
  setPrice,
  TODAY,
  usePart,
} from '#tests/support/money.ts';
import { operation, push } from '#tests/support/operations.ts';
import { correct } from '#tests/support/payroll.ts';
import { addContract, addSchedule } from '#tests/support/planning.ts';
import { printed } from '#tests/support/printed.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

/** Two hours at $125 and three latches at $48.50, with 8.25% on the latches: $407.50. */
async function completed() {
  const desk = await deskAt(company);
  await importPrices(desk, 'Part Number,Description,Price', ',On site,125', 'HL-10,Latch,48.50');
  await setPrice(desk, 'tax', '8.25');
  const site = await register(desk, ['1']);
  const { tablet, person, ticket } = await sendTo(company, desk, site);
  const [part] = (await tablet.call('parts.find', { search: 'HL-10' })).items;
  await tablet.work(ticket);
  const use = await usePart(tablet, ticket, {
    part_id: part.id,
    description: 'Latch',
    quantity: '3',
  });
  await tablet.call('tickets.complete', ticket);
  await tablet.sync();
  await desk.sync();
  return { desk, site, tablet, person, ticket, use };
}

const billedFor = async ({ id }: { id: string }) =>
  Number(
    (
      await company.sql('select sum(amount) as cents from billing_lines where ticket_id = $1', id)
    )[0].cents,
  );

test('time and materials are billed once, and what is late or corrected is adjusted at the price that was billed', async () => {
  const { desk, tablet, ticket, use } = await completed();
  const first = await bill(desk, ticket);
  expect(amountsOf(first.bills[0])).toEqual([
    'Labor, on site 25000',
    'Latch (HL-10) 14550',
    'Tax 1200',
  ]);
  expect(await queued(desk, ticket)).toBeUndefined();

  await importPrices(desk, 'Part Number,Price', 'On site,999', 'HL-10,999');
  await setPrice(desk, 'tax', '20');
  await tablet.addCard({
    ticket_id: ticket.id,
    clock_in: tablet.hoursAgo(6),
    clock_out: tablet.hoursAgo(5.5),
  });
  await tablet.call('part_uses.update', { id: use, version: 1, changes: { quantity: '2' } });
  await tablet.sync();
  const [second] = (await bill(desk, ticket)).bills;
  expect(second.adjusts).toBe(first.number);
  expect(amountsOf(second)).toEqual(['Latch (HL-10) -4850', 'Labor, on site 6250', 'Tax -400']);

  await setPrice(desk, 'time:on_site', '100', ticket.id);
  expect(amountsOf((await bill(desk, ticket)).bills[0])).toEqual([
    'Labor, on site -31250',
    'Labor, on site 25000',
  ]);
  expect(await billedFor(ticket)).toBe(25_000 + 9700 + 800);
  expect(await desk.call('billing.run', first)).toEqual(first);
});

test('the queue names each thing that stops a ticket, until it is seen to', async () => {
  const { desk, site, tablet, person, ticket } = await completed();
  await desk.call('customers.update', {
    id: site.customer_id,
    version: 1,
    changes: { needs_po: true },
  });
  const clip = await usePart(tablet, ticket, { description: 'Rope clip', quantity: '4' });
  const card = await tablet.addCard({
    ticket_id: ticket.id,
    clock_in: tablet.hoursAgo(0.5),
    clock_out: null,
  });
  await tablet.sync();
  await company.sql('update devices set unsent = 2 where user_id = $1', person.id);
  await desk.sync();
  expect((await queued(desk, ticket)).stops).toEqual(
    [/^No purchase order/, /^No price for Rope clip/, /has an open card/, /has unsent work/].map(
      (words) => expect.stringMatching(words),
    ),
  );
  await expect(bill(desk, ticket)).rejects.toThrow('No purchase order');

  await desk.call('billing.setTerms', { ...ticket, changes: { po_number: '77' } });
  await setPrice(desk, `written:${clip}`, '6.15', ticket.id);
  await correct(desk, card, { is_void: true });
  await company.sql(
    "update devices set unsent = 0, last_contact_at = now() - interval '1 day' where user_id = $1",
    person.id,
  );
  await desk.sync();
  expect((await queued(desk, ticket)).stops).toEqual([
    expect.stringContaining('may have unsent work'),
  ]);
  await desk.call('billing.setTerms', { ...ticket, changes: { skips_tablets: true } });
  expect(await bill(desk, ticket)).toMatchObject({ total: 25_000 + 14_550 + 2460 + 1403 });
});

test("a contract's ticket is billed by the crane at its own contract's price, once however many inspected it, and its hours are covered", async () => {
  const desk = await deskAt(company);
  const site = await register(desk, ['1', '2', '3']);
  const contract_id = await addContract(desk, site.customer_id, { po_number: 'BLANKET-1' });
  await setPrice(desk, `inspection:${FREQUENT_ID}`, '65');
  await setPrice(desk, `inspection:${FREQUENT_ID}`, '55', contract_id);
  const tests = await addContract(desk, site.customer_id, {
    name: 'Tests',
    starts_on: '2026-02-01',
    po_number: 'BLANKET-2',
  });
  await setPrice(desk, `inspection:${FREQUENT_ID}`, '99', tests);
  const first_due = localDate(new Date(Date.now() + 86_400_000), ZONE);
  await addSchedule(desk, { contract_id, site_id: site.site_id, first_due });
  await addSchedule(desk, {
    contract_id: tests,
    site_id: site.site_id,
    first_due,
    template_id: LOAD_TEST_ID,
  });
  const person = await company.hire();
  await desk.sync();
  const [ticket] = desk.sql(`select id from service_tickets where site_id = '${site.site_id}'`) as {
    id: string;
  }[];
  await edit(desk, ticket, { assigned_to: person.id });
  await desk.sync();

  const tablet = await Device.of(company, person);
  await tablet.work(ticket);
  const forms = [];
  for (const crane of [0, 0, 1])
    forms.push(await inspectCrane(tablet, site.cranes[crane], {}, { ticket_id: ticket.id }));
  await inspectCrane(tablet, site.cranes[1], {}, { ticket_id: ticket.id, amends: forms[2] });
  await tablet.call('inspections.skip', {
    id: randomUUID(),
    crane_id: site.cranes[2],
    template_id: FREQUENT_ID,
    ticket_id: ticket.id,
    reason: 'In use',
  });
  await tablet.call('tickets.complete', ticket);
  await tablet.sync();
  const [billed] = (await bill(desk, ticket)).bills;
  expect(billed).toMatchObject({
    po_number: 'BLANKET-2, BLANKET-1',
    priced_by: 'Contract: Tests, Inspections',
  });
  expect(amountsOf(billed)).toEqual(['Frequent Inspection 11000']);
});

test("the files hold the run's lines, and a customer's text stays text", async () => {
  const { desk, site, ticket } = await completed();
  const name = '=HYPERLINK("x"), "Mill"\n& <b>Söhne</b>';
  await desk.call('customers.update', {
    id: site.customer_id,
    version: 1,
    changes: { name, bill_to: '@home' },
  });
  await edit(desk, ticket, { title: '+1 hoist' });
  await desk.call('billing.setTerms', { ...ticket, changes: { po_number: '00417' } });
  const run = await bill(desk, ticket);
  const file = async (format: 'csv' | 'xlsx') =>
    Buffer.from((await desk.call('billing.file', { id: run.id, format })).base64, 'base64');

  const rows = Papa.parse<Record<string, string>>((await file('csv')).toString(), {
    header: true,
    skipEmptyLines: true,
  }).data;
  expect(rows.map(({ Quantity, Price, Amount }) => [Quantity, Price, Amount].join(' '))).toEqual([
    '2.00 125.00 250.00',
    '3.00 48.50 145.50',
    '1.00 12.00 12.00',
  ]);
  expect(rows[0]).toMatchObject({
    Customer: `'${name}`,
    'Bill-to Address': "'@home",
    Work: "'+1 hoist",
  });

  const sheet = (await new ExcelJS.Workbook().xlsx.load((await file('xlsx')) as never))
    .worksheets[0];
  expect(['B2', 'D2', 'F2', 'O3'].map((cell) => sheet.getCell(cell).value)).toEqual([
    name,
    '00417',
    '+1 hoist',
    145.5,
  ]);
  const summary = await printed({ ...run, ...byCustomer(run.bills)[0] });
  expect(summary.text).toMatch(
    /=HYPERLINK\("x"\), "Mill" & <b>Söhne<\/b>.*Purchase order 00417.*2 h \$125\.00 \$250\.00.*Total \$407\.50/,
  );
  expect(summary.name).not.toMatch(/[<>"\n/]/);
});

test('the server refuses a run that bills other work than it has, or that another desk has billed', async () => {
  const { desk, ticket } = await completed();
  const { bill: shown, billing } = await queued(desk, ticket);
  const admin = await company.signIn(DEMO_ACCOUNTS.admin.email);
  const number = (await desk.call('billing.runs', {})).items.length + 1;
  const attempt = async (lines: object[], at = number, revision = billing.revision) =>
    (
      await push(
        admin,
        operation('billing.issue', randomUUID(), {
          number: at,
          bills: [{ ...shown, lines }],
          revisions: { [ticket.id]: revision },
        }),
      )
    )[0].verdict;
  const [labor, ...rest] = shown.lines;

  expect(await attempt([{ ...labor, quantity: 240, amount: 50_000 }, ...rest])).toBe('refused');
  expect(await attempt([{ ...labor, amount: 25_001 }, ...rest])).toBe('refused');
  expect(await attempt([labor, { ...labor, price: 100, amount: 200 }, ...rest])).toBe('refused');
  expect(await attempt(shown.lines, number, billing.revision - 1)).toBe('refused');
  expect(await attempt(shown.lines)).toBe('applied');
  expect(await attempt(shown.lines)).toBe('refused');
  expect(await attempt(shown.lines, number + 1)).toBe('refused');
  expect(await billedFor(ticket)).toBe(40_750);
});

test('a run needs the server, a lost reply does not double it, and a restore does not lose it', async () => {
  const { desk, ticket } = await completed();
  const restore = await company.backUp();
  const [shown, id] = [await queued(desk, ticket), randomUUID()];
  desk.link.fail('no signal');
  await expect(issueRun(desk, [shown])).rejects.toThrow('needs a connection');
  desk.link.heal();
  desk.link.fail('reply lost', ({ body }) => body.includes('billing.issue'));
  await expect(issueRun(desk, [shown], id)).rejects.toThrow('has yet to confirm');
  desk.link.heal();
  await issueRun(desk, [shown], id);
  expect(await billedFor(ticket)).toBe(40_750);

  await restore();
  await company.sql('call private.start_new_epoch()');
  expect(await billedFor(ticket)).toBe(0);
  await expect(bill(await deskAt(company), ticket)).rejects.toThrow('has not resent its runs yet');
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  expect(await billedFor(ticket)).toBe(40_750);
  expect(await queued(desk, ticket)).toBeUndefined();
  await company.sql('update devices set is_retired = true');
});

test('a ticket that arrives completed is history, and one with no site waits for a customer', async () => {
  const { desk, site, tablet } = await completed();
  const ticket = await create(desk, { ticket_number: randomUUID(), status: 'completed' });
  await desk.sync();
  expect(await queued(desk, ticket)).toBeUndefined();
  const use = await usePart(desk, ticket, {});
  await setPrice(desk, `written:${use}`, '10', ticket.id, false);
  await desk.sync();
  expect((await queued(desk, ticket)).stops).toEqual(['It has no customer.']);
  await desk.call('billing.setTerms', { ...ticket, changes: { customer_id: site.customer_id } });
  expect(await bill(desk, ticket)).toMatchObject({ total: 1000, bills: [{ customer: site.name }] });
  await tablet.sync();
  expect(tablet.sql('select id from billings union all select id from billing_lines')).toEqual([]);
});

test('a desk cannot bill from its own answer to a quote, which the server refused', async () => {
  const first = await deskAt(company);
  const id = await draftQuote(first, (await register(first, [])).site_id);
  await addLine(first, id, 'Brake', '100');
  await first.call('quotes.send', { id, today: TODAY });
  await first.sync();
  const second = await deskAt(company);
  const ticket = await answer(first, id, [true]);
  await answer(second, id, [true]);
  await first.call('service_tickets.update', {
    ...ticket,
    version: 0,
    changes: { status: 'completed' },
  });
  await first.sync();

  await expect(bill(second, ticket)).rejects.toThrow('the server has not accepted');
  const [parked] = await second.call('sync.parked');
  await second.call('sync.discard', parked);
  expect(amountsOf((await bill(second, ticket)).bills[0])).toEqual(['Brake. Labor 10000']);
});
