import electronUpdater from 'electron-updater';
import { messageOf } from '#shared/platform/errors.ts';
import type { Platform } from '#main/platform.ts';

const CHECK_EVERY_MS = 4 * 3_600_000;

/** Downloads in the background, and installs only when the user quits. It never restarts the app. */
export function keepUpToDate(feedUrl: string, platform: Platform): void {
  const { autoUpdater } = electronUpdater;
  const { log } = platform;
  autoUpdater.logger = null;
  autoUpdater.autoDownload = true;
  autoUpdater.autoInstallOnAppQuit = true;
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

  async function check(): Promise<void> {
    // Each rejection is also an "error" event.
    const result = await autoUpdater.checkForUpdates().catch(() => null);
    await result?.downloadPromise?.catch(() => null);
    setTimeout(() => void check(), CHECK_EVERY_MS).unref();
  }
  void check();
}
