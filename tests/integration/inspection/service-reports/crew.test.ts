import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { localDate } from '#shared/platform/wall-time.ts';
import { closeOut, register } from '#tests/support/cranes.ts';
import { create, edit } from '#tests/support/desk.ts';
import { Device, ZONE } from '#tests/support/device.ts';
import { crewed } from '#tests/support/planning.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const today = localDate(new Date(), ZONE);

const reportOn = async (device: Device, { id }: { id: string }) =>
  (await device.call('pdf.serviceReport', { ticket_id: id })).report;

async function aCrew() {
  const [lead, mate] = [await company.hire(), await company.hire()];
  const desk = await deskAt(company);
  const { site_id } = await register(desk, ['1']);
  const visits = crewed([lead, today], [mate, today]);
  const ticket = await create(desk, { ticket_number: lead.employeeId, site_id, ...visits });
  await desk.sync();
  const [one, two] = [await Device.of(company, lead), await Device.of(company, mate)];
  return { desk, ticket, one, two, lead, mate, onTicket: { ticket_id: ticket.id } };
}

test("a tablet has the crew's total on site, counts its own cards once, and holds nobody else's", async () => {
  const { desk, ticket, one, two, lead, onTicket } = await aCrew();
  const theirs = await two.addCard(onTicket);
  await two.sync();
  const own = await one.addCard(onTicket);
  await one.sync();
  one.link.fail('no signal');
  await one.editCard(own, { clock_out: one.hoursAgo(0.5) });
  expect(await reportOn(one, ticket)).toMatchObject({
    minutes_on_site: 270,
    is_clock_running: false,
  });
  expect(one.sql('select distinct user_id from time_cards')).toEqual([{ user_id: lead.id }]);

  one.link.heal();
  for (const device of [one, two, desk]) {
    await device.sync();
    expect((await reportOn(device, ticket)).minutes_on_site).toBe(270);
  }
  await company.sql("update time_cards set kind = 'travel' where id = $1", theirs);
  await one.sync();
  expect((await reportOn(one, ticket)).minutes_on_site).toBe(150);
});

test('whoever is still clocked in is counted up to now', async () => {
  const { ticket, one, two, onTicket } = await aCrew();
  await two.addCard({ ...onTicket, clock_in: two.hoursAgo(2), clock_out: null });
  await two.sync();
  await one.addCard({ ...onTicket, clock_in: one.hoursAgo(1), clock_out: null });
  await one.sync();
  const { minutes_on_site, is_clock_running } = await reportOn(one, ticket);
  expect(is_clock_running).toBe(true);
  expect(minutes_on_site).toBeGreaterThanOrEqual(180);
  expect(minutes_on_site).toBeLessThanOrEqual(183);
});

test('whoever takes a ticket over has the earlier hours, and the forms in its signed report', async () => {
  const { desk, ticket, one, onTicket } = await aCrew();
  await one.addCard(onTicket);
  const form = await one.submitForm('5', ticket.id);
  const id = await closeOut(one, ticket);
  await one.sync();
  const person = await company.hire();
  await desk.sync();
  await edit(desk, ticket, crewed([person, today]));
  await desk.sync();
  const next = await Device.of(company, person);

  expect((await next.call('pdf.report', { id })).forms).toMatchObject([{ id: form }]);
  const revision = await next.call('pdf.report', { id: await closeOut(next, ticket) });
  expect(revision.report).toMatchObject({ minutes_on_site: 120, other_forms: [{ id: form }] });
});

test("a tablet has the contract's purchase order that the office has, as it is corrected", async () => {
  const person = await company.hire();
  const desk = await deskAt(company);
  const { customer_id, site_id } = await register(desk, ['1']);
  const contract = randomUUID();
  await desk.call('contracts.create', {
    id: contract,
    entry: { customer_id, name: 'Monthly', starts_on: today, po_number: 'PO-1' },
  });
  await desk.call('schedules.create', {
    id: randomUUID(),
    entry: { contract_id: contract, site_id, first_due: today },
  });
  await desk.sync();
  await company.runChores();
  await desk.sync();
  const [ticket] = desk.sql(`select id from service_tickets where site_id = '${site_id}'`);
  const round = { id: ticket.id as string };
  await edit(desk, round, { assigned_to: person.id });
  await desk.sync();
  const tablet = await Device.of(company, person);
  const orders = async () => [
    (await reportOn(tablet, round)).purchase_order,
    (await reportOn(desk, round)).purchase_order,
  ];
  expect(await orders()).toEqual(['PO-1', 'PO-1']);

  await desk.call('contracts.update', { id: contract, version: 1, changes: { po_number: 'PO-2' } });
  await desk.sync();
  await tablet.sync();
  expect(await orders()).toEqual(['PO-2', 'PO-2']);
});
