import { subYears } from 'date-fns';
import { expect, test } from 'vitest';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { Device } from '#tests/support/device.ts';
import { isPull } from '#tests/support/link.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

function addTickets(employeeId: string, count: number) {
  return company.sql(
    `insert into service_tickets (ticket_number, title, assigned_employee_id)
     select n, 'Bulk', $1 from generate_series(1, ${count}) as n`,
    employeeId,
  );
}

test('a ticket and its job, untouched for a year, both arrive when it is assigned to me', async () => {
  const yearAgo = subYears(new Date(), 1);
  const [job] = company.office.save('jobs', [{ number: 'J-OLD', name: 'Old', status: 'Closed' }]);
  const ticket = await company.assign({ employeeId: '' }, { job });
  await company.sql(
    'update service_tickets set created_at = $1 where id = $2',
    yearAgo.toISOString(),
    ticket.id,
  );
  const person = await company.hire();
  const tablet = await Device.of(company, person);
  expect(await tablet.tickets()).toEqual([]);

  await company.editAssignment(ticket, { employeeId: person.employeeId });
  await tablet.sync();
  expect(await tablet.tickets()).toMatchObject([{ id: ticket.id, job: { job_number: 'J-OLD' } }]);
});

test('a reassigned ticket leaves the tablet, and returns if it is given back', async () => {
  const { person, ticket, tablet } = await technicianAt(company);
  const reassign = (employeeId: string) => company.editAssignment(ticket, { employeeId });
  await reassign('E-102');
  await tablet.sync();
  expect(tablet.sql('select id from service_tickets')).toEqual([]);

  for (const employeeId of [person.employeeId, 'E-102', person.employeeId])
    await reassign(employeeId);
  await tablet.sync();
  expect(await tablet.tickets()).toMatchObject([{ id: ticket.id }]);
});

test('an idle sync is one request', async () => {
  const { tablet } = await technicianAt(company);
  tablet.link.requests = [];
  await tablet.sync();
  expect(tablet.link.requests.map(({ path }) => path)).toEqual(['/rest/v1/rpc/sync_pull']);
});

test("a new role starts a full resync, which brings and later takes away others' rows", async () => {
  const colleague = await technicianAt(company);
  await colleague.tablet.submitForm('2');
  await colleague.tablet.sync();
  const { person, tablet } = await technicianAt(company);
  const admin = await company.signIn(DEMO_ACCOUNTS.admin.email);
  const syncAs = async (new_role: string) => {
    await admin
      .rpc('admin_update_user_role', { target_user_id: person.id, new_role })
      .throwOnError();
    await tablet.sync();
    return tablet.sql(
      `select answers from form_submissions where user_id = '${colleague.person.id}'`,
    );
  };

  expect(await syncAs('admin')).toEqual([{ answers: null }]);
  expect(await tablet.tickets()).toHaveLength(1);
  expect(await syncAs('field_worker')).toEqual([]);
  expect(tablet.sql('select id from service_tickets')).toHaveLength(1);
});

// Last, or each later sync with QuickBase would have these tickets to send and read back.
test('3,500 rows that change in one transaction all arrive, through a restart between pages', async () => {
  const { person, tablet } = await technicianAt(company);
  await addTickets(person.employeeId, 3500);

  let pulls = 0;
  tablet.link.fail('no signal', (request) => isPull(request) && ++pulls > 1);
  await tablet.sync();
  expect(await tablet.tickets()).toHaveLength(3001);

  await tablet.restart();
  await tablet.sync();
  tablet.link.heal();
  await tablet.sync();
  expect(await tablet.tickets()).toHaveLength(3501);
});
