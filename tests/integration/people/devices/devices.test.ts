import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { expect, test } from 'vitest';
import { describeReceipt, receiptOf } from '#shared/office/dispatch/delivery-status.ts';
import { edit } from '#tests/support/desk.ts';
import { DAY, Device } from '#tests/support/device.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

/** The second request is what says that the first reply arrived. */
async function catchUp(device: Device) {
  await device.sync();
  await device.sync();
}

async function rowFor(desk: Device, device: Device) {
  await desk.sync();
  const { device_id } = await device.call('devices.own');
  return (await desk.call('devices.list')).find((listed) => listed.device_id === device_id)!;
}

/** A technician's ticket is changed. Their tablet is offline, and their second device is not. */
async function changeWithTabletOffline() {
  const { person, ticket, tablet } = await technicianAt(company);
  const [shop, desk] = [await Device.of(company, person), await deskAt(company)];
  await desk.call('devices.name', { ...(await rowFor(desk, tablet)), label: ' Truck 14 ' });
  await desk.call('devices.name', { ...(await rowFor(desk, shop)), label: 'Shop PC' });
  await edit(desk, ticket, { site_name: 'Bay 4' });
  await desk.sync();
  await catchUp(shop);

  async function receipt() {
    await desk.sync();
    const [shown] = await desk.call('dispatch.visits', ticket);
    const technicians = await desk.call('dispatch.technicians');
    return [receiptOf(shown, technicians), describeReceipt(shown, technicians)];
  }
  return { person, ticket, tablet, shop, desk, receipt };
}

const WAITING = ['awaiting_tablet', 'Received on Shop PC. Not on Truck 14 yet.'];

test('the receipt names the device that has a ticket, and the one that lacks it', async () => {
  const { tablet, receipt } = await changeWithTabletOffline();
  expect(await receipt()).toEqual(WAITING);
  await catchUp(tablet);
  expect(await receipt()).toEqual(['received', 'Received on Truck 14 and Shop PC.']);
});

test('a ticket that was taken away is still on the old tablet, through later edits too', async () => {
  const { person, ticket, tablet, shop, desk, receipt } = await changeWithTabletOffline();
  for (const changes of [{ assigned_to: null }, { title: 'Later' }]) {
    await edit(desk, ticket, changes);
    await desk.sync();
    await catchUp(shop);
    expect(await receipt()).toEqual([
      'on_old_tablet',
      `Still on Demo ${person.employeeId}'s Truck 14.`,
    ]);
  }
  await catchUp(tablet);
  expect(await receipt()).toEqual(['received', '']);
});

test('the board stops waiting for a retired device, until it is used again', async () => {
  const { tablet, desk, receipt } = await changeWithTabletOffline();
  await desk.call('devices.retire', await rowFor(desk, tablet));
  expect(await receipt()).toEqual(['received', 'Received on Shop PC.']);
  await tablet.sync();
  expect(await receipt()).toEqual(['awaiting_tablet', 'Received on Shop PC. Not on Truck 14 yet.']);
});

test('it waits for a tablet that is silent for days, but not for one put away two weeks ago', async () => {
  const { tablet, desk, receipt } = await changeWithTabletOffline();
  const { id, last_contact_at } = await rowFor(desk, tablet);
  const silence = (days: number) =>
    company.sql(
      'update devices set last_contact_at = $2 where id = $1',
      id,
      new Date(Date.parse(last_contact_at) - days * DAY).toISOString(),
    );
  await silence(13);
  expect(await receipt()).toEqual(WAITING);
  await silence(15);
  expect(await receipt()).toEqual(['received', 'Received on Shop PC.']);
});

test('a name stays with the device, whoever signs in on it', async () => {
  const { tablet, desk } = await changeWithTabletOffline();
  const next = await company.hire();
  await tablet.call('session.signOut');
  await tablet.signIn(next);
  await tablet.sync();
  await desk.sync();
  const devices = await desk.call('devices.list');
  expect(devices.filter(({ user_id }) => user_id === next.id)).toMatchObject([
    { name: 'Truck 14' },
  ]);
});

test("a device goes by its computer's name", async () => {
  const { tablet } = await technicianAt(company);
  expect(await rowFor(await deskAt(company), tablet)).toMatchObject({
    name: hostname().slice(0, 60),
  });
});

test("until the office names them, one person's devices are told apart by what they report", async () => {
  const person = await company.hire();
  const reports = [['TAB-07'], ['TAB-07'], ['SHOP'], []].map(([name]) => ({
    id: randomUUID(),
    name,
  }));
  for (const report of reports) {
    const device = { ...report, version: '999.0.0', unsent: 0, parked: 0, time: new Date() };
    await person.client.rpc('sync_pull', { device });
  }

  const listed = await (await deskAt(company)).call('devices.list');
  const [first, second, , older] = reports.map(({ id }) => id.slice(0, 8));
  expect(reports.map(({ id }) => listed.find(({ device_id }) => device_id === id)?.name)).toEqual([
    `TAB-07 (${first})`,
    `TAB-07 (${second})`,
    'SHOP',
    `Device ${older}`,
  ]);
});
