import { cpSync, existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { startSandbox } from '#sandbox/sandbox.ts';
import { scratchDir } from './scratch.ts';

/** Fills `dataDir` as a first `npm start` would, with the demo company on PGlite. */
export async function copyEmbeddedSandbox(dataDir: string) {
  const seeded = join(process.env.PORTAL_TEST_DIR!, 'embedded');
  if (!existsSync(seeded)) {
    const fresh = scratchDir('embedded');
    await (await startSandbox({ dataDir: fresh, scheduleMs: null })).close();
    // Another worker may have been first.
    await rename(fresh, seeded).catch(() => {});
  }
  cpSync(seeded, dataDir, { recursive: true });
}
