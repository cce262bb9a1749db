import { heading, scrollToRow, sortBy } from '../pages/table.ts';
// A table draws only the rows in view. Scrolling has to reach every row, wherever the list stands.
import { randomUUID } from 'node:crypto';
import { expect, type Locator } from '@playwright/test';
import { localDate } from '#shared/platform/wall-time.ts';
import { testWithOwnCompany } from '../fixtures.ts';

const test = testWithOwnCompany();
const today = localDate(new Date(), 'America/Chicago');

test.beforeEach(({ office }) => office.page.setViewportSize({ width: 1280, height: 800 }));

async function expectRows(table: Locator, count: number) {
  await expect(table.getByRole('table')).toHaveAttribute('aria-rowcount', String(count + 1));
  await scrollToRow(table, count);
}

test('Export Payroll scrolls through 200 people in its dialog, and sorts them', async ({
  office,
  company,
}) => {
  test.slow();
  const people: string[] = [];
  while (people.length < 200) people.push((await company.hire()).id);
  await office.refresh();
  await office.call('leave.set', { people, days: [today], kind: 'holiday', minutes: 480 });
  await office.refresh();
  const { sheets } = await office.call('payroll.preview', { date: today, approved_only: false });
  expect(sheets.length).toBeGreaterThanOrEqual(200);

  await office.open('Timesheets');
  await office.button('Export Payroll').click();
  const owed = office.dialog.getByRole('region', { name: 'Owed' });
  await expectRows(owed, sheets.length);
  expect(await owed.getByRole('row').count()).toBeLessThan(40);
  await expect(heading(owed, 'Technician')).toBeInViewport();

  const names = sheets
    .map(({ name }) => name)
    .sort(new Intl.Collator('en', { numeric: true }).compare);
  await sortBy(owed, 'Technician', 'descending');
  await expect(owed.getByRole('rowheader').first()).toHaveText(names.at(-1)!);
  await expect(await scrollToRow(owed, sheets.length)).toContainText(names[0]);
  expect(office.page.url()).not.toContain('sort');
});

test('a bill shows each of its 20 parts over a long queue', async ({ office }) => {
  const tickets = Array.from({ length: 30 }, () => randomUUID());
  for (const [index, id] of tickets.entries()) {
    const entry = { ticket_number: `L-${100 + index}`, title: 'Repair' };
    await office.call('service_tickets.create', { id, entry });
    await office.call('service_tickets.update', {
      id,
      version: 0,
      changes: { status: 'completed' },
    });
  }
  for (let part = 1; part <= 20; part++) {
    const entry = { ticket_id: tickets[0], description: `Bolt ${part}`, quantity: '1' };
    await office.call('part_uses.create', { id: randomUUID(), entry });
  }
  await office.refresh();
  const { items } = await office.call('billing.queue', {});
  expect(items.length).toBeGreaterThanOrEqual(30);

  await office.open('Billing');
  await office.page.getByRole('button', { name: 'L-100' }).click();
  await expectRows(office.dialog.getByRole('region', { name: 'Work', exact: true }), 20);
});

test('the first line of a long quote shows each of its 20 charges', async ({ office }) => {
  const [customer_id, site_id, id] = [randomUUID(), randomUUID(), randomUUID()];
  await office.call('customers.create', { id: customer_id, entry: { name: 'Demo Forge' } });
  await office.call('sites.create', { id: site_id, entry: { customer_id, name: 'North plant' } });
  await office.call('quotes.draft', { id, site_id, finding_ids: [], today });
  for (let line = 1; line <= 6; line++) {
    const charges = Array.from({ length: 20 }, (_, index) => ({
      id: randomUUID(),
      label: `Bolt ${index + 1}`,
      quantity: '1',
      price: '2.50',
      item: null,
      is_taxable: false,
    }));
    await office.call('quotes.saveLine', {
      id,
      line: {
        id: randomUUID(),
        finding: null,
        title: 'Bolts',
        description: 'Bolts',
        work: '',
        charges,
      },
    });
  }

  await office.app.goto(`/admin/quotes/${id}`);
  await expectRows(office.page.getByRole('region', { name: 'Charges of line 1' }), 20);
});
