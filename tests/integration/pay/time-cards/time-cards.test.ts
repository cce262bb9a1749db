import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_PAY_RULE } from '#shared/platform/settings/pay-rule.ts';
import { newId } from '#shared/platform/values.ts';
import { HOUR, ZONE } from '#tests/support/device.ts';
import { at, correct, draft, enter, hoursOf } from '#tests/support/payroll.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

/** A technician for whom, like the server, it is `instant`. */
async function technicianOn(instant: string) {
  const technician = await technicianAt(company);
  technician.tablet.clock.setTo(instant);
  await company.setTime(new Date(instant));
  await technician.tablet.sync();
  return technician;
}

test('a night across the autumn clock change is 9 hours, on device and server', async () => {
  const { tablet } = await technicianOn('2026-11-01T09:00:00-06:00');
  await tablet.addCard({
    clock_in: '2026-10-31T22:00:00-05:00',
    clock_out: '2026-11-01T06:00:00-06:00',
  });
  expect(await tablet.cards()).toMatchObject([{ total_hours: 9, version: 0 }]);
  await tablet.sync();
  expect(await tablet.cards()).toMatchObject([{ total_hours: 9, version: 1 }]);
});

test('editing the notes of a card that starts in the repeated hour leaves its instants alone', async () => {
  const { person, tablet } = await technicianOn('2026-11-01T09:00:00-06:00');
  const id = await tablet.addCard({ clock_in: '2026-11-01T01:30:00-06:00' });
  await tablet.editCard(id, { notes: 'Only this' });
  await tablet.sync();
  expect(await company.cardsOf(person)).toMatchObject([
    { clock_in: '2026-11-01 07:30:00+00', notes: 'Only this' },
  ]);
});

test("a clock-in at 19:30, already tomorrow in UTC, counts on today's date and period", async () => {
  const { tablet } = await technicianOn('2026-11-03T22:00:00-06:00');
  await tablet.addCard({
    clock_in: '2026-11-03T19:30:00-06:00',
    clock_out: '2026-11-03T21:30:00-06:00',
  });
  await tablet.sync();

  expect(await tablet.cards()).toMatchObject([{ work_date: '2026-11-03', version: 1 }]);
  expect(await tablet.call('timeCards.summary', { date: '2026-11-03' })).toMatchObject({
    period: { end: '2026-11-03' },
    totalHours: 2,
  });
});

test("a night from a period's last day is one card and one day, in the period where it began", async () => {
  const { tablet } = await technicianOn('2026-11-04T07:00:00-06:00');
  await tablet.addCard({
    clock_in: '2026-11-03T22:00:00-06:00',
    clock_out: '2026-11-04T06:00:00-06:00',
  });
  await tablet.sync();
  expect(await tablet.call('timeCards.summary', { date: '2026-11-04' })).toMatchObject({
    period: { start: '2026-11-04' },
    entries: 0,
  });
  expect(await tablet.call('timeCards.summary', { date: '2026-11-03' })).toMatchObject({
    totalHours: 8,
    daysWorked: 1,
    entries: 1,
  });
});

test('saving twice, as a double tap does, makes one card and one clock-out', async () => {
  const { person, tablet } = await technicianAt(company);
  const id = randomUUID();
  await Promise.all([1, 2].map(() => tablet.addCard({ id, clock_out: null })));
  await Promise.all([1, 2].map(() => tablet.call('timeCards.clockOut', { id })));

  expect(await tablet.call('sync.status')).toMatchObject({ unsent: 2 });
  await tablet.sync();
  expect(await company.cardsOf(person)).toHaveLength(1);
});

test('a card is not saved if its outbox entry cannot be, nor the other way round', async () => {
  const { tablet } = await technicianAt(company);
  for (const table of ['outbox', 'time_cards']) {
    tablet.sql(
      `create trigger fault before insert on ${table} begin select raise(abort, 'Disk fault'); end`,
    );
    await expect(tablet.addCard()).rejects.toThrow('Disk fault');
    tablet.sql('drop trigger fault');
    expect(tablet.sql('select id from time_cards union all select id from outbox')).toEqual([]);
  }
});

test('the core refuses bad times itself, whatever the page has checked', async () => {
  const { tablet } = await technicianAt(company);
  await expect(tablet.addCard({ clock_out: tablet.hoursAgo(4) })).rejects.toThrow('before In Time');
  await expect(tablet.addCard({ clock_in: tablet.hoursAgo(9 * 24) })).rejects.toThrow(
    'last 7 days',
  );
  await tablet.addCard({ clock_out: null });
  await expect(tablet.addCard({ clock_out: null })).rejects.toThrow('already clocked in');
});

test('notes stay as typed, quotes and all, less what Postgres cannot hold', async () => {
  const { person, tablet } = await technicianAt(company);
  await tablet.addCard({ notes: `Muñoz's 5" <b>pin</b> \\ 🏗\0\ud800` });
  await tablet.sync();
  expect(await company.cardsOf(person)).toMatchObject([
    { notes: `Muñoz's 5" <b>pin</b> \\ 🏗\ufffd` },
  ]);
});

test('clocking out on Monday from Friday asks for the real end, and makes no 72-hour card', async () => {
  const { tablet } = await technicianOn('2026-06-05T07:00:30-05:00');
  const id = await tablet.addCard({ clock_in: '2026-06-05T07:00:00-05:00', clock_out: null });
  tablet.clock.offsetMs += 72 * HOUR;

  expect(await tablet.call('timeCards.clockOut', { id })).toBe('needs_real_end');
  expect(await tablet.cards()).toMatchObject([{ clock_out: null }]);
  await expect(
    tablet.call('timeCards.clockOut', { id, at: '2026-06-09T07:00:00-05:00' }),
  ).rejects.toThrow('later than now');
  await tablet.call('timeCards.clockOut', { id, at: '2026-06-05T15:00:00-05:00' });
  expect(await tablet.cards()).toMatchObject([{ total_hours: 8 }]);
});

test('a card that starts when another ends is no overlap, and one a minute earlier is', async () => {
  const { tablet } = await technicianOn('2026-06-05T18:00:00Z');
  const first = await tablet.addCard({
    clock_in: '2026-06-05T08:00:00Z',
    clock_out: '2026-06-05T10:00:00Z',
  });
  const overlapping = (clock_in: string, clock_out: string | null) =>
    tablet.call('timeCards.overlapping', {
      id: randomUUID(),
      times: { clock_in, clock_out, break_minutes: 0 },
    });

  expect(await overlapping('2026-06-05T10:00:00Z', null)).toEqual([]);
  expect(await overlapping('2026-06-05T07:00:00Z', '2026-06-05T08:00:00Z')).toEqual([]);
  expect(await overlapping('2026-06-05T09:59:00Z', '2026-06-05T12:00:00Z')).toMatchObject([
    { id: first },
  ]);

  await tablet.call('timeCards.void', { id: first, reason: 'Wrong day' });
  expect(await overlapping('2026-06-05T09:59:00Z', null)).toEqual([]);
});

test('five touching cards and a meal make 8.50 on the tablet, the timesheet, both files and the server', async () => {
  const date = '2026-04-14';
  const { person, tablet } = await technicianOn(at(date, '17:00'));
  const times = ['07:00', '09:20', '09:45', '10:10', '10:35', '16:00'].map((time) =>
    at(date, time),
  );
  for (const [index, clock_out] of times.slice(1).entries())
    await tablet.addCard({
      clock_in: times[index],
      clock_out,
      break_minutes: index === 4 ? 30 : 0,
    });

  expect(await tablet.call('timeCards.summary', { date })).toMatchObject({
    totalHours: 8.5,
    rules: [{ rounding_minutes: 0, deduct_breaks: true }],
  });
  expect(await tablet.cards()).toMatchObject(
    Array(5).fill({ day_hours: 8.5, overlaps_another: false }),
  );
  await tablet.sync();

  const desk = await deskAt(company);
  expect(await desk.call('timesheets.sheet', { date, user_id: person.id })).toMatchObject({
    hours: { total: 8.5 },
    exceptions: [],
  });
  const { csv, xlsx } = await draft(desk, date);
  expect([hoursOf(csv[0]), hoursOf(xlsx[0])]).toEqual([
    ['8.50', '0.00', '8.50'],
    [8.5, 0, 8.5],
  ]);
  expect(
    await company.sql(
      'select round(sum(total_hours)::numeric, 2)::text as hours from time_cards where user_id = $1',
      person.id,
    ),
  ).toEqual([{ hours: '8.50' }]);
});

test('two cards of 08:00 to 12:00 pay 4.00, and voiding the first gives the minutes to the other', async () => {
  const date = '2026-04-28';
  const { person, tablet } = await technicianOn(at(date, '17:00'));
  const [first, second] = [newId(), newId()];
  for (const id of [first, second])
    await tablet.addCard({ id, clock_in: at(date, '08:00'), clock_out: at(date, '12:00') });
  const onServer = () =>
    company.sql(
      'select total_hours from time_cards where user_id = $1 and voided_at is null order by id',
      person.id,
    );

  expect(await tablet.call('timesheets.own', { date })).toMatchObject({ hours: { total: 4 } });
  expect(await tablet.call('timeCards.get', { id: second })).toMatchObject({
    total_hours: 0,
    shared_minutes: 240,
  });
  await tablet.sync();
  expect(await onServer()).toEqual([{ total_hours: 4 }, { total_hours: 0 }]);
  const { exceptions } = await (
    await deskAt(company)
  ).call('timesheets.sheet', { date, user_id: person.id });
  expect(exceptions.map(({ kind }) => kind)).toEqual(['overlapping', 'overlapping']);

  await tablet.call('timeCards.void', { id: first, reason: 'Entered twice' });
  await tablet.sync();
  expect(await onServer()).toEqual([{ total_hours: 4 }]);
  expect((await tablet.cards()).find(({ id }) => id === second)).toMatchObject({
    total_hours: 4,
    history: null,
  });
});

test('a card that ends next month is refused, and one from a fast clock is unpaid until it is corrected', async () => {
  const date = '2026-05-12';
  const { person, tablet } = await technicianOn(at(date, '09:00'));
  await expect(tablet.addCard({ clock_out: at('2026-06-12', '09:00') })).rejects.toThrow(
    'Out Time cannot be later than now.',
  );

  tablet.clock.setTo(at(date, '17:00'));
  const id = await tablet.addCard({ clock_in: at(date, '08:00'), clock_out: at(date, '16:00') });
  await tablet.sync();
  await company.setTime(new Date(at('2026-05-13', '09:00')));
  await tablet.editCard(id, { notes: 'The time has passed' });
  await tablet.sync();
  expect(await tablet.cards()).toMatchObject([{ total_hours: 0, is_held: true }]);
  expect(await company.cardsOf(person)).toMatchObject([{ total_hours: 0 }]);

  await company.setTime(null);
  const desk = await deskAt(company);
  expect((await desk.call('payroll.preview', { date })).cautions).toContain(
    `Cards held out of pay until they are corrected: Demo ${person.employeeId}`,
  );
  await correct(desk, id, {});
  await desk.sync();
  expect(await company.cardsOf(person)).toMatchObject([{ total_hours: 8 }]);
});

test.each([
  { clock_in: '2026-01-05T08:00:00Z', clock_out: '10000-01-01T00:00:00Z' },
  { clock_in: '0026-01-05T08:00:00Z', clock_out: null },
])('a card from $clock_in to $clock_out is refused, by a table call too', async (times) => {
  const person = await company.hire();
  const { error } = await person.client.from('time_cards').insert({ user_id: person.id, ...times });
  expect(error?.message).toBe('A time card must be between the years 2000 and 2099.');
});

test('a switch to the next ticket makes two touching cards, once however often it is tapped', async () => {
  const { person, ticket, tablet } = await technicianOn('2026-06-05T15:00:40Z');
  const id = await tablet.addCard({ clock_in: '2026-06-05T13:00:00Z', clock_out: null });
  const next = () => ({ id: newId(), ticket_id: ticket.id, time_zone: ZONE });
  await Promise.all([1, 2].map(() => tablet.call('timeCards.clockOut', { id, next: next() })));

  const [running, first] = await tablet.cards();
  expect(first).toMatchObject({ clock_out: running.clock_in, overlaps_another: false });
  expect(running).toMatchObject({ ticket_id: ticket.id, clock_out: null, overlaps_another: false });
  await tablet.sync();
  expect(await company.cardsOf(person)).toHaveLength(2);
});

test('a switch by mistake, put right within the minute, leaves no time on that ticket', async () => {
  const { ticket, tablet, person } = await technicianOn('2026-06-05T15:00:00Z');
  const meant = await company.assign(person);
  await tablet.sync();
  let id = await tablet.addCard({ clock_in: '2026-06-05T13:00:00Z', clock_out: null });
  for (const { id: ticket_id } of [ticket, meant]) {
    const next = { id: newId(), ticket_id, time_zone: ZONE };
    tablet.clock.setTo('2026-06-05T15:00:00Z');
    await tablet.call('timeCards.clockOut', { id, next });
    id = next.id;
  }

  expect(await tablet.sync()).toMatchObject({ unsent: 0 });
  expect(await tablet.call('tickets.get', ticket)).toMatchObject({
    progress: { time: 'not-started' },
  });
  expect(await tablet.call('timeCards.current')).toMatchObject({ ticket_id: meant.id });
});

test("an older app's clock-out, which keeps its seconds, does not overlap the next card", async () => {
  const { tablet } = await technicianOn('2026-06-05T18:00:00Z');
  await tablet.addCard({ clock_in: '2026-06-05T13:00:00Z', clock_out: '2026-06-05T15:00:40Z' });
  await tablet.addCard({ clock_in: '2026-06-05T15:00:00Z', clock_out: '2026-06-05T16:00:00Z' });
  expect(await tablet.cards()).toMatchObject(
    Array(2).fill({ overlaps_another: false, day_hours: 3 }),
  );
});

test('clocking out 10 minutes into a card with an hour of break asks for the break, and keeps what was typed', async () => {
  const { tablet } = await technicianOn('2026-06-05T13:10:00Z');
  const id = await tablet.addCard({
    clock_in: '2026-06-05T13:00:00Z',
    clock_out: null,
    break_minutes: 60,
  });
  const request = { id, edit: { version: 0, changes: { notes: 'Called away' } } };

  expect(await tablet.call('timeCards.clockOut', request)).toBe('needs_break');
  await expect(
    tablet.call('timeCards.clockOut', { ...request, break_minutes: 45 }),
  ).rejects.toThrow('longer than the time worked');
  expect(await tablet.cards()).toMatchObject([{ clock_out: null }]);
  expect(await tablet.call('timeCards.clockOut', { ...request, break_minutes: 0 })).toBe('done');
  expect(await tablet.cards()).toMatchObject([{ break_minutes: 0, notes: 'Called away' }]);
});

test('clearing the Out Time of a card from days ago does not put its owner on the clock', async () => {
  const { tablet } = await technicianAt(company);
  const id = await tablet.addCard({
    clock_in: tablet.hoursAgo(72),
    clock_out: tablet.hoursAgo(70),
  });
  await expect(tablet.editCard(id, { clock_out: null })).rejects.toThrow('Out Time is required');
});

test('a card takes the rule of its work date, whenever it is made', async () => {
  onTestFinished(() => company.setPayRule(DEFAULT_PAY_RULE));
  const { person, tablet } = await technicianOn(at('2026-09-23', '12:00'));
  const desk = await deskAt(company);
  for (const day of [14, 15, 16, 17])
    await enter(desk, person.id, at(`2026-09-${day}`, '07:00'), 10);
  await desk.sync();
  const today = await tablet.addCard({
    clock_in: at('2026-09-23', '08:00'),
    clock_out: at('2026-09-23', '08:20'),
  });
  await tablet.sync();

  await desk.call('company.update', { rounding_minutes: 60, workweek_start: 1 });
  await enter(desk, person.id, at('2026-09-18', '07:00'), 10.25);
  const sheet = () => desk.call('timesheets.sheet', { date: '2026-09-18', user_id: person.id });
  expect((await sheet()).hours).toEqual({
    regular: 50.25,
    overtime: 0,
    leave: 0,
    holiday: 0,
    unpaid: 0,
    total: 50.25,
  });
  await desk.sync();
  expect((await sheet()).hours).toEqual({
    regular: 50.25,
    overtime: 0,
    leave: 0,
    holiday: 0,
    unpaid: 0,
    total: 50.25,
  });
  await tablet.sync();
  expect((await tablet.cards())[0]).toMatchObject({ id: today, total_hours: 0, history: null });

  await expect(
    desk.call('company.update', { rounding_minutes: 6, rule_starts_on: '2026-09-18' }),
  ).rejects.toThrow('cannot start before the running pay period');
  await expect(tablet.call('company.update', { rounding_minutes: 6 })).rejects.toThrow(
    'Admin access required',
  );
});

test('a rule that has yet to start can be put off', async () => {
  onTestFinished(() => company.setPayRule(DEFAULT_PAY_RULE));
  await company.setTime(new Date(at('2026-09-23', '12:00')));
  const desk = await deskAt(company);
  await desk.call('company.update', { rounding_minutes: 15, rule_starts_on: '2026-10-07' });
  await desk.call('company.update', { rule_starts_on: '2026-10-21' });
  expect((await desk.call('company.get'))!.pay_rules).toMatchObject([
    { rounding_minutes: 0 },
    { rounding_minutes: 15, starts_on: '2026-10-21' },
  ]);
});

test('someone deactivated while on the clock can still clock out', async () => {
  const { person, tablet } = await technicianAt(company);
  const id = await tablet.addCard({ clock_out: null });
  await tablet.sync();
  await company.setActive(person, false);
  await tablet.sync();

  await tablet.call('timeCards.clockOut', { id });
  await tablet.call('sync.now');
  expect(await company.cardsOf(person)).toMatchObject([
    { clock_out: expect.anything(), total_hours: 0, flags: ['unaccepted', 'user_deactivated'] },
  ]);
});
