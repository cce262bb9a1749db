import { expect } from '@playwright/test';
import { testWithOwnCompany } from '../fixtures.ts';
import { inspect } from '../inspect.ts';

const test = testWithOwnCompany();

test('the office makes a form with a condition, tries it, and a tablet gets it', async ({
  office,
  user,
  person,
}) => {
  await office.refresh();
  await office.open('Form Templates');
  await inspect(office.page, 'templates');
  await office.link('New Template').click();
  await office.field('Name').fill('Sling Check');
  await office.button('Add a Question').click();
  await office.field('Question').fill('Tag legible');
  await office.button('Add a Question').click();
  await office.field('Question').fill('Sling number');
  await office.field('Answer').selectOption('Short text');
  await office.field('Asked').selectOption('After: Tag legible');
  await expect.poll(() => office.app.count('template_drafts', "template like '%when%'")).toBe(1);
  await office.page.reload();
  await office.button('Sling number').click();
  await office.button('Publish').click();
  await expect(office.page.locator('#toaster')).toContainText(
    '"Sling number" depends on an answer',
  );
  await office.page
    .getByRole('group', { name: 'If that is' })
    .getByRole('button', { name: 'Satisfactory', exact: true })
    .click();

  const preview = office.page.getByRole('region', { name: 'Preview' });
  await expect(preview.getByText('Sling number')).toHaveCount(0);
  await preview.getByRole('button', { name: 'All Satisfactory' }).click();
  await expect(preview.getByText('Sling number')).toBeVisible();
  await inspect(office.page, 'template-editor');
  await office.button('Publish').click();
  await office.page
    .getByRole('article', { name: 'Frequent Inspection' })
    .getByRole('link', { name: 'Edit' })
    .click();
  await office.button('Rope diameter').click();
  await expect(office.field('Limit')).toHaveValue('95');
  await inspect(office.page, 'reading-editor');
  await office.refresh();

  await user.signIn(person);
  await user.app.goto('/forms?choose');
  await user.page.getByRole('button', { name: 'Sling Check' }).click();
  await user.sees('Tag legible');
});
