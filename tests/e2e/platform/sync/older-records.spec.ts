import { expect } from '@playwright/test';
import { localDate, shiftDate } from '#shared/platform/wall-time.ts';
import { FIRST_TECHNICIAN, generateCompany } from '#sandbox/company/generate.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { testWithOwnCompany } from '#tests/e2e/fixtures.ts';
import { inspect } from '#tests/e2e/inspect.ts';
import { isPull } from '#tests/support/link.ts';

const test = testWithOwnCompany();
const size = { technicians: 2, customers: 14, cranes: 30, parts: 20 };
const halfAYearAgo = shiftDate(localDate(new Date(), 'America/Chicago'), -180);

test.beforeAll(({ company }) => generateCompany(company.sandbox.database, 1, size));

test('a tablet fetches an old pay period once it has a signal, and its tickets come whole', async ({
  app,
  user,
  company,
}) => {
  const [ticket] = await company.sql(
    `select ticket_number as number from service_tickets join profiles on profiles.id = assigned_to
     where email = $1 and ticket_number like 'PM-%' and due_date > $2::date order by due_date limit 1`,
    FIRST_TECHNICIAN,
    halfAYearAgo,
  );
  const number = String(ticket.number);
  const search = app.page.getByRole('searchbox');
  await user.signIn({ email: FIRST_TECHNICIAN });
  app.loseSignal();
  await user.refresh();
  await search.fill(number);
  await expect(user.button('Get Older Records')).toBeDisabled();
  await expect(user.ticket({ number })).toBeHidden();

  await app.goto(`/time?date=${halfAYearAgo}`);
  await user.sees('Older records need a signal.');
  await inspect(app.page, 'older-need-signal');
  app.link.heal();
  await user.refresh();
  await user.sees('Time Cards of This Period');

  await user.openTab('Tickets');
  await search.fill(number);
  await expect(user.ticket({ number })).toContainText(/JSA Done.*DVIR Done.*Cranes: (\d) of \1/);

  await user.button('Get Older Records').click();
  const [{ count }] = await company.sql(
    'select count(*) from time_cards join profiles on profiles.id = user_id where email = $1',
    FIRST_TECHNICIAN,
  );
  await expect.poll(() => app.count('time_cards')).toBe(Number(count));
});

test('an inspection that a tablet no longer holds can be amended from its crane', async ({
  app,
  user,
  company,
}) => {
  const [old] = await company.sql(
    `select equipment_id, to_char(inspected_on, 'Mon FMDD, YYYY') as day
     from inspections join profiles on profiles.id = user_id
     where email = $1 and inspected_on < $2::date order by inspected_on desc limit 1`,
    FIRST_TECHNICIAN,
    halfAYearAgo,
  );
  await user.signIn({ email: FIRST_TECHNICIAN });
  await app.goto(`/cranes/${old.equipment_id}`);
  await user.button('Get Earlier Ones').click();
  await app.page.getByRole('region', { name: 'Inspections' }).getByText('Show More').click();
  await app.page.getByRole('button', { name: String(old.day) }).click();
  await user.button('Amend').click();
  await expect(user.field('Reason for the amendment')).toBeVisible();
});

test('a new desk has its board before its history, and a page that needs the history waits', async ({
  app,
  user,
}) => {
  const notice = app.page.getByRole('note').filter({ hasText: 'older records' });
  app.link.fail('no signal', (request) => {
    const cursor = isPull(request) ? JSON.parse(request.body).cursor : undefined;
    const hasCurrentWork = cursor?.since !== undefined && !cursor.is_first;
    return hasCurrentWork;
  });
  await user.submitCredentials(DEMO_ACCOUNTS.admin.email);
  await user.seesSyncStatus('Offline', 60_000);

  await app.goto('/admin/dispatch');
  await expect(notice).toBeVisible();
  await expect(app.page.getByRole('region', { name: 'Board' })).toContainText('Demo Technician 1');
  await inspect(app.page, 'board-before-history');
  await app.goto('/admin/records');
  await user.sees("This page needs the company's older records");
  await inspect(app.page, 'page-before-history');

  app.link.heal();
  await user.refresh();
  await user.sees('Every submitted form');
  await expect(notice).toBeHidden();
});
