import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { daysOf } from '#shared/platform/date-range.ts';
import { payPeriodOf } from '#shared/platform/settings/pay-period.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import { Device, ZONE } from '#tests/support/device.ts';
import { approve, at, enter, hoursOf, issue } from '#tests/support/payroll.ts';
import { deskFor } from '#tests/support/planning.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const WEDNESDAY = '2025-01-01';
const day = (days: number) => shiftDate(WEDNESDAY, days);

test('32 hours worked, 8 of leave and 8 of holiday are 48 paid, with no overtime, and a change is adjusted', async () => {
  const person = await company.hire();
  const desk = await deskFor(company, 'payroll');
  const leave = (days: string[], kind: 'leave' | 'holiday', minutes = 480) =>
    desk.call('leave.set', { people: [person.id], days, kind, minutes });
  for (const [days, kind] of [
    [1, 'on_site'],
    [2, 'travel'],
    [3, 'shop'],
    [5, 'training'],
  ] as const)
    await enter(desk, person.id, at(day(days), '07:00'), 8, { kind });
  await leave([day(0), day(6)], 'leave');
  await leave([day(0)], 'holiday');
  await approve(desk, person.id, WEDNESDAY);

  const { rows } = await issue(desk, WEDNESDAY, { layout: 'code' });
  expect(rows.map((row) => [row['Payroll Code'], row['Total Hours']])).toEqual([
    ...['SITE', 'TRAVEL', 'SHOP', 'TRAINING', 'HOLIDAY', 'LEAVE'].map((code) => [code, '8.00']),
    ['', '48.00'],
  ]);
  expect(hoursOf(rows.at(-1))).toEqual(['32.00', '0.00', '48.00']);
  const tablet = await Device.of(company, person);
  expect((await tablet.call('timesheets.own', { date: WEDNESDAY })).hours).toEqual({
    regular: 32,
    overtime: 0,
    leave: 8,
    holiday: 8,
    unpaid: 0,
    total: 48,
  });

  await leave([day(6)], 'leave', 0);
  expect(
    (await desk.call('timesheets.sheet', { date: WEDNESDAY, user_id: person.id })).standing.status,
  ).toBe('reopened');
  expect((await issue(desk, day(14))).rows[0]).toMatchObject({
    'Leave Hours': '-8.00',
    'Total Hours': '-8.00',
  });
});

test("a dispatcher's device learns who is away, and holds nobody else's pay", async () => {
  const { person, tablet, ticket } = await technicianAt(company);
  await tablet.work(ticket);
  await tablet.sync();
  const [payroll, dispatch] = [
    await deskFor(company, 'payroll'),
    await deskFor(company, 'dispatch'),
  ];
  const away = { people: [person.id], days: ['2030-01-02'], kind: 'leave' as const, minutes: 480 };
  await payroll.call('leave.set', away);
  await payroll.sync();
  await dispatch.sync();

  const range = { start: '2030-01-01', end: '2030-01-07' };
  expect((await dispatch.call('dispatch.board', { range })).absences).toEqual([
    { user_id: person.id, day: '2030-01-02', kind: 'leave' },
  ]);
  for (const table of [
    'time_cards',
    'card_revisions',
    'timesheet_marks',
    'leave_days',
    'payroll_runs',
    'payroll_lines',
  ])
    expect([
      payroll.sql(`select 1 from ${table}`).length > 0,
      dispatch.sql(`select * from ${table}`),
    ]).toEqual([true, []]);
  await expect(dispatch.call('leave.set', away)).rejects.toThrow('Admin access required');
});

test('an admin who is left with dispatch alone loses the pay from their device', async () => {
  const person = await company.hire();
  const setRole = (role: string) =>
    company.sql('update user_roles set role = $1 where user_id = $2', role, person.id);
  await setRole('admin');
  const desk = await Device.of(company, person);
  await enter(desk, (await company.hire()).id, at(day(30), '07:00'), 8);
  await desk.sync();
  await setRole('dispatch');
  await desk.sync();
  expect(
    desk.sql(
      'select id from outbox union all select id from time_cards union all select id from payroll_lines',
    ),
  ).toEqual([]);
});

test('one tap moves the clock from travel to the site, in two cards that touch', async () => {
  const { tablet, ticket } = await technicianAt(company);
  const id = await tablet.addCard({ ticket_id: ticket.id, clock_out: null });
  await tablet.call('timeCards.clockOut', {
    id,
    next: { id: randomUUID(), ticket_id: ticket.id, kind: 'travel', time_zone: ZONE },
  });
  await tablet.sync();
  const [travel, first] = await tablet.cards();
  expect([first.kind, travel.kind, travel.clock_in]).toEqual([
    'on_site',
    'travel',
    first.clock_out,
  ]);
});

test('periods turn weekly and back at a boundary, and every day is paid once', async () => {
  const person = await company.hire();
  const desk = await deskAt(company);
  for (const [today, pay_period_days] of [
    [day(60), 7],
    [day(85), 14],
  ] as const) {
    await company.setTime(new Date(at(today, '12:00')));
    await desk.call('company.update', { pay_period_days });
  }
  await company.setTime(null);
  const { period_changes } = (await desk.call('company.get'))!;
  expect(period_changes).toEqual([
    { starts_on: day(70), days: 7 },
    { starts_on: day(91), days: 14 },
  ]);

  const days = daysOf({ start: day(56), end: day(104) });
  for (const date of days) await enter(desk, person.id, at(date, '07:00'), 1);
  const onServer = await company.sql(
    "select private.pay_period_start(day::date)::text as start, private.pay_period_end(day::date)::text as end from generate_series($1::date, $2::date, '1 day') as day",
    days[0],
    days.at(-1)!,
  );
  expect(onServer).toEqual(days.map((date) => payPeriodOf(date, period_changes)));
  const paid = [];
  for (const start of new Set(onServer.map((period) => String(period.start))))
    paid.push((await issue(desk, start)).rows.at(-1)!['Total Hours']);
  expect(paid).toEqual(['14.00', '7.00', '7.00', '7.00', '14.00']);
});
