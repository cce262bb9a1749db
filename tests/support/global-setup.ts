import { startSandbox } from '#sandbox/sandbox.ts';
import { QUICK_HASH } from './company.ts';
import { createDatabase, startPostgres } from './postgres-server.ts';
import { makeScratchRoot, seededSandboxDir } from './scratch.ts';

/** A first start takes seconds, so it happens once. Each test's backend starts from a copy. */
export default async function setUp() {
  const removeScratch = makeScratchRoot();
  const postgres = await startPostgres();
  const postgresUrl = await createDatabase('seeded');
  const sandbox = await startSandbox({
    dataDir: seededSandboxDir(),
    postgresUrl,
    scheduleMs: null,
  });
  await sandbox.database.query('update auth.users set encrypted_password = $1', [QUICK_HASH]);
  await sandbox.close();

  return async () => {
    await postgres.stop();
    await removeScratch();
  };
}
