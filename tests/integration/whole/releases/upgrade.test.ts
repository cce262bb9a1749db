// A company that ran the first release, with that release's own server and apps, is brought up to today.
import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { Company, type Person } from '#tests/support/company.ts';
import { Device } from '#tests/support/device.ts';
import { ticketEntry } from '#tests/support/entries.ts';
import { operation, push, submissionFields } from '#tests/support/operations.ts';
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
import { loadRelease } from '#tests/support/release.ts';

const first = await loadRelease('520b2da');

const [PAST, RUNNING] = ['2026-08-26', '2026-09-09'];
const TODAY = '2026-09-11';
const FIVE_CARDS = ['07:00', '09:20', '09:45', '10:10', '10:35', '16:00'];

async function releasedCompany() {
  const company = await new Company(first).start();
  onTestFinished(() => company.close());
  const devices: Device[] = [];
  let now = new Date();

  async function setNow(date: string, time: string) {
    now = new Date(at(date, time));
    await company.setTime(now);
    for (const device of devices) device.clock.setTo(now);
  }
  async function deviceOf(person: { email: string }) {
    const device = await first.Device.of(company, person);
    devices.push(device);
    device.clock.setTo(now);
    await device.sync();
    return device;
  }
  await company.sql("update company_settings set time_zone = 'UTC'");
  await setNow(RUNNING, '08:00');
  return { company, setNow, deviceOf, desk: await deviceOf(DEMO_ACCOUNTS.admin) };
}

async function workFiveCards(tablet: Device, date: string) {
  const times = FIVE_CARDS.map((time) => at(date, time));
  for (const [index, clock_out] of times.slice(1).entries())
    await tablet.addCard({
      clock_in: times[index],
      clock_out,
      break_minutes: index === 4 ? 30 : 0,
    });
}

const sheetOf = (desk: Device, { id }: Person, date: string) =>
  desk.call('timesheets.sheet', { date, user_id: id });

test(
  'nothing is lost, no approved figure moves, and the running period is counted in minutes',
  { timeout: 240_000 },
  async () => {
    const { company, setNow, deviceOf, desk: oldDesk } = await releasedCompany();
    const [worker, late, early, away] = [
      await company.hire(),
      await company.hire(),
      await company.hire(),
      await company.hire(),
    ];
    const [oldTablet, neverUpdated] = [await deviceOf(worker), await deviceOf(away)];

    // The past period: 45 whole hours with two cards that overlap, signed and approved.
    for (const day of ['26', '27', '28', '29'])
      await enter(oldDesk, worker.id, at(`2026-08-${day}`, '07:00'), 10.4);
    await enter(oldDesk, worker.id, at('2026-08-29', '12:00'), 4.6);
    for (const day of ['27', '28', '29', '30'])
      await enter(oldDesk, late.id, at(`2026-08-${day}`, '07:00'), 11);
    await enter(oldDesk, away.id, at(PAST, '07:00'), 8.4);
    await enter(oldDesk, early.id, at(RUNNING, '06:00'), 1.4);
    for (const device of [oldDesk, oldTablet]) await device.sync();
    await signOff(oldTablet, PAST);
    for (const person of [worker, late]) await approve(oldDesk, person.id, PAST);
    await approve(oldDesk, early.id, RUNNING);
    await approve(oldDesk, away.id, PAST);
    await oldDesk.sync();

    await setNow(RUNNING, '17:00');
    const lateCard = await enter(oldDesk, late.id, at(PAST, '07:00'), 3);
    await workFiveCards(oldTablet, RUNNING);
    for (const device of [oldTablet, oldDesk]) await device.sync();
    await away.client
      .from('time_cards')
      .insert({
        user_id: away.id,
        clock_in: at(PAST, '05:00'),
        clock_out: '10000-01-01Z',
        time_zone: 'America/Chicago',
      })
      .throwOnError();
    expect((await sheetOf(oldDesk, worker, RUNNING)).hours.total).toBe(7);
    const approved = await sheetOf(oldDesk, worker, PAST);
    expect(approved).toMatchObject({
      hours: { regular: 40, overtime: 5 },
      standing: { status: 'approved' },
    });

    // Work and an approval that the server has yet to get.
    await setNow('2026-09-10', '17:00');
    for (const device of [oldTablet, neverUpdated, oldDesk]) device.link.fail('no signal');
    await workFiveCards(oldTablet, '2026-09-10');
    await oldTablet.submitForm('2');
    await workFiveCards(neverUpdated, '2026-09-10');
    await enter(oldDesk, early.id, at(PAST, '07:00'), 2);
    await approve(oldDesk, early.id, PAST);

    await setNow(TODAY, '08:00');
    await company.upgrade();
    const tablet = await Device.updateOf(oldTablet);
    expect(await tablet.call('sync.status')).toMatchObject({ unsent: 6 });
    expect(await tablet.cards()).toHaveLength(15);
    expect(await tablet.call('timesheets.own', { date: PAST })).toMatchObject({
      hours: approved.hours,
      standing: { sign_off: { is_current: true } },
    });

    for (const device of [tablet, neverUpdated, oldDesk]) {
      device.link.heal();
      expect(await device.sync()).toMatchObject({ unsent: 0, problem: null });
    }
    expect(await company.cardsOf(worker)).toHaveLength(15);
    expect(await company.submissionsOf(worker)).toHaveLength(1);
    expect(
      await company.sql(
        "select round(sum(total_hours)::numeric, 2)::text as hours from time_cards where user_id = $1 and work_date = '2026-09-10'",
        away.id,
      ),
    ).toEqual([{ hours: '9.00' }]);

    await setNow(TODAY, '09:00');
    await approve(oldDesk, worker.id, RUNNING);
    await oldDesk.sync();
    expect(await oldDesk.call('sync.parked')).toMatchObject([
      { reason: expect.stringContaining('counts hours differently') },
    ]);
    const desk = await Device.updateOf(oldDesk);
    await desk.sync();

    // It never chose a rounding, and keeps its rule that breaks are paid.
    expect(await desk.call('company.get')).toMatchObject({
      pay_rules: [
        { rounding_minutes: 60 },
        { starts_on: RUNNING, rounding_minutes: 0, deduct_breaks: false },
      ],
    });
    expect(await sheetOf(desk, worker, RUNNING)).toMatchObject({
      hours: { total: 18 },
      standing: { status: 'open' },
      recount: { hours_before: 7, hours_after: expect.closeTo(9) },
    });
    const nothingOwed = { owed: { regular: 0, overtime: 0 } };
    expect(await sheetOf(desk, worker, PAST)).toMatchObject({
      hours: approved.hours,
      days: approved.days,
      standing: { status: 'approved', sign_off: { is_current: true } },
      account: { paid: approved.hours, ...nothingOwed },
    });
    for (const [person, date, total] of [
      [early, RUNNING, 1],
      [early, PAST, 2],
    ] as const) {
      expect(await sheetOf(desk, person, date)).toMatchObject({
        hours: { total },
        standing: { status: 'approved' },
        account: nothingOwed,
        recount: null,
      });
    }
    // Its approver could not see the card that ended in the year 10000, and now can.
    expect(await sheetOf(desk, away, PAST)).toMatchObject({
      cards: [{ total_hours: 0, has_changed: true }, { total_hours: 8 }],
      account: { paid: { total: 8 }, ...nothingOwed },
    });

    const reopened = await sheetOf(desk, late, PAST);
    expect(reopened.account).toMatchObject({
      paid: { regular: 40, overtime: 4 },
      owed: { regular: 0, overtime: 3 },
    });
    expect(reopened.cards.filter(({ has_changed }) => has_changed)).toMatchObject([
      { id: lateCard },
    ]);

    const { rows } = await issue(desk, RUNNING);
    expect(rows.map((row) => [row['Employee ID'], row['Period Start'], ...hoursOf(row)])).toEqual([
      [worker.employeeId, RUNNING, '18.00', '0.00', '18.00'],
      [away.employeeId, RUNNING, '9.00', '0.00', '9.00'],
      [late.employeeId, PAST, '0.00', '3.00', '3.00'],
      ['Total', '', '27.00', '3.00', '30.00'],
    ]);
  },
);

test(
  'a company that chose its rounding keeps it, and its totals with seconds stand until a time changes',
  { timeout: 240_000 },
  async () => {
    const { company, setNow, desk: oldDesk } = await releasedCompany();
    const person = await company.hire();
    await setNow('2026-08-20', '08:00');
    await oldDesk.call('company.update', { rounding_minutes: 0 });
    await setNow(RUNNING, '08:00');
    await oldDesk.sync();
    const card = await enter(oldDesk, person.id, at(PAST, '07:00'), 8.0075);
    const twin = await enter(oldDesk, person.id, at(PAST, '07:00'), 4);
    await correct(oldDesk, twin, { is_void: true });
    await approve(oldDesk, person.id, PAST);
    await oldDesk.sync();
    await oldDesk.call('company.update', { rounding_minutes: 15 });
    await enter(oldDesk, person.id, at(RUNNING, '06:00'), 1.2);
    await oldDesk.sync();

    await setNow(TODAY, '08:00');
    await company.upgrade();
    const desk = await Device.updateOf(oldDesk);
    await desk.sync();
    expect(await sheetOf(desk, person, RUNNING)).toMatchObject({
      hours: { total: 1.25 },
      recount: null,
    });
    expect((await sheetOf(desk, person, PAST)).standing.status).toBe('approved');
    const figures = { 'Paid Regular': '8.01', 'Now Regular': '8.01', 'Total Hours': '0.00' };
    expect((await draft(desk, PAST)).csv.at(-1)).toMatchObject(figures);

    await correct(desk, card, { notes: 'Only the notes' });
    await correct(desk, twin, { is_void: false });
    expect((await draft(desk, PAST)).csv.at(-1)).toMatchObject(figures);
    await desk.sync();
    expect((await draft(desk, PAST)).csv.at(-1)).toMatchObject(figures);

    const times = { clock_in: at(PAST, '07:00'), clock_out: at(PAST, '16:00'), break_minutes: 0 };
    await correct(desk, card, { times });
    expect(hoursOf((await issue(desk, PAST)).rows[0])).toEqual(['1.00', '0.00', '1.00']);
  },
);

test(
  'a file of saved work still loads, an evening form keeps its day, and a doubled number is a clash',
  { timeout: 240_000 },
  async () => {
    const { company, setNow, deviceOf, desk: oldDesk } = await releasedCompany();
    const person = await company.hire();
    const lost = await deviceOf(person);
    await setNow(RUNNING, '17:00');
    lost.link.fail('no signal');
    await workFiveCards(lost, RUNNING);
    const { text } = await lost.call('sync.saveWork');

    await enter(oldDesk, person.id, at(PAST, '07:00'), 1);
    const evening = submissionFields({ submitted_at: at(PAST, '20:00') });
    await push(person.client, operation('submission.create', randomUUID(), evening));

    await oldDesk.call('dispatch.createTicket', {
      id: randomUUID(),
      entry: ticketEntry({ ticket_number: 'Twice' }),
    });
    await oldDesk.sync();
    company.office.save('assignments', [{ number: 'Twice', title: 'Theirs' }]);
    await company.syncQuickBase();

    await setNow(TODAY, '08:00');
    await company.upgrade();
    expect(await company.sql('select form_date::text from form_submissions')).toEqual([
      { form_date: PAST },
    ]);
    const spare = await Device.of(company, person);
    expect(await spare.call('sync.loadWork', { text })).toMatchObject({ changes: 5 });
    expect(await spare.sync()).toMatchObject({ unsent: 0 });
    expect(await spare.call('timesheets.own', { date: RUNNING })).toMatchObject({
      hours: { total: 9 },
    });

    const desk = await Device.updateOf(oldDesk);
    await desk.sync();
    expect(await desk.call('dispatch.clashes')).toMatchObject([
      { kind: 'number', subject: 'Ticket #Twice' },
    ]);
  },
);
