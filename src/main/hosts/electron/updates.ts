import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import electronUpdater from 'electron-updater';
import { messageOf } from '#shared/platform/errors.ts';
import type { Platform } from '#main/platform.ts';

const CHECK_EVERY_MS = 4 * 3_600_000;

/** On Windows, the updater checks who made an update only if the build was signed. Otherwise it takes any. */
function isUnsignedWindowsBuild(): boolean {
  if (process.platform !== 'win32') return false;
  const settings = join(process.resourcesPath, 'app-update.yml');
  return !existsSync(settings) || !/^publisherName:/m.test(readFileSync(settings, 'utf8'));
}

/** Downloads in the background, and installs only when the user quits. It never restarts the app. */
export function keepUpToDate(feedUrl: string, platform: Pick<Platform, 'log' | 'notify'>): void {
  const { autoUpdater } = electronUpdater;
  const { log } = platform;
  const installsUpdates = !isUnsignedWindowsBuild();
  autoUpdater.logger = null;
  autoUpdater.autoDownload = installsUpdates;
  autoUpdater.autoInstallOnAppQuit = installsUpdates;
  autoUpdater.disableWebInstaller = true;
  autoUpdater.setFeedURL({ provider: 'generic', url: feedUrl });

  // Having no signal is usual, so a failure is only logged.
  autoUpdater.on('error', (error) =>
    log.info('No update for now', messageOf(error).split('\n')[0]),
  );
  autoUpdater.once('update-downloaded', ({ version }) => {
    log.info(`Version ${version} is downloaded`);
    platform.notify({
      title: 'An update is ready',
      body: 'It installs the next time you close the app.',
    });
  });

  if (!installsUpdates) {
    log.info('This build is not signed, so it installs no update by itself');
    autoUpdater.once('update-available', ({ version }) =>
      platform.notify({
        title: `Version ${version} is available`,
        body: 'This copy of the app is not signed, so it does not install updates by itself. Ask the office to install it.',
      }),
    );
  }

  async function check(): Promise<void> {
    // Each rejection is also an "error" event.
    const result = await autoUpdater.checkForUpdates().catch(() => null);
    await result?.downloadPromise?.catch(() => null);
    setTimeout(() => void check(), CHECK_EVERY_MS).unref();
  }
  void check();
}
