// The programs that the tests need besides Node: found where they are, or else installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { AppError } from '#shared/platform/errors.ts';
import { runTool } from './command.ts';
import { EXE, fetchPackage, firstExisting, inOwnTools, onPath } from './programs.ts';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

const USUAL_BROWSERS = [
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

function installDebianPackage(name: string): void {
  if (process.getuid?.() !== 0 || firstExisting(onPath('apt-get')) === undefined) return;
  console.log(`Installing ${name} ...`);
  const options = {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  } as const;
  spawnSync('apt-get', ['update', '-qq'], options);
  spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], options);
}

export async function obtainChromium(): Promise<string> {
  const { chromium } = await import('@playwright/test');
  const find = (): string | undefined =>
    firstExisting([
      process.env.CHROMIUM_PATH,
      // The first has no window to draw, and so takes a third less time.
      ...['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].flatMap(
        onPath,
      ),
      ...USUAL_BROWSERS,
      chromium.executablePath(),
    ]);

  if (find() === undefined) installDebianPackage('chromium-headless-shell');
  if (find() === undefined) await runTool('playwright', ['install', 'chromium']);
  const found = find();
  if (found !== undefined) return found;
  throw new AppError('invalid', 'The tests need Chromium. Install it, or set CHROMIUM_PATH.');
}

/** The folder that holds `initdb` and `postgres`. */
export function obtainPostgres(): string {
  const find = (): string | undefined => {
    const debianVersions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
    const folders = [
      process.env.POSTGRES_BIN,
      ...debianVersions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
    ];
    return firstExisting([
      ...folders.map((folder) => folder && join(folder, `initdb${EXE}`)),
      ...inOwnTools('postgresql', 'initdb'),
      ...onPath('initdb'),
    ]);
  };

  if (find() === undefined) installDebianPackage('postgresql');
  if (find() === undefined) fetchPackage('postgresql');
  const found = find();
  if (found !== undefined) return dirname(found);
  throw new AppError(
    'invalid',
    'The tests need a Postgres server, 15 or later. Install one, or set POSTGRES_BIN.',
  );
}
