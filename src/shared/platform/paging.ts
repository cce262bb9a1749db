import { z } from 'zod';

export const PAGE_SIZE = 100;

/** For a list that is shown whole, such as one ticket's cards. */
export const WHOLE_LIST = 10_000;

/** A limit that leaves nothing out. It is one short of the largest, as queries add one. */
export const EVERY_ROW = Number.MAX_SAFE_INTEGER - 1;

/** How many matches a picker shows. Typing narrows them. */
export const PICKER_SIZE = 50;

/** How many items to list. A screen raises this to load more. */
export const listLimit = z.number().int().positive().default(PAGE_SIZE);

export interface Page<Item> {
  items: Item[];
  hasMore: boolean;
}

export function pageOf<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.object({ items: z.array(item), hasMore: z.boolean() });
}

/** `rows` were read with `limit + 1`, which shows whether there are more. */
export function toPage<Item>(rows: Item[], limit: number): Page<Item> {
  return { items: rows.slice(0, limit), hasMore: rows.length > limit };
}
