import { expect } from '@playwright/test';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { seedCranes } from '#sandbox/demo/cranes.ts';
import { testWithOwnCompany } from '#tests/e2e/fixtures.ts';
import { inspect } from '#tests/e2e/inspect.ts';

const test = testWithOwnCompany();

test("the demo's round, cranes and register pass at every size", async ({
  app,
  user,
  office,
  company,
}) => {
  test.setTimeout(240_000);
  await seedCranes(company.sandbox.database);
  await user.signIn(DEMO_ACCOUNTS.tech);
  await user.link('Cranes: 0 of 12').click();
  await inspect(app.page, 'round');
  await user.link('PM-1').click();
  await user.button('Get Earlier Ones').click();
  await expect(user.button('Show More')).toBeVisible();
  await inspect(app.page, 'crane');
  await user.button('Tag Out').click();
  await inspect(app.page, 'tag-out');
  await user.button('Cancel').click();

  await user.link('Back').click();
  await user.link('Next Crane').click();
  await user.field('Rope diameter').fill('0.59');
  await user.sees('Fails its limit');
  await user.field('Rope diameter').evaluate((input) => input.scrollIntoView({ block: 'center' }));
  await inspect(app.page, 'inspection');
  await user.link('Back').click();
  await user.link('Close Out').click();
  await user.radio('Signs').check();
  await inspect(app.page, 'close-out');

  await office.refresh();
  await office.open('Customers');
  await inspect(office.page, 'customers');
  await office.link('Demo Steel Works').click();
  await office.page.getByRole('link', { name: 'Gary melt shop' }).click();
  await office.sees('SB-2');
  await inspect(office.page, 'site');
  await office.button('Add a Crane').click();
  await inspect(office.page, 'add-crane');
  await office.app.goto('/cranes?search=PM-1');
  await office.page.getByRole('link', { name: 'PM-1' }).click();
  await office.button('Record Book').click();
  expect(await office.readPdf('Save Record Book')).toContain('PM-1');
});
