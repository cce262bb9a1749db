import { expect } from '@playwright/test';
import { FREQUENT_ID, LOAD_TEST_ID } from '#shared/inspection/forms/shipped/index.ts';
import { testWithOwnCompany } from '#tests/e2e/fixtures.ts';
import { inspect } from '#tests/e2e/inspect.ts';
import { SAMPLE_PNG } from '#tests/support/sample-answers.ts';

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
  await office.row('Frequent Inspection').getByRole('link', { name: 'Edit' }).click();
  await office.button('Rope diameter').click();
  await expect(office.field('Limit')).toHaveValue('95');
  await inspect(office.page, 'reading-editor');
  await office.refresh();

  await user.signIn(person);
  await user.app.goto('/forms?choose');
  await user.page.getByRole('button', { name: 'Sling Check' }).click();
  await user.sees('Tag legible');
});

test('the office rewords a choice, sets limits and adds a question, and a photo that it tries is not stored', async ({
  office,
}) => {
  const { page } = office;
  await office.app.goto(`/admin/templates/${FREQUENT_ID}?copy`);
  await office.field('Name').fill('load test');
  await office.sees('There is already a template named "Load Test". Give this one another name.');
  await office.field('Name').fill('Metric Frequent');

  await office.button('Rope or chain').click();
  await office.field('Choice 2').clear();
  await office.sees('A choice needs words.');
  await office.field('Choice 2').pressSequentially('Load chain');
  await expect(office.field('Choice that means chain')).toHaveValue('Load chain');
  await office.field('Role').scrollIntoViewIfNeeded();
  await inspect(page, 'role-editor');

  await office.button('Hook throat opening').click();
  await office.field('Unit').selectOption('Millimeters');
  const upper = page.getByRole('group', { name: 'Upper limit' });
  await expect(upper.last().getByLabel('Limit', { exact: true })).toHaveValue('6.35');
  await upper.first().getByLabel('Given as').selectOption('A fixed value');
  await upper.first().getByLabel('Limit', { exact: true }).fill('104%');
  await office.button('Add a Lower Limit').click();
  const lower = page.getByRole('group', { name: 'Lower limit' });
  await lower.getByLabel('Limit', { exact: true }).fill('2');
  await lower.getByLabel('Given as').selectOption('An amount under the baseline');
  await lower.getByLabel('A reading fails').selectOption('At it or under it');
  await office.button('Set Rules by Type of Crane').click();
  await office.field('Jib: rule').fill('Our jib rule');
  await upper.first().getByLabel('Limit', { exact: true }).focus();
  await inspect(page, 'limit-editor');

  await office.button('Add a Question').last().click();
  await office.field('Question').last().fill('Nameplate');
  await office.field('Answer').last().selectOption('Photo or file');
  await office.form.chooseFile('plate.png', Buffer.from(SAMPLE_PNG, 'base64'), 'image/png');
  await expect(page.getByRole('img', { name: 'plate.png' })).toBeVisible();
  expect(office.app.count('attachments')).toBe(0);

  await office.button('Publish').click();
  await expect(office.row('Metric Frequent')).toBeVisible();
  const { id } = (await office.call('templates.own', null)).find(
    ({ name }) => name === 'Metric Frequent',
  )!;
  const { sections } = (await office.call('templates.get', { id })).definition;
  const questions = Object.fromEntries(
    sections.flatMap((section) => section.questions).map((one) => [one.key, one]),
  );
  expect(questions).toMatchObject({
    medium: {
      default_value: 'Wire rope, Load chain',
      medium_choices: { rope: 'Wire rope', chain: 'Load chain' },
    },
    chain_length: { when: { is: ['Load chain'] } },
    hook_throat: {
      unit: 'mm',
      rule_for: { jib: 'Our jib rule' },
      bounds: [
        { side: 'max', amount: '104', basis: 'percent', fails_at: false },
        { side: 'max', amount: '6.35', basis: 'offset', fails_at: false },
        { side: 'min', amount: '2', basis: 'offset', fails_at: true },
      ],
    },
  });
  expect(
    sections
      .at(-1)!
      .questions.map(({ label }) => label)
      .slice(-3),
  ).toEqual(['Nameplate', 'Inspector', 'Inspector signature']);
});

test('a template is not called published while it waits, nor when the server refuses it', async ({
  office,
  company,
}) => {
  await office.app.goto(`/admin/templates/${LOAD_TEST_ID}?copy`);
  await office.field('Name').fill('Waiting Test');
  office.app.loseSignal();
  await office.button('Publish').click();
  await office.seesToast('Template saved. Tablets get it once this computer has synced.');
  await expect(office.row('Waiting Test')).toContainText('Not sent yet');

  await office.row('Load Test').getByRole('link', { name: 'Edit' }).click();
  await office.field('Name').fill('Proof Test');
  // Another desk's version, which this one has not heard of: no pull brings a row that is not stamped.
  await company.sql(`
    alter table form_templates disable trigger user;
    update form_templates set template_version = '9' where id = '${LOAD_TEST_ID}';
    alter table form_templates enable trigger user`);
  office.app.link.heal();
  await office.button('Publish').click();
  await office.seesToast('Failed to publish the template');
  await expect(office.row('Proof Test')).toContainText(
    'Not published. Someone has published version 9 meanwhile.',
  );
});
