import { renameSync, rmSync } from 'node:fs';
import type SQLite from 'better-sqlite3';
import { AppError } from '#shared/platform/errors.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { mirroredId } from './mirrored-id.ts';

// Not Kysely's migrator: on SQLite it uses no transaction, so a kill could leave half a migration.
export function migrate(database: SQLite.Database, migrations = MIGRATIONS): void {
  const applied = Number(database.pragma('user_version', { simple: true }));
  if (applied > migrations.length) {
    throw new AppError(
      'invalid',
      'These records were saved by a newer version of the app, and have been left as they are. Install that version again.',
    );
  }
  if (applied === migrations.length) return;
  if (applied > 0) backUp(database);

  database.function('mirrored_id', { deterministic: true }, mirroredId);

  // All together, so that one which fails leaves a file that the previous version still opens.
  database.transaction(() => {
    migrations
      .slice(applied)
      .flat()
      .forEach((statement) => database.exec(statement));
    database.pragma(`user_version = ${migrations.length}`);
  })();
}

/** Replaces the last backup, but only once the new one is whole. */
function backUp(database: SQLite.Database): void {
  const backup = `${database.name}.backup`;
  rmSync(`${backup}.new`, { force: true });
  database.prepare('vacuum into ?').run(`${backup}.new`);
  renameSync(`${backup}.new`, backup);
}
