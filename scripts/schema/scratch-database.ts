import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase, type OwnerDatabase } from '#sandbox/backend/database.ts';
import { startLite } from '#sandbox/backend/lite.ts';
import { loadSecrets } from '#sandbox/secrets.ts';

/** A database that has had every migration, for as long as `work` takes. */
export async function withMigratedDatabase<Result>(
  work: (database: OwnerDatabase) => Promise<Result>,
  postgresUrl?: string,
): Promise<Result> {
  const dataDir = mkdtempSync(join(tmpdir(), 'portal-schema-'));
  const database = await openDatabase(dataDir, postgresUrl);
  try {
    await startLite(database, loadSecrets(dataDir), { dataDir });
    return await work(database);
  } finally {
    await database.connection.close();
    rmSync(dataDir, { recursive: true });
  }
}
