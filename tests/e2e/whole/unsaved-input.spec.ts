import { randomUUID } from 'node:crypto';
import { startOfHour, subHours } from 'date-fns';
import { cardFields, operation, push } from '#tests/support/operations.ts';
import { expect, test } from '../fixtures.ts';
import { inspect } from '../inspect.ts';

const RESTORED = 'This is what you typed before. It is not saved yet.';

test('a half-typed time card survives Back, a reload and a dead battery, for its own user only', async ({
  app,
  user,
  company,
  person,
}) => {
  await user.signIn(person);
  await user.openTab('Time');
  await user.link('Add Time Card').click();
  await user.field('Notes').pressSequentially('Greased the sheaves');
  await user.radio('30m').check();

  await app.page.goBack();
  await user.link('Continue').click();
  await expect(user.field('Notes')).toHaveValue('Greased the sheaves');
  await app.page.reload();
  await expect(user.field('Notes')).toHaveValue('Greased the sheaves');

  await app.kill();
  await app.start();
  await user.openTab('Profile');
  await user.button('Sign Out').click();
  await user.signIn(await company.hire());
  await user.openTab('Time');
  await user.link('Add Time Card').click();
  await expect(user.field('Notes')).toHaveValue('');
  await user.openTab('Profile');
  await user.button('Sign Out').click();

  await user.signIn(person);
  await user.openTab('Time');
  await user.link('Continue').click();
  await user.sees(RESTORED);
  await expect(user.field('Notes')).toHaveValue('Greased the sheaves');
  await expect(user.radio('30m')).toBeChecked();
  await inspect(app.page, 'restored-time-card');

  await user.button('Start Over').click();
  await expect(user.field('Notes')).toHaveValue('');
  await user.openTab('Time');
  await user.sees('Recent Time Cards');
  await expect(user.link('Continue')).toBeHidden();
});

test("a dialog's input outlasts a restart and Escape, is dropped on Cancel, and saves once", async ({
  office,
  company,
}) => {
  const { app } = office;
  const begin = async () => {
    await app.goto('/admin/customers');
    await office.button('New Customer').click();
  };
  await begin();
  await office.field('Customer').fill('Harbor Steel');
  await expect.poll(() => app.count('unsaved_input')).toBe(1);
  await app.kill();
  await app.start();

  await begin();
  await expect(office.dialog).toContainText(RESTORED);
  await expect(office.field('Customer')).toBeFocused();
  await office.press('Escape');
  await expect(office.field('Customer')).toHaveValue('Harbor Steel');
  await inspect(office.page, 'restored-dialog');
  await office.button('Cancel').click();
  await office.button('New Customer').click();
  await expect(office.field('Customer')).toHaveValue('');

  await office.field('Customer').fill('Harbor Steel');
  await office.button('Save Customer').evaluate((button: HTMLElement) => {
    button.click();
    button.click();
  });
  await office.seesDialogs(0);
  await office.seesSaveSent();
  expect(await company.sql("select from customers where name = 'Harbor Steel'")).toHaveLength(1);
  expect(app.count('unsaved_input')).toBe(0);
});

test('restored input does not undo what another desk changed meanwhile', async ({
  office,
  company,
}) => {
  const [{ id }] = await company.sql(
    "insert into customers (id, name) values (gen_random_uuid(), 'Delta Mill') returning id",
  );
  await office.refresh();
  await office.app.goto(`/admin/customers/${id}`);
  await office.button('Edit').click();
  await office.field('Customer').fill('Delta Paper Mill');
  await company.sql("update customers set bill_to = 'PO Box 9' where id = $1", id);
  await office.refresh();

  await office.page.reload();
  await office.button('Edit').click();
  await expect(office.dialog).toContainText('This is what you typed before');
  await expect(office.dialog).not.toContainText('The record has changed since');
  await office.button('Save Customer').click();
  await office.seesDialogs(0);
  await office.seesSaveSent();
  expect(await company.sql('select name, bill_to from customers where id = $1', id)).toEqual([
    { name: 'Delta Paper Mill', bill_to: 'PO Box 9' },
  ]);
});

test('restored input warns when another desk has changed the same field', async ({
  office,
  company,
}) => {
  const [{ id }] = await company.sql(
    "insert into customers (id, name) values (gen_random_uuid(), 'Echo Mill') returning id",
  );
  await office.refresh();
  await office.app.goto(`/admin/customers/${id}`);
  await office.button('Edit').click();
  await office.field('Customer').fill('Echo Paper Mill');
  await company.sql("update customers set name = 'Echo Pulp' where id = $1", id);
  await office.refresh();

  await office.page.reload();
  await office.button('Edit').click();
  await expect(office.dialog).toContainText('The record has changed since');
  await expect(office.field('Customer')).toHaveValue('Echo Paper Mill');
});

test('a restored card keeps the In Time that it was begun with', async ({ user, person }) => {
  await user.signIn(person);
  await user.app.goto('/time/new');
  await user.field('Notes').fill('Begun at the gate');
  const begun = await user.field('In Time').inputValue();

  await user.page.clock.install({ time: Date.now() + 2 * 3_600_000 });
  await user.page.reload();
  await expect(user.field('Notes')).toHaveValue('Begun at the gate');
  await expect(user.field('In Time')).toHaveValue(begun);
});

test('a passphrase is never stored', async ({ user, person }) => {
  await user.signIn(person);
  await user.syncStatus.click();
  await user.button('Save to File').click();
  await user.field('Passphrase').fill('short');
  await user.button('Seal and Save').click();
  await user.seesErrorAt('Passphrase', 'A passphrase takes at least');
  expect(await user.call('unsavedInput.list', null)).toEqual({});
});

test('a card that the office corrected while a note waited takes the next edit with no clash', async ({
  app,
  user,
  office,
  company,
  person,
}) => {
  const id = randomUUID();
  const hoursAgo = (hours: number) => subHours(startOfHour(new Date()), hours).toISOString();
  const times = { clock_in: hoursAgo(8), clock_out: hoursAgo(1), break_minutes: 0 };
  await push(person.client, operation('time_card.create', id, cardFields(times)));
  await user.signIn(person);
  await app.goto(`/time/edit/${id}`);
  await user.field('Notes').fill('Greased the sheaves');
  await user.openTab('Tickets');

  await office.refresh();
  await office.call('timesheets.correctCard', {
    id,
    version: 1,
    reason: 'Began later',
    changes: { times: { ...times, clock_in: hoursAgo(7) } },
  });
  await office.refresh();
  await user.refresh();
  await user.openTab('Time');
  await user.link('Continue').click();
  await user.radio('30m').check();
  await user.button('Update').click();
  await user.sees('Recent Time Cards');
  await user.seesSaveSent();
  const [card] = await company.sql(
    'select notes, total_hours::float, flags from time_cards where id = $1',
    id,
  );
  expect(card).toMatchObject({ notes: 'Greased the sheaves', total_hours: 5.5 });
  expect(card.flags).not.toContain('conflict');
});
