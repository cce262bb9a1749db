import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { FREQUENT_ID } from '#shared/inspection/forms/shipped/index.ts';
import { describePartial } from '#shared/inspection/service-reports/report.ts';
import { localDate, shiftDate } from '#shared/platform/wall-time.ts';
import { closeOut, inspectCrane, register } from '#tests/support/cranes.ts';
import { create, edit } from '#tests/support/desk.ts';
import { Device } from '#tests/support/device.ts';
import { crewed, planOf } from '#tests/support/planning.ts';
import { SAMPLE_PNG } from '#tests/support/sample-answers.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const today = localDate(new Date(), Intl.DateTimeFormat().resolvedOptions().timeZone);
const tomorrow = shiftDate(today, 1);

async function aCrew(more = {}) {
  const [lead, mate] = [await company.hire(), await company.hire()];
  const desk = await deskAt(company);
  const site = await register(desk, ['1', '2', '3', '4']);
  const ticket = await create(desk, {
    ticket_number: lead.employeeId,
    site_id: site.site_id,
    cranes: site.cranes.map((id) => ({ id, template_id: FREQUENT_ID })),
    ...crewed([lead, today, '07:00', 480], [mate, today], [mate, tomorrow]),
    ...more,
  });
  await desk.sync();
  const [one, two] = [await Device.of(company, lead), await Device.of(company, mate)];
  const syncAll = async () => {
    for (const device of [one, two, one, desk]) {
      device.link.heal();
      expect(await device.sync()).toMatchObject({ unsent: 0 });
    }
  };
  return { ...site, lead, mate, desk, ticket, one, two, syncAll };
}

async function submitToday(tablet: Device, templateId: string, ticketId: string, more = {}) {
  const { id, template, answers } = await tablet.fillForm(templateId, ticketId);
  for (const line of template.lines.filter(({ type }) => type.startsWith('date')))
    answers[line.id] = { type: 'text', value: line.type === 'date' ? today : `${today}T07:00` };
  await tablet.call('forms.submit', { id, answers: { ...answers, ...more } });
  return id;
}

test('QuickBase sees the lead and the first day, and its change of either takes the visits along', async () => {
  const { lead, mate, desk, ticket, two } = await aCrew();
  expect(await two.call('tickets.day', { today })).toMatchObject([
    { visits: [{ name: `Demo ${lead.employeeId}` }, { name: null }, { name: null }] },
  ]);
  await company.syncQuickBase();
  const recordId = Number((await company.ticket(ticket)).quickbase_record_id);
  expect(company.assignment({ recordId })).toMatchObject({
    employeeId: lead.employeeId,
    dueDate: today,
  });

  const other = await company.hire();
  await company.editAssignment({ recordId }, { employeeId: other.employeeId, dueDate: tomorrow });
  await desk.sync();
  expect(await planOf(desk, ticket)).toEqual([
    [other.id, tomorrow],
    [mate.id, tomorrow],
    [mate.id, shiftDate(today, 2)],
  ]);
});

test('the board has each visit, and moves several or none', async () => {
  const { lead, mate, desk, ticket } = await aCrew();
  const onBoard = async () =>
    (
      await desk.call('dispatch.board', { range: { start: tomorrow, end: tomorrow } })
    ).tickets.filter(({ id }) => id === ticket.id);
  const [chip] = await onBoard();
  const move = {
    ...chip,
    visit_id: chip.visit.id,
    from: chip,
    to: { assigned_to: null, due_date: tomorrow },
  };
  await expect(
    desk.call('dispatch.move', { moves: [move, { ...move, id: randomUUID() }], is_undo: false }),
  ).rejects.toThrow();
  expect(await onBoard()).toHaveLength(1);

  await desk.call('dispatch.move', { moves: [move], is_undo: false });
  await desk.sync();
  expect(await planOf(desk, ticket)).toEqual([
    [lead.id, today],
    [mate.id, today],
    [null, tomorrow],
  ]);
  const { items } = await desk.call('dispatch.queue', {
    queue: 'unassigned',
    today,
    search: lead.employeeId,
  });
  expect(items).toMatchObject([{ visit: { id: chip.visit.id } }]);
});

test('an undo brings the lead back, a visit that is gone moves nobody, and nobody completes ahead of a later visit', async () => {
  const { lead, mate, desk, ticket, one } = await aCrew();
  await one.work(ticket);
  await expect(one.call('tickets.complete', ticket)).rejects.toThrow('still has a visit on');

  const [first, , last] = await desk.call('dispatch.visits', ticket);
  const to = { assigned_to: mate.id, due_date: today };
  const move = (chip: typeof first, from: object, slot: object, is_undo = false) =>
    desk.call('dispatch.move', {
      moves: [{ ...chip, visit_id: chip.visit.id, from, to: slot } as never],
      is_undo,
    });
  await move(first, first, to);
  await move(first, to, first, true);
  expect((await desk.call('dispatch.ticket', ticket)).assigned_to).toBe(lead.id);
  await edit(desk, ticket, crewed([lead, today]));
  await expect(move(last, last, to)).rejects.toThrow('has changed since');
});

test('a crew splits the cranes with no signal, a report says what it lacks, and a crane done twice is shown', async () => {
  const { cranes, desk, ticket, one, two, syncAll } = await aCrew();
  const shares = [];
  for (const tablet of [one, two]) {
    tablet.link.fail('no signal');
    const { stops } = (await tablet.call('inspections.round', { ticket_id: ticket.id }))!;
    shares.push(stops.filter(({ share_of }) => share_of === null).map(({ crane }) => crane.id));
    for (const crane of shares.at(-1)!)
      await inspectCrane(tablet, crane, {}, { ticket_id: ticket.id });
  }
  expect(shares.flat().sort()).toEqual(cranes.toSorted());
  expect(shares[0]).toHaveLength(2);
  await inspectCrane(two, shares[0][0], {}, { ticket_id: ticket.id });
  const report = async () =>
    (await one.call('pdf.report', { id: await closeOut(one, ticket) })).report;
  expect(describePartial(await report())).toMatch(/no record of (1 and 2|3 and 4)/);

  await syncAll();
  expect(describePartial(await report())).toBeNull();
  expect(await desk.call('inspections.doubled', { today })).toMatchObject([
    { id: shares[0][0], inspectors: { length: 2 } },
  ]);
});

test("one JSA counts for all who sign it, and today's forms serve for the next ticket", async () => {
  const { lead, mate, desk, site_id, ticket, one, two, syncAll } = await aCrew();
  const next = await create(desk, { ticket_number: 'Next', assigned_to: mate.id, site_id });
  const elsewhere = await create(desk, { ticket_number: 'Elsewhere', assigned_to: mate.id });
  await desk.sync();
  const id = await submitToday(one, '2', ticket.id, {
    [`crew:${mate.id}`]: { type: 'signature', png: SAMPLE_PNG },
  });
  await submitToday(two, '4', ticket.id);
  await syncAll();
  expect((await two.call('tickets.get', ticket))!.progress).toMatchObject({
    jsa: true,
    dvir: true,
  });
  await company.deliver();
  expect(company.deliveredBy(lead).headers).toHaveLength(1);

  two.link.fail('no signal');
  expect((await two.call('tickets.get', elsewhere))!.reusable).toMatchObject([{ kind: 'dvir' }]);
  await expect(two.call('tickets.attach', { ...elsewhere, submission_id: id })).rejects.toThrow(
    'of this site',
  );
  for (const { submission_id } of (await two.call('tickets.get', next))!.reusable)
    await two.call('tickets.attach', { ...next, submission_id });
  for (const [index, { id: ticket_id }] of [ticket, next].entries()) {
    await two.addCard({
      ticket_id,
      clock_in: two.hoursAgo(2 + index),
      clock_out: two.hoursAgo(1 + index),
    });
    await two.call('tickets.complete', { id: ticket_id });
  }
  await syncAll();
  expect([await company.ticket(ticket), await company.ticket(next)]).toMatchObject([
    { status: 'completed' },
    { status: 'completed' },
  ]);
  expect(await company.cardsOf(mate)).toMatchObject([{ flags: [] }, { flags: [] }]);
});

test('someone who is taken off a ticket while offline still delivers, and then loses it', async () => {
  const { lead, mate, cranes, desk, ticket, two, syncAll } = await aCrew();
  two.link.fail('no signal');
  await two.addCard({ ticket_id: ticket.id });
  await inspectCrane(two, cranes[0], {}, { ticket_id: ticket.id });
  await edit(desk, ticket, crewed([lead, today]));
  await desk.sync();
  await syncAll();
  expect(await company.cardsOf(mate)).toMatchObject([{ flags: ['ticket_reassigned'] }]);
  expect(
    (await desk.call('inspections.round', { ticket_id: ticket.id }))!.stops[0].inspections,
  ).toHaveLength(1);
  expect(await two.tickets()).toEqual([]);
});

test('the office sees when an emergency was received, and when it was acknowledged', async () => {
  const { desk, ticket, one, syncAll } = await aCrew({ is_emergency: true });
  await syncAll();
  expect((await desk.call('dispatch.visits', ticket))[0]).toMatchObject({
    received_at: expect.any(String),
    acknowledged_at: null,
  });
  await one.call('ticket_receipts.create', { id: randomUUID(), entry: { ticket_id: ticket.id } });
  await syncAll();
  expect(await desk.call('dispatch.visits', ticket)).toMatchObject([
    { acknowledged_at: expect.any(String) },
    { acknowledged_at: null },
    {},
  ]);
});

test('a call-out that is opened and worked offline reaches the office and QuickBase once', async () => {
  const { person, tablet } = await technicianAt(company);
  tablet.link.fail('no signal');
  const callOut = {
    id: randomUUID(),
    today,
    title: 'Hoist stuck',
    description: null,
    site_name: 'Demo Yard',
    site_id: null,
  };
  for (let taps = 0; taps < 2; taps++) await tablet.call('tickets.callOut', callOut);
  await tablet.work(callOut);
  await tablet.call('tickets.complete', callOut);
  tablet.link.heal();
  expect(await tablet.sync()).toMatchObject({ unsent: 0 });
  await company.syncQuickBase();
  await tablet.sync();
  expect(await tablet.call('tickets.get', callOut)).toMatchObject({ status: 'completed' });
  expect(
    company.office.list('assignments').filter(({ title }) => title === 'Hoist stuck'),
  ).toMatchObject([{ employeeId: person.employeeId }]);
});
