import { expect } from '@playwright/test';
import { localDate, shiftDate } from '#shared/platform/wall-time.ts';
import { testWithOwnCompany } from '#tests/e2e/fixtures.ts';
import { inspect } from '#tests/e2e/inspect.ts';

const test = testWithOwnCompany();
const today = localDate(new Date(), 'America/Chicago');

test('a holiday is on the timesheet of whoever is employed then', async ({ office, person }) => {
  const day = shiftDate(today, 20);
  await office.refresh();
  await office.open('Leave and Holidays');
  await office.button('Add a Holiday').click();
  await office.field('Name').fill("Founders' Day");
  await office.field('Day').fill(day);
  await inspect(office.page, 'add-holiday');
  await office.button('Save Holiday').click();
  await expect(office.row(person.employeeId)).toContainText('Holiday');
  await office.seesDialogs(0);
  await inspect(office.page, 'holidays');
  await office.app.goto(`/admin/timesheets?date=${day}`);
  await expect(office.row(person.employeeId)).toContainText('8.00 Hol.');
  await inspect(office.page, 'timesheets-with-holiday');

  await office.app.goto(`/admin/leave?year=${day.slice(0, 4)}`);
  await office.button('First and Last Days').click();
  await inspect(office.page, 'first-and-last-days');
  await office.button(`Demo ${person.employeeId}`).click();
  await office.field('Last Day').fill(shiftDate(day, -1));
  await office.button('Save').click();
  await office.seesDialogs(1);
  await office.button('Close').click();
  await expect(office.row(person.employeeId)).toBeHidden();
});

test('dispatch marks someone out, and moves their visits', async ({ office, company, person }) => {
  const other = await company.hire();
  const ticket = await company.assign(person);
  await company.sql('update service_tickets set due_date = $1 where id = $2', today, ticket.id);
  await company.hire({ active: false });
  await office.refresh();
  await office.app.goto('/admin');
  await expect(office.page.getByText('Signed up, and waiting to be activated')).toBeVisible();
  await office.open('Dispatch');
  await office.button('Mark Out').click();
  await office.pick('Person', person.employeeId, person.employeeId);
  await inspect(office.page, 'mark-out');
  await office.button('Save').click();
  await expect(office.slot(`Demo ${person.employeeId}`)).toContainText('Booked on sick leave');
  await office.seesDialogs(0);
  await inspect(office.page, 'out-with-visits');
  await office.button('Move the Visits').click();
  await office.field('Technician').selectOption(`Demo ${other.employeeId}`);
  await inspect(office.page, 'move-visits');
  await office.button('Move').click();
  await expect(office.chip(ticket, office.slot(`Demo ${other.employeeId}`))).toBeVisible();
  await expect(office.button('Move the Visits')).toBeHidden();
});

test('travel that is tapped on Time goes to the ticket that the technician chooses', async ({
  user,
  company,
  person,
}) => {
  const tickets = [await company.assign(person), await company.assign(person)];
  await company.sql(
    'update service_tickets set due_date = $1 where assigned_to = $2',
    today,
    person.id,
  );
  await company.sql(
    "insert into time_cards (user_id, ticket_id, clock_in) values ($1, $2, now() - interval '1 hour')",
    person.id,
    tickets[0].id,
  );
  await user.signIn(person);
  await user.openTab('Time');
  await user.button('Travel').click();
  await inspect(user.page, 'travel-to');
  await user.dialog.getByRole('button', { name: `To #${tickets[1].number}` }).click();
  await expect(user.page.getByLabel('Currently Clocked In')).toContainText(`#${tickets[1].number}`);
});

test('a dispatcher is offered the Service Report, and not the Internal Report', async ({
  user,
  company,
  person,
}) => {
  const ticket = await company.assign(await company.hire());
  await company.sql("update user_roles set role = 'dispatch' where user_id = $1", person.id);
  await user.signIn(person);
  await user.app.goto(`/admin/dispatch?ticket=${ticket.id}`);
  await expect(user.button('Service Report')).toBeVisible();
  await expect(user.button('Internal Report')).toBeHidden();
});
