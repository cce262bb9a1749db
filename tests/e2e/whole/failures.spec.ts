// With every record on the device, these messages come only from a fault in the device itself.
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { expect, test } from '../fixtures.ts';

test('a table that cannot be read is reported on the screen that needs it', async ({
  app,
  user,
}) => {
  await user.signIn(DEMO_ACCOUNTS.admin);
  app.loseSignal();
  for (const [table, path, message] of [
    ['bulletins', '/admin/bulletins', /^Error.*no such table/],
    ['employees', '/admin/users', 'Failed to load users'],
    ['form_drafts', '/forms', 'Failed to load form fields'],
    ['form_templates', '/forms', 'Failed to load form templates'],
    ['form_submissions', '/form-submissions', 'Failed to load data'],
    ['time_cards', '/time', 'Failed to load time cards'],
    ['service_tickets', '/tickets', 'Failed to load tickets'],
    ['profiles', '/profile', 'Failed to load profile'],
  ] as const) {
    app.breakTable(table);
    await app.goto(path);
    await user.seesToast(message);
  }
});

test('a save that fails says so, and keeps what was typed', async ({ app, user, person }) => {
  await user.signIn(person);
  await app.goto('/time/new');
  await user.button('Save').click();
  await user.sees('Currently Clocked In');
  await user.seesSaveSent();
  app.breakTable('outbox');
  await user.button('Clock Out').click();
  await user.seesToast('Failed to clock out');

  await user.link('Edit').click();
  await user.field('Notes').fill('Still here');
  await user.button('Update').click();
  await user.seesToast('Failed to save time card');
  await expect(user.field('Notes')).toHaveValue('Still here');

  await user.openTab('Forms');
  await user.form.fillJsa();
  await user.form.submit.click();
  await user.seesToast('Failed to submit form');
  await expect(user.form.field('Hazards')).toHaveValue('Stored energy, fall');
});

test('on a full disk a save fails aloud, the form keeps its content, and it saves once there is room', async ({
  app,
  user,
  company,
  person,
}) => {
  test.skip(
    process.platform !== 'linux' || app.page.url().startsWith('app:'),
    'It takes the browser host on Linux.',
  );
  await user.signIn(person);
  await app.goto('/time/new');
  await user.field('Notes').fill('Replaced both linings');

  app.setDiskFull(true);
  await user.button('Save').click();
  await user.seesToast(/^Failed to save time card.*disk is full/);
  await expect(user.field('Notes')).toHaveValue('Replaced both linings');

  app.setDiskFull(false);
  await user.button('Save').click();
  await user.sees('Currently Clocked In');
  await expect
    .poll(() => company.cardsOf(person), { timeout: 45_000 })
    .toMatchObject([{ notes: 'Replaced both linings' }]);
});
