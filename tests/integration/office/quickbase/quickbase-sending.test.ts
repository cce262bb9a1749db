import { randomUUID } from 'node:crypto';
import { afterEach, describe, expect, test } from 'vitest';
import { assignmentWarning } from '#shared/office/dispatch/assignment.ts';
import mapping from '../../../../supabase/functions/_shared/quickbase-mapping.json' with { type: 'json' };
import { clashesOf, create, edit } from '#tests/support/desk.ts';
import { Device } from '#tests/support/device.ts';
import { jobEntry } from '#tests/support/entries.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const today = '2027-03-04';
const behaviour = () => company.sandbox.quickbase.behaviour;

afterEach(async () => {
  Object.assign(behaviour(), { refuseRow: undefined, isReadOnly: undefined });
  await company.syncQuickBase();
});

async function roundTrip(desk: Device) {
  await desk.sync();
  await company.syncQuickBase();
  await desk.sync();
}

describe('what QuickBase refuses is marked and counted', () => {
  async function refusedAt(desk: Device) {
    await roundTrip(desk);
    const { items } = await desk.call('dispatch.queue', { queue: 'refused', today });
    const { refused_tickets, refused_jobs } = await desk.call('overview.get', { today });
    const { jobs } = await desk.call('dispatch.refusals');
    expect([refused_tickets, refused_jobs]).toEqual([items.length, jobs.length]);
    return [
      ...items.map((ticket) => `${ticket.ticket_number}: ${ticket.quickbase_refusal}`),
      ...jobs.map((job) => `${job.job_number}: ${job.cause}`),
    ];
  }
  const refuseRowsWith = (text: string) => {
    behaviour().refuseRow = (_table, row) =>
      JSON.stringify(row).includes(text) ? 'A data rule said no.' : undefined;
  };

  test('with its cause, until it is mended', async () => {
    const desk = await deskAt(company);
    refuseRowsWith('Forbidden');
    const ticket = await create(desk, { ticket_number: 'R-1', title: 'Forbidden' });
    await create(desk, { ticket_number: 'R-2' });
    const entry = jobEntry({ job_number: 'J-R', job_name: 'Forbidden' });
    await desk.call('jobs.create', { id: randomUUID(), entry });
    expect(await refusedAt(desk)).toEqual([
      'R-1: A data rule said no.',
      'J-R: A data rule said no.',
    ]);

    await edit(desk, ticket, { title: 'Allowed' });
    expect(await refusedAt(desk)).toEqual(['J-R: A data rule said no.']);
  });

  test('until the edit is taken back, or the ticket is deleted', async () => {
    const first = await company.assign({ employeeId: '' });
    const second = await company.assign({ employeeId: '' });
    const desk = await deskAt(company);
    refuseRowsWith('Forbidden');
    for (const ticket of [first, second]) await edit(desk, ticket, { site_name: 'Forbidden' });
    expect(await refusedAt(desk)).toHaveLength(2);

    await edit(desk, first, { site_name: null });
    company.office.remove('assignments', second.recordId);
    expect(await refusedAt(desk)).toEqual([]);
  });

  test('and the same refusal at each run is sent to the desks once', async () => {
    const desk = await deskAt(company);
    refuseRowsWith('Forbidden');
    const { id } = await create(desk, { ticket_number: 'R-3', title: 'Forbidden' });
    await roundTrip(desk);
    await roundTrip(desk);
    expect(await company.sql('select version from quickbase_refusals where id = $1', id)).toEqual([
      { version: 1 },
    ]);
  });

  test('also when the whole table may not be written', async () => {
    const desk = await deskAt(company);
    behaviour().isReadOnly = (id) => id === mapping.tables.assignments.id;
    await create(desk, { ticket_number: 'R-4' });
    expect(await refusedAt(desk)).toEqual([expect.stringMatching(/^R-4: QuickBase .+/)]);

    behaviour().isReadOnly = undefined;
    expect(await refusedAt(desk)).toEqual([]);
  });
});

describe('a ticket given to someone with no employee ID', () => {
  async function handOver(employeeId = 'E-101') {
    const person = await company.hire();
    await company.sql('update profiles set quickbase_employee_id = null where id = $1', person.id);
    const ticket = await company.assign({ employeeId });
    const desk = await deskAt(company);
    await edit(desk, ticket, { assigned_to: person.id, due_date: today });
    await roundTrip(desk);
    return { person, ticket, desk };
  }

  test('comes with a warning, is theirs through every sync, and keeps its assignee in QuickBase', async () => {
    const { person, ticket, desk } = await handOver();
    const people = await desk.call('dispatch.technicians');
    expect(people.flatMap((one) => assignmentWarning(one) ?? [])).toEqual([
      expect.stringContaining(`Demo ${person.employeeId} has no employee ID.`),
    ]);

    await company.editAssignment(ticket, { title: 'Renamed there' });
    await roundTrip(desk);
    expect(company.assignment(ticket)).toMatchObject({ employeeId: 'E-101', dueDate: today });
    expect(await (await Device.of(company, person)).tickets()).toMatchObject([
      { id: ticket.id, title: 'Renamed there' },
    ]);
    expect(await clashesOf(desk, ticket)).toEqual([]);
  });

  test('is theirs in QuickBase once they have one', async () => {
    const { person, ticket, desk } = await handOver();
    await desk.call('users.update', {
      id: person.id,
      changes: { quickbase_employee_id: person.employeeId },
    });
    await roundTrip(desk);
    expect(company.assignment(ticket).employeeId).toBe(person.employeeId);
    expect(await clashesOf(desk, ticket)).toEqual([]);
  });

  test('is blanked in QuickBase when the office then unassigns it', async () => {
    const { ticket, desk } = await handOver();
    await edit(desk, ticket, { assigned_to: null });
    await roundTrip(desk);
    expect(company.assignment(ticket).employeeId).toBe('');
  });

  test.each(['E-101', ''])(
    'is a clash when QuickBase, which had it with "%s", gives it to another',
    async (employeeId) => {
      const { person, ticket, desk } = await handOver(employeeId);
      await company.editAssignment(ticket, { employeeId: 'E-102' });
      const clashes = await clashesOf(desk, ticket);
      expect(clashes).toMatchObject([
        {
          now: { label: 'Demo Technician Two', by: 'QuickBase' },
          set_aside: [{ label: `Demo ${person.employeeId}`, by: 'Demo Administrator' }],
        },
      ]);

      await desk.call('dispatch.settleClash', { id: clashes[0].id, takesLostValue: true });
      await roundTrip(desk);
      expect(await company.ticket(ticket)).toMatchObject({ assigned_to: person.id });
      expect(company.assignment(ticket).employeeId).toBe('E-102');
    },
  );
});
