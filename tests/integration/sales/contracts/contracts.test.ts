import { expect, test } from 'vitest';
import { FREQUENT_ID, LOAD_TEST_ID, PERIODIC_ID } from '#shared/inspection/forms/shipped/index.ts';
import { addCrane, craneFile, inspectCrane, said } from '#tests/support/cranes.ts';
import { edit } from '#tests/support/desk.ts';
import { Device } from '#tests/support/device.ts';
import { addContract } from '#tests/support/planning.ts';
import { useCompany } from '#tests/support/use-company.ts';
import { onContract } from './on-contract.ts';

const company = useCompany();

test('monthly from January 31 is February 28, March 31 and April 30, on the desk and on the server', async () => {
  const { desk } = await onContract(company, []);
  const dates = ['2027-01-31', '2027-02-28', '2027-03-31', '2027-04-30'];
  expect(
    await desk.call('schedules.preview', { first_due: dates[0], every_months: 1, count: 4 }),
  ).toEqual(dates);
  expect(
    (
      await company.sql(
        "select day::text from private.due_dates('2027-01-31', 1, '2027-04-30') as day",
      )
    ).map(({ day }) => day),
  ).toEqual(dates);
  await expect(
    desk.call('schedules.preview', { first_due: dates[0], every_months: 0, count: 4 }),
  ).rejects.toThrow('Months Between must be a whole number from 1 to 120.');
});

test('one ticket for a site and month, on which a periodic inspection stands for the frequent one', async () => {
  const { desk, cranes, on, tickets, schedule } = await onContract(company, ['1', '2']);
  await schedule({});
  await schedule({
    template_id: PERIODIC_ID,
    every_months: 12,
    first_due: '2026-01-20',
    cranes: [cranes[1]],
  });
  expect((await on('2026-01-13')).states).toEqual([
    ['due', 'due', 'due', 'due'],
    ['due', 'due', 'due', 'due'],
  ]);
  const [ticket] = await tickets();
  expect(await tickets()).toMatchObject([
    {
      due_date: '2026-01-20',
      cranes: [
        { id: cranes[0], template_id: FREQUENT_ID },
        { id: cranes[1], template_id: PERIODIC_ID },
      ],
    },
  ]);

  const person = await company.hire();
  await desk.sync();
  await edit(desk, ticket as never, { assigned_to: person.id });
  expect((await on('2026-01-14')).states[0][0]).toBe('scheduled');
  // Late, and on its ticket.
  const tablet = await Device.of(company, person);
  await inspectCrane(
    tablet,
    cranes[1],
    { date: said('2026-02-02') },
    { ticket_id: ticket.id as string, template_id: PERIODIC_ID },
  );
  await tablet.sync();
  expect((await on('2026-02-03')).items[1].cells[1]).toMatchObject([
    { state: 'done' },
    { state: 'done' },
  ]);
});

test('what is past its date stays in view as overdue, until it is done or skipped with a reason', async () => {
  const { desk, site_id, on, schedule, tickets } = await onContract(company, ['=1']);
  await schedule({ every_months: 12 });
  const overdue = async () =>
    (
      await desk.call('dues.grid', {
        first_month: '2026-06',
        today: '2026-07-01',
        site_id,
        only_overdue: true,
      })
    ).items;
  expect((await on('2026-01-31')).states).toEqual([['due', '', '', '']]);
  expect((await on('2026-02-01')).states).toEqual([['overdue', '', '', '']]);
  const [[{ due_id }]] = (await overdue())[0].cells;
  expect(await overdue()).toMatchObject([{ name: '=1' }]);

  await expect(desk.call('dues.skip', { id: due_id!, reason: ' ' })).rejects.toThrow(
    'Say why it is skipped.',
  );
  await desk.call('dues.skip', { id: due_id!, reason: 'Plant shut' });
  expect(await overdue()).toEqual([]);
  expect((await on('2026-02-02')).states).toEqual([['skipped', '', '', '']]);
  expect(await tickets()).toEqual([]);
});

test('what falls due after the ticket is completed gets another, a second kind is named, and a new crane has missed nothing', async () => {
  const { desk, site_id, on, schedule, tickets } = await onContract(company, ['1'], {
    lead_days: 5,
  });
  await schedule({ first_due: '2026-01-13' });
  await schedule({ first_due: '2026-01-13', template_id: LOAD_TEST_ID });
  await schedule({ first_due: '2026-01-30', template_id: PERIODIC_ID });
  await on('2026-01-14');
  const [{ id }] = await tickets();
  expect((await company.ticket({ id } as never)).description).toBe('Also due on 1: Load Test.');
  await edit(desk, { id } as never, { status: 'completed' });
  await addCrane(desk, site_id, '2');
  expect((await on('2026-01-26')).states.map(([january]) => january)).toEqual(['overdue', 'due']);
  expect(await tickets()).toMatchObject([
    { id },
    { status: 'open', cranes: [{ template_id: PERIODIC_ID }, { template_id: PERIODIC_ID }] },
  ]);
});

test('an idle crane is left out, and is due when it returns', async () => {
  const { desk, cranes, on, schedule, tickets } = await onContract(company, ['1']);
  const set = async (service_state: 'idle' | 'active') =>
    desk.call('equipment.update', {
      ...(await craneFile(desk, cranes[0])).crane,
      changes: { service_state },
    });
  await set('idle');
  await schedule({ every_months: 12 });
  await on('2026-03-10');
  expect(await tickets()).toEqual([]);
  await set('active');
  expect((await on('2026-03-10')).states).toEqual([['skipped', '', 'due', '']]);
  expect(await tickets()).toMatchObject([{ due_date: '2026-03-10' }]);
});

test('a contract that is about to end is shown until another follows it, and makes nothing past its last day', async () => {
  const { desk, customer_id, contract_id, on, schedule, tickets } = await onContract(
    company,
    ['1'],
    {
      ends_on: '2026-03-15',
    },
  );
  await schedule({});
  const isEnding = async (today: string) =>
    (await desk.call('contracts.list', { today })).find(({ id }) => id === contract_id)!.is_ending;
  expect([await isEnding('2026-01-13'), await isEnding('2026-01-14')]).toEqual([false, true]);
  await addContract(desk, customer_id, { starts_on: '2026-03-16' });
  expect(await isEnding('2026-01-14')).toBe(false);
  await on('2026-06-01');
  expect(await tickets()).toMatchObject([{ due_date: '2026-01-31' }, { due_date: '2026-02-28' }]);
});

test('one search finds a customer, site, crane by its serial, job, ticket and person', async () => {
  const { desk, name, site_id } = await onContract(company, []);
  await desk.call('cranes.add', {
    id: crypto.randomUUID(),
    entry: { site_id, unit_number: 'B-7', serial_number: 'SN-99812' },
  });
  const ticket = await company.assign(await company.hire());
  await desk.sync();
  const kindsOf = async (search: string) =>
    (await desk.call('search.all', { search })).map(({ kind }) => kind);
  expect(await kindsOf(name)).toEqual(['Customer', 'Site', 'Crane']);
  expect(await kindsOf('sn-99812')).toEqual(['Crane']);
  expect(await kindsOf('j-2041')).toEqual(['Job']);
  expect(await kindsOf(`#${ticket.number}`)).toContain('Ticket');
  expect(await kindsOf('tech2@')).toEqual(['Person']);
});
