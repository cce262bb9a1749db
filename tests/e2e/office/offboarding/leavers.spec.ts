import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '#tests/e2e/fixtures.ts';
import { inspect } from '#tests/e2e/inspect.ts';

test("a leaver's tablet takes no new work, delivers what it has, and is erased", async ({
  app,
  user,
  office,
  company,
  person,
}) => {
  const ticket = await company.assign(person);
  await user.signIn(person);
  app.loseSignal();
  await company.setActive(person, false);
  await user.step(ticket, 'Time').click();
  await user.field('Notes').fill('Last call');
  await user.button('Save').click();
  await user.sees('Currently Clocked In');

  app.link.heal();
  await user.notice('online');
  await expect(app.page.getByText('Your account has been deactivated')).toBeVisible();
  await inspect(app.page, 'deactivated');
  await user.button('Clock Out').click();
  await expect(app.page.getByText('its records are gone from this device')).toBeVisible();
  expect(readdirSync(join(app.dataDir, 'records'))).toEqual([]);

  await office.refresh();
  await office.app.goto('/admin/held');
  const held = office.row(`Time card of Demo ${person.employeeId}`);
  await expect(held).toContainText('Last call');
  await inspect(office.page, 'held-work');
  await held.getByRole('button', { name: 'Accept' }).click();
  await expect(held).toBeHidden();
  await expect
    .poll(async () => (await company.cardsOf(person))[0].flags)
    .not.toContain('unaccepted');
});
