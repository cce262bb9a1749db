import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import SQLite from 'better-sqlite3';
import { InvalidError } from '#shared/platform/errors.ts';

/**
 * Keeps a second process out of a data folder, and returns the release. The lock is SQLite's, so
 * the operating system lets go of it however the process ends.
 */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = new SQLite(join(folder, 'in-use.lock'), { timeout: 2000 });
  try {
    lock.exec('begin exclusive');
  } catch (error) {
    lock.close();
    if (!(error instanceof SQLite.SqliteError) || error.code !== 'SQLITE_BUSY') throw error;
    throw new InvalidError(
      `Another running copy is using ${folder}. Stop it, or choose another folder with --data.`,
    );
  }

  // The listener also keeps the connection from being collected, which would drop the lock.
  const release = (): void => {
    process.off('exit', release);
    lock.close();
  };
  process.on('exit', release);
  return release;
}
