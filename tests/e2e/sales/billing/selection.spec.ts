import { randomUUID } from 'node:crypto';
import { expect } from '@playwright/test';
import { testWithOwnCompany } from '#tests/e2e/fixtures.ts';
import { exportedCsv } from '#tests/e2e/pages/table.ts';

const test = testWithOwnCompany();

test('Select All takes only what the search found, and a ticket that was left out stays out', async ({
  office,
}) => {
  await office.refresh();
  const [customer_id, site_id] = [randomUUID(), randomUUID()];
  await office.call('customers.create', { id: customer_id, entry: { name: 'Demo Mill' } });
  await office.call('sites.create', { id: site_id, entry: { customer_id, name: 'Plant' } });
  for (const ticket_number of ['NORTH-1', 'NORTH-2', 'DISPUTED-3']) {
    const id = randomUUID();
    await office.call('service_tickets.create', {
      id,
      entry: { ticket_number, title: 'Repair', site_id },
    });
    await office.call('service_tickets.update', {
      id,
      version: 0,
      changes: { status: 'completed' },
    });
  }
  await office.refresh();
  await office.app.goto('/admin/billing');
  const { page } = office;
  const queue = page.getByRole('region', { name: 'Waiting to be billed' });
  const selectAll = queue.getByRole('checkbox', { name: 'Select all' });
  const disputed = queue.getByRole('row', { name: /DISPUTED-3/ }).getByRole('checkbox');

  await selectAll.uncheck();
  await page.getByRole('searchbox').last().fill('NORTH');
  await expect(disputed).toBeHidden();
  await selectAll.check();
  await page.getByRole('searchbox').last().fill('NORTH-1');
  await expect(page.getByText('The search leaves out 1 that you selected.')).toBeVisible();
  await page.getByRole('searchbox').last().clear();
  await expect(disputed).not.toBeChecked();
  await page.reload();
  await expect(disputed).not.toBeChecked();
  expect((await exportedCsv(page, queue.locator('..'))).join()).toContain('DISPUTED-3');

  await page.getByRole('button', { name: /^Bill 2 tickets/ }).click();
  await office.dialog.getByRole('button', { name: /^Issue/ }).click();
  await office.button('Close').click();
  await expect(queue.getByRole('row', { name: /NORTH/ })).toHaveCount(0);
  await expect(disputed).not.toBeChecked();
});
