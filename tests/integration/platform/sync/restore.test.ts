import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { Device } from '#tests/support/device.ts';
import { isPull, isPush } from '#tests/support/link.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

describe.each([
  ['with the step that changes the epoch', true],
  ['without it', false],
])('a server restored from a backup %s', (_how, startsEpoch) => {
  // With no new epoch, only a transaction counter that has gone back can tell of it.
  const company = useCompany({ embedded: !startsEpoch });

  /** Returns the restore. */
  async function backUp() {
    const restore = await company.backUp();
    return async () => {
      await restore();
      if (startsEpoch) await company.sql('call private.start_new_epoch()');
    };
  }

  test('gets back a whole ticket that it lost, and QuickBase has it once', async () => {
    const { person, tablet } = await technicianAt(company);
    const restore = await backUp();
    const delivered = () =>
      company.sql(
        "select from submission_deliveries where user_id = $1 and state = 'delivered'",
        person.id,
      );

    const ticket = await company.assign(person);
    await tablet.sync();
    await tablet.work(ticket);
    await tablet.call('tickets.complete', ticket);
    await tablet.sync();
    await expect.poll(delivered).toHaveLength(2);
    await tablet.sync();
    const { lines } = company.deliveredBy(person);

    await restore();
    expect(await company.cardsOf(person)).toEqual([]);
    expect(await tablet.sync()).toMatchObject({ connection: 'online', unsent: 4, parked: 0 });
    expect((await tablet.call('sync.waiting')).items[0].reason).toMatch(/does not have its ticket/);
    await company.syncQuickBase();
    expect(await tablet.sync()).toMatchObject({ unsent: 0 });
    await expect.poll(delivered).toHaveLength(2);
    await tablet.sync();

    expect(await company.cardsOf(person)).toMatchObject([{ ticket_id: ticket.id }]);
    expect(await company.ticket(ticket)).toMatchObject({ status: 'completed' });
    expect(await tablet.cards()).toMatchObject([{ ticket_id: ticket.id }]);
    expect(company.deliveredBy(person).headers).toMatchObject(
      Array(2).fill({ ticket: ticket.recordId }),
    );
    expect(company.deliveredBy(person).lines).toHaveLength(lines.length);
  });

  test('gets a lost edit back before the newer one that followed it', async () => {
    const { person, tablet } = await technicianAt(company);
    tablet.clock.stop();
    const id = await tablet.addCard({ clock_out: null });
    await tablet.sync();
    const restore = await backUp();
    await tablet.editCard(id, { break_minutes: 15 });
    await tablet.sync();

    await restore();
    await tablet.call('timeCards.clockOut', { id });
    expect(await tablet.sync()).toMatchObject({ unsent: 0 });
    expect(await company.cardsOf(person)).toMatchObject([{ total_hours: 3, break_minutes: 15 }]);
    expect(await tablet.cards()).toMatchObject([{ total_hours: 3 }]);
  });

  test('gets edits in the order they were made, though a spare tablet brings the last', async () => {
    const { person, tablet } = await technicianAt(company);
    tablet.clock.stop();
    const id = await tablet.addCard({ clock_out: null });
    await tablet.sync();
    const spare = await Device.of(company, person);
    const restore = await backUp();
    await tablet.editCard(id, { break_minutes: 15 });
    await tablet.sync();
    tablet.link.fail('no signal');
    await tablet.call('timeCards.clockOut', { id });
    await spare.call('sync.loadWork', await tablet.saveWork());

    await restore();
    expect(await spare.sync()).toMatchObject({ unsent: 0 });
    tablet.link.heal();
    expect(await tablet.sync()).toMatchObject({ unsent: 0 });
    expect(await company.cardsOf(person)).toMatchObject([{ total_hours: 3, break_minutes: 15 }]);
  });
});

const company = useCompany();

test('a restore between a push and the first pull after it is noticed', async () => {
  const person = await company.hire();
  const tablet = await Device.connectTo(company);
  tablet.link.fail('no signal', isPull);
  await tablet.signIn(person);
  await tablet.sync();
  const id = await tablet.addCard();
  expect(await tablet.sync()).toMatchObject({ unsent: 0 });

  await company.sandbox.database.runScript(`
    set local session_replication_role = replica;
    delete from time_cards where id = '${id}';
    delete from private.applied_operations where user_id = '${person.id}';
  `);
  await company.sql('call private.start_new_epoch()');
  tablet.link.heal();
  await tablet.sync();
  expect(await company.cardsOf(person)).toMatchObject([{ id }]);
});

test("a deactivated user's edit that overtakes its card after a restore goes to the office", async () => {
  const { person, tablet } = await technicianAt(company);
  const id = await tablet.addCard();
  await tablet.sync();
  const spare = await Device.of(company, person);
  await spare.editCard(id, { notes: 'From the spare' });

  await company.sandbox.database.runScript(`
    set local session_replication_role = replica;
    delete from time_cards where id = '${id}';
    delete from private.applied_operations where user_id = '${person.id}';
  `);
  await company.sql('call private.start_new_epoch()');
  await company.setActive(person, false);
  await spare.syncUntilErased();
  await tablet.syncUntilErased();

  expect(await company.cardsOf(person)).toHaveLength(1);
  expect(
    await company.sql(
      "select content -> 'fields' as fields from left_work where user_id = $1",
      person.id,
    ),
  ).toEqual([{ fields: { notes: 'From the spare' } }]);
});

test('a replay that is answered late does not bring back a row that has been deleted', async () => {
  const desk = await deskAt(company);
  const id = randomUUID();
  await desk.call('bulletins.create', { id, entry: { message: 'Withdrawn' } });
  await desk.sync();
  await company.sql('delete from bulletins where id = $1', id);
  await desk.sync();

  await company.sql('call private.start_new_epoch()');
  desk.link.fail({ status: 503 }, isPush);
  await desk.sync();
  desk.link.heal();
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  expect(await desk.call('bulletins.all')).not.toContainEqual(expect.objectContaining({ id }));
});
