import { z } from 'zod';
import { plain } from './search.ts';

const DIGITS_COMPARED = 20;

const sortSchema = z.object({ id: z.string().max(100), desc: z.boolean() });
export type Sort = z.infer<typeof sortSchema>;

/** The column to sort a list by. Without one, the list comes in its usual order. */
export const listSort = sortSchema.optional();

/**
 * What a value is compared by, on screen and in SQL. Text ignores case and accents, and its numbers
 * are padded so that B-2 comes before B-10. A blank gives null.
 */
export function comparable(value: unknown): string | number | null {
  if (typeof value === 'number') return value;
  if (typeof value !== 'string') return null;
  return plain(value.trim()).replace(/\d+/g, (run) => run.padStart(DIGITS_COMPARED, '0')) || null;
}
