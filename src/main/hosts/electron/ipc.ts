import { ipcMain, type BrowserWindow } from 'electron';
import { CALL_CHANNEL, CHANGE_CHANNEL, type Bridge } from '#shared/platform/bridge.ts';
import type { Log } from '#main/platform.ts';
import { isOwnPage } from './security.ts';

/** Carries the bridge over IPC, for our own page in our own window only. */
export function connectWindow(
  window: BrowserWindow,
  core: Bridge,
  pageUrl: string,
  log: Log,
): void {
  const { webContents } = window;
  let hasCalled = false;

  ipcMain.handle(CALL_CHANNEL, ({ sender, senderFrame }, name: string, input: unknown) => {
    if (
      sender !== webContents ||
      senderFrame?.parent !== null ||
      !isOwnPage(senderFrame.url, pageUrl)
    ) {
      throw new Error('Only the app itself may call this.');
    }
    if (!hasCalled) log.info('The page is running.');
    hasCalled = true;
    return core.call(name, input);
  });

  const stop = core.onChange((event) => {
    if (!webContents.isDestroyed()) webContents.send(CHANGE_CHANNEL, event);
  });
  window.once('closed', stop);
}
