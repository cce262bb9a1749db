import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import type { FieldClash, NumberClash } from '#shared/office/dispatch/clashes.ts';
import { clashesOf, create, edit } from '#tests/support/desk.ts';
import { jobEntry } from '#tests/support/entries.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

describe('a clash is shown with both values', () => {
  test("when QuickBase's edit arrives last, and the office can take its own after all", async () => {
    const { person, ticket } = await technicianAt(company);
    const other = await company.hire();
    const desk = await deskAt(company);
    await edit(desk, ticket, { assigned_to: other.id, priority: 'high' });
    await desk.sync();
    await company.editAssignment(ticket, { employeeId: 'E-102', title: 'Renamed' });

    expect(company.assignment(ticket)).toMatchObject({
      employeeId: 'E-102',
      priority: 'High',
      title: 'Renamed',
    });
    const clashes = await clashesOf(desk, ticket);
    expect(clashes).toMatchObject([
      {
        field: 'assigned_to',
        now: { by: 'QuickBase', label: 'Demo Technician Two' },
        set_aside: [{ by: 'Demo Administrator', label: `Demo ${other.employeeId}` }],
      },
    ]);

    await desk.call('dispatch.settleClash', { id: clashes[0].id, takesLostValue: true });
    expect(await clashesOf(desk, ticket)).toEqual([]);
    await company.syncQuickBase();
    expect(company.assignment(ticket).employeeId).toBe(other.employeeId);
    expect(other.employeeId).not.toBe(person.employeeId);
  });

  test("when the office's edit, made offline, arrives last", async () => {
    const ticket = await company.assign({ employeeId: '' });
    const desk = await deskAt(company);
    await edit(desk, ticket, { due_date: '2027-01-02' });
    await company.editAssignment(ticket, { dueDate: '2027-01-09' });

    expect(await clashesOf(desk, ticket)).toMatchObject([
      {
        field: 'due_date',
        now: { label: '2027-01-02' },
        set_aside: [{ label: '2027-01-09', by: 'QuickBase' }],
      },
    ]);
  });

  test('for a job', async () => {
    const desk = await deskAt(company);
    const [job] = (await desk.call('jobs.list', { search: 'J-2044' })).items;
    await desk.call('jobs.update', {
      ...job,
      changes: { job_name: 'Ours', job_type: 'Overhaul' },
    });
    await desk.sync();
    company.office.save('jobs', [{ recordId: 2, name: 'Theirs' }]);
    await company.syncQuickBase();

    expect(company.office.list('jobs')[1]).toMatchObject({ name: 'Theirs', type: 'Overhaul' });
    expect(await clashesOf(desk, job)).toMatchObject([
      { subject: 'Job J-2044', now: { label: 'Theirs' }, set_aside: [{ label: 'Ours' }] },
    ]);
  });

  test('when QuickBase has deleted the ticket', async () => {
    const ticket = await company.assign({ employeeId: '' });
    const desk = await deskAt(company);
    await edit(desk, ticket, { title: 'Too late' });
    await desk.sync();
    company.office.remove('assignments', ticket.recordId);
    await company.syncQuickBase();
    expect(await clashesOf(desk, ticket)).toMatchObject([
      {
        is_deleted: true,
        now: { by: 'QuickBase' },
        set_aside: [{ label: 'Too late', can_be_taken: false }],
      },
    ]);
  });

  test("and a technician's completion stands against a status set without knowing of it", async () => {
    const { ticket, tablet } = await technicianAt(company);
    const desk = await deskAt(company);
    await edit(desk, ticket, { status: 'in_progress' });
    await tablet.work(ticket);
    await tablet.call('tickets.complete', ticket);
    await tablet.sync();

    expect(await clashesOf(desk, ticket)).toMatchObject([
      { now: { label: 'completed' }, set_aside: [{ label: 'in_progress', can_be_taken: true }] },
    ]);
    expect(await desk.call('dispatch.ticket', ticket)).toMatchObject({ status: 'completed' });
  });
});

describe('two desks and QuickBase change one date', () => {
  async function threeWayClash() {
    const ticket = await company.assign({ employeeId: '' });
    const [desk, second] = [await deskAt(company), await deskAt(company)];
    await edit(desk, ticket, { due_date: '2027-02-01' });
    await edit(second, ticket, { due_date: '2027-02-03' });
    await desk.sync();
    await company.editAssignment(ticket, { dueDate: '2027-02-02' });
    await second.sync();
    return { ticket, desk, clashes: (await clashesOf(desk, ticket)) as FieldClash[] };
  }

  test('it is one choice, and Keep keeps the date that it shows', async () => {
    const { ticket, desk, clashes } = await threeWayClash();
    expect(clashes).toMatchObject([
      {
        field: 'due_date',
        now: { label: '2027-02-03', by: 'Demo Administrator' },
        set_aside: [
          { label: '2027-02-01', by: 'Demo Administrator' },
          { label: '2027-02-02', by: 'QuickBase' },
        ],
      },
    ]);

    const [{ id, ids }] = clashes;
    await desk.call('dispatch.settleClash', { id, takesLostValue: false, others: ids });
    expect(await clashesOf(desk, ticket)).toEqual([]);
    expect(await company.sql('select from clashes where row_id = $1', ticket.id)).toEqual([]);
    await company.syncQuickBase();
    expect(company.assignment(ticket).dueDate).toBe('2027-02-03');
  });

  test.each([
    [0, '2027-02-01'],
    [1, '2027-02-02'],
  ])('either of the other dates can be taken, offline too (%i)', async (index, date) => {
    const { ticket, desk, clashes } = await threeWayClash();
    const [{ ids, set_aside }] = clashes;
    desk.link.fail('no signal');
    const { id } = set_aside[index];
    await desk.call('dispatch.settleClash', { id, takesLostValue: true, others: ids });
    expect(await clashesOf(desk, ticket)).toEqual([]);

    desk.link.heal();
    expect(await clashesOf(desk, ticket)).toEqual([]);
    await company.syncQuickBase();
    expect(company.assignment(ticket).dueDate).toBe(date);
  });

  test('after one more edit, "now" is that date, and it is not offered again', async () => {
    const { ticket, desk } = await threeWayClash();
    await edit(desk, ticket, { due_date: '2027-02-01' });
    expect(await clashesOf(desk, ticket)).toMatchObject([
      { now: { label: '2027-02-01', by: null }, set_aside: [{ label: '2027-02-02' }] },
    ]);
  });

  test('a date that was set aside after the office looked is still asked about', async () => {
    const { ticket, desk, clashes } = await threeWayClash();
    await company.editAssignment(ticket, { dueDate: '2027-02-04' });
    await desk.sync();
    const [{ id, ids }] = clashes;
    await desk.call('dispatch.settleClash', { id, takesLostValue: false, others: ids });
    expect(await clashesOf(desk, ticket)).toMatchObject([
      { now: { label: '2027-02-04' }, set_aside: [{ label: '2027-02-03' }] },
    ]);
  });
});

describe('one number at a desk and in QuickBase is a clash', () => {
  async function twins(number: string) {
    const desk = await deskAt(company);
    const ours = await create(desk, { ticket_number: number, title: 'Ours' });
    await desk.sync();
    const [recordId] = company.office.save('assignments', [
      { number: number.toLowerCase(), title: 'Theirs', employeeId: 'E-101' },
    ]);
    await company.syncQuickBase();
    const clashes = (await clashesOf(desk, ours)) as NumberClash[];
    return { desk, ours, theirs: { recordId }, clashes };
  }

  test('which shows both tickets, and ends when ours gets another number', async () => {
    const { desk, ours, clashes } = await twins('Twin-1');
    expect(clashes).toMatchObject([
      {
        kind: 'number',
        subject: 'Ticket #Twin-1',
        ours: 'Ours · Unassigned',
        theirs: 'Theirs · Demo Technician',
        can_keep_both: true,
      },
    ]);

    await edit(desk, ours, { ticket_number: 'Twin-1b' });
    expect(await desk.call('dispatch.clashes')).not.toContainEqual(clashes[0]);
    await desk.sync();
    expect(await company.sql('select from clashes where row_id = $1', ours.id)).toEqual([]);
    await company.syncQuickBase();
    expect(company.office.list('assignments')).toContainEqual(
      expect.objectContaining({ number: 'Twin-1b', title: 'Ours' }),
    );
  });

  test('which ends when QuickBase renumbers or deletes its own', async () => {
    const { desk, ours, theirs } = await twins('Twin-2');
    await company.editAssignment(theirs, { number: 'Twin-2b' });
    expect(await clashesOf(desk, ours)).toEqual([]);
    await company.editAssignment(theirs, { number: 'Twin-2' });
    expect(await clashesOf(desk, ours)).toHaveLength(1);
    company.office.remove('assignments', theirs.recordId);
    await company.syncQuickBase();
    expect(await clashesOf(desk, ours)).toEqual([]);
  });

  test('which does not come back once the office keeps both', async () => {
    const { desk, ours, theirs, clashes } = await twins('Twin-3');
    await desk.call('dispatch.settleClash', { id: clashes[0].id, takesLostValue: false });
    await edit(desk, ours, { title: 'Still ours' });
    await desk.sync();
    await company.editAssignment(theirs, { title: 'Still theirs' });
    expect(await clashesOf(desk, ours)).toEqual([]);
  });

  test('also when the desk was offline, and QuickBase got there first', async () => {
    const desk = await deskAt(company);
    const ours = await create(desk, { ticket_number: 'Twin-4', title: 'Ours' });
    company.office.save('assignments', [{ number: 'Twin-4', title: 'Theirs' }]);
    await company.syncQuickBase();
    expect(await clashesOf(desk, ours)).toMatchObject([
      { kind: 'number', theirs: 'Theirs · Unassigned', can_keep_both: false },
    ]);

    await edit(desk, ours, { ticket_number: 'Twin-4b' });
    expect(await clashesOf(desk, ours)).toEqual([]);
    expect(await company.ticket(ours)).toMatchObject({ ticket_number: 'Twin-4b', title: 'Ours' });
  });

  test("also when the desk renumbered one of QuickBase's tickets", async () => {
    const ticket = await company.assign({ employeeId: '' });
    const desk = await deskAt(company);
    await edit(desk, ticket, { ticket_number: 'Twin-5' });
    await desk.sync();
    company.office.save('assignments', [{ number: 'Twin-5', title: 'Theirs' }]);
    await company.syncQuickBase();
    expect(await clashesOf(desk, ticket)).toMatchObject([{ kind: 'number' }]);
  });

  test('also for a job', async () => {
    const desk = await deskAt(company);
    const job = { id: randomUUID(), entry: jobEntry({ job_number: 'J-TWIN' }) };
    await desk.call('jobs.create', job);
    await desk.sync();
    company.office.save('jobs', [{ number: 'J-TWIN', name: 'Theirs' }]);
    await company.syncQuickBase();
    expect(await clashesOf(desk, job)).toMatchObject([{ noun: 'job', theirs: 'Theirs' }]);
  });

  test('but not when QuickBase alone gives two assignments one number', async () => {
    const twin = { number: 'Twin-6', title: 'One for each of the crew' };
    company.office.save('assignments', [twin, twin]);
    await company.syncQuickBase();
    expect(await company.sql("select from clashes where kept_label = 'Twin-6'")).toEqual([]);
  });
});
