import { renameSync, rmSync } from 'node:fs';
import type SQLite from 'better-sqlite3';
import { InvalidError } from '#shared/platform/errors.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { mirroredId } from './mirrored-id.ts';

// Kysely's migrator is not used: on SQLite it has no transaction, so a crash could leave half a migration.
export function migrate(database: SQLite.Database, migrations = MIGRATIONS): void {
  const applied = Number(database.pragma('user_version', { simple: true }));
  if (applied > migrations.length) {
    throw new InvalidError(
      'These records were saved by a newer version of the app, and have been left as they are. Install that version again.',
    );
  }
  if (applied === migrations.length) return;
  if (applied > 0) backUp(database);

  database.function('mirrored_id', { deterministic: true }, mirroredId);

  // One transaction for all, so that after a failure the previous version can still open the file.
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
