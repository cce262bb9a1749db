import { randomUUID } from 'node:crypto';
import { localDate, shiftDate } from '#shared/platform/wall-time.ts';
import { expect, test } from '../fixtures.ts';
import { inspect } from '../inspect.ts';

const yesterday = shiftDate(localDate(new Date(), 'America/Chicago'), -1);

test("a time card's error stands beside its field, and goes once it is corrected", async ({
  app,
  user,
  person,
}) => {
  await user.signIn(person);
  await app.goto('/time/new');
  await user.field('In Time').fill(`${yesterday}T07:00`);

  await test.step('a half-typed time is not taken for an empty one', async () => {
    await user.field('Out Time').press('1');
    await user.button('Save').click();
    await user.seesErrorAt('Out Time', 'Finish this date or time, or clear it.');
  });

  await user.field('Out Time').fill(`${yesterday}T06:00`);
  await user.button('Save').click();
  await user.seesErrorAt('Out Time', 'Out Time cannot be before In Time.');
  await expect(app.page.locator('#toaster')).not.toContainText('Out Time');
  await inspect(app.page, 'error-time-card');

  await user.field('In Time').fill(`${yesterday}T05:00`);
  await expect(app.page.getByRole('alert')).toHaveCount(0);
});

test("an office dialog shows every error at once, and then the core's refusal", async ({
  office,
}) => {
  await office.app.goto('/admin/jobs');
  await office.button('New Job').click();
  await office.button('Save Job').click();
  await office.seesErrorAt('Job Number', 'Job Number is required.');
  await expect(office.dialog.getByRole('alert')).toHaveText([
    'Job Number is required.',
    'Job Name is required.',
  ]);
  await inspect(office.page, 'error-job');

  await office.field('Job Number').fill('J-2044');
  await office.field('Job Name').fill('A second one');
  await office.button('Save Job').click();
  await office.seesErrorAt('Job Number', 'There is already a job J-2044.');
});

test('a page form scrolls to its error, and a failure of no field stands by the button', async ({
  office,
}) => {
  await office.app.goto('/admin/settings');
  const server = office.field('Suggestions while typing: server');
  await server.fill('not an address');
  await office.field('Company name').fill('Demo Crane Service');
  await office.field('Company name').press('Enter');
  await office.seesErrorAt('Suggestions while typing: server', /./);
  await expect(server).toBeInViewport();
  await inspect(office.page, 'error-settings');

  await office.app.goto('/admin/customers');
  await office.button('New Customer').click();
  await office.field('Customer').fill('Lakeside Forge');
  office.app.breakTable('outbox');
  await office.button('Save Customer').click();
  await office.seesFormError('outbox');
  await expect(office.field('Customer')).toHaveValue('Lakeside Forge');
  await inspect(office.page, 'error-whole-form');
});

test("a quote line's error stands beside the charge that has it", async ({ office }) => {
  const [customer_id, site_id, id] = [randomUUID(), randomUUID(), randomUUID()];
  await office.call('customers.create', { id: customer_id, entry: { name: 'Quoted Works' } });
  await office.call('sites.create', { id: site_id, entry: { name: 'Plant', customer_id } });
  await office.call('quotes.draft', { id, site_id, finding_ids: [], today: yesterday });
  await office.app.goto(`/admin/quotes/${id}`);
  await office.page.getByRole('button', { name: /Line/ }).click();
  await office.field('Title').fill('Replace the rope');
  await office.button('Other').click();
  await office.field('For').fill('Labor');
  await office.field('Price').fill('a lot');
  await office.button('Save').click();
  await office.seesErrorAt('Price', 'Labor: the price');
  await inspect(office.page, 'error-quote-line');
});

test('each form that is submitted empty points to its first missing field', async ({ office }) => {
  const forms = [
    ['/admin/dispatch', 'New Ticket', 'Create Ticket', 'Title'],
    ['/admin/customers', 'New Customer', 'Save Customer', 'Customer'],
    ['/admin/contracts', 'New Contract', 'Save Contract', 'Customer'],
    ['/admin/quotes', 'New Quote', 'Make the Draft', 'Site'],
    ['/admin/prices', 'New Part', 'Save', 'Part Number'],
    ['/admin/leave', 'Enter Leave', 'Save Leave', 'Person'],
    ['/admin/usual-findings', 'New Finding', 'Save', 'Wording'],
    ['/tickets', 'Call-out', 'Open the Ticket', 'Title'],
    ['/form-submissions', 'New Form', 'Continue to Form', 'Form Template'],
  ];
  for (const [path, opener, submit, label] of forms) {
    await test.step(opener, async () => {
      await office.app.goto(path);
      await office.button(opener).click();
      await office.button(submit).click();
      // Words for a person, and not zod's own.
      await office.seesErrorAt(label, /^(?!Invalid|Too )/);
      await office.button('Cancel').click();
      await office.seesDialogs(0);
    });
  }
});

test('a form shows all of its errors at once', async ({ office }) => {
  await office.app.goto('/admin/leave');
  await office.button('Enter Leave').click();
  await office.field('Hours a Day').fill('all day');
  await office.field('Last Day').fill('2020-01-01');
  await office.button('Save Leave').click();
  await expect(office.dialog).toContainText('Choose who it is for.');
  await expect(office.dialog).toContainText('Hours a Day must be a number over 0');
  await expect(office.dialog).toContainText('Last Day cannot be before First Day.');
});

test('a contract cannot end before it starts', async ({ office }) => {
  const [customer_id, id] = [randomUUID(), randomUUID()];
  await office.call('customers.create', { id: customer_id, entry: { name: 'Term Works' } });
  const entry = { customer_id, name: 'Term agreement', starts_on: yesterday };
  await office.call('contracts.create', { id, entry });
  await expect(
    office.call('contracts.update', { id, version: 0, changes: { ends_on: '2020-01-01' } }),
  ).rejects.toThrow('Last Day cannot be before First Day.');
});
