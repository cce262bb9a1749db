import { expect } from '@playwright/test';
import { testWithOwnCompany } from '#tests/e2e/fixtures.ts';
import { inspect } from '#tests/e2e/inspect.ts';

const test = testWithOwnCompany();

test("a ticket's JSA button opens the copy that the office published, and submitting returns to the ticket", async ({
  office,
  user,
  person,
  company,
}) => {
  await office.open('Form Templates');
  await expect(office.row('Job Safety Analysis (JSA)')).toContainText('Tickets open this JSA');
  await office.row('Job Safety Analysis (JSA)').getByRole('link', { name: 'Copy' }).click();
  await office.field('Name').fill('Our JSA');
  await expect(office.page.getByRole('switch', { name: 'Tickets open this JSA' })).toBeChecked();
  await office.button('Publish').click();
  await office.seesToast('Template published');
  await expect(office.row('Our JSA')).toContainText('Tickets open this JSA');

  await office.row('Monthly Crane Inspection').getByRole('button', { name: 'Roles' }).click();
  await office.dialog.getByLabel('Inspector name').selectOption("The inspector's name");
  await office.seesToast('Role saved');
  await inspect(office.page, 'quickbase-roles');

  for (let count = 0; count < 4; count++) await company.assign(person);
  await user.signIn(person);
  const card = user.page.getByRole('article', { name: /^Ticket / }).last();
  await card.getByRole('link', { name: 'JSA' }).click();
  await user.sees('Our JSA');
  await user.form.fillJsa();
  await user.form.submit.click();
  await user.isAt('/tickets');
  await expect(card).toBeFocused();
  await expect(card.getByRole('link', { name: 'JSA' })).toContainText('Done');
  await expect(card.getByRole('link', { name: 'DVIR' })).toBeInViewport();
});
