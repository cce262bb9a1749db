import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { TABLES } from '#shared/tables.ts';
import type { OwnerDatabase } from '#sandbox/backend/database.ts';
import { checkColumns, postgresChanges } from './postgres-changes.ts';
import { sqliteChanges } from './sqlite-changes.ts';

const POSTGRES = join(import.meta.dirname, '../../supabase/migrations');
const SQLITE = join(import.meta.dirname, '../../src/main/db/migrations');

/** Writes what `database` and the devices lack, and gives the files. `database` is changed as they say. */
export async function writeMigrations(database: OwnerDatabase, name: string): Promise<string[]> {
  await checkColumns(database, TABLES);
  const forDevices = sqliteChanges(TABLES);
  const forServer = await postgresChanges(database, TABLES);
  return [
    ...(forServer.length > 0 ? [writeForServer(name, forServer)] : []),
    ...(forDevices.length > 0 ? await writeForDevices(name, forDevices) : []),
  ];
}

function writeForServer(name: string, statements: string[]): string {
  const latest = parseInt(readdirSync(POSTGRES).sort().at(-1) ?? '0');
  const now = Number(new Date().toISOString().replace(/\D/g, '').slice(0, 14));
  const path = join(POSTGRES, `${Math.max(now, latest + 1)}_${name}.sql`);
  const heading = [
    '-- Written by `npm run migration`, from supabase/sql and the declarations.',
    '-- A function may call one that comes later in this file.',
    'set check_function_bodies = off',
  ];
  writeFileSync(
    path,
    [heading.join('\n'), ...statements, 'reset check_function_bodies;\n'].join(';\n\n'),
  );
  return path;
}

async function writeForDevices(name: string, lines: string[]): Promise<string[]> {
  const earlier = readdirSync(SQLITE)
    .filter((file) => /^\d/.test(file))
    .sort();
  const file = `${String(earlier.length + 1).padStart(3, '0')}-${name.replaceAll('_', '-')}.ts`;
  const helpers = new Set(lines.map((line) => line.slice(0, line.indexOf('('))));
  const migration = `import { ${[...helpers].sort().join()} } from './helpers.ts';

    export const ${exportOf(file)} = [${lines.join()}];`;

  const all = [...earlier, file];
  const index = `${all.map((each) => `import { ${exportOf(each)} } from './${each}';`).join('\n')}

    /** In order. A released migration is never edited; a change is a new one at the end. */
    export const MIGRATIONS: string[][] = [${all.map(exportOf).join()}];`;
  return [await writeSource(file, migration), await writeSource('index.ts', index)];
}

/** "001-sync-tables.ts" exports `syncTables`. */
function exportOf(file: string): string {
  return file.slice(4, -3).replace(/-(.)/g, (_match, letter: string) => letter.toUpperCase());
}

async function writeSource(file: string, source: string): Promise<string> {
  const filepath = join(SQLITE, file);
  writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
  return filepath;
}
