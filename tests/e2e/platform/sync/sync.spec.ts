import { App } from '#tests/e2e/app.ts';
import { expect, test } from '#tests/e2e/fixtures.ts';
import { inspect } from '#tests/e2e/inspect.ts';
import { Technician } from '#tests/e2e/pages/technician.ts';

test("the office's changes appear on focus, on refresh, and by themselves", async ({
  user,
  company,
  person,
}) => {
  await user.signIn(person);
  const ticket = await company.assign(person, { title: 'On focus' });
  await user.notice('focus');
  await user.sees('On focus');

  await company.editAssignment(ticket, { title: 'On refresh' });
  await user.button('Refresh').click();
  await user.sees('On refresh');

  await company.editAssignment(ticket, { title: 'By itself' });
  await expect(user.ticket(ticket)).toContainText('By itself', { timeout: 60_000 });
});

test('a parked change is shown with its reason, and can be edited or discarded', async ({
  app,
  user,
  company,
}) => {
  await user.signIn(await company.hire({ active: false }));
  await user.sees('Your account is not active');
  await app.goto('/time/new');
  await user.field('Notes').fill('First day');
  await user.button('Save').click();

  await user.seesSyncStatus('Needs attention, 1 unsent');
  await user.syncStatus.click();
  const parked = app.page.getByRole('article', { name: 'New time card' });
  await expect(parked).toContainText('Your account has not been activated yet.');
  await expect(parked).toContainText('First day');

  await inspect(app.page, 'sync-parked');

  await user.button('Edit').click();
  await user.field('Notes').fill('First day, at the mill');
  await user.button('Update').click();
  await user.seesSyncStatus('Needs attention, 2 unsent');
  await user.syncStatus.click();
  await expect(parked).toContainText('at the mill');

  await user.button('Discard').click();
  await user.button('Discard for Good').click();
  await user.row('Time card change').getByRole('button', { name: 'Discard' }).click();
  await user.button('Discard for Good').click();
  await user.button('Close').click();
  await user.seesSyncStatus('Synced');
  await user.sees('No time cards yet');
});

test('unsent work is saved to a file on one tablet and loaded on another', async ({
  app,
  user,
  browser,
  company,
  person,
}) => {
  test.skip(
    new URL(app.page.url()).protocol === 'app:',
    "Electron's save dialog cannot be driven.",
  );
  await user.signIn(person);
  app.loseSignal();
  await app.goto('/time/new');
  await user.field('Notes').fill('From the drowned tablet');
  await user.button('Save').click();
  await user.syncStatus.click();
  await expect(user.dialog.getByRole('region', { name: 'Waiting to be sent' })).toContainText(
    'New time card',
  );
  const download = app.page.waitForEvent('download');
  await user.button('Save to File').click();
  await user.field('Passphrase').fill('blue hook 12');
  await inspect(app.page, 'save-work');
  await user.button('Seal and Save').click();
  await expect(user.dialog).toContainText(
    `${(await download).suggestedFilename()} holds 1 change, 0 unfinished forms and 0 attachments.`,
  );

  const spareApp = await new App(browser, company).start();
  try {
    const spare = new Technician(spareApp);
    await spare.signIn(person);
    await spare.syncStatus.click();
    await spare.dialog.locator('input[type=file]').setInputFiles(await (await download).path());
    await spare.field('Passphrase').fill('blue hook 21');
    await spare.button('Open File').click();
    await spare.seesErrorAt('Passphrase', 'That is not the passphrase');
    await spare.field('Passphrase').fill('blue hook 12');
    await spare.button('Open File').click();
    await spare.seesToast('Loaded 1 change.');
    await expect
      .poll(() => company.cardsOf(person))
      .toMatchObject([{ notes: 'From the drowned tablet' }]);
  } finally {
    await spareApp.kill();
    spareApp.link.close();
  }
});

test('a clock that is a year off is announced in the header', async ({ user, company, person }) => {
  await user.signIn(person);
  await company.setTime(new Date(Date.now() - 366 * 86_400_000));
  try {
    await user.notice('focus');
    await user.seesSyncStatus('Clock is wrong');
    await user.syncStatus.click();
    await expect(user.dialog).toContainText("This device's clock is 1 year ahead.");
  } finally {
    await company.setTime(null);
  }
});
