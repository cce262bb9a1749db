import { randomUUID } from 'node:crypto';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { FLAG_EXCEPTIONS } from '#shared/pay/timesheets/exceptions.ts';
import { payPeriodOf } from '#shared/platform/settings/pay-period.ts';
import { localDate, shiftDate } from '#shared/platform/wall-time.ts';
import { DAY, HOUR, ZONE } from '#tests/support/device.ts';
import { cardFields, operation, push } from '#tests/support/operations.ts';
import { at, correct, draft, enter, hoursOf } from '#tests/support/payroll.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

test('45 hours in one workweek and 35 in the next give 5 of overtime, on screen and in both exports', async () => {
  const person = await company.hire();
  const desk = await deskAt(company);
  for (const day of ['01', '02', '03', '04', '05'])
    await enter(desk, person.id, `2025-01-${day}T13:00:00Z`, 9);
  for (const day of ['08', '09', '10', '11', '12'])
    await enter(desk, person.id, `2025-01-${day}T13:00:00Z`, 7);
  expect(await desk.sync()).toMatchObject({ unsent: 0 });

  const { sheets, hours } = await desk.call('timesheets.period', { date: '2025-01-09' });
  expect(hours).toEqual({ regular: 75, overtime: 5, leave: 0, holiday: 0, unpaid: 0, total: 80 });
  expect(sheets.find(({ id }) => id === person.id)).toMatchObject({
    days: [9, 9, 9, 9, 9, null, null, 7, 7, 7, 7, 7, null, null],
    weeks: [
      { start: '2025-01-01', regular: 40, overtime: 5 },
      { start: '2025-01-08', regular: 35, overtime: 0 },
    ],
  });

  for (const layout of ['employee', 'job', 'ticket', 'detail'] as const) {
    const { csv, xlsx } = await draft(desk, '2025-01-09', layout);
    expect(hoursOf(csv.at(-1))).toEqual(['75.00', '5.00', '80.00']);
    expect(hoursOf(xlsx.at(-1))).toEqual([75, 5, 80]);
    expect(csv[0]['Employee ID']).toBe(person.employeeId);
    expect(csv).toHaveLength(layout === 'detail' ? 11 : 2);
  }
});

describe('an export', () => {
  test('makes 1.00 of three cards of 20 minutes, also when its rows are added up', async () => {
    const person = await company.hire();
    const desk = await deskAt(company);
    for (const hour of [13, 14, 15])
      await enter(desk, person.id, `2025-02-03T${hour}:00:00Z`, 1 / 3);

    const summary = await draft(desk, '2025-02-03', 'employee');
    expect(summary.csv.map((row) => row['Total Hours'])).toEqual(['1.00', '1.00']);
    expect(summary.xlsx.map((row) => row['Total Hours'])).toEqual([1, 1]);

    const detail = await draft(desk, '2025-02-03', 'detail');
    for (const rows of [detail.csv, detail.xlsx]) {
      expect(
        rows
          .slice(0, -1)
          .reduce((sum, row) => sum + Number(row['Total Hours']), 0)
          .toFixed(2),
      ).toBe('1.00');
      expect(Number(rows.at(-1)!['Total Hours'])).toBe(1);
    }
  });

  test('keeps accents, and keeps as text what looks like a formula', async () => {
    const person = await company.hire();
    await company.sql(
      "update profiles set full_name = 'Demo Muñoz', quickbase_employee_id = '007' where id = $1",
      person.id,
    );
    const desk = await deskAt(company);
    const notes = ['=1+1', '+1', '-1', '@SUM(A1)', '=1\n+2', 'a, "b"\u0007 <c> & _x0041_'];
    for (const [index, text] of notes.entries())
      await enter(desk, person.id, `2025-03-0${index + 1}T13:00:00Z`, 1, { notes: text });

    const { csv, csvBytes, xlsx, xlsxBytes } = await draft(desk, '2025-03-03', 'detail');
    expect([...csvBytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect([csv[0], xlsx[0]]).toMatchObject(
      Array(2).fill({ 'Employee ID': '007', Name: 'Demo Muñoz' }),
    );
    expect(csv.slice(0, 5).map((row) => row.Notes)).toEqual(
      notes.slice(0, 5).map((text) => `'${text}`),
    );
    expect(xlsx.slice(0, 5).map((row) => row.Notes)).toEqual(notes.slice(0, 5));

    const parts = Object.values(unzipSync(xlsxBytes))
      .map((part) => strFromU8(part))
      .join();
    expect(parts).not.toContain('<f>');
    expect(parts).not.toContain('\u0007');
  });

  test("gives hours by job and ticket, a ticket's job too, and leaves void cards out", async () => {
    const { person, ticket, tablet } = await technicianAt(company);
    await tablet.addCard({ ticket_id: ticket.id });
    await tablet.call('timeCards.void', { id: await tablet.addCard(), reason: 'Twice' });
    await tablet.sync();
    const desk = await deskAt(company);

    const { csv } = await draft(desk, localDate(tablet.hoursAgo(3), ZONE), 'ticket');
    expect(
      csv
        .filter((row) => row['Employee ID'] === person.employeeId)
        .map((row) => Object.values(row).slice(5, 12)),
    ).toEqual([
      [
        'J-2041',
        'Melt shop crane maintenance',
        ticket.number,
        'Inspect hoist',
        '2.00',
        '0.00',
        '2.00',
      ],
    ]);
  });
});

test('each kind of exception is found', async () => {
  const { person, ticket, tablet } = await technicianAt(company);
  const card = (day: number, from: number, to: number | null, more = {}) => ({
    id: randomUUID(),
    fields: cardFields({
      clock_in: new Date(Date.UTC(2025, 5, day, from)),
      clock_out: to && new Date(Date.UTC(2025, 5, day, to)),
      ...more,
    }),
  });
  const cards = {
    fine: card(4, 8, 10),
    touching: card(4, 10, 12),
    first: card(5, 8, 12),
    second: card(5, 11, 13),
    unsafe: card(6, 8, 9, { ticket_id: ticket.id }),
    long: card(6, 10, 27),
    late: card(7, 8, 9),
    ahead: card(9, 20, 30),
    skewed: card(8, 8, 9),
    open: card(9, 8, null),
  };
  await company.setTime(new Date('2025-06-10T00:00:00Z'));
  const more = { skewed: { clock_error_ms: HOUR } };
  const creation = (name: string) =>
    operation('time_card.create', cards[name].id, cards[name].fields, {
      edited_at: '2025-06-10T00:00:00Z',
      ...more[name],
    });
  await push(
    person.client,
    ...Object.keys(cards)
      .filter((name) => name !== 'late')
      .map(creation),
  );
  await company.setTime(new Date('2025-07-01T00:00:00Z'));
  await push(person.client, creation('late'));
  await company.setTime(null);

  const desk = await deskAt(company);
  const found = async () => {
    const { exceptions } = await desk.call('timesheets.sheet', {
      date: '2025-06-05',
      user_id: person.id,
    });
    return exceptions.map(
      ({ card_id, kind }) =>
        `${Object.keys(cards).find((name) => cards[name].id === card_id)} ${kind}`,
    );
  };
  expect(await found()).toEqual([
    'first overlapping',
    'second overlapping',
    'unsafe no_jsa',
    'long long',
    'late late',
    'skewed wrong_clock',
    'open open',
    'ahead held',
  ]);

  await tablet.submitForm('2', ticket.id);
  await tablet.sync();
  await desk.sync();
  expect(await found()).not.toContain('unsafe no_jsa');
});

test('every flag that the server can put on a card is an exception in the office', async () => {
  const flagging = [
    'ticket_flags',
    'sender_flags',
    'window_flags',
    'own_change_flags',
    'with_derived_columns',
    'update_time_card',
  ];
  const sources = await company.sql(
    `select prosrc from pg_proc where proname = any ('{${flagging}}')`,
  );
  const flags = sources.flatMap(({ prosrc }) =>
    [...String(prosrc).matchAll(/then '(\w+)' end/g)].map(([, flag]) => flag),
  );
  expect([...new Set(flags)].sort()).toEqual(Object.keys(FLAG_EXCEPTIONS).sort());

  const [{ ticket }, other] = [await technicianAt(company), await company.hire()];
  const fields = cardFields({ ticket_id: ticket.id });
  await push(other.client, operation('time_card.create', randomUUID(), fields));
  const { exceptions } = await (
    await deskAt(company)
  ).call('timesheets.sheet', {
    date: localDate(fields.clock_in, 'UTC'),
    user_id: other.id,
  });
  expect(exceptions.map(({ kind }) => kind)).toContain('ticket_reassigned');
});

test('a card keeps the job that its ticket had, also one that arrives after the change', async () => {
  const { person, ticket, tablet } = await technicianAt(company);
  const date = '2025-11-04';
  tablet.clock.setTo(at(date, '18:00'));
  await tablet.sync();
  const card = (from: string, to: string) =>
    tablet.addCard({ ticket_id: ticket.id, clock_in: at(date, from), clock_out: at(date, to) });
  await card('07:00', '08:00');
  await tablet.sync();
  await card('08:00', '10:00');
  await company.editAssignment(ticket, { job: 2 });
  await tablet.sync();
  await card('10:00', '14:00');
  await tablet.sync();

  const jobs = await company.sql(
    'select quickbase_record_id::integer as job from time_cards join jobs on jobs.id = ticket_job_id where user_id = $1 order by clock_out',
    person.id,
  );
  expect(jobs).toEqual([{ job: 1 }, { job: 1 }, { job: 2 }]);
  const { csv } = await draft(await deskAt(company), date, 'job');
  const own = csv.filter((row) => row['Employee ID'] === person.employeeId);
  expect(own.map((row) => row['Total Hours'])).toEqual(['3.00', '4.00']);
});

test("the overview's hours on other jobs open a list of just those hours", async () => {
  const person = await company.hire();
  const desk = await deskAt(company);
  const [{ id: job_id }] = desk.sql('select id from jobs');
  await enter(desk, person.id, '2025-10-08T13:00:00Z', 8, { job_id });
  await enter(desk, person.id, '2025-10-09T13:00:00Z', 4);

  const { jobs, other_hours } = await desk.call('overview.get', { today: '2025-10-09' });
  const except_jobs = jobs.map(({ id }) => id);
  const { hours } = await desk.call('timesheets.period', { date: '2025-10-09', except_jobs });
  expect([other_hours, hours.total]).toEqual([4, 4]);
});

test("a technician cannot move a card to another day's overtime by naming an unknown zone", async () => {
  const person = await company.hire();
  const [known, unknown] = [randomUUID(), randomUUID()];
  const times = { clock_in: '2025-08-06T15:00:00Z', clock_out: '2025-08-06T16:00:00Z' };
  const elsewhere = { time_zone: 'Nowhere', work_date: '2025-08-13' };
  await push(
    person.client,
    operation('time_card.create', known, cardFields(times)),
    operation('time_card.create', unknown, cardFields({ ...times, ...elsewhere })),
  );
  await person.client.from('time_cards').update(elsewhere).eq('id', known).throwOnError();
  expect(
    await company.sql('select work_date::text from time_cards where user_id = $1', person.id),
  ).toEqual(Array(2).fill({ work_date: '2025-08-06' }));
});

describe('a correction', () => {
  test('takes a reason, stands against an older edit, and every version reaches the technician', async () => {
    const { tablet } = await technicianAt(company);
    const id = await tablet.addCard({ notes: 'Original' });
    await tablet.sync();
    const [card] = await tablet.cards();
    const desk = await deskAt(company);
    const changes = {
      times: { ...card, clock_out: new Date(Date.parse(card.clock_in) + HOUR).toISOString() },
    };

    await expect(
      desk.call('timesheets.correctCard', { ...card, changes, reason: ' ' }),
    ).rejects.toThrow('Give a reason');
    await desk.call('timesheets.correctCard', { ...card, changes, reason: 'Left at noon' });
    await tablet.editCard(id, { break_minutes: 15 });
    await desk.sync();
    await tablet.sync();

    tablet.link.fail('no signal');
    expect(await tablet.cards()).toMatchObject([
      { total_hours: 1, break_minutes: 0, history: 'corrected' },
    ]);
    expect(await tablet.call('timeCards.history', { id })).toMatchObject([
      {
        kind: 'overruled',
        changes: expect.arrayContaining([{ label: 'Break', before: '0 min', after: '15 min' }]),
      },
      {
        kind: 'correction',
        editor_name: 'Demo Administrator',
        reason: 'Left at noon',
        changes: [{ label: 'Out' }, { label: 'Hours', before: '2.00', after: '1.00' }],
      },
    ]);
  });

  test('made on an open card does not undo a clock-out that it never saw', async () => {
    const { person, tablet } = await technicianAt(company);
    const id = await tablet.addCard({ clock_out: null });
    await tablet.sync();
    const [card] = await tablet.cards();
    const desk = await deskAt(company);
    await desk.call('timesheets.correctCard', {
      ...card,
      reason: 'Lunch',
      changes: { times: { ...card, break_minutes: 30 } },
    });
    await tablet.call('timeCards.clockOut', { id });
    await tablet.sync();
    await desk.sync();
    expect(await company.cardsOf(person)).toMatchObject([
      { break_minutes: 30, clock_out: expect.anything(), flags: ['conflict'] },
    ]);
  });

  test('can move a card to a ticket, and cannot end it in the future', async () => {
    const { person, ticket, tablet } = await technicianAt(company);
    await tablet.addCard();
    await tablet.sync();
    const [card] = await tablet.cards();
    const desk = await deskAt(company);
    const correct = (changes) =>
      desk.call('timesheets.correctCard', { ...card, reason: 'Wrong', changes });

    await expect(correct({ times: { ...card, clock_out: tablet.hoursAgo(-1) } })).rejects.toThrow(
      'Out Time cannot be later than now.',
    );
    await correct({ ticket_id: ticket.id });
    await enter(desk, person.id, tablet.hoursAgo(30), 1, { ticket_id: ticket.id });
    await desk.sync();
    expect(await company.cardsOf(person)).toMatchObject(Array(2).fill({ ticket_id: ticket.id }));
  });

  test('never puts someone back on the clock, on the device or on the server', async () => {
    const person = await company.hire();
    const desk = await deskAt(company);
    const clock_in = '2025-09-02T13:00:00.000Z';
    const id = await enter(desk, person.id, clock_in, 8);
    await desk.sync();
    const refusal = 'The office cannot put someone back on the clock.';

    await expect(
      correct(desk, id, { times: { clock_in, clock_out: null, break_minutes: 0 } }),
    ).rejects.toThrow(refusal);
    const admin = await company.signIn('admin@example.com');
    const clearing = operation(
      'time_card.correct',
      id,
      { clock_out: null, reason: 'Why' },
      { base_version: 1 },
    );
    expect(await push(admin, clearing)).toMatchObject([
      { reason: expect.stringContaining(refusal) },
    ]);
    const { error } = await admin.from('time_cards').update({ clock_out: null }).eq('id', id);
    expect(error?.message).toContain(refusal);
  });

  test("is no longer the office's word once the technician has changed the card", async () => {
    const { person, tablet } = await technicianAt(company);
    const id = await tablet.addCard();
    await tablet.sync();
    const [{ work_date: date }] = await tablet.cards();
    const desk = await deskAt(company);
    async function seen() {
      for (const device of [desk, tablet, desk]) await device.sync();
      const { cards, exceptions } = await desk.call('timesheets.sheet', {
        date,
        user_id: person.id,
      });
      return [
        (await tablet.cards())[0].history,
        cards[0].history,
        ...exceptions.map(({ kind }) => kind),
      ];
    }
    await correct(desk, id, { notes: 'Checked' });
    expect(await seen()).toEqual(['corrected', 'corrected']);

    await tablet.editCard(id, { clock_out: tablet.hoursAgo(0) });
    expect(await tablet.cards()).toMatchObject([{ history: 'changed_since_correction' }]);
    expect(await seen()).toEqual(Array(3).fill('changed_since_correction'));

    await correct(desk, id, { notes: 'Checked again' });
    expect(await seen()).toEqual(['corrected', 'corrected']);
  });

  test('with no reason is refused by the server too', async () => {
    const person = await company.hire();
    const admin = await company.signIn('admin@example.com');
    expect(
      await push(
        admin,
        operation('time_card.enter', randomUUID(), cardFields({ user_id: person.id })),
      ),
    ).toMatchObject([{ verdict: 'refused', reason: 'A correction needs a reason.' }]);
  });
});

describe('sign-off and approval', () => {
  async function period() {
    const { person, tablet } = await technicianAt(company);
    const id = await tablet.addCard();
    const [{ work_date: date }] = await tablet.cards();
    const desk = await deskAt(company);
    const sheet = () => desk.call('timesheets.sheet', { date, user_id: person.id });
    const signOff = async () =>
      tablet.call('timesheets.signOff', {
        date,
        ...(await tablet.call('timesheets.own', { date })),
      });
    const approve = async () =>
      desk.call('timesheets.approve', { date, user_id: person.id, ...(await sheet()) });
    async function statuses() {
      for (const device of [tablet, desk, tablet]) await device.sync();
      return [
        (await tablet.call('timesheets.own', { date })).standing.status,
        (await sheet()).standing.status,
      ];
    }
    return { id, date, person, tablet, desk, sheet, signOff, approve, statuses };
  }

  test('a change after either is kept, and reopens the period on both sides', async () => {
    const { id, tablet, sheet, signOff, approve, statuses } = await period();
    await signOff();
    expect(await statuses()).toEqual(['signed', 'signed']);
    await tablet.editCard(id, { notes: 'Afterthought' });
    expect(await statuses()).toEqual(['reopened', 'reopened']);

    await signOff();
    await statuses();
    await approve();
    expect(await statuses()).toEqual(['approved', 'approved']);

    const [{ clock_in, clock_out: end }] = await tablet.cards();
    const clock_out = new Date(Date.parse(end!) + HOUR).toISOString();
    const late = await tablet.addCard({ clock_in, clock_out });
    expect(await statuses()).toEqual(['reopened', 'reopened']);
    const { cards, standing, hours } = await sheet();
    expect(cards.filter(({ has_changed }) => has_changed)).toMatchObject([{ id: late }]);
    expect([standing.approval!.hours.toFixed(2), hours.total.toFixed(2)]).toEqual(['2.00', '3.00']);
  });

  test('an approval that was made offline does not cover a change that arrived before it', async () => {
    const { id, tablet, desk, approve, statuses } = await period();
    await statuses();
    desk.link.fail('no signal');
    await tablet.editCard(id, { break_minutes: 15 });
    await tablet.sync();
    await approve();
    desk.link.heal();
    expect(await statuses()).toEqual(['reopened', 'reopened']);
  });

  test('nobody signs for an open card, or for cards that changed under their eyes', async () => {
    const { id, date, tablet, signOff } = await period();
    const { fingerprint } = await tablet.call('timesheets.own', { date });
    await tablet.editCard(id, { clock_out: null });
    await expect(tablet.call('timesheets.signOff', { date, fingerprint })).rejects.toThrow(
      'has just changed',
    );
    await expect(signOff()).rejects.toThrow('still open');
  });

  test('approving all takes only those that are signed and have no exception', async () => {
    const [clean, odd, unsigned] = [await period(), await period(), await period()];
    await odd.tablet.addCard();
    await clean.signOff();
    await odd.signOff();
    for (const { statuses } of [odd, unsigned, clean]) await statuses();

    expect(await clean.desk.call('timesheets.approveSigned', clean)).toBe(1);
    expect([await clean.statuses(), await odd.statuses()]).toEqual([
      ['approved', 'approved'],
      ['signed', 'signed'],
    ]);
  });

  test('the next period points back to one that is unsigned', async () => {
    const { date, tablet, signOff } = await period();
    const later = { date: new Date(Date.parse(date) + 14 * DAY).toISOString().slice(0, 10) };
    expect(await tablet.call('timesheets.own', later)).toMatchObject({
      earlier_to_sign: payPeriodOf(date, []),
    });
    await signOff();
    expect(await tablet.call('timesheets.own', later)).toMatchObject({
      earlier_to_sign: null,
    });
  });

  test.each([
    ['its hours', (card) => ({ times: { ...card, clock_out: card.clock_in } })],
    ['only its notes', () => ({ notes: 'Corrected' })],
  ])(
    'both sides are told of a past period that a change to %s has reopened',
    async (_what, change) => {
      const { date, person, tablet, desk, sheet, signOff, approve, statuses } = await period();
      const later = { date: shiftDate(date, 42) };
      const listed = async () =>
        (await desk.call('timesheets.reopened', later)).filter(({ id }) => id === person.id);
      await signOff();
      await statuses();
      await approve();
      expect(await listed()).toEqual([]);

      await statuses();
      const [card] = (await sheet()).cards;
      await desk.call('timesheets.correctCard', {
        ...card,
        reason: 'Audit',
        changes: change(card),
      });
      await statuses();
      expect(await listed()).toMatchObject([{ period: payPeriodOf(date, []) }]);
      expect(await tablet.call('timesheets.own', later)).toMatchObject({
        earlier_to_sign: payPeriodOf(date, []),
      });

      await signOff();
      expect(await statuses()).toEqual(['reopened', 'reopened']);
      await desk.call('timesheets.approveSigned', { date });
      expect(await tablet.call('timesheets.own', later)).toMatchObject({ earlier_to_sign: null });
      expect(await listed()).toHaveLength(1);

      await approve();
      expect(await listed()).toEqual([]);
    },
  );

  test.each([
    [
      'an edit that leaves the hours alone',
      (tablet, id) => tablet.editCard(id, { notes: 'Other' }),
    ],
    [
      'a card voided and entered again',
      async (tablet, id) => {
        const [{ clock_in, clock_out }] = await tablet.cards();
        await tablet.call('timeCards.void', { id, reason: 'Wrong job' });
        await tablet.addCard({ clock_in, clock_out });
      },
    ],
  ])(
    'the office is told of %s, made before the approval and sent after it',
    async (_what, change) => {
      const { id, date, person, tablet, desk, sheet, approve, statuses } = await period();
      const listed = async () =>
        (await desk.call('timesheets.reopened', { date: shiftDate(date, 14) })).filter(
          ({ id }) => id === person.id,
        );
      await statuses();
      tablet.link.fail('no signal');
      await change(tablet, id);
      await approve();
      await desk.sync();
      expect(await listed()).toEqual([]);

      tablet.link.heal();
      expect(await statuses()).toEqual(['reopened', 'reopened']);
      expect(await listed()).toHaveLength(1);
      expect((await sheet()).cards.filter(({ has_changed }) => !has_changed)).toEqual([]);
    },
  );
});
