// Packs the app as `npm run dist` does, around a file that stands for Electron's binary.
import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { extractAll, listPackage } from '@electron/asar';
import { beforeAll, describe, expect, test } from 'vitest';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '#sandbox/demo/accounts.ts';
import { ROOT } from '#scripts/launcher/command.ts';
import { launchElectron } from '#tests/support/electron-app.ts';
import { scratchDir } from '#tests/support/scratch.ts';
import { useCompany } from '#tests/support/use-company.ts';

/** The mark after which Electron's binary has a version, a count and one digit for each fuse. */
const FUSES = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08';

const company = useCompany();

describe.runIf(process.platform === 'linux')('the package', () => {
  const output = scratchDir('dist');
  const unpacked = scratchDir('unpacked');
  const folder = join(
    output,
    process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
  );
  const archive = join(folder, 'resources/app.asar');
  let files: string[];

  beforeAll(async () => {
    const electronDist = scratchDir('electron-dist');
    for (const name of ['resources', 'locales']) mkdirSync(join(electronDist, name));
    for (const file of ['locales/en-US.pak', 'resources/placeholder'])
      writeFileSync(join(electronDist, file), '');
    writeFileSync(join(electronDist, 'electron'), `${FUSES}10110001`);
    const flags = [
      '--linux',
      'dir',
      `-c.electronDist=${electronDist}`,
      `-c.directories.output=${output}`,
    ];
    await promisify(execFile)(process.execPath, [join(ROOT, 'scripts/run.mjs'), 'dist', ...flags]);

    extractAll(archive, unpacked);
    files = listPackage(archive, { isPack: false }).filter((path) =>
      statSync(join(unpacked, path)).isFile(),
    );
  }, 300_000);

  test('holds the app and one SQLite binary, in under 15 MB, and nothing of the demo', () => {
    const allowed =
      /^\/(package\.json|resources\/icon\.png|out\/(main|preload|renderer)\/|node_modules\/better-sqlite3\/(lib\/|prebuilds\/|package\.json|LICENSE))/;
    expect(files.filter((path) => !allowed.test(path))).toEqual([]);
    expect(files).not.toContain('/out/main/browser.js');
    expect(files.filter((path) => path.endsWith('.node'))).toEqual([
      `/node_modules/better-sqlite3/prebuilds/linux-${process.arch}.node`,
    ]);

    const demo = [DEMO_PASSWORD, DEMO_ACCOUNTS.tech.email, 'pglite'];
    expect(
      files.filter((path) =>
        demo.some((word) => readFileSync(join(unpacked, path), 'utf8').includes(word)),
      ),
    ).toEqual([]);
    expect(statSync(archive).size).toBeLessThan(15_000_000);
  });

  test('has its fuses set', () => {
    const digits = readFileSync(join(folder, 'field-service-portal'), 'utf8').slice(FUSES.length);
    const [runAsNode, , nodeOptions, inspect, checksArchive, onlyArchive, , fileProtocol] = digits;
    expect([runAsNode, nodeOptions, inspect, fileProtocol]).toEqual(['0', '0', '0', '0']);
    expect([checksArchive, onlyArchive]).toEqual(['1', '1']);
  });

  test('starts from the unpacked archive, and syncs', async () => {
    const { portal, window, signIn } = await launchElectron({ company, appDir: unpacked });
    await signIn(DEMO_ACCOUNTS.tech);
    expect(await portal.call('tickets.names', null)).toMatchObject({ value: { length: 6 } });
    expect(await window.page!.text()).toContain('<div id="root">');
  });
});
