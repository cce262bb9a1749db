import { chmodSync, existsSync, mkdtempSync, statfsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

function hasRoomInMemory() {
  if (!existsSync('/dev/shm')) return false;
  const { bavail, bsize } = statfsSync('/dev/shm');
  return bavail * bsize > 4e9;
}

/** Makes the folder that all of a run's others go in, and returns its removal. */
export function makeScratchRoot(parent = hasRoomInMemory() ? '/dev/shm' : tmpdir()) {
  const root = mkdtempSync(join(parent, 'portal-test-'));
  // The Postgres server may run as another user, who must be able to pass through.
  chmodSync(root, 0o711);
  process.env.PORTAL_TEST_DIR = root;
  process.env.PORTAL_KEY_FILE = join(root, 'browser-host.key');
  // Without blocking, because Vitest is stopping its last worker meanwhile.
  return () => rm(root, { recursive: true, force: true, maxRetries: 5 });
}

/** A new folder, removed with the rest when the test run ends. */
export function scratchDir(name: string) {
  return mkdtempSync(join(process.env.PORTAL_TEST_DIR!, `${name}-`));
}

export function seededSandboxDir() {
  return join(process.env.PORTAL_TEST_DIR!, 'seeded');
}
