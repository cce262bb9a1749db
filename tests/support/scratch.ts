import { chmodSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Makes the folder that all of a run's others go in, and returns its removal. */
export function makeScratchRoot(parent = tmpdir()) {
  const root = mkdtempSync(join(parent, 'portal-test-'));
  // The Postgres server may run as another user, who must be able to pass through.
  chmodSync(root, 0o711);
  process.env.PORTAL_TEST_DIR = root;
  // This takes many seconds, and Vitest is stopping its last worker meanwhile.
  return () => rm(root, { recursive: true, force: true, maxRetries: 5 });
}

/** A new folder, removed with the rest when the test run ends. */
export function scratchDir(name: string) {
  return mkdtempSync(join(process.env.PORTAL_TEST_DIR!, `${name}-`));
}

export function seededSandboxDir() {
  return join(process.env.PORTAL_TEST_DIR!, 'seeded');
}
