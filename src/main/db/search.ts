import { sql, type Expression, type SqlBool } from 'kysely';
import { searchFor } from '#shared/platform/search.ts';

export const SEARCH_FUNCTION = 'matches_search';

/** SQLite's own `like` knows nothing of accents, and would read % and _ in what was typed. */
export function searchInSqlite(): (text: unknown, search: unknown) => number {
  let last = { search: '', matches: searchFor('') };
  return (text, search) => {
    if (search !== last.search)
      last = { search: String(search), matches: searchFor(String(search)) };
    return Number(last.matches(String(text)));
  };
}

/** True for a row that has every word of `search` somewhere in `columns`. */
export function matching(search: string, columns: string[]): Expression<SqlBool> {
  if (search.trim() === '') return sql<SqlBool>`true`;
  const text = sql`concat_ws(' ', ${sql.join(columns.map((column) => sql.ref(column)))})`;
  return sql<SqlBool>`${sql.raw(SEARCH_FUNCTION)}(${text}, ${search})`;
}

/** `column in values`, as one parameter however many the values are. */
export function among(
  column: string | Expression<unknown>,
  values: readonly (string | number)[],
): Expression<SqlBool> {
  const value = typeof column === 'string' ? sql.ref(column) : column;
  return sql<SqlBool>`${value} in (select value from json_each(${JSON.stringify(values)}))`;
}

export function idsOf(rows: readonly { id: string }[]): string[] {
  return rows.map(({ id }) => id);
}
