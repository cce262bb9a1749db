import { expect, test as base } from '#tests/e2e/fixtures.ts';
import { inspect } from '#tests/e2e/inspect.ts';
import { Company } from '#tests/support/company.ts';
import { addForeignApp, FOREIGN_APP } from '#tests/support/foreign-app.ts';

const test = base.extend<object, { company: Company }>({
  company: [
    async ({ browserName: _ }, use) => {
      const company = await new Company().start({ isEmpty: true });
      await use(company);
      await company.close();
    },
    { scope: 'worker' },
  ],
});

test("an admin connects the company's own QuickBase app, and is asked when its records vanish", async ({
  app,
  user,
  company,
  person,
}) => {
  const { realm } = company.sandbox.quickbase;
  addForeignApp(company.sandbox.quickbase);
  await company.sql('call private.make_admin($1)', person.email);
  await user.signIn(person);
  await app.goto('/admin/sync');
  await user.link('Connect QuickBase').first().click();

  await user.field('App address or ID').fill(`https://demo.quickbase.example/db/${FOREIGN_APP}`);
  await user.button('Look at This App').click();
  await expect(user.field('Table for Assignments')).toHaveValue('borders');
  await expect(app.page.getByRole('main')).toContainText('Load test');
  await inspect(app.page, 'connect-quickbase');

  await user.button('Review').click();
  await expect(user.dialog).toContainText('has no choice "Completed"');
  await user.button('Close').click();
  await user.field('Completed is written as').selectOption('Finished');
  await expect
    .poll(() => app.count('unsaved_input', `input like '%"completed":"Finished"%'`))
    .toBe(1);
  await app.page.reload();
  await user.button('Review').click();
  await expect(user.dialog).toContainText('Stage (7)');
  await expect(user.dialog).not.toContainText('Customer PO');
  await inspect(app.page, 'connect-quickbase-plan');
  await user.button('Confirm and Connect').click();
  await user.isAt('/admin/sync');

  await company.syncQuickBase();
  realm.table('borders').records.clear();
  await company.syncQuickBase();
  await user.refresh();
  await expect(app.page.getByRole('main')).toContainText('QuickBase no longer shows');
  await inspect(app.page, 'quickbase-question');
  await user.button('They Were Deleted').click();
  await user.button('Take Them Off').click();
  await expect(user.button('They Were Deleted')).toBeHidden();
  expect(await company.sql('select from service_tickets where deleted_at is null')).toEqual([]);
});
