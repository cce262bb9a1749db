import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import SQLite from 'better-sqlite3';
import { mirroredId } from '#main/db/mirrored-id.ts';
import { queryBuilderFor } from '#main/db/open.ts';
import { checksumOf } from '#main/sync/checksums.ts';
import { evaluate } from '#tests/support/agreement.ts';
import { SEEDED } from '#tests/support/property.ts';
import { useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

test('a device and the server derive the same id from any two texts', async () => {
  const text = fc.string({ unit: 'grapheme' });
  await fc.assert(
    fc.asyncProperty(text, text, async (source, key) => {
      expect(mirroredId(source, key)).toBe(
        await evaluate(company, 'private.mirrored_id($1, $2)', source, key),
      );
    }),
    SEEDED,
  );
});

test('a device and the server get the same checksum for the same rows', async () => {
  const file = new SQLite(':memory:');
  file.exec('create table bulletins (id text, version integer, is_removed integer default 0)');
  await company.sql('alter table bulletins disable trigger user');
  const anyRow = fc.record({ id: fc.uuid(), version: fc.integer({ min: 1, max: 2 ** 31 - 1 }) });

  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(anyRow, { selector: ({ id }) => id }), async (rows) => {
      file.exec('delete from bulletins');
      for (const row of rows)
        file.prepare('insert into bulletins (id, version) values (@id, @version)').run(row);
      await company.sql('delete from bulletins');
      await company.sql(
        `insert into bulletins (id, version, message)
         select id, version, 'Demo' from jsonb_populate_recordset(null::bulletins, $1::text::jsonb)`,
        JSON.stringify(rows),
      );
      expect(await checksumOf(queryBuilderFor(file), 'bulletins')).toBe(
        await evaluate(company, "private.checksums() ->> 'bulletins'"),
      );
    }),
    { ...SEEDED, numRuns: 40 },
  );
  file.close();
});
