import { expect, test } from '../../fixtures.ts';

test('the overview names a failing chore until it works again', async ({ office, company }) => {
  const notice = office.page.getByRole('alert').filter({ hasText: 'Making contract tickets' });
  await office.app.goto('/admin');
  await company.sql(
    "update chores set failure = 'No room', due_at = now() where name = 'run_schedules'",
  );
  await office.notice('focus');
  await expect(notice).toContainText('is failing: No room');

  await company.runChores();
  await office.notice('focus');
  await expect(notice).toBeHidden();
});
