import { sql, type Expression } from 'kysely';
import { InvalidError } from '#shared/platform/errors.ts';
import type { Sort } from '#shared/platform/sorting.ts';

/** The name that `comparable` has in SQL. */
export const SORT_FUNCTION = 'comparable';

/** What a list may be sorted by: for each key, a column's name or an expression. */
export type SortKeys = Record<string, string | Expression<unknown>>;

/** An `order by` for the chosen sort, with blanks last. The usual order breaks ties. */
export function ordering(
  sort: Sort | undefined,
  keys: SortKeys,
  usual: Expression<unknown>,
): Expression<unknown> {
  if (sort === undefined) return usual;
  const key = Object.hasOwn(keys, sort.id) ? keys[sort.id] : undefined;
  if (key === undefined) throw new InvalidError(`This list cannot be sorted by ${sort.id}.`);
  const value = typeof key === 'string' ? sql.ref(key) : key;
  const direction = sql.raw(sort.desc ? 'desc' : 'asc');
  return sql`${sql.raw(SORT_FUNCTION)}(${value}) ${direction} nulls last, ${usual}`;
}
