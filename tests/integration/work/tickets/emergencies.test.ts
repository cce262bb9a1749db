import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { localDate, systemZone } from '#shared/platform/wall-time.ts';
import { create, edit } from '#tests/support/desk.ts';
import { Device } from '#tests/support/device.ts';
import { deskFor } from '#tests/support/planning.ts';
import { useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

async function anEmergency() {
  const person = await company.hire();
  const [desk, tablet] = [await deskFor(company, 'dispatch'), await Device.of(company, person)];
  const ticket = await create(desk, { is_emergency: true, assigned_to: person.id, due_date: null });
  async function sync() {
    for (const device of [desk, tablet, tablet, desk]) await device.sync();
  }
  const acknowledge = () =>
    tablet.call('ticket_receipts.create', { id: randomUUID(), entry: { ticket_id: ticket.id } });
  await sync();
  return { desk, tablet, ticket, sync, acknowledge };
}

async function alertsOn(device: Device, ticket: { id: string }) {
  const alerts = await device.call('emergencies.list');
  return alerts.filter(({ id }) => id === ticket.id).map(({ kind }) => kind);
}

test('an emergency with no date is for today, and stays in view at both ends until it is acknowledged', async () => {
  const { desk, tablet, ticket, sync, acknowledge } = await anEmergency();
  expect(await desk.call('dispatch.visits', ticket)).toMatchObject([
    { due_date: localDate(desk.clock.now(), systemZone()) },
  ]);
  expect([await alertsOn(desk, ticket), await alertsOn(tablet, ticket)]).toEqual([
    ['unacknowledged'],
    ['own'],
  ]);
  expect(await alertsOn(await deskFor(company, 'payroll'), ticket)).toEqual([]);
  await acknowledge();
  await sync();
  expect([await alertsOn(desk, ticket), await alertsOn(tablet, ticket)]).toEqual([[], []]);
});

test.for([
  ['switched off and on', { is_emergency: false }, { is_emergency: true }],
  ['completed and reopened', { status: 'completed' }, { status: 'open' }],
] as const)('an emergency that is %s is received and acknowledged anew', async ([, end, raise]) => {
  const { desk, tablet, ticket, sync, acknowledge } = await anEmergency();
  await acknowledge();
  await sync();
  await edit(desk, ticket, end);
  await edit(desk, ticket, raise);
  const unanswered = [{ received_at: null, acknowledged_at: null }];
  expect(await desk.call('dispatch.visits', ticket)).toMatchObject(unanswered);
  await desk.sync();
  expect(await desk.call('dispatch.visits', ticket)).toMatchObject(unanswered);

  // This one is of the first emergency, which is all that the tablet knows of.
  await acknowledge();
  await sync();
  expect([await alertsOn(desk, ticket), await alertsOn(tablet, ticket)]).toEqual([
    ['unacknowledged'],
    ['own'],
  ]);
  await acknowledge();
  await sync();
  expect(await desk.call('dispatch.visits', ticket)).toMatchObject([
    { received_at: expect.any(String), acknowledged_at: expect.any(String) },
  ]);
});

test('an emergency that is given to someone else waits for them', async () => {
  const { desk, ticket, sync, acknowledge } = await anEmergency();
  await acknowledge();
  const other = await company.hire();
  await sync();
  await edit(desk, ticket, { assigned_to: other.id });
  expect(await alertsOn(desk, ticket)).toEqual(['unacknowledged']);
});

test('a call-out stays in view at every desk until one has seen it', async () => {
  const tablet = await Device.of(company, await company.hire());
  const callOut = {
    id: randomUUID(),
    title: 'Hoist stuck',
    description: null,
    site_name: 'Yard',
    site_id: null,
  };
  await tablet.call('tickets.callOut', { ...callOut, today: '2027-01-04' });
  await tablet.sync();
  const [one, other] = [await deskFor(company, 'dispatch'), await deskFor(company, 'dispatch')];
  expect([await alertsOn(other, callOut), await alertsOn(tablet, callOut)]).toEqual([
    ['call_out'],
    [],
  ]);
  await one.call('tickets.markSeen', callOut);
  for (const desk of [one, other]) await desk.sync();
  expect(await alertsOn(other, callOut)).toEqual([]);
});

test('an emergency that is canceled and brought back is acknowledged anew', async () => {
  const { desk, tablet, ticket, sync, acknowledge } = await anEmergency();
  await acknowledge();
  await sync();
  for (const reason of ['False alarm', null])
    await desk.call('tickets.cancel', { ...ticket, reason });
  expect(await alertsOn(desk, ticket)).toEqual(['unacknowledged']);
  await sync();
  expect([await alertsOn(desk, ticket), await alertsOn(tablet, ticket)]).toEqual([
    ['unacknowledged'],
    ['own'],
  ]);
});
