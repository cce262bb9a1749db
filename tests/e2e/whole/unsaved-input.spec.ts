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
  await expect(office.dialog).toContainText('The record has changed since');
  await office.button('Save Customer').click();
  await office.seesDialogs(0);
  await office.seesSaveSent();
  expect(await company.sql('select name, bill_to from customers where id = $1', id)).toEqual([
    { name: 'Delta Paper Mill', bill_to: 'PO Box 9' },
  ]);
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
