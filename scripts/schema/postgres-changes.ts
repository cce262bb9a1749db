// Compares a migrated database with what supabase/sql and the declarations say that it should hold.
import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import { AppError, messageOf } from '#shared/platform/errors.ts';
import { shapeOf } from '#shared/platform/schema/column-shape.ts';
import type { Table } from '#shared/platform/schema/table.ts';
import type { OwnerDatabase } from '#sandbox/backend/database.ts';
import { declaredSql } from './declared-sql.ts';

const SQL_FOLDER = new URL('../../supabase/sql/', import.meta.url);
/** The others' triggers, views and policies name what these make. */
const FIRST = [
  'sync.sql',
  'accounts.sql',
  'sync.history.sql',
  'offboarding.sql',
  'sync.audiences.sql',
  'customers.sql',
  'settings.sql',
  'contracts.sql',
];

const thingSchema = z.object({
  stage: z.number(),
  key: z.string(),
  making: z.string(),
  dropping: z.string().nullable(),
});
type Thing = z.infer<typeof thingSchema>;

/** The statements that would bring `database` up to date. It is left as those would leave it. */
export async function postgresChanges(
  database: OwnerDatabase,
  tables: readonly Table[],
): Promise<string[]> {
  const before = await readCatalogue(database);
  await clear(database, before);
  await load(database, tables);
  const after = await readCatalogue(database);

  const gone = before.filter(({ key }) => !after.some((thing) => thing.key === key));
  const changed = after.filter(
    ({ key, making }) => !before.some((thing) => thing.key === key && thing.making === making),
  );
  return [
    ...gone.reverse().flatMap(({ dropping }) => dropping ?? []),
    ...changed.map(({ making }) => making),
  ];
}

async function readCatalogue(database: OwnerDatabase): Promise<Thing[]> {
  // With no search path, Postgres writes every name in full.
  await database.runScript("set search_path = ''");
  const things = await database.query(
    readFileSync(new URL('catalogue.sql', import.meta.url), 'utf8'),
  );
  await database.runScript('reset search_path');
  return z.array(thingSchema).parse(things);
}

async function clear(database: OwnerDatabase, things: Thing[]): Promise<void> {
  const drops = things.toReversed().flatMap(({ dropping }) => dropping ?? []);
  // A function that a column's default or constraint calls stays, and is replaced.
  const attempts = drops.map(
    (drop) => `begin ${drop}; exception when dependent_objects_still_exist then null; end;`,
  );
  await database.runScript(`
    do $$ begin ${attempts.join('\n')} end $$;
    revoke all on all tables in schema public from anon, authenticated;
    revoke all on all routines in schema public, private from anon, authenticated;
    alter default privileges in schema public revoke all on functions from anon, authenticated;
    set check_function_bodies = off`);
}

async function load(database: OwnerDatabase, tables: readonly Table[]): Promise<void> {
  const files = globSync('*/*.sql', { cwd: SQL_FOLDER }).sort((left, right) =>
    basename(left).localeCompare(basename(right)),
  );
  const first = FIRST.flatMap((name) => files.filter((file) => basename(file) === name));
  for (const file of new Set([...first, ...files]))
    await run(database, `supabase/sql/${file}`, readFileSync(new URL(file, SQL_FOLDER), 'utf8'));
  await run(database, 'The declarations', declaredSql(tables));

  // Closed to everyone but the server's own key, except what a file opens by name.
  await database.runScript(`
    revoke all on all routines in schema public, private from public;
    grant execute on all routines in schema public, private to service_role;
    grant select, insert, update, delete on all tables in schema public to service_role`);
}

function run(database: OwnerDatabase, source: string, sql: string): Promise<void> {
  return database.runScript(sql).catch((error: unknown) => {
    throw new AppError('invalid', `${source}: ${messageOf(error)}`);
  });
}

/** Fails for a declared column that Postgres lacks, or holds as another kind of value. */
export async function checkColumns(
  database: OwnerDatabase,
  tables: readonly Table[],
): Promise<void> {
  const columns = await database.query(`
    select relname || '.' || attname as name, attnotnull as is_required, typcategory::text as category, typname as type
    from private.synced_tables
    join pg_class on pg_class.oid = to_regclass('public.' || name)
    join pg_attribute on attrelid = pg_class.oid
    join pg_type on pg_type.oid = atttypid`);

  for (const table of tables) {
    for (const [name, schema] of Object.entries<z.ZodType>(table.row.shape)) {
      const column = columns.find((found) => found.name === `${table.name}.${name}`);
      const { kind, isNullable } = shapeOf(schema);
      if (column === undefined)
        throw new AppError(
          'invalid',
          `Postgres has no synced column ${table.name}.${name}. Add it in a migration first.`,
        );
      const held = String(column.type).startsWith('json')
        ? 'json'
        : (KINDS[String(column.category)] ?? 'string');
      if (held !== kind || (!isNullable && column.is_required !== true))
        throw new AppError(
          'invalid',
          `${table.name}.${name} is not declared as Postgres holds it.`,
        );
    }
  }
}

const KINDS: Record<string, string> = { A: 'json', B: 'boolean', N: 'number' };
