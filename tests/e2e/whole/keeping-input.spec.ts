import { expect, test } from '../fixtures.ts';

test("a technician's ticket filter outlasts a look at another tab, but not the next user", async ({
  user,
  company,
  person,
}) => {
  await user.signIn(person);
  await user.button('Next Week').click();
  await user.field('Search tickets').pressSequentially('hoist');
  await user.openTab('Time');
  await user.openTab('Tickets');
  await user.isAt('/tickets?dates=next_week&search=hoist');
  await expect(user.button('Next Week')).toHaveAttribute('aria-pressed', 'true');
  await expect(user.field('Search tickets')).toHaveValue('hoist');

  await user.openTab('Profile');
  await user.button('Sign Out').click();
  await user.signIn(await company.hire());
  await expect(user.button('All Tickets')).toHaveAttribute('aria-pressed', 'true');
});

test('a typed location stays on Tab, and a geocoder that fails is not "no addresses"', async ({
  app,
  user,
  person,
}) => {
  await user.signIn(person);
  await app.goto('/time/new');
  const location = app.page.getByRole('combobox', { name: 'In Location' });
  const options = app.page.getByRole('listbox').getByRole('option');

  for (const [typed, key] of [
    ['depot', 'Tab'],
    ['35 Depot', 'Tab'],
    ['depot', 'Enter'],
  ]) {
    await location.clear();
    await location.pressSequentially(typed);
    await expect(options.first()).toContainText('Depot Yard');
    await location.press(key);
    await expect(location).toHaveValue(typed);
  }

  await location.clear();
  await location.pressSequentially('depot');
  await expect(options.first()).toContainText('Depot Yard');
  await location.press('ArrowDown');
  await location.press('Enter');
  await expect(location).toHaveValue(/^1 Depot Yard/);

  app.loseSignal();
  await location.clear();
  await location.pressSequentially('quarry gate');
  await expect(options).toHaveText(['Address search is not available now. What you type is kept.']);
});
