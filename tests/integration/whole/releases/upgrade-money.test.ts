// Pay and bills as 0.2.0 stored them. The upgrade changes no figure, and the new rules apply from then on.
import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { payPeriodOf } from '#shared/platform/settings/pay-period.ts';
import { localDate, shiftDate } from '#shared/platform/wall-time.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { Company } from '#tests/support/company.ts';
import { Device, ZONE } from '#tests/support/device.ts';
import { amountsOf, bill, queued, setPrice } from '#tests/support/money.ts';
import { approve, at, correct, enter, issue } from '#tests/support/payroll.ts';
import { loadRelease } from '#tests/support/release.ts';

const release = await loadRelease('a58f2b5');

test(
  'no timesheet reopens, nothing is queued, and the calendar starts with the next period',
  { timeout: 240_000 },
  async () => {
    const company = await new Company(release).start();
    onTestFinished(() => company.close());
    const people = [await company.hire(), await company.hire(), await company.hire()];
    const [worker, leaver] = people;
    const today = localDate(new Date(), ZONE);
    const paid = payPeriodOf(shiftDate(today, -28), []).start;
    const [coming, later] = [shiftDate(today, 40), shiftDate(today, 50)];
    const ticket = { id: randomUUID() };
    await company.sandbox.database.runScript(`
    insert into customers (id, name) values ('${ticket.id}', 'Demo Forge');
    insert into sites (id, customer_id, name) values ('${ticket.id}', '${ticket.id}', 'Demo');
    insert into service_tickets (id, ticket_number, title, site_id) values ('${ticket.id}', 'Old', 'Demo', '${ticket.id}')`);

    const old = await release.Device.of(company, DEMO_ACCOUNTS.admin);
    await setPrice(old, 'time:on_site', '125');
    const night = await enter(old, worker.id, at(paid, '22:00'), 3, { ticket_id: ticket.id });
    // The card with no meal has the lower id, so these two paid 8.50.
    for (const [index, id] of [randomUUID(), randomUUID()].sort().entries()) {
      const day = shiftDate(paid, 2);
      const times = {
        clock_in: at(day, '07:00'),
        clock_out: at(day, '15:30'),
        break_minutes: index * 30,
      };
      await enter(old, worker.id, times.clock_in, 8.5, { id, times });
    }
    const everyone = (await old.call('users.list'))
      .filter(({ role }) => role === 'field_worker')
      .map(({ id }) => id);
    await old.call('leave.set', {
      people: everyone,
      days: [shiftDate(paid, 5), coming],
      kind: 'holiday',
      minutes: 480,
    });
    await old.call('leave.set', {
      people: [worker.id, leaver.id],
      days: [shiftDate(paid, 6), later],
      kind: 'leave',
      minutes: 480,
    });
    for (const { id } of people) await approve(old, id, paid);
    await issue(old, paid);
    await company.sql("update service_tickets set status = 'completed' where id = $1", ticket.id);
    await bill(old, ticket);
    await company.setActive(leaver, false);
    await old.sync();
    const sheetsOn = async (desk: Device) =>
      (await desk.call('timesheets.period', { date: paid })).sheets.map(
        ({ id, days, hours, standing }) => [...[id, days, hours.total, standing.status]],
      );
    const before = await sheetsOn(old);
    await setPrice(old, 'time:travel', '91');

    await company.upgrade();
    const hired = await company.hire();
    const desk = await Device.updateOf(old);
    expect(await desk.sync()).toMatchObject({ unsent: 0 });
    expect((await sheetsOn(desk)).filter(([id]) => id !== hired.id)).toEqual(before);
    expect(
      (await desk.call('payroll.preview', { date: today })).sheets.filter(
        ({ period }) => period.start === paid,
      ),
    ).toEqual([]);
    expect(await queued(desk, ticket)).toBeUndefined();
    const daysOff = async ({ id }: { id: string }) =>
      (await desk.call('leave.list', { start: today, end: later }))
        .filter(({ user_id, is_employed }) => user_id === id && is_employed)
        .map(({ kind }) => kind);
    expect([await daysOff(worker), await daysOff(leaver), await daysOff(hired)]).toEqual([
      ['holiday', 'leave'],
      [],
      ['holiday'],
    ]);
    await desk.call('holidays.set', { day: coming, name: 'Holiday', minutes: 480, is_void: true });
    expect([await daysOff(worker), await daysOff(hired)]).toEqual([['leave'], []]);

    for (const [item, price] of Object.entries({
      'time:on_site:after_hours': '200',
      minimum: '8',
      trip: '45',
    }))
      await setPrice(desk, item, price);
    await enter(desk, worker.id, at(shiftDate(paid, 1), '20:00'), 1, { ticket_id: ticket.id });
    expect(amountsOf((await bill(desk, ticket)).bills[0])).toEqual(['Labor, on site 12500']);

    await correct(desk, night, { kind: 'travel' });
    const { rows } = await issue(desk, paid, { layout: 'code' });
    expect(rows.map((row) => `${row['Payroll Code']} ${row['Total Hours']}`)).toEqual(
      expect.arrayContaining(['TRAVEL 3.00', 'SITE -2.00', ' 1.00']),
    );
  },
);
