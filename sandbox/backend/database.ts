import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Connection } from '@supabase/lite';
import { createPgliteConnection } from '@supabase/lite/pglite';
import { createPostgresConnection } from '@supabase/lite/postgres';

const JSONB_TYPE = 3802;

type SqlRow = Record<string, unknown>;

/** The sandbox's Postgres as its owner, like the SQL editor of a hosted project. */
export interface OwnerDatabase {
  connection: Connection;
  query(sql: string, parameters?: string[]): Promise<SqlRow[]>;
  /** Runs several statements as one transaction. */
  runScript(sql: string): Promise<void>;
}

export async function openDatabase(dataDir: string, postgresUrl?: string): Promise<OwnerDatabase> {
  return postgresUrl === undefined
    ? openPglite(join(dataDir, 'postgres'))
    : openServer(postgresUrl);
}

async function openPglite(folder: string): Promise<OwnerDatabase> {
  if (!existsSync(folder)) await createCluster(folder);

  const connection = await createPgliteConnection({ url: folder });
  // PGlite has one session. Taking it from Lite's own queue keeps us out of a request's transaction.
  const exclusively = <Result>(work: () => Promise<Result>): Promise<Result> =>
    connection.kysely.connection().execute(work);

  return {
    connection,
    query: (sql, parameters) =>
      exclusively(async () => (await connection.driver.query<SqlRow>(sql, parameters)).rows),
    runScript: (sql) => exclusively(async () => void (await connection.driver.exec(sql))),
  };
}

// Built aside and then moved, so that a first start that is cut short leaves no half-made cluster.
async function createCluster(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  const connection = await createPgliteConnection({ url: unfinished });
  await connection.driver.waitReady;
  await connection.close();
  renameSync(unfinished, folder);
}

function openServer(url: string): OwnerDatabase {
  const connection = createPostgresConnection({ url, postgresOptions: { onnotice: () => {} } });
  // Lite hands a function's JSON arguments over as text, which would be encoded a second time.
  connection.driver.options.serializers[JSONB_TYPE] = (value: unknown) =>
    typeof value === 'string' ? value : JSON.stringify(value);
  return {
    connection,
    query: async (sql, parameters) => [...(await connection.driver.unsafe(sql, parameters))],
    runScript: async (sql) => void (await connection.driver.unsafe(sql).simple()),
  };
}
