import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import SQLite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { comparable } from '#shared/platform/sorting.ts';
import { migrate } from './migrate.ts';
import { SEARCH_FUNCTION, searchInSqlite } from './search.ts';
import { SORT_FUNCTION } from './sort.ts';
import type { Tables } from './tables.ts';

export type Database = Kysely<Tables>;

const MOST_KEPT_STATEMENTS = 300;

/** `key` is 64 hexadecimal digits, or null for an unencrypted file. A wrong key makes the first read fail. */
export function connect(
  path: string,
  key: string | null,
  options?: SQLite.Options,
): SQLite.Database {
  const file = new SQLite(path, options);
  if (key !== null) file.pragma(`key = 'raw:${key}'`);
  return file;
}

export function openFile(path: string, key: string): SQLite.Database {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const file = connect(path, key);
  try {
    file.pragma('journal_mode = WAL');
    // This setting is not stored in the file. Without it, a dead battery could undo a confirmed save.
    file.pragma('synchronous = FULL');
    // Otherwise each statement that inserts several rows would write its undo log to a file.
    file.pragma('temp_store = MEMORY');
    // A first sync changes the same index pages again and again. A longer log encrypts them into the file less often.
    file.pragma('wal_autocheckpoint = 6000');
    // A first sync grows the log. This gives the space back.
    file.pragma('journal_size_limit = 67108864');
    file.function(SEARCH_FUNCTION, { deterministic: true }, searchInSqlite());
    file.function(SORT_FUNCTION, { deterministic: true }, comparable);
    migrate(file);
    return file;
  } catch (error) {
    file.close();
    throw error;
  }
}

/** `onError` is called for every query that fails. */
export function queryBuilderFor(
  file: SQLite.Database,
  onError: (error: unknown) => void = () => {},
): Database {
  // Kysely would prepare each statement again every time that it runs.
  const statements = new Map<string, SQLite.Statement<unknown[]>>();
  const database = {
    get inTransaction() {
      return file.inTransaction;
    },
    close: () => void file.close(),
    prepare(text: string) {
      if (statements.size > MOST_KEPT_STATEMENTS) statements.clear();
      const statement = statements.get(text) ?? file.prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
  return new Kysely<Tables>({
    dialect: new SqliteDialect({ database }),
    log(event) {
      if (event.level === 'error') onError(event.error);
    },
  });
}
