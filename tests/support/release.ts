// A released version of the product, taken from the repository's history and run as it was.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/launcher/command.ts';
import type { startSandbox } from '../../sandbox/sandbox.ts';
import type { Device } from './device.ts';

// Inside the project, so that the release finds today's packages.
const RELEASES = join(ROOT, '.tools', 'releases');

export async function loadRelease(commit: string) {
  const folder = join(RELEASES, commit);
  if (!existsSync(folder)) {
    mkdirSync(RELEASES, { recursive: true });
    const unpacked = mkdtempSync(`${folder}-`);
    const input = execFileSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: 100e6 });
    execFileSync('tar', ['-x'], { cwd: unpacked, input });
    renameSync(unpacked, folder);
  }
  return {
    startSandbox: (await import(join(folder, 'sandbox/sandbox.ts')))
      .startSandbox as typeof startSandbox,
    Device: (await import(join(folder, 'tests/support/device.ts'))).Device as typeof Device,
  };
}
