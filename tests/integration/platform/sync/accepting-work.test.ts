// Work that was done is always accepted. What is odd about it is flagged.
import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { DAY, Device } from '#tests/support/device.ts';
import { cardFields, operation, push } from '#tests/support/operations.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

test.each([
  ['ticket_reassigned', "assigned_employee_id = 'E-102'"],
  ['ticket_closed', "status = 'completed'"],
  ['ticket_deleted', 'deleted_at = now()'],
])('a card and a form are stored and flagged %s', async (flag, change) => {
  const { person, ticket, tablet } = await technicianAt(company);
  await tablet.addCard({ ticket_id: ticket.id });
  await tablet.submitForm('2', ticket.id);
  await company.sql(`update service_tickets set ${change} where id = $1`, ticket.id);

  expect(await tablet.sync()).toMatchObject({ unsent: 0 });
  const stored = [{ ticket_id: ticket.id, flags: [flag] }];
  expect(await company.cardsOf(person)).toMatchObject(stored);
  expect(await company.submissionsOf(person)).toMatchObject(stored);
  expect(await tablet.cards()).toMatchObject([{ ticket: { ticket_number: ticket.number } }]);
});

test('a card that arrives three weeks late is late by the server, whatever the tablet says', async () => {
  const { person, tablet } = await technicianAt(company);
  await tablet.addCard();
  tablet.clock.offsetMs = 21 * DAY;
  await company.setTime(tablet.clock.now());

  await tablet.sync();
  expect(await company.cardsOf(person)).toMatchObject([{ flags: ['arrived_late'] }]);
});

test('a card made offline with the clock set back 20 days is late', async () => {
  const { person, tablet } = await technicianAt(company);
  tablet.clock.offsetMs = -20 * DAY;
  await tablet.addCard();
  tablet.clock.offsetMs = 0;
  await tablet.sync();
  expect(await company.cardsOf(person)).toMatchObject([{ flags: ['arrived_late'] }]);
});

test('a card from outside the window is stored and flagged', async () => {
  const person = await company.hire();
  const fields = cardFields({ clock_in: new Date(Date.now() - 9 * DAY) });
  await push(person.client, operation('time_card.create', randomUUID(), fields));
  expect(await company.cardsOf(person)).toMatchObject([
    { flags: ['arrived_late', 'outside_window'] },
  ]);
});

test('work from a wrong clock is stored, and judged by the corrected time', async () => {
  const { person, tablet } = await technicianAt(company);
  tablet.clock.offsetMs = -5 * DAY;
  await tablet.sync();
  await tablet.addCard();
  await tablet.addCard({ clock_in: tablet.hoursAgo(5 * 24) });
  await tablet.submitForm('2');

  expect(await tablet.sync()).toMatchObject({ unsent: 0 });
  const flags = (await company.cardsOf(person)).map((card) => card.flags);
  expect(flags.toSorted()).toEqual([
    ['arrived_late', 'outside_window', 'wrong_clock'],
    ['wrong_clock'],
  ]);
  expect(await company.submissionsOf(person)).toMatchObject([{ flags: ['wrong_clock'] }]);
});

test('two open cards from two devices are both kept, and the newest is current', async () => {
  const { person, tablet } = await technicianAt(company);
  const spare = await Device.of(company, person);
  const newest = await tablet.addCard({ clock_in: tablet.hoursAgo(1), clock_out: null });
  await spare.addCard({ clock_in: spare.hoursAgo(2), clock_out: null });
  for (const device of [tablet, spare, tablet]) await device.sync();

  expect(await company.cardsOf(person)).toHaveLength(2);
  for (const device of [tablet, spare]) {
    expect(await device.cards()).toHaveLength(2);
    expect(await device.call('timeCards.current')).toMatchObject({ id: newest });
  }
});

test('a card can be voided with a reason, and never deleted', async () => {
  const { person, tablet } = await technicianAt(company);
  const id = await tablet.addCard();
  await tablet.sync();
  const voiding = (void_reason: string) =>
    operation('time_card.update', id, { voided_at: new Date(), void_reason });

  expect(await push(person.client, voiding(' '), voiding('Entered twice'))).toMatchObject([
    { verdict: 'refused', reason: 'Voiding a time card needs a reason.' },
    { verdict: 'applied' },
  ]);
  await expect(company.sql('delete from time_cards where id = $1', id)).rejects.toThrow(
    'never deleted',
  );
  await tablet.sync();
  expect(
    await tablet.call('timeCards.summary', { date: (await tablet.cards())[0].work_date }),
  ).toMatchObject({
    entries: 0,
  });
});

test('Complete Ticket for a ticket that is no longer theirs parks, and the work on it lands', async () => {
  const { person, ticket, tablet } = await technicianAt(company);
  await tablet.work(ticket);
  await tablet.call('tickets.complete', ticket);
  await company.editAssignment(ticket, { employeeId: 'E-102' });

  expect(await tablet.sync()).toMatchObject({ unsent: 1, parked: 1 });
  expect(await tablet.call('sync.parked')).toMatchObject([
    { title: 'Complete Ticket', reason: 'This ticket is no longer assigned to you.' },
  ]);
  expect(await company.ticket(ticket)).toMatchObject({ status: 'open' });
  expect(await company.submissionsOf(person)).toHaveLength(2);
  expect(await tablet.tickets()).toEqual([]);
});

test("the Complete Ticket gate counts only the caller's own work, on device and server", async () => {
  const { ticket, tablet } = await technicianAt(company);
  await tablet.work(ticket);
  await tablet.sync();
  const next = await company.hire();
  await company.editAssignment(ticket, { employeeId: next.employeeId });

  const nextTablet = await Device.of(company, next);
  await expect(nextTablet.call('tickets.complete', ticket)).rejects.toThrow(
    'a JSA and a DVIR first',
  );
  expect(await push(next.client, operation('ticket.complete', ticket.id, {}))).toMatchObject([
    { verdict: 'refused', reason: 'This ticket still needs a time card, a JSA, a DVIR.' },
  ]);
});

test('an account that was never active is refused, and its work goes once it is activated', async () => {
  const person = await company.hire({ active: false });
  const tablet = await Device.of(company, person);
  await tablet.addCard();
  await tablet.sync();
  expect(await tablet.call('sync.parked')).toMatchObject([
    { reason: 'Your account has not been activated yet.' },
  ]);
  expect(await company.cardsOf(person)).toEqual([]);

  await company.setActive(person, true);
  expect(await tablet.sync()).toMatchObject({ unsent: 0 });
  expect(await company.cardsOf(person)).toHaveLength(1);
});
