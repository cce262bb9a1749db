import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog, powerMonitor, protocol, session, type BrowserWindow } from 'electron';
import { messageOf } from '#shared/platform/errors.ts';
import { startCore, type Core } from '#main/core.ts';
import type { Platform } from '#main/platform.ts';
import { readLaunchOptions } from '../launch-options.ts';
import { serveRendererFile } from '../renderer-files.ts';
import { installContextMenu } from './context-menu.ts';
import { connectWindow } from './ipc.ts';
import { installMenu } from './menu.ts';
import { electronPlatform } from './platform.ts';
import { lockDown, pageSession } from './security.ts';
import { bringForward, createWindow } from './window.ts';

/** The installer's `appId`. Windows shows no notification from an app without it. */
const APP_ID = 'com.fieldserviceportal.app';
const SCHEME = 'app';
const PACKAGED_PAGE = `${SCHEME}://portal/`;

/** `mainDir` is where the built entry is. The preload and the renderer are beside it. */
export async function startElectronHost(mainDir: string): Promise<void> {
  try {
    await start(mainDir);
  } catch (error) {
    dialog.showErrorBox('Field Service Portal cannot start', messageOf(error));
    app.exit(1);
  }
}

async function start(mainDir: string): Promise<void> {
  const options = readLaunchOptions(process.env);
  const dataDir = options.dataDir ?? localDataDir();
  if (dataDir !== undefined) {
    mkdirSync(dataDir, { recursive: true });
    app.setPath('userData', dataDir);
  }
  // A second process would spend the same single-use refresh token.
  if (!app.requestSingleInstanceLock()) return app.quit();

  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  // Over HTTP/2, Chromium closes a connection whose ping takes 10 s, as it can behind a photo on a slow link.
  app.commandLine.appendSwitch('disable-http2');
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ]);
  await app.whenReady();

  const pageUrl = (app.isPackaged ? undefined : options.devServerUrl) ?? PACKAGED_PAGE;
  pageSession().protocol.handle(SCHEME, (request) =>
    serveRendererFile(join(mainDir, '../renderer'), request),
  );
  lockDown(pageUrl);

  const icon = join(mainDir, '../../resources/icon.png');
  const platform = electronPlatform(icon);
  const core = await startCore(platform, options.backend);
  platform.log.info(`Started. ${platform.description}`);

  // Version 0.1.0 let Chromium cache photos there.
  session.defaultSession
    .clearData()
    .catch((error: unknown) => platform.log.error('The cache could not be cleared', error));

  const window = createWindow(platform, { preload: join(mainDir, '../preload/index.cjs'), icon });
  connectWindow(window, core, pageUrl, platform.log);
  installMenu(window, core, platform.description);
  installContextMenu(window);
  followTheSystem(window, core, platform);
  // It rejects when the page navigates or crashes while loading, and neither is a reason to quit.
  await window
    .loadURL(pageUrl)
    .catch((error: unknown) => platform.log.error('The page did not load', error));

  if (app.isPackaged && options.updateUrl !== undefined) {
    const { keepUpToDate } = await import('./updates.ts');
    keepUpToDate(options.updateUrl, platform);
  }
}

/** Electron's default is the roaming profile, which would copy an open database between machines. */
function localDataDir(): string | undefined {
  const { LOCALAPPDATA } = process.env;
  return process.platform === 'win32' && LOCALAPPDATA
    ? join(LOCALAPPDATA, 'Field Service Portal')
    : undefined;
}

function followTheSystem(window: BrowserWindow, core: Core, { log }: Platform): void {
  const syncNow = (): void => void core.call('sync.now', null);
  powerMonitor.on('resume', syncNow).on('unlock-screen', syncNow);
  app.on('second-instance', () => bringForward(window));

  const close = (): Promise<void> =>
    core.close().then(
      () => log.info('Stopped.'),
      (error: unknown) => log.error('The stop was not clean', error),
    );
  // Windows is shutting down. Exit without a normal quit, which could start installing an update.
  window.on('session-end', () => void close());
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    // Electron ignores a new quit while it is still canceling this one.
    void close().then(() => setImmediate(() => app.quit()));
  });
}
