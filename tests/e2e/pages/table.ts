// What a user does with an office table. Each takes the table's region.
import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import Papa from 'papaparse';

export function heading(table: Locator, title: string) {
  return table.getByRole('columnheader', { name: title, exact: true });
}

/** Starts from a column that is not sorted. */
export async function sortBy(table: Locator, title: string, order: 'ascending' | 'descending') {
  const button = heading(table, title).getByRole('button');
  await button.click();
  if (order === 'descending') await button.click();
  await expect(heading(table, title)).toHaveAttribute('aria-sort', order);
  await expect(table).toHaveAttribute('aria-busy', 'false');
}

/** Counted from 1, without the heading. */
export function rowAt(table: Locator, place: number) {
  return table.locator(`tr[aria-rowindex="${place + 1}"]`);
}

/** Turns the mouse wheel over the table until the row is in view. */
export async function scrollToRow(table: Locator, place: number) {
  const row = rowAt(table, place);
  await table.hover();
  await expect(async () => {
    await table.page().mouse.wheel(0, 1500);
    await expect(row).toBeInViewport({ timeout: 200 });
  }).toPass({ intervals: [0], timeout: 20_000 });
  return row;
}

/** The path of the file that Export List saves. */
export async function exported(page: Page, format: string, within: Page | Locator = page) {
  await within.getByRole('button', { name: 'Export List' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: format }).click();
  return (await download).path();
}

export async function exportedCsv(page: Page, within?: Locator) {
  const text = await readFile(await exported(page, 'Save CSV', within), 'utf8');
  return Papa.parse<string[]>(text, { skipEmptyLines: true }).data;
}
