// A ticket that is put on hold or canceled in QuickBase.
import { expect, test } from 'vitest';
import { describeHold } from '#shared/work/tickets/ticket.ts';
import { clashesOf } from '#tests/support/desk.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

test('a hold is shown on the tablet and at the desk until it is lifted', async () => {
  const { ticket, tablet } = await technicianAt(company);
  const desk = await deskAt(company);
  async function shownAfter(status: string) {
    const run = await company.editAssignment(ticket, { status });
    expect(run).toMatchObject({ errors_count: 0 });
    expect(await clashesOf(desk, ticket)).toEqual([]);
    await tablet.sync();
    const [onTablet] = await tablet.tickets();
    const [atDesk] = await desk.call('dispatch.visits', ticket);
    expect(company.assignment(ticket).status).toBe(status);
    return [onTablet, atDesk].map(describeHold);
  }
  expect(await shownAfter('On Hold')).toEqual(['On Hold in QuickBase', 'On Hold in QuickBase']);
  expect(await shownAfter('Open')).toEqual([null, null]);
});

test.each([
  { status: 'Cancelled', first: 'QuickBase' },
  { status: 'Cancelled', first: 'the tablet' },
  { status: 'On Hold', first: 'QuickBase' },
  { status: 'On Hold', first: 'the tablet' },
])(
  'completing a ticket that is $status is one clash, when $first arrives first',
  async ({ status, first }) => {
    const { person, ticket, tablet } = await technicianAt(company);
    await tablet.work(ticket);
    await tablet.call('tickets.complete', ticket);
    company.office.save('assignments', [{ recordId: ticket.recordId, status }]);

    if (first === 'QuickBase') await company.syncQuickBase();
    expect(await tablet.sync()).toMatchObject({ unsent: 0 });
    await company.syncQuickBase();
    await company.syncQuickBase();

    expect(await company.ticket(ticket)).toMatchObject({
      status: 'completed',
      deleted_at: null,
      quickbase_status: null,
    });
    expect(company.assignment(ticket).status).toBe('Completed');
    expect(await clashesOf(await deskAt(company), ticket)).toMatchObject([
      {
        ids: { length: 1 },
        now: { label: 'completed', by: `Demo ${person.employeeId}` },
        set_aside: [{ label: status, by: 'QuickBase', can_be_taken: false }],
      },
    ]);
  },
);

test('a canceled ticket that was then deleted in QuickBase is not brought back', async () => {
  const { ticket, tablet } = await technicianAt(company);
  await tablet.work(ticket);
  await tablet.call('tickets.complete', ticket);
  await company.editAssignment(ticket, { status: 'Cancelled' });
  company.office.remove('assignments', ticket.recordId);
  await company.syncQuickBase();
  await tablet.sync();
  expect(await tablet.call('sync.parked')).toMatchObject([
    { reason: 'This ticket is no longer assigned to you.' },
  ]);
});
