// The real electron-updater, in its Windows form. It is made once in a process, so each case has its own.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '#main/hosts/browser/listen.ts';
import { ROOT } from '#scripts/launcher/command.ts';
import { scratchDir } from '#tests/support/scratch.ts';

const INSTALLER = 'The new version';

async function startBuild(settings: string) {
  const sha512 = createHash('sha512').update(INSTALLER).digest('base64');
  const listing = { version: '9.0.0', files: [{ url: 'setup.exe', sha512 }] };
  let isDownloaded = false;
  const feed = await listen(({ url }) => {
    if (url.includes('.yml')) return Response.json(listing);
    if (!url.endsWith('.exe')) return new Response(null, { status: 404 });
    isDownloaded = true;
    return new Response(INSTALLER);
  }, 0);
  onTestFinished(() => feed.close());

  const folder = scratchDir('windows-update');
  writeFileSync(join(folder, 'app-update.yml'), `updaterCacheDirName: updater\n${settings}`);
  const script = join(ROOT, 'tests/support/windows-updater.ts');
  const { stdout } = await promisify(execFile)(process.execPath, [script, feed.url, folder], {
    env: { ...process.env, LOCALAPPDATA: folder },
    timeout: 30_000,
  });
  return { isDownloaded, said: stdout.trim().split('\n') };
}

test('an unsigned build takes no update, and says so', async () => {
  expect(await startBuild('')).toEqual({
    isDownloaded: false,
    said: [expect.stringMatching(/^Version 9.0.0 is available: .* not signed/)],
  });
});

test('a signed build takes an update once it has checked who made it', async () => {
  expect(await startBuild('publisherName:\n  - Demo Cranes')).toEqual({
    isDownloaded: true,
    said: ['Checked for Demo Cranes', expect.stringMatching(/^An update is ready/)],
  });
});
