import { randomUUID } from 'node:crypto';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { payPeriodOf } from '../../src/shared/time/pay-period.ts';
import { localDate, shiftDate } from '../../src/shared/time/wall-time.ts';
import type { PayrollLayout } from '../../src/shared/timesheets/payroll.ts';
import { DAY, Device, HOUR, ZONE } from '../support/device.ts';
import { cardFields, operation, push } from '../support/operations.ts';
import { deskAt, technicianAt, useCompany } from '../support/use-company.ts';

const company = useCompany();
beforeAll(() => company.sql('update company_settings set rounding_minutes = 0'));

async function enter(desk: Device, user_id: string, start: string, hours: number, more = {}) {
  const id = randomUUID();
  const times = {
    clock_in: start,
    clock_out: new Date(Date.parse(start) + hours * HOUR).toISOString(),
    break_minutes: 0,
  };
  await desk.call('timesheets.enterCard', {
    id,
    user_id,
    times,
    job_id: null,
    notes: null,
    time_zone: ZONE,
    reason: 'Paper card',
    ...more,
  });
  return id;
}

async function exported(desk: Device, date: string, layout: PayrollLayout) {
  const bytesOf = async (format: 'csv' | 'xlsx') =>
    Buffer.from((await desk.call('timesheets.export', { date, layout, format })).base64, 'base64');
  const [csvBytes, xlsxBytes] = [await bytesOf('csv'), await bytesOf('xlsx')];
  return {
    csvBytes,
    xlsxBytes,
    csv: Papa.parse<string[]>(csvBytes.toString(), { skipEmptyLines: true }).data,
    xlsx: await readSheet(xlsxBytes),
  };
}

test('45 hours in one workweek and 35 in the next give 5 of overtime, on screen and in both exports', async () => {
  const person = await company.hire();
  const desk = await deskAt(company);
  for (const day of ['01', '02', '03', '04', '05'])
    await enter(desk, person.id, `2025-01-${day}T13:00:00Z`, 9);
  for (const day of ['08', '09', '10', '11', '12'])
    await enter(desk, person.id, `2025-01-${day}T13:00:00Z`, 7);
  expect(await desk.sync()).toMatchObject({ unsent: 0 });

  const { sheets, hours } = await desk.call('timesheets.period', { date: '2025-01-09' });
  expect(hours).toEqual({ regular: 75, overtime: 5, total: 80 });
  expect(sheets.find(({ id }) => id === person.id)).toMatchObject({
    days: [9, 9, 9, 9, 9, null, null, 7, 7, 7, 7, 7, null, null],
    weeks: [
      { start: '2025-01-01', regular: 40, overtime: 5 },
      { start: '2025-01-08', regular: 35, overtime: 0 },
    ],
  });

  for (const layout of ['employee', 'job', 'ticket', 'detail'] as const) {
    const { csv, xlsx } = await exported(desk, '2025-01-09', layout);
    expect(csv.at(-1)!.slice(-3)).toEqual(['75.00', '5.00', '80.00']);
    expect(xlsx.at(-1)!.slice(-3)).toEqual([75, 5, 80]);
    expect(csv[1][0]).toBe(person.employeeId);
    expect(csv).toHaveLength(layout === 'detail' ? 12 : 3);
  }
});

describe('an export', () => {
  test('makes 1.00 of three cards of 20 minutes, also when its rows are added up', async () => {
    const person = await company.hire();
    const desk = await deskAt(company);
    for (const hour of [13, 14, 15])
      await enter(desk, person.id, `2025-02-03T${hour}:00:00Z`, 1 / 3);

    const summary = await exported(desk, '2025-02-03', 'employee');
    expect(summary.csv.slice(1).map((row) => row.at(-1))).toEqual(['1.00', '1.00']);
    expect(summary.xlsx.slice(1).map((row) => row.at(-1))).toEqual([1, 1]);

    const detail = await exported(desk, '2025-02-03', 'detail');
    for (const rows of [detail.csv, detail.xlsx]) {
      expect(
        rows
          .slice(1, -1)
          .reduce((sum, row) => sum + Number(row.at(-1)), 0)
          .toFixed(2),
      ).toBe('1.00');
      expect(Number(rows.at(-1)!.at(-1))).toBe(1);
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

    const { csv, csvBytes, xlsx, xlsxBytes } = await exported(desk, '2025-03-03', 'detail');
    const column = csv[0].indexOf('Notes');
    expect([...csvBytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect([csv[1].slice(0, 2), xlsx[1].slice(0, 2)]).toEqual(Array(2).fill(['007', 'Demo Muñoz']));
    expect(csv.slice(1, 6).map((row) => row[column])).toEqual(
      notes.slice(0, 5).map((text) => `'${text}`),
    );
    expect(xlsx.slice(1, 6).map((row) => row[column])).toEqual(notes.slice(0, 5));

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

    const { csv } = await exported(desk, localDate(tablet.hoursAgo(3), ZONE), 'ticket');
    expect(csv.filter(([id]) => id === person.employeeId).map((row) => row.slice(5))).toEqual([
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
    skewed: card(8, 8, 9),
    open: card(9, 8, null),
  };
  const more = { late: { edited_at: '2025-07-01T00:00:00Z' }, skewed: { clock_error_ms: HOUR } };
  await push(
    person.client,
    ...Object.entries(cards).map(([name, { id, fields }]) =>
      operation('time_card.create', id, fields, {
        edited_at: '2025-06-10T00:00:00Z',
        ...more[name],
      }),
    ),
  );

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
  ]);

  await tablet.submitForm('2', ticket.id);
  await tablet.sync();
  await desk.sync();
  expect(await found()).not.toContain('unsafe no_jsa');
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

  test('with no reason is refused by the server too', async () => {
    const person = await company.hire();
    const admin = await company.signIn('admin@example.com');
    expect(
      await push(
        admin,
        operation('time_card.enter', randomUUID(), cardFields({ user_id: person.id })),
      ),
    ).toMatchObject([{ verdict: 'refused', reason: 'A correction takes a reason.' }]);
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

    const [{ clock_in }] = await tablet.cards();
    const clock_out = new Date(Date.parse(clock_in) + HOUR).toISOString();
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
      earlier_to_sign: payPeriodOf(date),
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
      expect(await listed()).toMatchObject([{ period: payPeriodOf(date) }]);
      expect(await tablet.call('timesheets.own', later)).toMatchObject({
        earlier_to_sign: payPeriodOf(date),
      });

      await signOff();
      expect(await statuses()).toEqual(['signed', 'signed']);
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
