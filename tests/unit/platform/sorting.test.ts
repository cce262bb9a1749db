import SQLite from 'better-sqlite3';
import { Kysely, sql, SqliteDialect } from 'kysely';
import { expect, test } from 'vitest';
import { comparable, type Sort } from '#shared/platform/sorting.ts';
import { ordering, SORT_FUNCTION } from '#main/db/sort.ts';

async function sorted(values: unknown[], sort: Sort) {
  const database = new SQLite(':memory:').function(SORT_FUNCTION, comparable);
  const order = ordering(sort, { name: 'value' }, sql`key`);
  const query = sql<{
    value: unknown;
  }>`select value from json_each(${JSON.stringify(values)}) order by ${order}`;
  const { rows } = await query.execute(new Kysely({ dialect: new SqliteDialect({ database }) }));
  return rows.map(({ value }) => value);
}

test('text sorts as people count, whatever its case and accents, with blanks last either way', async () => {
  const names = ['B-10', '', 'b-2', null, 'Ábaco', 'C'];
  expect(await sorted(names, { id: 'name', desc: false })).toEqual([
    'Ábaco',
    'b-2',
    'B-10',
    'C',
    '',
    null,
  ]);
  expect(await sorted(names, { id: 'name', desc: true })).toEqual([
    'C',
    'B-10',
    'b-2',
    'Ábaco',
    '',
    null,
  ]);
});

test('figures sort by value, and zero is not a blank', async () => {
  expect(await sorted([10, null, -3, 0, 9.5], { id: 'name', desc: false })).toEqual([
    -3,
    0,
    9.5,
    10,
    null,
  ]);
});

test.each(['value', 'constructor'])(
  'a list is not sorted by %s, which it does not offer',
  async (id) => {
    await expect(sorted([1], { id, desc: false })).rejects.toThrow('cannot be sorted by');
  },
);
