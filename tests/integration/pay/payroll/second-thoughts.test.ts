// What follows when a timesheet changes after it was approved or paid.
import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { shiftDate } from '#shared/platform/wall-time.ts';
import { Device, ZONE } from '#tests/support/device.ts';
import { operation, push } from '#tests/support/operations.ts';
import { approve, at, correct, enter, issue } from '#tests/support/payroll.ts';
import { hireFor } from '#tests/support/planning.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
/** The first day of a pay period is a Wednesday. Each test has periods of its own. */
const day = (days: number) => shiftDate('2025-01-01', days);

async function begin() {
  const person = await company.hire();
  const desk = await deskAt(company);
  const sheet = (date: string) => desk.call('timesheets.sheet', { date, user_id: person.id });
  return { person, desk, sheet };
}

test('a paid card that is corrected to another kind of time is adjusted by code', async () => {
  const { person, desk, sheet } = await begin();
  const card = await enter(desk, person.id, at(day(0), '07:00'), 10);
  await issue(desk, day(0));
  await correct(desk, card, { kind: 'travel' });
  expect((await sheet(day(0))).account!.adjustments).toEqual([
    { kind: 'on_site', hours: -10 },
    { kind: 'travel', hours: 10 },
  ]);
  const { rows } = await issue(desk, day(14), { layout: 'code' });
  expect(rows.map((row) => `${row['Payroll Code']} ${row['Total Hours']}`)).toEqual([
    'TRAVEL 10.00',
    'SITE -10.00',
    ' 0.00',
  ]);
  expect(rows[0].Remarks).toContain('Adjustment. On site -10.00, Travel +10.00.');
  expect((await desk.call('payroll.preview', { date: day(14) })).sheets).toEqual([]);
});

test('a late card reopens a sheet that was paid without approval, and the notice names it', async () => {
  const { person, desk, sheet } = await begin();
  await enter(desk, person.id, at(day(28), '07:00'), 8);
  await issue(desk, day(28));
  await enter(desk, person.id, at(day(29), '07:00'), 3);
  expect((await sheet(day(28))).standing.status).toBe('reopened');
  expect(await desk.call('timesheets.reopened', { date: day(42) })).toMatchObject([
    { id: person.id },
  ]);
  await issue(desk, day(42));
  expect(await desk.call('timesheets.reopened', { date: day(42) })).toEqual([]);
});

test('two cards of the same hours, one with a meal, pay 8.00 whichever id is first', async () => {
  const { person, desk, sheet } = await begin();
  const ids = [randomUUID(), randomUUID(), randomUUID(), randomUUID()].sort();
  for (const [index, id] of ids.entries()) {
    const date = day(56 + Math.floor(index / 2));
    const times = {
      clock_in: at(date, '07:00'),
      clock_out: at(date, '15:30'),
      break_minutes: [0, 30, 30, 0][index],
    };
    await enter(desk, person.id, times.clock_in, 8.5, { id, times });
  }
  expect((await sheet(day(56))).days.slice(0, 2)).toEqual([8, 8]);
  expect((await issue(desk, day(56))).rows.at(-1)!['Total Hours']).toBe('16.00');
});

test('a period that has not begun cannot be approved, and an approval can be withdrawn until it is paid', async () => {
  const { person, desk, sheet } = await begin();
  await expect(approve(desk, person.id, '2090-01-01')).rejects.toThrow('has not begun');
  const ahead = {
    user_id: person.id,
    period_start: day(14 * 999),
    hours: 0,
    fingerprint: '',
    app_version: '999.0.0',
  };
  const clerk = await hireFor(company, 'payroll');
  expect(
    await push(clerk.client, operation('timesheet.approve', randomUUID(), ahead)),
  ).toMatchObject([{ verdict: 'refused' }]);

  const withdraw = (at: Device) =>
    at.call('timesheets.withdraw', { date: day(84), user_id: person.id });
  await enter(desk, person.id, at(day(84), '07:00'), 8);
  await approve(desk, person.id, day(84));
  await withdraw(desk);
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  expect((await sheet(day(84))).standing).toMatchObject({ status: 'open', approval: null });

  await approve(desk, person.id, day(84));
  await desk.sync();
  const other = await Device.of(company, clerk);
  await issue(desk, day(84));
  await expect(withdraw(desk)).rejects.toThrow('has been paid');
  await withdraw(other);
  await other.sync();
  expect(JSON.stringify(await other.call('sync.parked'))).toContain('has been paid meanwhile');
});

test("a leaver's overlapping held cards count once, and their erased tablet is not waited for", async () => {
  const { person, desk } = await begin();
  const tablet = await Device.of(company, person);
  tablet.clock.stop();
  await tablet.addCard();
  await tablet.addCard({ clock_in: tablet.hoursAgo(4) });
  await company.setActive(person, false);
  await tablet.syncUntilErased();
  await desk.sync();
  const date = new Intl.DateTimeFormat('sv', { timeZone: ZONE }).format();
  expect((await desk.call('payroll.preview', { date })).cautions).toContainEqual(
    expect.stringContaining(`Demo ${person.employeeId} (3.00 hours)`),
  );
  desk.clock.offsetMs = 30 * 86_400_000;
  expect((await desk.call('payroll.gaps', { date })).join()).not.toContain(person.employeeId);
});

test('after the workweek changes, the weeks that are shown explain the overtime', async () => {
  const { person, desk, sheet } = await begin();
  const wednesday = 14 * 20;
  await company.setPayRule({ workweek_start: 1 }, day(wednesday + 5));
  await desk.sync();
  for (const days of [0, 1, 2, 5, 6, 7])
    await enter(desk, person.id, at(day(wednesday + days), '07:00'), 10);
  expect((await sheet(day(wednesday))).weeks).toMatchObject([
    { start: day(wednesday), regular: 40, overtime: 10, shared: 0 },
    { start: day(wednesday + 5), regular: 10, overtime: 0, shared: 20 },
  ]);
  await desk.sync();
  const tablet = await Device.of(company, person);
  expect(
    (await tablet.call('timeCards.summary', { date: day(wednesday) })).workweeks,
  ).toMatchObject([
    { hours: 50, shared: 0 },
    { hours: 30, shared: 20 },
  ]);
});
