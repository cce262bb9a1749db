import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import SQLite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { migrate } from '#main/db/migrate.ts';
import { MIGRATIONS } from '#main/db/migrations/index.ts';
import { listen } from '#main/hosts/browser/listen.ts';
import { electron, launchElectron, runtime } from '#tests/support/electron-app.ts';
import { scratchDir } from '#tests/support/scratch.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

// The real electron-updater, in its AppImage form. A script stands for the new version.
test.runIf(process.platform === 'linux')(
  "an update downloads from the company's feed, and installs only at quit",
  async () => {
    const update = '#!/bin/sh\n';
    const sha512 = createHash('sha512').update(update).digest('base64');
    const listing = JSON.stringify({
      version: '9.0.0',
      files: [{ url: 'portal.AppImage', sha512, size: update.length }],
    });
    const feed = await listen(
      ({ url }) => new Response(url.includes('.yml') ? listing : update),
      0,
    );
    onTestFinished(() => feed.close());

    const dataDir = scratchDir('update');
    const installed = join(dataDir, 'portal.AppImage');
    writeFileSync(installed, 'Old version');
    writeFileSync(join(dataDir, 'app-update.yml'), 'updaterCacheDirName: updater');
    writeFileSync(
      join(dataDir, 'config.json'),
      JSON.stringify({ backendUrl: company.url, publishableKey: company.key, updateUrl: feed.url }),
    );
    vi.stubEnv('APPIMAGE', installed).stubEnv('XDG_CACHE_HOME', dataDir);
    Object.assign(process, { resourcesPath: dataDir });
    electron.app.isPackaged = true;

    const { quit } = await launchElectron({ dataDir });
    await expect.poll(() => runtime.notifications).toMatchObject([{ title: 'An update is ready' }]);
    expect([readFileSync(installed, 'utf8'), runtime.hasQuit]).toEqual(['Old version', false]);
    await quit();
    expect(readFileSync(installed, 'utf8')).toBe(update);
  },
);

function databaseWithARow() {
  const database = new SQLite(join(scratchDir('migration'), 'records.sqlite'));
  onTestFinished(() => void database.close());
  migrate(database);
  database.exec("insert into announced values ('kept')");
  return database;
}

test('a database is backed up before a migration, and only then', () => {
  const database = databaseWithARow();
  migrate(database);
  expect(existsSync(`${database.name}.backup`)).toBe(false);

  migrate(database, [...MIGRATIONS, ['delete from announced']]);
  const backup = new SQLite(`${database.name}.backup`);
  expect(backup.prepare('select id from announced').all()).toEqual([{ id: 'kept' }]);
  expect(backup.pragma('user_version', { simple: true })).toBe(MIGRATIONS.length);
  backup.close();
});

test('a migration that fails changes nothing', () => {
  const database = databaseWithARow();
  expect(() => migrate(database, [...MIGRATIONS, ['delete from announced'], ['nonsense']])).toThrow(
    'syntax error',
  );
  expect(database.prepare('select id from announced').all()).toEqual([{ id: 'kept' }]);
  expect(database.pragma('user_version', { simple: true })).toBe(MIGRATIONS.length);
});

test('an older app that meets a newer database says so, and leaves it alone', async () => {
  const { tablet } = await technicianAt(company);
  await tablet.core.close();
  tablet.sql('pragma user_version = 999');
  const before = readFileSync(tablet.databaseFile);

  await expect(tablet.restart()).rejects.toThrow('saved by a newer version of the app');
  expect(readFileSync(tablet.databaseFile).equals(before)).toBe(true);
});
