// The declarations and supabase/sql, against the databases that the migrations make.
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { text } from '#shared/platform/schema/fields.ts';
import { defineTable } from '#shared/platform/schema/table.ts';
import { TABLES } from '#shared/tables.ts';
import { openDatabase } from '#sandbox/backend/database.ts';
import { checkColumns, postgresChanges } from '#scripts/schema/postgres-changes.ts';
import { withMigratedDatabase } from '#scripts/schema/scratch-database.ts';
import { sqliteChanges } from '#scripts/schema/sqlite-changes.ts';
import { createDatabase } from '#tests/support/postgres-server.ts';

// Not a company's database: Supabase Lite opens every table's grants when it first serves a request.
beforeAll(async () => withMigratedDatabase(async () => {}, await createDatabase('migrated')));

async function migrated() {
  const database = await openDatabase('', await createDatabase('compared', 'migrated'));
  onTestFinished(() => database.connection.close());
  return database;
}

test('the migrations make what supabase/sql and the declarations say. If not, run `npm run migration`', async () => {
  const database = await migrated();
  const synced = await database.query('select name from private.synced_tables');
  expect(synced.map(({ name }) => name).sort()).toEqual(TABLES.map(({ name }) => name).sort());
  await checkColumns(database, TABLES);
  expect(await postgresChanges(database, TABLES)).toEqual([]);
  expect(sqliteChanges(TABLES)).toEqual([]);
});

test('a function, a grant, a policy or a trigger that has drifted is found', async () => {
  const database = await migrated();
  await database.runScript(`
    create or replace function private.longest_card() returns interval language sql as $$ select interval '1 day' $$;
    grant execute on function private.refuse to anon;
    create policy stray on jobs for select using (true);
    drop trigger prepare on service_tickets`);
  expect(await postgresChanges(database, TABLES)).toEqual([
    'drop policy stray on public.jobs',
    expect.stringContaining('744 hours'),
    expect.stringContaining('revoke all on routine private.refuse(text)'),
    expect.stringContaining(
      'CREATE TRIGGER prepare BEFORE INSERT OR UPDATE ON public.service_tickets',
    ),
  ]);
});

test('the stamp is the last trigger to run before a write, on every synced table', async () => {
  const database = await migrated();
  const lastTriggers = await database.query(`
    select distinct max(trigger_name::text collate "C") as name from information_schema.triggers
    where event_object_table in (select name from private.synced_tables)
      and action_timing = 'BEFORE' and event_manipulation <> 'DELETE'
    group by event_object_table`);
  expect(lastTriggers).toEqual([{ name: 'write_stamp' }]);
});

test('a column that is declared otherwise than a database holds it is named', async () => {
  const database = await migrated();
  const jobs = (columns: z.ZodRawShape) => [
    defineTable('jobs', { audience: { of: 'office' }, columns }),
  ];
  await expect(checkColumns(database, jobs({ colour: text('Colour', 9).stored }))).rejects.toThrow(
    'no synced column jobs.colour',
  );
  for (const job_type of [z.number().nullable(), z.string()])
    await expect(checkColumns(database, jobs({ job_type }))).rejects.toThrow(
      'jobs.job_type is not declared as',
    );
  expect(() => sqliteChanges(jobs({}))).toThrow('is no longer declared');
});

test('every column that holds a choice says what a newer one reads as', () => {
  const strict = TABLES.flatMap(({ name, row }) =>
    Object.entries<z.ZodType>(row.shape)
      .filter(([, schema]) => !(schema instanceof z.ZodCatch))
      .filter(([, schema]) =>
        JSON.stringify(z.toJSONSchema(schema, { io: 'input' })).includes('"enum"'),
      )
      .map(([column]) => `${name}.${column}`),
  );
  expect(strict).toEqual([]);
});

test('a signed-in user is granted exactly the kinds of access that a row policy rules on', async () => {
  const database = await migrated();
  const mismatches = await database.query(`
    select tablename, right_name
    from pg_tables as t, unnest('{SELECT, INSERT, UPDATE, DELETE}'::text[]) as right_name
    where schemaname = 'public' and has_table_privilege('authenticated', format('%I.%I', schemaname, tablename), right_name) <> exists (
      select from pg_policies where tablename = t.tablename and cmd in (right_name, 'ALL')
    )`);
  expect(mismatches).toEqual([]);
});
