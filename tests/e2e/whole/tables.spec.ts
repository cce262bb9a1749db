// Sorting, searching, the keyboard, selection and export, which every office table shares.
import { randomUUID } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import ExcelJS from 'exceljs';
import { testWithOwnCompany } from '../fixtures.ts';
import { exported, exportedCsv, heading, rowAt, scrollToRow, sortBy } from '../pages/table.ts';

const test = testWithOwnCompany();
const JOBS = 250;
const FORMULA = '=HYPERLINK("x")';

/** B-1 to B-250. The list starts with B-99, so B-1 is far past its first page. */
test.beforeEach(async ({ office }) => {
  await office.page.setViewportSize({ width: 1280, height: 800 });
  const { items } = await office.call('jobs.list', { search: 'Bay', limit: 1000 });
  for (let number = items.length + 1; number <= JOBS; number++) {
    const entry = {
      job_number: `B-${number}`,
      job_name: number === 1 ? `${FORMULA} Bay` : `Bay ${number}`,
      customer_name: { 10: 'Zenith', 11: 'Ábaco' }[number] ?? '',
    };
    await office.call('jobs.create', { id: randomUUID(), entry });
  }
  await office.refresh();
  await office.app.goto('/admin/jobs?search=Bay');
});

const jobsOn = (page: Page) => page.getByRole('region', { name: 'Jobs', exact: true });

test('a sort and a search reach rows that were not loaded, and survive a reload', async ({
  office,
}) => {
  const jobs = jobsOn(office.page);
  const numbers = jobs.getByRole('rowheader');
  await office.sees('Over 100 rows');

  await sortBy(jobs, 'Customer', 'ascending');
  await expect(rowAt(jobs, 1)).toContainText('Ábaco');
  await expect(rowAt(jobs, 2)).toContainText('Zenith');
  await heading(jobs, 'Customer').getByRole('button').click();
  await expect(rowAt(jobs, 1), 'blanks stay last').toContainText('Zenith');

  await sortBy(jobs, 'Job Number', 'ascending');
  await expect(numbers.nth(1)).toHaveText('B-2');
  await office.page.reload();
  await expect(numbers.nth(9)).toHaveText('B-10');
  await expect(await scrollToRow(jobs, JOBS)).toContainText('B-250');
  await expect(heading(jobs, 'Job Number')).toBeInViewport();

  await office.app.goto('/admin/jobs');
  await office.page.getByLabel('Search jobs').fill('hyperlink');
  await expect(numbers).toHaveText(['B-1']);
  await expect(office.page).toHaveURL(/search=hyperlink/);
});

test('the keyboard moves through the rows, selects one and opens one', async ({ office }) => {
  const jobs = jobsOn(office.page);
  const { keyboard } = office.page;
  await sortBy(jobs, 'Job Number', 'ascending');
  await rowAt(jobs, 1).focus();

  await keyboard.press('ArrowDown');
  await expect(rowAt(jobs, 2)).toBeFocused();
  await keyboard.press('Space');
  await expect(rowAt(jobs, 2).getByRole('checkbox')).toBeChecked();
  await keyboard.press('PageDown');
  const focused = jobs.locator('tr:focus');
  expect(Number(await focused.getAttribute('aria-rowindex'))).toBeGreaterThan(8);
  await expect(focused).toBeInViewport();
  await keyboard.press('End');
  await expect(rowAt(jobs, 100)).toBeFocused();
  await expect(rowAt(jobs, 100)).toBeInViewport();
  await keyboard.press('Home');
  await expect(rowAt(jobs, 1)).toBeInViewport();

  await keyboard.press('Enter');
  await expect(office.field('Job Number')).toHaveValue('B-1');
  await keyboard.press('Escape');
  await expect(rowAt(jobs, 1)).toBeFocused();
});

test('an export has every matching row in order, or just the selected ones', async ({ office }) => {
  const { page } = office;
  const jobs = jobsOn(page);
  await sortBy(jobs, 'Job Number', 'ascending');
  const all = Array.from({ length: JOBS }, (_, index) => `B-${index + 1}`);
  const rows = (await exportedCsv(page)).slice(1);
  expect(rows.map(([number]) => number)).toEqual(all);
  expect(rows[0][1]).toBe(`'${FORMULA} Bay`);

  await rowAt(jobs, 1).getByRole('checkbox').check();
  await office.sees('1 selected');
  const workbook = await new ExcelJS.Workbook().xlsx.readFile(
    await exported(page, 'Save for Excel'),
  );
  expect(workbook.worksheets[0].rowCount).toBe(2);
  expect(workbook.worksheets[0].getCell('B2').value).toBe(`${FORMULA} Bay`);

  await jobs.getByRole('checkbox', { name: 'Select all' }).check();
  await rowAt(jobs, 2).getByRole('checkbox').uncheck();
  expect((await exportedCsv(page)).slice(1).map(([number]) => number)).toEqual(all.toSpliced(1, 1));
});
