import SQLite from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { craneName } from '#shared/register/equipment/identity.ts';
import { queryBuilderFor } from '#main/db/open.ts';
import { UNIT_NAME } from '#main/features/register/equipment/names.ts';
import { SEEDED } from '#tests/support/property.ts';

test.each([
  ['1', '10 ton bridge', '1: 10 ton bridge'],
  ['10', '10 ton bridge', '10: 10 ton bridge'],
  ['2', 'Bay 2 bridge', '2 Bay 2 bridge'],
  ['B', 'Bridge', 'B Bridge'],
  ['B-1', 'B-10 twin', 'B-1 B-10 twin'],
  ['T-14', 'T-14 Service truck', 'T-14 Service truck'],
  ['7', '7', '7'],
  ['7', '', '7'],
  ['', 'Forklift', 'Forklift'],
])('unit "%s", described as "%s", is shown as "%s"', (unit_number, name, shown) => {
  expect(craneName({ unit_number, name })).toBe(shown);
});

test('a name begins with its number, and is the same in a query', async () => {
  const file = new SQLite(':memory:');
  file.exec(
    "create table equipment (unit_number text, name text); insert into equipment values ('', '')",
  );
  const db = queryBuilderFor(file);
  const words = fc
    .array(fc.constantFrom('1', '10', 'B', 'b-1', 'É', 'ton', '%', ' '), { maxLength: 4 })
    .map((parts) => parts.join(''));

  await fc.assert(
    fc.asyncProperty(words, words, fc.boolean(), async (unit_number, rest, isRepeated) => {
      const unit = { unit_number, name: isRepeated ? unit_number + rest : rest };
      await db.updateTable('equipment').set(unit).execute();
      const { shown } = await db
        .selectFrom('equipment')
        .select(UNIT_NAME.as('shown'))
        .executeTakeFirstOrThrow();
      expect(shown).toBe(craneName(unit));
      expect(shown.startsWith(unit_number)).toBe(true);
    }),
    SEEDED,
  );
  file.close();
});
