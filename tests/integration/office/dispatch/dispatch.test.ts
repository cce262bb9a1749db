import { randomUUID } from 'node:crypto';
import { afterEach, expect, test } from 'vitest';
import { receiptOf } from '#shared/office/dispatch/delivery-status.ts';
import mapping from '../../../../supabase/functions/_shared/quickbase-mapping.json' with { type: 'json' };
import { clashesOf, create, edit } from '#tests/support/desk.ts';
import { Device } from '#tests/support/device.ts';
import { jobEntry } from '#tests/support/entries.ts';
import { isPull } from '#tests/support/link.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const DAY = { start: '2027-03-04', end: '2027-03-04' };

afterEach(() => {
  Object.assign(company.sandbox.quickbase.behaviour, {
    losesReply: undefined,
    isReadOnly: undefined,
  });
});

const inQuickBase = (number: string) =>
  company.office.list('assignments').filter((record) => record.number === number);

test('a job and its ticket made offline reach the technician and QuickBase, once and linked', async () => {
  const person = await company.hire();
  const [tablet, desk] = [await Device.of(company, person), await deskAt(company)];
  desk.link.fail('no signal');
  const job_id = randomUUID();
  await desk.call('jobs.create', { id: job_id, entry: jobEntry({ job_number: 'J-NEW' }) });
  const ticket = await create(desk, {
    ticket_number: 'N-1',
    assigned_to: person.id,
    due_date: DAY.start,
    job_id,
  });
  expect((await desk.call('dispatch.board', { range: DAY })).tickets).toMatchObject([
    { ...ticket, is_unsent: true },
  ]);

  desk.link.heal();
  await desk.sync();
  await tablet.sync();
  expect(await tablet.tickets()).toMatchObject([{ ...ticket, job: { job_number: 'J-NEW' } }]);

  // Its form gets there first, and is linked afterwards.
  await tablet.submitForm('2', ticket.id);
  await tablet.sync();
  await expect
    .poll(() => company.sql("select from submission_deliveries where state <> 'delivered'"))
    .toEqual([]);
  for (let run = 0; run < 2; run++)
    expect(await company.syncQuickBase()).toMatchObject({ errors_count: 0 });
  await company.deliver();

  const jobs = company.office.list('jobs').filter(({ number }) => number === 'J-NEW');
  expect(jobs).toHaveLength(1);
  const [record] = inQuickBase('N-1');
  expect(inQuickBase('N-1')).toMatchObject([
    { employeeId: person.employeeId, dueDate: DAY.start, job: jobs[0].recordId },
  ]);
  expect(company.deliveredBy(person).headers).toMatchObject([
    { ticket: record.recordId, job: jobs[0].recordId },
  ]);
  expect(await company.sql("select id from service_tickets where ticket_number = 'N-1'")).toEqual([
    ticket,
  ]);

  await company.editAssignment(record, { title: 'Renamed there' });
  expect(await company.ticket(ticket)).toMatchObject({ title: 'Renamed there' });
});

test("a create whose reply is lost is not doubled, and a later edit is not taken for QuickBase's", async () => {
  const desk = await deskAt(company);
  const ticket = await create(desk, { ticket_number: 'N-2', title: 'First' });
  await desk.sync();
  company.sandbox.quickbase.behaviour.losesReply = () => true;
  expect(await company.syncQuickBase()).toMatchObject({ status: 'failed' });
  company.sandbox.quickbase.behaviour.losesReply = undefined;

  await edit(desk, ticket, { title: 'Second' });
  await desk.sync();
  await company.syncQuickBase();
  expect(inQuickBase('N-2')).toMatchObject([{ title: 'Second' }]);
  expect(await clashesOf(desk, ticket)).toEqual([]);
});

test('a ticket made here and deleted in QuickBase at once leaves the board', async () => {
  const desk = await deskAt(company);
  const ticket = await create(desk, { ticket_number: 'N-3' });
  await desk.sync();
  await company.syncQuickBase();
  company.office.remove('assignments', inQuickBase('N-3')[0].recordId);
  await company.syncQuickBase();
  expect(await company.ticket(ticket)).toMatchObject({ deleted_at: expect.anything() });
});

test('a number in use is refused, whatever its case', async () => {
  const desk = await deskAt(company);
  await create(desk, { ticket_number: 'Twice-1' });
  await expect(create(desk, { ticket_number: ' twice-1 ' })).rejects.toThrow(
    'There is already a ticket twice-1.',
  );
});

test('of two desks that take one number, the later is told, and gets through with another', async () => {
  const [first, second] = [await deskAt(company), await deskAt(company)];
  await create(first, { ticket_number: 'Twice-2' });
  const late = await create(second, { ticket_number: 'twice-2', title: 'Kept' });
  await first.sync();
  await second.sync();
  expect(await second.call('sync.parked')).toMatchObject([
    { reason: expect.stringContaining('Someone else has just used the number twice-2') },
  ]);

  await edit(second, late, { ticket_number: 'Twice-3' });
  expect(await second.sync()).toMatchObject({ unsent: 0 });
  expect(await company.ticket(late)).toMatchObject({ ticket_number: 'Twice-3', title: 'Kept' });
});

test('tickets reach QuickBase though its jobs may not be written', async () => {
  const desk = await deskAt(company);
  await desk.call('jobs.create', {
    id: randomUUID(),
    entry: jobEntry({ job_number: 'J-RO' }),
  });
  await create(desk, { ticket_number: 'N-4' });
  await desk.sync();
  company.sandbox.quickbase.behaviour.isReadOnly = (id) => id === mapping.tables.jobs.id;

  expect(await company.syncQuickBase()).toMatchObject({
    status: 'failed',
    error_message: expect.stringContaining('(jobs)'),
  });
  expect(inQuickBase('N-4')).toHaveLength(1);
});

test('a ticket given to someone with no employee id is theirs in QuickBase once they have one', async () => {
  const person = await company.hire();
  const setId = (id: string | null) =>
    company.sql('update profiles set quickbase_employee_id = $2 where id = $1', person.id, id);
  await setId(null);
  const desk = await deskAt(company);
  await create(desk, { ticket_number: 'N-5', assigned_to: person.id });
  await desk.sync();
  await company.syncQuickBase();

  await setId(person.employeeId);
  await company.syncQuickBase();
  expect(inQuickBase('N-5')).toMatchObject([{ employeeId: person.employeeId }]);
});

test('the board says whether a change has reached the tablet, and how far the work is', async () => {
  const { person, ticket, tablet } = await technicianAt(company);
  const desk = await deskAt(company);
  const day = { start: '2027-05-05', end: '2027-05-05' };
  async function seen() {
    const [shown] = (await desk.call('dispatch.board', { range: day })).tickets;
    const technicians = await desk.call('dispatch.technicians');
    const technician = technicians.find(({ id }) => id === person.id)!;
    return {
      receipt: receiptOf(shown, technicians),
      ...shown.progress,
      place: technician.on_the_clock?.place,
    };
  }

  await edit(desk, ticket, { due_date: day.start, site_name: 'Bay 4' });
  expect(await seen()).toMatchObject({ receipt: 'unsent' });
  await desk.sync();
  expect(await seen()).toMatchObject({
    receipt: 'awaiting_tablet',
    time: 'not-started',
    place: undefined,
  });

  tablet.link.fail('reply lost', isPull);
  await tablet.sync();
  await tablet.sync();
  await desk.sync();
  expect(await seen()).toMatchObject({ receipt: 'awaiting_tablet' });

  // The next request is what says that the reply arrived.
  tablet.link.heal();
  await tablet.sync();
  await tablet.sync();
  await desk.sync();
  expect(await seen()).toMatchObject({ receipt: 'received' });

  await tablet.addCard({ ticket_id: ticket.id, clock_out: null });
  await tablet.submitForm('2', ticket.id);
  await tablet.sync();
  await desk.sync();
  expect(await seen()).toEqual({
    receipt: 'received',
    time: 'in-progress',
    jsa: true,
    dvir: false,
    place: `#${ticket.number} · Bay 4`,
  });

  await edit(desk, ticket, { assigned_to: (await company.hire()).id });
  await desk.sync();
  const next = await company.hire();
  await edit(desk, ticket, { assigned_to: next.id });
  await desk.sync();
  await (await Device.of(company, next)).sync();
  await desk.sync();
  expect(await seen()).toMatchObject({ receipt: 'on_old_tablet' });

  await tablet.sync();
  await tablet.sync();
  await desk.sync();
  expect(await seen()).toMatchObject({ receipt: 'received' });
});

test('a text that QuickBase holds past our limit blocks no other edit', async () => {
  const ticket = await company.assign({ employeeId: '' }, { title: 'x'.repeat(600) });
  const desk = await deskAt(company);
  await edit(desk, ticket, { priority: 'low' });
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  await expect(edit(desk, ticket, { title: 'y'.repeat(501) })).rejects.toThrow(
    'Title can be at most 500 characters long.',
  );
});

test.each([
  ['demoted', "update user_roles set role = 'field_worker' where user_id = $1"],
  ['deactivated', 'update profiles set is_active = false where id = $1'],
])(
  "a %s admin's tablet delivers their file of office work, and keeps none of it",
  async (fate, change) => {
    const { person, tablet } = await technicianAt(company);
    await company.sql("update user_roles set role = 'admin' where user_id = $1", person.id);
    await tablet.sync();
    tablet.link.fail('no signal');
    const ticket = await create(tablet, {
      ticket_number: fate,
      assigned_to: (await company.hire()).id,
    });
    const file = await tablet.saveWork();
    tablet.link.heal();
    await tablet.sync();

    await company.sql(change, person.id);
    if (fate === 'deactivated') {
      await tablet.syncUntilErased();
      await (await deskAt(company)).call('offboarding.loadWork', file);
    } else {
      const spare = await Device.of(company, person);
      await spare.call('sync.loadWork', file);
      expect(await spare.sync()).toMatchObject({ unsent: 0 });
      expect(spare.sql(`select id from service_tickets where id = '${ticket.id}'`)).toEqual([]);
    }
    expect(await company.ticket(ticket)).toMatchObject(ticket);
  },
);
