// What is due, and its tickets, after the second event.
import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { FREQUENT_ID, LOAD_TEST_ID, PERIODIC_ID } from '#shared/inspection/forms/shipped/index.ts';
import { addCrane, craneFile, inspectCrane, register, said } from '#tests/support/cranes.ts';
import { create, edit } from '#tests/support/desk.ts';
import { Device } from '#tests/support/device.ts';
import { amountsOf, queued, setPrice } from '#tests/support/money.ts';
import { addContract, addSchedule, deskFor } from '#tests/support/planning.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';
import { onContract } from './on-contract.ts';

const company = useCompany();
const TODAY = '2026-01-13';

/** Monthly from January 20, with January's ticket made. */
async function monthly(numbers = ['1', '2'], term = {}) {
  const site = await onContract(company, numbers, term);
  const { desk, contract_id } = site;
  const schedule_id = await site.schedule({ first_due: '2026-01-20' });
  await site.on(TODAY);
  const [ticket] = (await site.tickets()) as { id: string }[];
  const listed = async () =>
    (await desk.call('contracts.list', { today: TODAY })).find(({ id }) => id === contract_id)!;
  return {
    ...site,
    ticket,
    listed,
    changeContract: async (changes: object) =>
      desk.call('contracts.update', { ...(await listed()), changes }),
    changeSchedule: async (changes: object) =>
      desk.call('schedules.update', {
        ...(await listed()).schedules.find(({ id }) => id === schedule_id)!,
        changes,
      }),
    changeCrane: async (id: string, changes: object) =>
      desk.call('equipment.update', { ...(await craneFile(desk, id)).crane, changes }),
    january: async (day = TODAY) => (await site.on(day)).items.map(({ cells }) => cells[1][0]),
    async plan(due_date = '2026-01-16') {
      const person = await company.hire();
      await desk.sync();
      await edit(desk, ticket, { assigned_to: person.id, due_date });
      await desk.sync();
      return { person, tablet: await Device.of(company, person) };
    },
  };
}
type Monthly = Awaited<ReturnType<typeof monthly>>;

test.for<[string, (site: Monthly) => Promise<unknown>, (site: Monthly) => Promise<unknown>]>([
  [
    'a contract ends and its successor starts',
    (site) => site.changeContract({ ends_on: '2026-01-14' }),
    async ({ desk, customer_id, site_id }) => {
      const contract_id = await addContract(desk, customer_id, { starts_on: '2026-01-15' });
      await addSchedule(desk, { contract_id, site_id, first_due: '2026-01-20' });
    },
  ],
  [
    'a contract is shortened and lengthened',
    (site) => site.changeContract({ ends_on: '2026-01-14' }),
    (site) => site.changeContract({ ends_on: null }),
  ],
  [
    'a schedule is stopped and restarted',
    (site) => site.changeSchedule({ is_stopped: true }),
    (site) => site.changeSchedule({ is_stopped: false }),
  ],
])(
  '%s: the ticket is withdrawn, dispatch is told, and it comes back with its plan',
  async ([, end, resume]) => {
    const site = await monthly();
    const { desk, ticket, on, tickets } = site;
    const { person, tablet } = await site.plan();
    const told = async () =>
      (await desk.call('dispatch.cancellations')).filter(({ id }) => id === ticket.id);

    await end(site);
    expect((await on(TODAY)).states.flat().join('')).toBe('');
    await tablet.sync();
    expect([await tickets(), await tablet.tickets()]).toEqual([[], []]);
    expect(await told()).toMatchObject([{ has_work: false }]);

    await resume(site);
    expect(await site.january()).toMatchObject([{ state: 'scheduled' }, { state: 'scheduled' }]);
    expect(await tickets()).toMatchObject([
      { id: ticket.id, due_date: '2026-01-16', assigned_to: person.id, cranes: { length: 2 } },
    ]);
    await tablet.sync();
    expect([(await tablet.tickets()).length, await told()]).toEqual([1, []]);
  },
);

test('no change erases a month that was overdue, or makes an earlier one overdue', async () => {
  const site = await monthly(['1']);
  await site.on('2026-02-03');
  await site.changeSchedule({ first_due: '2025-11-25' });
  await addCrane(site.desk, site.site_id, '2');
  expect(
    (await site.on('2026-02-03')).items.map(({ cells }) =>
      cells.slice(0, 3).map((cell) => cell[0]?.date),
    ),
  ).toEqual([
    [undefined, '2026-01-20', '2026-02-25'],
    [undefined, undefined, '2026-02-25'],
  ]);
  await site.changeContract({ ends_on: '2026-01-02' });
  expect((await site.on('2026-02-03')).states[0]).toEqual(['overdue', '', '', '']);
});

test("a crane that is added after its site's date is not due that month", async () => {
  const site = await monthly(['1']);
  await site.on('2026-01-21');
  await addCrane(site.desk, site.site_id, '2');
  expect((await site.on('2026-01-21')).states[1]).toEqual(['', 'due', 'due', 'due']);
});

test('the form says what a change of a schedule will do, and the grid and the ticket do that', async () => {
  const site = await monthly();
  const { desk, contract_id, cranes } = site;
  const [schedule] = (await site.listed()).schedules;
  const changes = { first_due: '2026-01-27', every_months: 6, cranes: [cranes[0]] };
  const effects = await desk.call('contracts.effects', {
    today: TODAY,
    contract_id,
    schedule: { ...schedule, ...changes },
  });
  expect(effects.changes.slice(0, 3)).toEqual([
    { from: '2026-01-20', to: null, count: 1 },
    { from: '2026-01-20', to: '2026-01-27', count: 1 },
    { from: '2026-02-20', to: null, count: 2 },
  ]);

  await site.changeSchedule(changes);
  expect(await site.january()).toMatchObject([{ date: '2026-01-27' }, undefined]);
  expect(await site.tickets()).toMatchObject([
    { due_date: '2026-01-27', cranes: [{ id: cranes[0] }] },
  ]);

  await site.plan();
  const term = { starts_on: '2026-01-01', ends_on: '2026-01-26' };
  expect(
    (await desk.call('contracts.effects', { today: TODAY, contract_id, term })).tickets,
  ).toMatchObject([{ is_withdrawn: true }]);
});

test("a person's date stands, and the contract's is kept beside it", async () => {
  const site = await monthly(['1']);
  await edit(site.desk, site.ticket, { due_date: '2026-01-28' });
  await addCrane(site.desk, site.site_id, '2');
  await site.changeSchedule({ first_due: '2026-01-22' });
  await site.on(TODAY);
  expect(await site.desk.call('dispatch.visits', site.ticket)).toMatchObject([
    { due_date: '2026-01-28', needed_by: '2026-01-22' },
  ]);
  expect(await site.tickets()).toMatchObject([{ cranes: { length: 2 } }]);
});

test('a desk that assigns a round offline plans it for the date that it saw', async () => {
  const site = await monthly(['1']);
  const person = await company.hire();
  const other = await deskFor(company, 'dispatch');
  await edit(other, site.ticket, { assigned_to: person.id });
  await site.changeSchedule({ first_due: '2026-01-29' });
  await site.desk.sync();
  expect(await other.sync()).toMatchObject({ unsent: 0 });
  expect(await site.tickets()).toMatchObject([{ due_date: '2026-01-20', assigned_to: person.id }]);
});

test('the rounds follow a crane that is moved, made idle or merged', async () => {
  const there = await monthly(['9']);
  const site = await monthly(['1', '2', '3', '4']);
  const [moved, idle, twin, kept] = site.cranes;
  await site.changeCrane(moved, { site_id: there.site_id });
  await site.changeCrane(idle, { service_state: 'idle' });
  await site.desk.call('customers.merge', { table: 'equipment', id: twin, into: kept });

  const { items } = await site.on(TODAY);
  expect(items.map(({ cells }) => cells[1].map(({ state }) => state))).toEqual([
    ['skipped'],
    ['due'],
  ]);
  expect(await site.tickets()).toMatchObject([{ cranes: [{ id: kept }] }]);
  expect(await there.tickets()).toMatchObject([
    { cranes: [{ id: there.cranes[0] }, { id: moved }] },
  ]);
});

test('a reminder of a second inspection leaves the ticket with it', async () => {
  const site = await monthly(['1']);
  const id = await site.schedule({ first_due: '2026-01-21', template_id: LOAD_TEST_ID });
  await site.on(TODAY);
  expect((await company.ticket(site.ticket)).description).toBe('Also due on 1: Load Test.');
  await site.desk.call('schedules.update', { id, version: 1, changes: { is_stopped: true } });
  await site.on(TODAY);
  expect((await company.ticket(site.ticket)).description).toBeNull();
  expect(await site.tickets()).toMatchObject([{ cranes: [{ template_id: FREQUENT_ID }] }]);
});

test.for<[string, (site: Monthly) => Promise<unknown>]>([
  [
    'canceled here',
    ({ desk, ticket }) => desk.call('tickets.cancel', { ...ticket, reason: 'Plant shut' }),
  ],
  [
    'canceled in QuickBase',
    async ({ ticket }) => {
      await company.syncQuickBase();
      const recordId = (await company.ticket(ticket)).quickbase_record_id as number;
      await company.editAssignment({ recordId }, { status: 'Cancelled' });
    },
  ],
  ['completed without them', ({ desk, ticket }) => edit(desk, ticket, { status: 'completed' })],
])(
  'cranes whose ticket was %s are offered for a new one, which two desks make once',
  async ([, close]) => {
    const site = await monthly();
    const { desk, site_id } = site;
    const needing = async () =>
      (await desk.call('overview.get', { today: TODAY })).cranes_without_ticket;
    const before = await needing();
    await close(site);
    expect(await site.january()).toMatchObject([{ needs_ticket: true }, { needs_ticket: true }]);
    expect(await needing()).toBe(before + 2);

    const other = await deskFor(company, 'dispatch');
    for (const one of [desk, other]) await one.call('dues.makeTickets', { today: TODAY, site_id });
    await other.sync();
    expect(await site.january()).toMatchObject([{ needs_ticket: false }, { needs_ticket: false }]);
    expect((await site.tickets()).filter(({ status }) => status === 'open')).toMatchObject([
      { cranes: { length: 2 } },
    ]);
    expect(await needing()).toBe(before);
  },
);

test("a missed crane that is inspected on the office's own ticket is billed by its contract", async () => {
  const site = await monthly(['1'], { po_number: 'PO-7' });
  const { desk, site_id, contract_id, cranes } = site;
  await setPrice(desk, `inspection:${FREQUENT_ID}`, '95', contract_id);
  await edit(desk, site.ticket, { status: 'completed' });
  const person = await company.hire();
  await desk.sync();
  const ticket = await create(desk, {
    site_id,
    assigned_to: person.id,
    cranes: [{ id: cranes[0], template_id: FREQUENT_ID }],
  });
  await desk.sync();
  const tablet = await Device.of(company, person);
  await inspectCrane(tablet, cranes[0], { date: said('2026-02-02') }, { ticket_id: ticket.id });
  await tablet.work(ticket);
  await tablet.call('tickets.complete', ticket);
  await tablet.sync();

  expect(await site.january('2026-02-03')).toMatchObject([{ state: 'done' }]);
  const { bill } = await queued(await deskAt(company), ticket);
  expect([bill.po_number, amountsOf(bill)]).toEqual(['PO-7', [expect.stringMatching(/ 9500$/)]]);
});

test('a crane that QuickBase makes inactive leaves the figure and its list alike', async () => {
  const { desk, cranes, on } = await monthly();
  const today = '2026-01-25';
  await company.sql('update equipment set is_active = false where id = $1', cranes[0]);
  await on(today);
  const { items } = await desk.call('dues.grid', {
    first_month: '2026-01',
    today,
    only_overdue: true,
    limit: 1000,
  });
  expect(items.map(({ id }) => id)).toContain(cranes[1]);
  expect((await desk.call('overview.get', { today })).overdue_cranes).toBe(items.length);
});

test('a renewal at 4% misses no month and doubles none, and only the first of two desks renews', async () => {
  const site = await monthly(['1'], { ends_on: '2026-02-09', po_number: 'OLD' });
  const { desk, contract_id } = site;
  const item = `inspection:${FREQUENT_ID}`;
  await setPrice(desk, item, '95.10', contract_id);
  await setPrice(desk, 'tax', '7', contract_id);
  await desk.sync();
  const other = await deskFor(company, 'dispatch');

  const id = randomUUID();
  const renewal = {
    renews: contract_id,
    starts_on: '2026-02-10',
    ends_on: '2027-02-09',
    po_number: 'NEW',
    percent: '4%',
  };
  await expect(desk.call('contracts.renew', { ...renewal, id, percent: 'four' })).rejects.toThrow(
    'must be a percentage',
  );
  for (let taps = 0; taps < 2; taps++) await desk.call('contracts.renew', { ...renewal, id });
  await other.call('contracts.renew', { ...renewal, id: randomUUID(), starts_on: '2026-01-15' });
  await desk.sync();
  await other.sync();
  expect(await other.call('sync.parked')).toMatchObject([
    { reason: 'That contract has already been renewed.' },
  ]);

  const { items } = await site.on('2026-04-01');
  expect(
    items[0].cells.slice(1).map((cell) => cell.map(({ date }) => date.slice(8)).join()),
  ).toEqual(Array(12).fill('20'));
  const orders = await company.sql(
    'select private.purchase_order_of(id) as po from service_tickets where site_id = $1 order by due_date',
    site.site_id,
  );
  expect(orders.map(({ po }) => po)).toEqual(['OLD', 'NEW', 'NEW', 'NEW']);
  const { services } = await desk.call('prices.list', { scope_id: id });
  expect(services.filter(({ is_own }) => is_own)).toMatchObject([
    { id: item, price: 9890 },
    { id: 'tax', price: 70_000 },
  ]);
  expect(await site.listed()).toMatchObject({ is_renewed: true, is_ending: false });
});

test('a site with more cranes than a ticket holds gets two', async () => {
  const desk = await deskAt(company);
  const { site_id, customer_id } = await register(desk, []);
  await desk.sync();
  await company.sql(
    'insert into equipment (site_id, unit_number) select $1, n from generate_series(1, 501) as n',
    site_id,
  );
  const first_due = new Date(Date.now() + 2 * 86_400_000).toISOString().slice(0, 10);
  await addSchedule(desk, {
    contract_id: await addContract(desk, customer_id),
    site_id,
    first_due,
  });
  await desk.sync();
  await company.runChores();
  expect(
    await company.sql(
      'select jsonb_array_length(private.cranes_of(id)) as cranes from service_tickets where site_id = $1 order by 1',
      site_id,
    ),
  ).toEqual([{ cranes: 1 }, { cranes: 500 }]);
});

test('the crane that is kept stays due when its duplicate, which was skipped, is merged into it', async () => {
  const site = await monthly();
  const [kept, twin] = site.cranes;
  await site.desk.call('dues.skip', { id: (await site.january())[1].due_id!, reason: 'Duplicate' });
  await site.desk.call('customers.merge', { table: 'equipment', id: twin, into: kept });
  expect((await site.on(TODAY)).items.map(({ cells }) => cells[1])).toMatchObject([
    [{ state: 'due' }],
  ]);
  expect(await site.tickets()).toMatchObject([{ cranes: [{ id: kept }] }]);
});

test('a crane that is retired by mistake over its date is overdue when it is brought back', async () => {
  const site = await monthly(['1']);
  await site.changeCrane(site.cranes[0], { service_state: 'retired' });
  await site.on('2026-01-21');
  await site.changeCrane(site.cranes[0], { service_state: 'active' });
  expect(await site.january('2026-01-21')).toMatchObject([
    { state: 'overdue', needs_ticket: false },
  ]);
});

test('a crane that was added offline before the date is due, though it arrives after it', async () => {
  const site = await monthly(['1']);
  await addCrane(site.desk, site.site_id, '2');
  await company.setTime(new Date('2026-01-21T18:00Z'));
  site.desk.clock.setTo('2026-01-21T18:00Z');
  expect(await site.january('2026-01-21')).toMatchObject([
    { state: 'overdue' },
    { state: 'overdue' },
  ]);
});

test('a longer interval erases nothing that is overdue, and makes no new crane overdue', async () => {
  const site = await monthly(['1']);
  await site.changeSchedule({ first_due: '2025-10-20' });
  await site.on('2026-01-21');
  await addCrane(site.desk, site.site_id, '2');
  for (const every_months of [6, 3]) {
    await site.changeSchedule({ every_months });
    expect(await site.january('2026-01-22')).toMatchObject([{ state: 'overdue' }, undefined]);
  }
});

test("an overdue crane that goes to another customer needs a ticket there, without the old one's contract", async () => {
  const site = await monthly(['1'], { po_number: 'OLD' });
  const { desk } = site;
  const { site_id } = await register(desk, []);
  const today = '2026-01-25';
  await site.on(today);
  await site.changeCrane(site.cranes[0], { site_id });
  await site.on(today);
  const { items } = await desk.call('dues.grid', { first_month: '2026-01', today, site_id });
  expect(items[0].cells[1]).toMatchObject([{ state: 'overdue', needs_ticket: true }]);
  await desk.call('dues.makeTickets', { today, site_id });
  await desk.sync();
  expect(
    await company.sql(
      'select private.purchase_order_of(id) as po from service_tickets where site_id = $1',
      site_id,
    ),
  ).toEqual([{ po: null }]);
});

test('a skip that arrives while its schedule is stopped is there when that is restarted', async () => {
  const site = await monthly(['1']);
  const other = await deskFor(company, 'dispatch');
  await other.call('dues.skip', { id: (await site.january())[0].due_id!, reason: 'Shut' });
  await site.changeSchedule({ is_stopped: true });
  for (const desk of [site.desk, other]) await desk.sync();
  await site.changeSchedule({ is_stopped: false });
  expect(await site.january()).toMatchObject([{ state: 'skipped' }]);
});

test('a round whose cranes were inspected on another ticket is withdrawn', async () => {
  const site = await monthly(['1']);
  const { tablet } = await site.plan();
  await site.on('2026-02-03');
  expect(await site.tickets()).toHaveLength(2);
  await inspectCrane(
    tablet,
    site.cranes[0],
    { date: said('2026-02-03') },
    { ticket_id: site.ticket.id },
  );
  await tablet.sync();
  expect((await site.on('2026-02-03')).states[0].slice(0, 2)).toEqual(['done', 'done']);
  expect(await site.tickets()).toMatchObject([{ id: site.ticket.id }]);
});

test('a renewal cannot drop a schedule that another desk has added, before it or after', async () => {
  const site = await monthly(['1'], { ends_on: '2026-02-09' });
  const { contract_id, site_id } = site;
  const [early, late] = [await deskFor(company, 'dispatch'), await deskFor(company, 'dispatch')];
  const renewal = {
    renews: contract_id,
    starts_on: '2026-02-10',
    ends_on: null,
    po_number: null,
    percent: '',
  };
  await addSchedule(early, {
    contract_id,
    site_id,
    first_due: '2026-06-01',
    template_id: LOAD_TEST_ID,
  });
  await early.sync();
  await site.desk.call('contracts.renew', { ...renewal, id: randomUUID() });
  await site.desk.sync();
  const [parked] = await site.desk.call('sync.parked');
  expect(parked.reason).toContain('Renew it again');
  await site.desk.call('sync.discard', parked);
  await site.desk.call('contracts.renew', { ...renewal, id: randomUUID() });
  expect(await site.desk.sync()).toMatchObject({ unsent: 0 });

  await addSchedule(late, {
    contract_id,
    site_id,
    first_due: '2026-06-01',
    template_id: PERIODIC_ID,
  });
  for (const desk of [late, site.desk]) await desk.sync();
  const { schedules } = await site.listed();
  expect(schedules.filter(({ is_left_behind }) => is_left_behind)).toMatchObject([
    { template_id: PERIODIC_ID },
  ]);
});

test('a merge leaves one due in an earlier month too', async () => {
  const site = await monthly();
  const [kept, twin] = site.cranes;
  await site.desk.call('dues.skip', { id: (await site.january())[1].due_id!, reason: 'Duplicate' });
  await site.on('2026-02-03');
  await site.desk.call('customers.merge', { table: 'equipment', id: twin, into: kept });
  expect((await site.on('2026-02-03')).items[0].cells[1]).toMatchObject([{ state: 'overdue' }]);
});

test('cranes that are merged while both are on a ticket are listed once, for the inspection that covers more', async () => {
  const site = await monthly();
  const [kept, twin] = site.cranes;
  const cranes = [
    { id: kept, template_id: FREQUENT_ID },
    { id: twin, template_id: PERIODIC_ID },
  ];
  const ticket = await create(site.desk, { site_id: site.site_id, cranes });
  await site.desk.call('customers.merge', { table: 'equipment', id: twin, into: kept });
  await site.on(TODAY);
  expect((await site.tickets()).find(({ id }) => id === ticket.id)).toMatchObject({
    cranes: [{ template_id: PERIODIC_ID }],
  });
});

test("a crane that is moved while overdue is inspected under its new site's contract", async () => {
  const there = await monthly(['9'], { starts_on: '2026-02-01' });
  const site = await monthly(['1']);
  await site.on('2026-02-03');
  await site.changeCrane(site.cranes[0], { site_id: there.site_id });
  await site.desk.sync();
  const { items } = await there.on('2026-02-03');
  const { due_id } = items.find(({ id }) => id === site.cranes[0])!.cells[1][0];
  await there.desk.call('dues.makeTickets', { today: '2026-02-03', site_id: there.site_id });
  await there.desk.sync();
  expect(
    await company.sql(
      'select contract_id from service_tickets where id = (select ticket_id from dues where id = $1)',
      due_id!,
    ),
  ).toEqual([{ contract_id: there.contract_id }]);
});
