import { expect, test } from 'vitest';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { DAY, Device } from '#tests/support/device.ts';
import { isPush } from '#tests/support/link.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

async function cardOnTwoDevices(card = {}) {
  const { person, tablet } = await technicianAt(company);
  tablet.clock.stop();
  const id = await tablet.addCard({ notes: 'Original', ...card });
  await tablet.sync();
  const spare = await Device.of(company, person);

  async function settle(...order: Device[]) {
    for (const device of [...order, ...order]) await device.sync();
    expect(await tablet.cards()).toEqual(await spare.cards());
    return (await company.cardsOf(person))[0];
  }
  return { id, tablet, spare, settle };
}

const historyOf = (id: string) =>
  company.sql(
    'select outcome, old_values, new_values from row_history where row_id = $1 order by id',
    id,
  );

test('edits of different fields on two devices both stand', async () => {
  const { id, tablet, spare, settle } = await cardOnTwoDevices();
  await tablet.editCard(id, { notes: 'From the tablet' });
  await spare.editCard(id, { break_minutes: 30 });
  expect(await settle(tablet, spare)).toMatchObject({
    notes: 'From the tablet',
    break_minutes: 30,
    flags: [],
  });
});

test('of two edits of one field the later arrival wins, whatever the clocks say', async () => {
  const { id, tablet, spare, settle } = await cardOnTwoDevices();
  await spare.editCard(id, { notes: 'Made first, arrives last' });
  tablet.clock.offsetMs = DAY;
  await tablet.editCard(id, { notes: 'Made last, arrives first' });

  expect(await settle(tablet, spare)).toMatchObject({
    notes: 'Made first, arrives last',
    flags: expect.arrayContaining(['conflict']),
  });
  expect((await historyOf(id))[1]).toMatchObject({
    old_values: { notes: 'Made last, arrives first' },
  });
});

test('in, out and break win or lose together, so no card is made of two halves', async () => {
  const { id, tablet, spare, settle } = await cardOnTwoDevices();
  await tablet.editCard(id, { clock_in: tablet.hoursAgo(1.5), break_minutes: 15 });
  await spare.editCard(id, { clock_out: spare.hoursAgo(2) });
  expect(await settle(tablet, spare)).toMatchObject({
    total_hours: 1,
    break_minutes: 0,
    flags: ['conflict'],
  });
});

test("an admin's correction stands, and the overruled edit stays in the history", async () => {
  const { id, tablet, spare, settle } = await cardOnTwoDevices();
  await tablet.editCard(id, { break_minutes: 15, notes: 'Also this' });
  const admin = await company.signIn(DEMO_ACCOUNTS.admin.email);
  await admin.from('time_cards').update({ break_minutes: 45 }).eq('id', id).throwOnError();

  expect(await settle(tablet, spare)).toMatchObject({
    break_minutes: 45,
    notes: 'Also this',
    flags: ['changed_since_correction', 'conflict'],
  });
  expect(await tablet.cards()).toMatchObject([{ break_minutes: 45 }]);
  expect(await historyOf(id)).toContainEqual(
    expect.objectContaining({
      outcome: 'overruled',
      new_values: expect.objectContaining({ break_minutes: 15 }),
    }),
  );
});

test("a device's own run of edits is no conflict", async () => {
  const { id, tablet, spare, settle } = await cardOnTwoDevices();
  await tablet.editCard(id, { notes: 'One' });
  await tablet.editCard(id, { notes: 'Two' });
  expect(await settle(tablet, spare)).toMatchObject({ notes: 'Two', flags: [] });
});

test('a pulled row does not overwrite an unsent change', async () => {
  const { id, tablet, spare } = await cardOnTwoDevices();
  await spare.editCard(id, { notes: 'Pulled', break_minutes: 30 });
  await spare.sync();
  await tablet.editCard(id, { notes: 'Unsent' });

  tablet.link.fail({ status: 503 }, isPush);
  await tablet.sync();
  expect(await tablet.cards()).toMatchObject([{ notes: 'Unsent', break_minutes: 30 }]);
});

test("a clock-out counts even when an admin's correction of the open card overrules the rest", async () => {
  const { id, tablet, spare, settle } = await cardOnTwoDevices({ clock_out: null });
  const admin = await company.signIn(DEMO_ACCOUNTS.admin.email);
  await admin
    .from('time_cards')
    .update({ clock_in: tablet.hoursAgo(5) })
    .eq('id', id)
    .throwOnError();
  await tablet.call('timeCards.clockOut', { id });
  expect(await settle(tablet, spare)).toMatchObject({ total_hours: 5, flags: ['conflict'] });
});

test('an edit from a device that never saw the clock-out does not reopen the card', async () => {
  const { id, tablet, spare, settle } = await cardOnTwoDevices({ clock_out: null });
  await tablet.call('timeCards.clockOut', { id });
  await spare.editCard(id, { break_minutes: 15 });
  expect(await settle(tablet, spare)).toMatchObject({ total_hours: 3, break_minutes: 15 });

  await spare.editCard(id, { clock_out: null });
  expect(await settle(spare, tablet)).toMatchObject({ clock_out: null });
});
