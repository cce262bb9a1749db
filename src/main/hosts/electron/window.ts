import { BrowserWindow, dialog, screen, type Rectangle } from 'electron';
import type { Platform } from '#main/platform.ts';
import { readSetting, writeSetting } from '#main/settings.ts';
import { pageSession } from './security.ts';

const MOST_CRASHES = 3;
const CRASH_MEMORY_MS = 60_000;

/** A window whose page can reach the bridge and nothing else, where the user last left it. */
export function createWindow(
  platform: Platform,
  files: { preload: string; icon: string },
): BrowserWindow {
  const { bounds, isMaximized } = readSetting(platform.settings, 'window');
  const window = new BrowserWindow({
    title: 'Field Service Portal',
    icon: files.icon,
    ...(bounds === null ? { width: 1280, height: 800 } : onScreen(bounds)),
    minWidth: 360,
    minHeight: 480,
    show: false,
    webPreferences: {
      preload: files.preload,
      session: pageSession(),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
    },
  });

  window.once('ready-to-show', () => {
    if (isMaximized) window.maximize();
    window.show();
  });
  const remember = (): void => {
    try {
      writeSetting(platform.settings, 'window', {
        bounds: window.getNormalBounds(),
        isMaximized: window.isMaximized(),
      });
    } catch (error) {
      platform.log.error("The window's size could not be saved", error);
    }
  };
  window.on('close', remember).on('session-end', remember);
  recoverFromCrashes(window, platform);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}

/** The window's monitor may have been unplugged, or the tablet rotated. */
function onScreen(bounds: Rectangle): Rectangle {
  const area = screen.getDisplayMatching(bounds).workArea;
  const width = Math.min(bounds.width, area.width);
  const height = Math.min(bounds.height, area.height);
  const x = Math.max(area.x, Math.min(bounds.x, area.x + area.width - width));
  const y = Math.max(area.y, Math.min(bounds.y, area.y + area.height - height));
  return { x, y, width, height };
}

// Records and drafts are in the main process, so a reload brings the page back as it was.
function recoverFromCrashes({ webContents }: BrowserWindow, { log, clock }: Platform): void {
  let crashes: number[] = [];
  webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    log.error(`The page stopped: ${reason}`);

    const now = clock.now().getTime();
    crashes = [...crashes.filter((time) => now - time < CRASH_MEMORY_MS), now];
    if (crashes.length <= MOST_CRASHES) return webContents.reload();
    dialog.showErrorBox(
      'Field Service Portal keeps stopping',
      'What you saved is safe, and is still being sent. Restart the tablet. If this goes on, use Help, Save diagnostics.',
    );
  });
}
