// Two desks, or a desk and QuickBase, change one ticket's visits and cranes without seeing each other.
import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { FREQUENT_ID, PERIODIC_ID } from '#shared/inspection/forms/shipped/index.ts';
import { withVisits, type Visit } from '#shared/work/visits/visits.ts';
import { register } from '#tests/support/cranes.ts';
import { clashesOf, create, edit } from '#tests/support/desk.ts';
import type { Device } from '#tests/support/device.ts';
import { operation, push } from '#tests/support/operations.ts';
import { crewed, hireFor, moveVisit, planOf } from '#tests/support/planning.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const [MON, TUE, WED, THU, FRI] = [3, 4, 5, 6, 7].map((day) => `2031-03-0${day}`);
const frequent = (id: string) => ({ id, template_id: FREQUENT_ID });

/** Ann goes on Monday and Bob on Wednesday, to two of four cranes. Both desks then lose the signal. */
async function plannedTicket() {
  const [ann, bob] = [await company.hire(), await company.hire()];
  const [one, two] = [await deskAt(company), await deskAt(company)];
  const { site_id, cranes } = await register(one, ['1', '2', '3', '4']);
  const ticket = await create(one, {
    ticket_number: ann.employeeId,
    site_id,
    cranes: cranes.slice(0, 2).map(frequent),
    ...crewed([ann, MON], [bob, WED]),
  });
  await one.sync();
  await company.syncQuickBase();
  const record = { recordId: Number((await company.ticket(ticket)).quickbase_record_id) };
  async function syncBoth() {
    for (const desk of [one, two, one]) {
      desk.link.heal();
      expect(await desk.sync()).toMatchObject({ unsent: 0, problem: null });
    }
    for (const desk of [one, two]) desk.link.fail('no signal');
  }
  async function clashes() {
    await syncBoth();
    return clashesOf(one, ticket);
  }
  await syncBoth();
  return { ann, bob, one, two, cranes, ticket, record, syncBoth, clashes };
}

async function editVisits(desk: Device, ticket: { id: string }, change: (all: Visit[]) => Visit[]) {
  const seen = await desk.call('dispatch.ticket', ticket);
  await edit(desk, ticket, withVisits(seen, change(seen.visits!)));
}

test('edits of different visits and cranes all hold, and a crane that both add is listed once', async () => {
  const { ann, bob, one, two, cranes, ticket, clashes } = await plannedTicket();
  await moveVisit(one, ticket, 0, ann, TUE);
  await edit(one, ticket, { cranes: [cranes[1], cranes[2]].map(frequent) });
  await moveVisit(two, ticket, 1, bob, THU);
  await editVisits(two, ticket, (all) => [...all, { ...all[0], id: randomUUID(), day: FRI }]);
  await edit(two, ticket, { cranes: cranes.map(frequent) });

  expect(await clashes()).toEqual([]);
  for (const desk of [one, two]) {
    expect(await planOf(desk, ticket)).toEqual([
      [ann.id, TUE],
      [bob.id, THU],
      [ann.id, FRI],
    ]);
    expect(await desk.call('dispatch.ticket', ticket)).toMatchObject({
      assigned_to: ann.id,
      due_date: TUE,
      cranes: cranes.slice(1).map(frequent),
    });
  }
});

test('a form that was open while the other desk saved changes only what its user changed', async () => {
  const { ann, bob, one, two, ticket, syncBoth, clashes } = await plannedTicket();
  const seen = await one.call('dispatch.ticket', ticket);
  await moveVisit(two, ticket, 1, bob, THU);
  await syncBoth();
  const changes = withVisits(seen, [{ ...seen.visits![0], day: TUE }, seen.visits![1]]);
  await one.call('service_tickets.update', { ...ticket, version: seen.version, changes, seen });

  expect(await clashes()).toEqual([]);
  expect(await planOf(one, ticket)).toEqual([
    [ann.id, TUE],
    [bob.id, THU],
  ]);
});

test('two moves of one visit show both plans in words, and the other can be taken', async () => {
  const { ann, bob, one, two, ticket, clashes } = await plannedTicket();
  await moveVisit(one, ticket, 1, bob, THU);
  await moveVisit(two, ticket, 1, bob, FRI);
  const words = (day: string) =>
    `Demo ${ann.employeeId} on Mon, Mar 3; Demo ${bob.employeeId} on ${day}`;
  const [clash] = await clashes();
  expect(clash).toMatchObject({
    field_label: 'Visits',
    now: { label: words('Fri, Mar 7'), by: expect.any(String) },
    set_aside: [{ label: words('Thu, Mar 6'), can_be_taken: true }],
  });

  await one.call('dispatch.settleClash', { id: clash.id, takesLostValue: true });
  expect(await clashes()).toEqual([]);
  expect((await planOf(two, ticket))[1]).toEqual([bob.id, THU]);
});

test('a visit or a crane that one desk changes and the other removes is a clash', async () => {
  const { ann, bob, one, two, cranes, ticket, clashes } = await plannedTicket();
  await moveVisit(one, ticket, 1, bob, THU);
  await edit(one, ticket, {
    cranes: [{ id: cranes[0], template_id: PERIODIC_ID }, frequent(cranes[1])],
  });
  await editVisits(two, ticket, (all) => all.slice(0, 1));
  await edit(two, ticket, { cranes: [frequent(cranes[1])] });

  const found = await clashes();
  expect(await planOf(one, ticket)).toEqual([[ann.id, MON]]);
  expect(found).toHaveLength(2);
  expect(found.find((clash) => clash.kind === 'field' && clash.field === 'cranes')).toMatchObject({
    now: { label: expect.stringMatching(/^Frequent.*: 2$/) },
    set_aside: [{ label: expect.stringMatching(/: 2; Periodic.*: 1$/) }],
  });
  for (const { id } of found) await one.call('dispatch.settleClash', { id, takesLostValue: true });
  expect(await clashes()).toEqual([]);
  expect(await two.call('dispatch.ticket', ticket)).toMatchObject({
    visits: [{ day: MON }, { day: THU }],
    cranes: [{ template_id: PERIODIC_ID }, {}],
  });
});

test("QuickBase's new assignee and a desk's new start both hold, on a ticket of one visit too", async () => {
  const { ann, bob, one, syncBoth } = await plannedTicket();
  const record = await company.assign(ann, { dueDate: MON });
  await syncBoth();
  const visit = { id: record.id, technician_id: ann.id, day: MON, start: '09:00', minutes: null };
  await edit(one, record, { visits: [visit] });
  await company.editAssignment(record, { employeeId: bob.employeeId });
  await syncBoth();

  expect(await clashesOf(one, record)).toEqual([]);
  expect(await one.call('dispatch.ticket', record)).toMatchObject({
    assigned_to: bob.id,
    visits: [{ technician_id: bob.id, start: '09:00' }],
  });
});

test("QuickBase's date leaves later visits alone, and the office is told when it cannot", async () => {
  const { ann, bob, one, ticket, record, clashes } = await plannedTicket();
  await company.editAssignment(record, { dueDate: TUE });
  expect(await clashes()).toEqual([]);
  expect(await planOf(one, ticket)).toEqual([
    [ann.id, TUE],
    [bob.id, WED],
  ]);

  await company.editAssignment(record, { dueDate: THU });
  expect(await clashes()).toMatchObject([
    {
      now: { label: expect.stringMatching(/Thu, Mar 6; .*Fri, Mar 7/), by: 'QuickBase' },
      set_aside: [{ label: expect.stringMatching(/Tue, Mar 4; .*Wed, Mar 5/) }],
    },
  ]);
});

test("a desk's plan stands against a date from QuickBase that was set without it", async () => {
  const { ann, bob, one, ticket, record, syncBoth, clashes } = await plannedTicket();
  await moveVisit(one, ticket, 0, ann, FRI);
  await syncBoth();
  await company.editAssignment(record, { dueDate: TUE });

  expect(await clashes()).toMatchObject([
    { set_aside: [{ by: 'QuickBase', label: expect.stringMatching(/Tue, Mar 4; .*Fri, Mar 7/) }] },
  ]);
  expect(await planOf(one, ticket)).toEqual([
    [bob.id, WED],
    [ann.id, FRI],
  ]);
});

test('the lead stays when a later day goes to someone else', async () => {
  const { ann, bob, one, ticket, record, syncBoth } = await plannedTicket();
  await moveVisit(one, ticket, 1, ann, WED);
  // Even if the form asks for it.
  const { visits } = await one.call('dispatch.ticket', ticket);
  await edit(one, ticket, {
    assigned_to: bob.id,
    visits: [visits![0], { ...visits![1], technician_id: bob.id }],
  });
  expect((await one.call('dispatch.ticket', ticket)).assigned_to).toBe(ann.id);
  await syncBoth();
  await company.syncQuickBase();
  expect(company.assignment(record)).toMatchObject({ employeeId: ann.employeeId, dueDate: MON });
});

test('a replay after a restore gives the same clash, and a settled one stays settled', async () => {
  const { bob, one, two, ticket, clashes } = await plannedTicket();
  const restore = await company.backUp();
  await moveVisit(one, ticket, 1, bob, THU);
  await moveVisit(two, ticket, 1, bob, FRI);
  const [{ id }] = await clashes();
  async function replay() {
    await restore();
    await company.sql('call private.start_new_epoch()');
    await clashes();
    return clashes();
  }

  expect(await replay()).toMatchObject([{ id }]);
  await one.call('dispatch.settleClash', { id, takesLostValue: false });
  await clashes();
  expect(await replay()).toEqual([]);
  expect((await planOf(one, ticket))[1]).toEqual([bob.id, FRI]);
});

test('after a restore, an edit waits for the visit that the other desk added', async () => {
  const { ann, bob, one, two, ticket, syncBoth, clashes } = await plannedTicket();
  const restore = await company.backUp();
  await editVisits(one, ticket, (all) => [...all, { ...all[0], id: randomUUID(), day: FRI }]);
  await syncBoth();
  await editVisits(two, ticket, (all) => all.slice(0, 2));
  await restore();
  await company.sql('call private.start_new_epoch()');
  two.link.heal();
  expect(await two.sync()).toMatchObject({ unsent: 1 });

  expect(await clashes()).toEqual([]);
  expect(await planOf(one, ticket)).toEqual([
    [ann.id, MON],
    [bob.id, WED],
  ]);
});

test('the server refuses what is over a limit in plain words', async () => {
  const { one, ticket } = await plannedTicket();
  const added = await company.sql(
    "insert into equipment (unit_number) select 'Many ' || n from generate_series(1, 499) as n returning id",
  );
  const many = added.map(({ id }) => frequent(String(id)));
  await expect(edit(one, ticket, { cranes: [...many, ...many] })).rejects.toThrow(
    'at most 500 cranes',
  );

  const { client } = await hireFor(company, 'dispatch');
  const parts = [
    { cranes: many.map(({ id, ...now }) => ({ key: id, now })) },
    { visits: Array.from({ length: 199 }, () => ({ key: randomUUID(), now: { day: MON } })) },
    { visits: [{ key: randomUUID(), now: { day: MON, start: '25:00' } }] },
  ];
  expect(
    await push(
      client,
      ...parts.map((part) => operation('ticket.update', ticket.id, { parts: part })),
    ),
  ).toMatchObject([
    { reason: 'A ticket can have at most 500 cranes.' },
    { reason: 'A ticket can have at most 200 visits.' },
    { reason: 'A start needs a whole time.' },
  ]);
});
