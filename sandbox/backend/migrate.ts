import { readdirSync, readFileSync } from 'node:fs';
import { AppError, messageOf } from '#shared/platform/errors.ts';
import type { OwnerDatabase } from './database.ts';

const MIGRATIONS = new URL('../../supabase/migrations/', import.meta.url);

// A hosted project has these before any migration runs.
const PLATFORM_ROLES = `
  do $$
  begin
    if not exists (select from pg_roles where rolname = 'anon') then
      create role anon nologin;
      create role authenticated nologin;
      create role service_role nologin bypassrls;
    end if;
  end
  $$;
  grant usage on schema public, auth, storage to anon, authenticated, service_role;
  grant all on all tables in schema storage to anon, authenticated, service_role;
  alter default privileges in schema public
    grant all on functions to anon, authenticated, service_role;
`;

/** Applies the files of supabase/migrations that this database has not had, each atomically. */
export async function migrate(database: OwnerDatabase): Promise<void> {
  await database.runScript(PLATFORM_ROLES);
  const history = await database.query('select version from supabase_migrations.schema_migrations');
  const applied = new Set(history.map((row) => row.version));

  for (const file of readdirSync(MIGRATIONS).sort()) {
    const [, version, name] = /^(\d+)_(\w+)\.sql$/.exec(file) ?? [];
    if (version === undefined || applied.has(version)) continue;

    try {
      await database.runScript(`
        ${readFileSync(new URL(file, MIGRATIONS), 'utf8')};
        insert into supabase_migrations.schema_migrations (version, name)
        values ('${version}', '${name}');
      `);
    } catch (error) {
      throw new AppError('invalid', `Migration ${file} failed: ${messageOf(error)}`);
    }
  }
  await database.connection.clearSchemaCache();
}
