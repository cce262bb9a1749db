// On the tables of tests/support/next-release, which have each kind of audience and of editing.
import { randomUUID } from 'node:crypto';
import postgres from 'postgres';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { edit } from '#tests/support/desk.ts';
import type { Device } from '#tests/support/device.ts';
import { loadNextRelease } from '#tests/support/next-release/index.ts';
import { operation, push } from '#tests/support/operations.ts';
import { useCompany } from '#tests/support/use-company.ts';

const next = await loadNextRelease();
const company = useCompany();
beforeAll(() => company.upgrade(next));

const deskAt = () => next.Device.of(company, DEMO_ACCOUNTS.admin);

async function technician() {
  const person = await company.hire();
  return {
    person,
    ticket: await company.assign(person),
    tablet: await next.Device.of(company, person),
  };
}

async function create(device: Device, table: string, entry: object) {
  const id = randomUUID();
  await device.call(`${table}.create`, { id, entry });
  return id;
}

/** After a sync. */
async function namesOn(tablet: Device) {
  expect(await tablet.sync()).toMatchObject({ problem: null });
  return tablet
    .sql('select name from yards union all select name from winches order by 1')
    .map(({ name }) => name);
}

test('a row and its children come and go with the open tickets that lead to it, with no resync', async () => {
  const [first, second] = [await technician(), await technician()];
  const desk = await deskAt();
  const [yard_id, other] = [
    await create(desk, 'yards', { name: 'North' }),
    await create(desk, 'yards', { name: 'South' }),
  ];
  const winch = await create(desk, 'winches', { name: 'Winch', yard_id });
  const change = async (ticket: { id: string }, changes: object) => {
    await edit(desk, ticket, changes);
    await desk.sync();
    return [await namesOn(first.tablet), await namesOn(second.tablet)];
  };
  const both = ['North', 'Winch'];

  expect(await change(first.ticket, { yard_id })).toEqual([both, []]);
  expect(await change(second.ticket, { yard_id })).toEqual([both, both]);
  expect(await change(first.ticket, { status: 'completed' })).toEqual([[], both]);
  expect(await change(second.ticket, { assigned_to: first.person.id })).toEqual([both, []]);
  expect(await change(second.ticket, { yard_id: other })).toEqual([['South'], []]);

  await desk.call('winches.update', { id: winch, version: 0, changes: { yard_id: other } });
  await desk.sync();
  expect(await namesOn(first.tablet)).toEqual(['South', 'Winch']);
  expect((await second.person.client.from('winches').select()).data).toEqual([]);
  expect(first.tablet.sql('select generation from sync_state')).toEqual([{ generation: 1 }]);
});

test.each(['the child', 'the ticket'])(
  'a child that is added while a ticket is given its yard arrives, if %s began first',
  async (first) => {
    const { ticket, tablet } = await technician();
    const [{ id }] = await company.sql(
      'insert into yards (id, name) values (gen_random_uuid(), $1) returning id',
      first,
    );
    const writes = [
      `insert into winches (id, name, yard_id) values (gen_random_uuid(), 'Added', '${id}')`,
      `update service_tickets set yard_id = '${id}' where id = '${ticket.id}'`,
    ];
    if (first === 'the ticket') writes.reverse();

    const slow = postgres(company.postgresUrl, { max: 1 });
    onTestFinished(() => slow.end());
    await slow`begin`;
    await slow.unsafe(writes[0]);
    const waiting = company.sql(writes[1]);
    await expect
      .poll(() =>
        company.sql(
          "select from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()",
        ),
      )
      .toHaveLength(1);
    await slow`commit`;
    await waiting;
    expect(await namesOn(tablet)).toEqual(['Added', first]);
  },
);

test('the office edits its tables, an owner their own rows, and nobody else either', async () => {
  const [{ person, tablet }, { person: other }] = [await technician(), await technician()];
  await expect(create(tablet, 'yards', { name: 'Mine' })).rejects.toThrow('Admin access required');
  const id = await create(tablet, 'reminders', { words: 'Grease' });
  await tablet.call('reminders.update', { id, version: 0, changes: { words: 'Oil' } });
  expect(await tablet.sync()).toMatchObject({ unsent: 0 });

  const verdicts = await push(
    other.client,
    operation('yard.create', randomUUID(), { name: 'Theirs' }),
    operation('reminder.update', id, { words: 'Theirs' }),
    operation('reminder.create', id, { words: 'Theirs' }),
    operation('reminder.create', randomUUID(), { words: 'Planted', user_id: person.id }),
  );
  expect(verdicts.map(({ verdict }) => verdict)).toEqual([
    'refused',
    'refused',
    'refused',
    'applied',
  ]);
  expect(await company.sql('select words from reminders where user_id = $1', person.id)).toEqual([
    { words: 'Oil' },
  ]);
});

test('two desks that edit one field of a new table get a clash that can be settled', async () => {
  const [desk, clerk] = [await deskAt(), await deskAt()];
  const id = await create(desk, 'yards', { name: 'East' });
  await expect(create(desk, 'yards', { name: 'EAST' })).rejects.toThrow(
    'There is already a yard EAST.',
  );
  await desk.sync();
  await clerk.sync();
  for (const [device, name] of [
    [desk, 'Early'],
    [clerk, 'Late'],
  ] as const) {
    await device.call('yards.update', { id, version: 1, changes: { name } });
    await device.sync();
  }

  const [clash] = await clerk.call('dispatch.clashes');
  expect(clash).toMatchObject({
    subject: 'Yard Late',
    field_label: 'Name',
    set_aside: [{ label: 'Early' }],
  });
  await clerk.call('dispatch.settleClash', { id: clash.id, takesLostValue: true });
  await clerk.sync();
  expect(await company.sql('select name from yards where id = $1', id)).toEqual([
    { name: 'Early' },
  ]);
});
