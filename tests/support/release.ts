// Other versions of the product, each run as it is: those released, and one that is yet to come.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { startCore } from '#main/core.ts';
import type { startSandbox } from '#sandbox/sandbox.ts';
import { ROOT } from '#scripts/launcher/command.ts';
import type { Device } from './device.ts';

/** Add each release here. Its data, its app and its migrations are then held to today's. */
export const RELEASES = [
  { version: '0.1.0', commit: '520b2da' },
  { version: '0.2.0', commit: 'a58f2b5' },
];

// Inside the project, so that a release finds today's packages.
export const UNPACKED = join(ROOT, '.tools', 'releases');

export function loadRelease(commit: string) {
  return loadVersion(commit, (folder) => {
    const input = execFileSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: 100e6 });
    execFileSync('tar', ['-x'], { cwd: folder, input });
  });
}

/** `fill` is called only if no earlier run has left a folder of that name. */
export async function loadVersion(name: string, fill: (folder: string) => void) {
  const folder = join(UNPACKED, name);
  if (!existsSync(folder)) {
    mkdirSync(UNPACKED, { recursive: true });
    const fresh = mkdtempSync(`${folder}-`);
    fill(fresh);
    // Another worker may have been first.
    await rename(fresh, folder).catch(() => rm(fresh, { recursive: true }));
  }
  const load = (path: string) => import(pathToFileURL(join(folder, path)).href);
  return {
    folder,
    startCore: (await load('src/main/core.ts')).startCore as typeof startCore,
    startSandbox: (await load('sandbox/sandbox.ts')).startSandbox as typeof startSandbox,
    Device: (await load('tests/support/device.ts')).Device as typeof Device,
  };
}
