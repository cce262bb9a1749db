// What a user does with an office table. Each takes the table's region.
import { expect, type Locator } from '@playwright/test';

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
