import { expect, test } from 'vitest';
import { localDate, shiftDate, systemZone } from '#shared/platform/wall-time.ts';
import { clashesOf, create, edit } from '#tests/support/desk.ts';
import type { Device } from '#tests/support/device.ts';
import { usePart } from '#tests/support/money.ts';
import { crewed, moveVisit, planOf } from '#tests/support/planning.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const today = localDate(new Date(), systemZone());
const day = (days: number) => shiftDate(today, days);

async function isIn(desk: Device, queue: string, { id }: { id: string }, on = today) {
  const { items } = await desk.call('dispatch.queue', {
    queue: queue as 'all',
    today: on,
    limit: 1000,
  });
  return items.some((ticket) => ticket.id === id);
}

async function syncAll(...devices: Device[]) {
  for (const device of devices) await device.sync();
  for (let runs = 0; runs < 2; runs++) await company.syncQuickBase();
  for (const device of devices) await device.sync();
}

test('a ticket is canceled and brought back, on the tablet and in QuickBase, from either side', async () => {
  const { ticket, tablet } = await technicianAt(company);
  const desk = await deskAt(company);
  const seen = async () => {
    await syncAll(desk, tablet);
    return [
      company.assignment(ticket).status,
      (await tablet.tickets()).length,
      await isIn(desk, 'canceled', ticket),
    ];
  };
  await expect(desk.call('tickets.cancel', { ...ticket, reason: ' ' })).rejects.toThrow('Say why.');
  await desk.call('tickets.cancel', { ...ticket, reason: 'Customer called it off' });
  expect(await isIn(desk, 'all', ticket)).toBe(false);
  expect(await seen()).toEqual(['Cancelled', 0, true]);

  await desk.call('tickets.cancel', { ...ticket, reason: null });
  expect(await seen()).toEqual(['Open', 1, false]);

  await desk.call('tickets.cancel', { ...ticket, reason: 'Again' });
  expect(await seen()).toEqual(['Cancelled', 0, true]);
  await company.editAssignment(ticket, { status: 'Open' });
  expect(await seen()).toEqual(['Open', 1, false]);
  expect(await clashesOf(desk, ticket)).toEqual([]);
});

test('work on a ticket that was canceled meanwhile is shown, and its completion stands', async () => {
  const { ticket, tablet } = await technicianAt(company);
  const desk = await deskAt(company);
  await tablet.work(ticket);
  await desk.call('tickets.cancel', { ...ticket, reason: 'Customer called it off' });
  await syncAll(desk);
  await tablet.call('tickets.complete', ticket);
  await syncAll(tablet, desk);
  expect(await company.ticket(ticket)).toMatchObject({ status: 'completed', deleted_at: null });
  expect(company.assignment(ticket).status).toBe('Completed');
  expect(await clashesOf(desk, ticket)).toHaveLength(1);

  const late = await technicianAt(company);
  await late.tablet.addCard({ ticket_id: late.ticket.id });
  await desk.sync();
  await desk.call('tickets.cancel', { ...late.ticket, reason: 'Rain' });
  await syncAll(desk, late.tablet);
  expect(await desk.call('dispatch.cancellations')).toMatchObject([
    { id: late.ticket.id, has_work: true },
  ]);
  await desk.call('tickets.cancel', { ...late.ticket, reason: null });
  await expect(desk.call('tickets.cancel', { ...late.ticket, reason: 'Rain' })).rejects.toThrow(
    'Complete it instead',
  );
});

test('a hold keeps a ticket out of the lists and of My Day, and ends by itself on its date', async () => {
  const { ticket, tablet } = await technicianAt(company);
  const desk = await deskAt(company);
  await edit(desk, ticket, { due_date: today });
  const hold = { ...ticket, reason: 'Waiting for parts' };
  await expect(desk.call('tickets.hold', { ...hold, until: today })).rejects.toThrow('after today');
  await desk.call('tickets.hold', { ...hold, until: day(5) });
  await syncAll(desk, tablet);
  expect(await tablet.call('tickets.day', { today })).toEqual([]);
  expect(await tablet.tickets()).toMatchObject([{ hold_reason: 'Waiting for parts' }]);
  const listsOn = async (on: string) => [
    await isIn(desk, 'on_hold', ticket, on),
    await isIn(desk, 'overdue', ticket, on),
  ];
  expect([await listsOn(day(4)), await listsOn(day(5))]).toEqual([
    [true, false],
    [false, true],
  ]);
  await desk.call('tickets.endHold', ticket);
  expect(await listsOn(day(4))).toEqual([false, true]);
});

test('completing a ticket frees its later visits, and reopening it books them again', async () => {
  const [person, desk] = [await company.hire(), await deskAt(company)];
  const ticket = await create(desk, crewed([person, day(-1)], [person, today], [person, day(2)]));
  const booked = async () =>
    (await desk.call('dispatch.board', { range: { start: day(-1), end: day(5) } })).lanes.find(
      ({ id }) => id === person.id,
    )!.count;
  await edit(desk, ticket, { status: 'completed' });
  expect([await booked(), (await planOf(desk, ticket)).length]).toEqual([2, 2]);
  await desk.sync();
  expect(await booked()).toBe(2);
  await edit(desk, ticket, { status: 'open' });
  expect(await booked()).toBe(3);
});

test('nobody is booked twice by a drop, and each unassigned visit is listed and counted', async () => {
  const [one, two, desk] = [await company.hire(), await company.hire(), await deskAt(company)];
  const ticket = await create(desk, crewed([one, day(1)], [two, day(1)]));
  await expect(moveVisit(desk, ticket, 1, one, day(1))).rejects.toThrow('already has a visit');
  for (const place of [0, 1]) await moveVisit(desk, ticket, place, { id: null as never }, day(1));
  const { items } = await desk.call('dispatch.queue', { queue: 'unassigned', today, limit: 1000 });
  expect(items.filter(({ id }) => id === ticket.id)).toHaveLength(2);
  expect((await desk.call('overview.get', { today })).unassigned).toBe(items.length);
});

test('a status from QuickBase that crosses a cancellation stands, and the office is shown both', async () => {
  const { ticket } = await technicianAt(company);
  const desk = await deskAt(company);
  await desk.call('tickets.cancel', { ...ticket, reason: 'Snow' });
  await desk.sync();
  await company.editAssignment(ticket, { status: 'In Progress' });
  await syncAll(desk);
  expect([company.assignment(ticket).status, await isIn(desk, 'all', ticket)]).toEqual([
    'In Progress',
    true,
  ]);
  expect(JSON.stringify(await clashesOf(desk, ticket))).toContain('Canceled: Snow');
});

test.for<[string, boolean, (tablet: Device, ticket_id: string) => Promise<unknown>]>([
  ['a card', true, (tablet, ticket_id) => tablet.addCard({ ticket_id })],
  ['a part', true, (tablet, id) => usePart(tablet, { id }, { quantity: '1' })],
  ['a JSA', false, (tablet, ticket_id) => tablet.submitForm('2', ticket_id)],
])('the app and the server agree on whether %s is work', async ([, isWork, record]) => {
  const { ticket, tablet } = await technicianAt(company);
  await record(tablet, ticket.id);
  await tablet.sync();
  const [{ has_work }] = await company.sql('select private.has_work($1)', ticket.id);
  const canceling = (await deskAt(company)).call('tickets.cancel', { ...ticket, reason: 'Rain' });
  expect([
    await canceling.then(
      () => false,
      () => true,
    ),
    has_work,
  ]).toEqual([isWork, isWork]);
});
