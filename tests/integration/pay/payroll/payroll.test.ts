import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { formatRange } from '#shared/platform/date-range.ts';
import { payPeriodOf } from '#shared/platform/settings/pay-period.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { Device } from '#tests/support/device.ts';
import { operation, push } from '#tests/support/operations.ts';
import {
  approve,
  at,
  correct,
  draft,
  enter,
  hoursOf,
  issue,
  signOff,
} from '#tests/support/payroll.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

// A run leaves unpaid later periods alone, so each test works in one before the last test's.
let lastStart = '2026-01-14';

async function paidDay(hours = 8) {
  const start = (lastStart = shiftDate(lastStart, -42));
  const person = await company.hire();
  const desk = await deskAt(company);
  const card = await enter(desk, person.id, at(start, '07:00'), hours);
  const sheet = () => desk.call('timesheets.sheet', { date: start, user_id: person.id });
  return { start, next: shiftDate(start, 14), person, desk, card, sheet };
}

const minutesPaidTo = async ({ id }: { id: string }) =>
  (await company.sql('select sum(minutes)::integer from payroll_lines where user_id = $1', id))[0]
    .sum;

test('a late card after a run is paid once, as 3.00 of overtime, and only it is marked as changed', async () => {
  const { start, next, person, desk, sheet } = await paidDay(10);
  for (const day of [2, 3, 4, 7, 8, 9, 10])
    await enter(desk, person.id, at(shiftDate(start, day), '07:00'), 10);
  await enter(desk, person.id, at(shiftDate(start, 5), '07:00'), 6.25);
  await approve(desk, person.id, start);
  const first = await issue(desk, start);
  expect(hoursOf(first.rows[0])).toEqual(['80.00', '6.25', '86.25']);
  await expect(issue(desk, start)).rejects.toThrow('Nothing is owed.');

  const late = await enter(desk, person.id, at(shiftDate(start, 1), '07:00'), 3);
  await desk.sync();
  const tablet = await Device.of(company, person);
  await signOff(tablet, start);
  await tablet.sync();
  await desk.sync();
  expect(await desk.call('timesheets.approveSigned', { date: start })).toBe(0);
  const { standing, cards, account } = await sheet();
  expect(standing).toMatchObject({ status: 'reopened', sign_off: { is_current: true } });
  expect(cards.filter(({ has_changed }) => has_changed)).toMatchObject([{ id: late }]);
  expect(account).toMatchObject({
    paid: { total: 86.25 },
    now: { total: 89.25 },
    owed: { regular: 0, overtime: 3 },
  });

  await approve(desk, person.id, start);
  const second = await issue(desk, next);
  expect(second.rows[0]).toMatchObject({
    'Period Start': start,
    'Regular Hours': '0.00',
    'Overtime Hours': '3.00',
    'Paid Overtime': '6.25',
    'Now Overtime': '9.25',
    'Owed Overtime': '3.00',
    Run: 'Run 2',
  });
  expect([first.fileName, second.fileName]).toEqual([
    `payroll-${start}-by-employee-run-1.csv`,
    `payroll-${next}-by-employee-run-2.csv`,
  ]);
  expect(await minutesPaidTo(person)).toBe(89.25 * 60);

  const other = await deskAt(company);
  other.link.fail('no signal');
  const again = await other.call('payroll.saveAgain', {
    id: first.id,
    layout: 'employee',
    format: 'csv',
  });
  expect(again).toEqual({ fileName: first.fileName, base64: first.base64 });
  expect(await other.call('payroll.runs', { date: start })).toMatchObject([
    { number: 1, hours: { total: 86.25 } },
    { number: 2, hours: { total: 3 } },
  ]);
});

test('voiding the only card of a paid sheet makes a negative adjustment, on the job that was paid', async () => {
  const { start, person, desk, card } = await paidDay();
  const [job] = desk.sql('select id, job_number from jobs');
  await correct(desk, card, { job_id: job.id });
  await issue(desk, start);
  await correct(desk, card, { is_void: true });

  const { csv, xlsx } = await draft(desk, start);
  expect([hoursOf(csv[0]), hoursOf(xlsx[0])]).toEqual([
    ['-8.00', '0.00', '-8.00'],
    [-8, 0, -8],
  ]);
  const { rows } = await issue(desk, start, { layout: 'job' });
  expect(rows[0]).toMatchObject({ 'Job Number': job.job_number, 'Total Hours': '-8.00' });
  expect(await minutesPaidTo(person)).toBe(0);
});

test('a paid card that is moved to a period with no run is never paid twice, nor taken back unannounced', async () => {
  const { start, next, person, desk, card } = await paidDay();
  await issue(desk, start);
  const eve = shiftDate(start, -1);
  await correct(desk, card, {
    times: { clock_in: at(eve, '07:00'), clock_out: at(eve, '15:00'), break_minutes: 0 },
  });
  expect((await desk.call('payroll.preview', { date: next })).cautions).toContainEqual(
    expect.stringContaining(formatRange(payPeriodOf(eve, []))),
  );

  const { rows } = await issue(desk, eve);
  expect(rows.map((row) => row['Total Hours'])).toEqual(['8.00', '-8.00', '0.00']);
  expect(await minutesPaidTo(person)).toBe(480);
});

test('of two desks that show the same hours, only one pays them', async () => {
  const { start, person, desk } = await paidDay();
  await desk.sync();
  const desks = [desk, await deskAt(company)];
  const outcomes = await Promise.allSettled(desks.map((one) => issue(one, start)));

  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await minutesPaidTo(person)).toBe(480);
  for (const one of desks) {
    expect(await one.sync()).toMatchObject({ unsent: 0 });
    expect(await one.call('payroll.runs', { date: start })).toHaveLength(1);
  }
});

test('the server refuses a run that repeats a number, or pays other minutes than it counts', async () => {
  const { start, person, desk } = await paidDay();
  await desk.sync();
  const admin = await company.signIn(DEMO_ACCOUNTS.admin.email);
  const [{ latest }] = await company.sql(
    'select coalesce(max(number), 0) as latest from payroll_runs',
  );
  const line = { user_id: person.id, period_start: start, week_start: start, pay_code: 'regular' };
  const run = (step: number, minutes: number, more = {}) =>
    operation('payroll.issue', randomUUID(), {
      number: Number(latest) + step,
      period_start: start,
      content: '',
      app_version: '999.0.0',
      lines: [{ ...line, kind: 'on_site', minutes }],
      ...more,
    });

  const verdicts = await push(
    admin,
    run(1, 481),
    run(1, 481, { epoch: randomUUID() }),
    run(1, 480, { app_version: '0.2.0' }),
    run(1, 480),
    run(1, 480),
    run(2, 480),
  );
  expect(verdicts.map(({ verdict, reason }) => reason ?? verdict)).toEqual([
    expect.stringContaining('The server has other hours'),
    expect.stringContaining('The server has other hours'),
    expect.stringContaining('Update this app to version 0.3.0'),
    'applied',
    expect.stringContaining('has just issued run'),
    expect.stringContaining('The server has other hours'),
  ]);
});

test('a run whose reply is lost is issued once, and has no file until it is confirmed', async () => {
  const { start, person, desk } = await paidDay();
  await desk.sync();
  const id = randomUUID();
  const stop = desk.core.onChange(({ tables }) => {
    if (tables.includes('payroll_runs')) desk.link.fail('reply lost');
  });
  await expect(issue(desk, start, { id })).rejects.toThrow('has yet to confirm');
  stop();
  const saveAgain = () => desk.call('payroll.saveAgain', { id, layout: 'employee', format: 'csv' });
  await expect(saveAgain()).rejects.toThrow('confirmed no such run');
  expect(await minutesPaidTo(person)).toBe(480);

  desk.link.heal();
  expect(hoursOf((await issue(desk, start, { id })).rows[0])).toEqual(['8.00', '0.00', '8.00']);
  expect(await minutesPaidTo(person)).toBe(480);
});

test('an export with no server is a draft, and says whose hours may be missing', async () => {
  const { start, person, desk } = await paidDay();
  const device = {
    id: randomUUID(),
    name: 'TRUCK-14',
    version: '999.0.0',
    unsent: 3,
    parked: 0,
    time: new Date(),
  };
  await person.client.rpc('sync_pull', { device }).throwOnError();
  await desk.sync();
  desk.link.fail('no signal');
  await expect(issue(desk, start)).rejects.toThrow('needs a connection');

  const { fileName, csv } = await draft(desk, start);
  expect(fileName).toBe(`payroll-${start}-by-employee-DRAFT.csv`);
  expect(csv.map(({ Run }) => Run)).toEqual(Array(2).fill('DRAFT, not issued'));
  expect(csv[0].Remarks).toContain('TRUCK-14 reported unsent work');
  const gaps = await desk.call('payroll.gaps', { date: start });
  expect(gaps).toEqual([
    expect.stringContaining('This computer is offline'),
    expect.stringContaining(`Demo ${person.employeeId}: TRUCK-14 reported unsent work`),
  ]);
  expect(csv[1].Remarks).toBe(gaps.join(' '));
  expect(await minutesPaidTo(person)).toBeNull();
});

test('a sheet left out of a run goes into the next, and a period with no run is named but not paid', async () => {
  const { start, next, person, desk } = await paidDay();
  const other = await company.hire();
  await desk.sync();
  await enter(desk, other.id, at(start, '07:00'), 4);
  expect(await desk.call('payroll.preview', { date: next })).toMatchObject({
    sheets: [],
    cautions: [expect.stringContaining(`own period pays: ${formatRange(payPeriodOf(start, []))}`)],
  });

  await approve(desk, other.id, start);
  await issue(desk, start, { approved_only: true });
  expect([await minutesPaidTo(person), await minutesPaidTo(other)]).toEqual([null, 240]);
  await issue(desk, next);
  expect([await minutesPaidTo(person), await minutesPaidTo(other)]).toEqual([480, 240]);
});

test("sign-offs from both releases arrive, but an approval from the first release's whole hours is refused", async () => {
  const { start, person } = await paidDay();
  const admin = await company.signIn(DEMO_ACCOUNTS.admin.email);
  const ofFirst = { user_id: person.id, period_start: start, hours: 8, fingerprint: 'Old' };
  const fromBoth = (kind: string) =>
    [ofFirst, { ...ofFirst, app_version: '0.2.0' }].map((mark) =>
      operation(kind, randomUUID(), mark),
    );

  expect(await push(person.client, ...fromBoth('timesheet.sign_off'))).toMatchObject([
    { verdict: 'applied' },
    { verdict: 'applied' },
  ]);
  expect(await push(admin, ...fromBoth('timesheet.approve'))).toMatchObject([
    { verdict: 'refused', reason: expect.stringContaining('counts hours differently') },
    { verdict: 'applied' },
  ]);
});

test('an approval of other hours than the cards hold, as from an app with stale data, does not count', async () => {
  const { start, person, desk } = await paidDay();
  await desk.sync();
  const { fingerprint } = await desk.call('timesheets.sheet', { date: start, user_id: person.id });
  await enter(desk, person.id, at(shiftDate(start, 1), '07:00'), 2);
  const mark = {
    user_id: person.id,
    period_start: start,
    hours: 8,
    fingerprint,
    app_version: '0.2.0',
  };
  const admin = await company.signIn(DEMO_ACCOUNTS.admin.email);
  await push(admin, operation('timesheet.approve', randomUUID(), mark));
  await desk.sync();

  const { standing } = await desk.call('timesheets.sheet', { date: start, user_id: person.id });
  expect(standing.approval).toMatchObject({ is_current: false });
});

test('a run that a restore loses comes back, even before its cards, and one never confirmed does not', async () => {
  const { start, person, desk } = await paidDay();
  await desk.sync();
  const restore = await company.backUp();
  const clerk = await deskAt(company);
  await enter(clerk, person.id, at(shiftDate(start, 1), '07:00'), 2);
  await clerk.sync();
  await desk.sync();
  const stop = clerk.core.onChange(({ tables }) => {
    if (tables.includes('payroll_runs')) clerk.link.fail('no signal');
  });
  await expect(issue(clerk, start)).rejects.toThrow('has yet to confirm');
  stop();
  const run = await issue(desk, start);

  await restore();
  await company.sql('call private.start_new_epoch()');
  expect(await minutesPaidTo(person)).toBeNull();
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  clerk.link.heal();
  // Its session is younger than the backup.
  await clerk.signIn(DEMO_ACCOUNTS.admin);
  expect(await clerk.sync()).toMatchObject({ unsent: 1, parked: 1 });
  await desk.sync();

  expect(await minutesPaidTo(person)).toBe(600);
  expect(await desk.call('payroll.preview', { date: start })).toMatchObject({ sheets: [] });
  const again = await desk.call('payroll.saveAgain', {
    id: run.id,
    layout: 'employee',
    format: 'csv',
  });
  expect(again.base64).toBe(run.base64);
});
