// Holidays are paid to whoever is employed then, whatever was entered first.
import { expect, test } from 'vitest';
import { daysOf } from '#shared/platform/date-range.ts';
import { create } from '#tests/support/desk.ts';
import { Device } from '#tests/support/device.ts';
import { at, draft, enter } from '#tests/support/payroll.ts';
import { crewed, deskFor, hireFor } from '#tests/support/planning.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const YEAR = { start: '2030-01-01', end: '2030-12-31' };
/** Monday to Friday, in one pay period. */
const WEEK = daysOf({ start: '2030-07-01', end: '2030-07-05' });

async function begin() {
  await company.sql('delete from holidays');
  await setDay('2030-01-02');
  const person = await company.hire();
  const desk = await deskAt(company);
  const holiday = (day: string, more = {}) =>
    desk.call('holidays.set', { day, name: 'Demo', minutes: 480, ...more });
  const leave = (days: string[], kind = 'vacation', minutes = 480) =>
    desk.call('leave.set', { people: [person.id], days, kind: kind as 'sick', minutes });
  async function daysOff({ id } = person) {
    expect(await desk.sync()).toMatchObject({ unsent: 0 });
    return (await desk.call('leave.list', YEAR))
      .filter(({ user_id, is_employed }) => user_id === id && is_employed)
      .map(({ day, kind }) => `${day.slice(5)} ${kind}`);
  }
  return { person, desk, holiday, leave, daysOff };
}

const setDay = (day: string) => company.setTime(new Date(at(day, '12:00')));

test('a leaver is paid nothing after their last day, a new hire gets the holidays, and so does someone who comes back', async () => {
  const { person, desk, holiday, leave, daysOff } = await begin();
  for (const day of ['2030-05-27', '2030-07-04', '2030-09-02']) await holiday(day);
  await leave(['2030-06-10']);
  await desk.sync();
  await setDay('2030-06-01');
  await company.setActive(person, false);
  const [hired, clerk] = [await company.hire(), await hireFor(company, 'payroll')];
  expect(await daysOff()).toEqual(['05-27 holiday']);
  expect(await daysOff(hired)).toEqual(['07-04 holiday', '09-02 holiday']);
  expect(await daysOff(clerk)).toEqual([]);

  await setDay('2030-08-01');
  await company.setActive(person, true);
  await company.sql("update user_roles set role = 'dispatch' where user_id = $1", hired.id);
  await company.sql("update user_roles set role = 'field_worker' where user_id = $1", clerk.id);
  expect(await daysOff()).toEqual(['05-27 holiday', '09-02 holiday']);
  expect(await daysOff(hired)).toEqual(['07-04 holiday', '09-02 holiday']);
  expect(await daysOff(clerk)).toEqual(['09-02 holiday']);

  const first = (await desk.call('employments.list')).find(({ user_id }) => user_id === person.id)!;
  await desk.call('employments.set', { ...first, changes: { last_day: '2030-06-30' } });
  expect(await daysOff()).toEqual(['05-27 holiday', '06-10 vacation', '09-02 holiday']);
  await expect(
    desk.call('employments.set', { ...first, changes: { last_day: '2029-01-01' } }),
  ).rejects.toThrow('cannot be before First Day');
});

test.each(['holiday', 'leave'])(
  'a week of leave around a holiday is four days and one, with the %s entered first',
  async (first) => {
    const { holiday, leave, daysOff } = await begin();
    const steps = [() => holiday('2030-07-04'), () => leave(WEEK)];
    for (const step of first === 'holiday' ? steps : steps.reverse()) await step();
    const kinds = async () => (await daysOff()).map((day) => day.slice(6));
    expect(await kinds()).toEqual(['vacation', 'vacation', 'vacation', 'holiday', 'vacation']);
    await holiday('2030-07-05', { moved_from: '2030-07-04' });
    expect(await kinds()).toEqual(['vacation', 'vacation', 'vacation', 'vacation', 'holiday']);
  },
);

test("leave does not replace a person's own holiday, and a holiday can be taken back from one person", async () => {
  const { holiday, leave, daysOff } = await begin();
  await leave(['2030-07-03'], 'holiday');
  await leave(WEEK.slice(1, 3));
  await holiday('2030-07-04');
  await leave(['2030-07-04'], 'holiday', 0);
  await leave(['2030-07-04'], 'unpaid');
  expect(await daysOff()).toEqual(['07-02 vacation', '07-03 holiday']);
  await holiday('2030-07-05', { moved_from: '2030-07-04' });
  expect(await daysOff()).toEqual(['07-02 vacation', '07-03 holiday']);
});

test("a part-timer's hours move with the holiday, and leave under a holiday can be canceled", async () => {
  const { person, desk, holiday, leave, daysOff } = await begin();
  await holiday('2030-07-04');
  await leave(['2030-07-04'], 'holiday', 240);
  await holiday('2030-07-05', { moved_from: '2030-07-04' });
  await holiday('2030-09-02');
  await leave(['2030-09-02']);
  const listed = async () =>
    (await desk.call('leave.list', YEAR)).filter(({ user_id }) => user_id === person.id);
  expect(await listed()).toMatchObject([
    { day: '2030-07-05', minutes: 240 },
    { kind: 'holiday', covers: 'vacation' },
  ]);
  await leave(['2030-09-02'], 'vacation', 0);
  for (const day of ['2030-07-05', '2030-09-02']) await holiday(day, { is_void: true });
  expect(await daysOff()).toEqual([]);
});

test('payroll names someone who worked, and missed a holiday while they were deactivated', async () => {
  const { person, desk, holiday } = await begin();
  await holiday('2030-07-04');
  for (const [day, isActive] of [
    ['2030-07-03', false],
    ['2030-07-05', true],
  ] as const) {
    await setDay(day);
    await company.setActive(person, isActive);
  }
  desk.clock.setTo(at('2030-07-05', '12:00'));
  await enter(desk, person.id, at('2030-07-05', '07:00'), 2);
  await desk.sync();
  expect((await desk.call('payroll.preview', { date: '2030-07-04' })).cautions).toContain(
    `A holiday is before their first day, and is not paid: Demo ${person.employeeId}`,
  );
});

test('each kind of leave has its code, and unpaid leave is in no total', async () => {
  const { person, desk, leave } = await begin();
  for (const [index, kind] of ['vacation', 'sick', 'unpaid'].entries())
    await leave([WEEK[index]], kind);
  const rows = (await draft(desk, WEEK[0], 'code')).csv.filter(
    (row) => row['Employee ID'] === person.employeeId,
  );
  expect(rows.map((row) => [row['Payroll Code'], row['Total Hours'], row['Unpaid Hours']])).toEqual(
    [
      ['VACATION', '8.00', '0.00'],
      ['SICK', '8.00', '0.00'],
      ['UNPAID', '0.00', '8.00'],
    ],
  );
});

test('dispatch marks someone out, is offered their visits, and cannot change what payroll entered', async () => {
  const { person, desk: admin, leave, daysOff } = await begin();
  const [today, tomorrow] = WEEK;
  const other = await company.hire();
  await leave([tomorrow], 'vacation', 240);
  await admin.sync();
  const desk = await deskFor(company, 'dispatch');
  await create(desk, { assigned_to: person.id, due_date: today });
  await create(desk, crewed([other, today], [person, today], [person, WEEK[3]]));
  const markOut = (days: string[], kind: 'sick' | null) =>
    desk.call('leave.markOut', { user_id: person.id, days, kind });
  await markOut([today, tomorrow], 'sick');

  const [{ visits }] = await desk.call('dispatch.absentVisits', { today });
  expect(visits.map(({ assigned_to, due_date }) => [assigned_to, due_date])).toEqual([
    [person.id, today],
    [person.id, today],
  ]);
  const moves = visits.map((ticket) => ({
    ...{ ...ticket, visit_id: ticket.visit.id, lead: null, from: ticket },
    to: { assigned_to: person.id, due_date: WEEK[2] },
  }));
  await desk.call('dispatch.move', { moves, is_undo: false });
  expect(await desk.call('dispatch.absentVisits', { today })).toEqual([]);
  await desk.sync();
  expect(await daysOff()).toEqual(['07-01 sick', '07-02 vacation']);
  expect((await admin.call('payroll.preview', { date: today })).cautions).toContainEqual(
    expect.stringContaining('Leave that dispatch entered'),
  );

  await expect(markOut([tomorrow], null)).rejects.toThrow('Payroll entered');
  await markOut([today], null);
  await desk.sync();
  expect(await daysOff()).toEqual(['07-02 vacation']);
  expect(desk.sql('select id from leave_days')).toEqual([]);
});

test('an administrator who marks someone out changes nothing that payroll entered, at any desk', async () => {
  const { person, desk, leave, daysOff } = await begin();
  const other = await deskAt(company);
  const markOut = (days: string[], kind: 'sick' | null, from = desk) =>
    from.call('leave.markOut', { user_id: person.id, days, kind });
  await leave([WEEK[1]], 'vacation', 240);
  await markOut(WEEK.slice(0, 3), 'sick');
  expect(await daysOff()).toEqual(['07-01 sick', '07-02 vacation', '07-03 sick']);

  await expect(markOut([WEEK[1]], null)).rejects.toThrow('Payroll entered');
  await markOut([WEEK[0]], null);
  await markOut([WEEK[1]], 'sick', other);
  await other.sync();
  expect(await daysOff()).toEqual(['07-02 vacation', '07-03 sick']);
});

test("a technician's own sheet shows the holiday", async () => {
  const { person, desk, holiday } = await begin();
  await holiday('2030-07-04');
  await desk.sync();
  const tablet = await Device.of(company, person);
  expect((await tablet.call('timesheets.own', { date: '2030-07-04' })).hours).toMatchObject({
    holiday: 8,
    total: 8,
  });
});
