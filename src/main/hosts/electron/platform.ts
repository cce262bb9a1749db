import { hostname, release } from 'node:os';
import { app, BrowserWindow, net, Notification, safeStorage } from 'electron';
import Store from 'electron-store';
import type { Notice, Platform } from '#main/platform.ts';
import { openLogFile } from '../log-file.ts';
import { secretFiles, type Cipher } from '../secret-files.ts';
import { systemClock } from '../system-clock.ts';
import { bringForward } from './window.ts';
import { windowsPosition } from './windows-position.ts';

const SYSTEM_CIPHER: Cipher = {
  encrypt: (text) => safeStorage.encryptStringAsync(text),
  decrypt: async (bytes) => (await safeStorage.decryptStringAsync(bytes)).result,
};

export function electronPlatform(icon: string): Platform {
  const dataDir = app.getPath('userData');
  return {
    version: app.getVersion(),
    description: `Version ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform} ${release()} ${process.arch}`,
    computerName: hostname(),
    dataDir,
    secrets: secretFiles(dataDir, SYSTEM_CIPHER),
    settings: new Store({ name: 'settings', clearInvalidConfig: true }),
    clock: systemClock,
    random: Math.random,
    log: openLogFile(dataDir, SYSTEM_CIPHER),
    position: windowsPosition,
    notify: (notice) => notify(notice, icon),
    // Chromium's network stack follows the proxy and the certificates that IT set in Windows.
    // Its cache would keep photos in the clear.
    fetch: (url, init) => net.fetch(url, { ...init, credentials: 'omit', cache: 'no-store' }),
  };
}

/** A notification that is garbage-collected ignores clicks, so keep a reference to the latest ones. */
let shown: Notification[] = [];

function notify({ title, body, isUrgent }: Notice, icon: string): void {
  // Windows can be set to hold notifications back, but it always flashes the taskbar.
  for (const window of BrowserWindow.getAllWindows())
    if (isUrgent && !window.isFocused()) window.flashFrame(true);
  if (!Notification.isSupported()) return;
  const timeoutType = isUrgent ? 'never' : 'default';
  const notification = new Notification({ title, body, icon, timeoutType });
  notification.on('click', () => BrowserWindow.getAllWindows().forEach(bringForward));
  notification.show();
  shown = [...shown.slice(-19), notification];
}
