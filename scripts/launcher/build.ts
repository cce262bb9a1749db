import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AppError } from '#shared/platform/errors.ts';
import { ROOT, runTool } from './command.ts';

const STAMP = join(ROOT, 'out', '.built-from');

export async function buildIfStale(): Promise<void> {
  const wanted = hashOfSources();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === wanted) return;

  console.log('Building ...');
  forgetBuild();
  const exitCode = await runTool('electron-vite', ['build', '--logLevel', 'warn'], {
    NODE_ENV: 'production',
  });
  if (exitCode !== 0) throw new AppError('invalid', 'The build failed. The cause is above.');
  writeFileSync(STAMP, wanted);
}

/** Call before anything else writes to out/. */
export function forgetBuild(): void {
  rmSync(STAMP, { force: true });
}

function hashOfSources(): string {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const settings = ['package-lock.json', 'electron.vite.config.ts'].map((name) => join(ROOT, name));

  const hash = createHash('sha256');
  for (const file of [...sources, ...settings].sort()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}
