import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, dialog, Menu, type BrowserWindow } from 'electron';
import { contract } from '#shared/contract.ts';
import type { Bridge } from '#shared/platform/bridge.ts';
import { messageOf } from '#shared/platform/errors.ts';

export function installMenu(window: BrowserWindow, core: Bridge, description: string): void {
  const showAbout = (): void =>
    void dialog.showMessageBox(window, {
      title: 'About',
      message: 'Field Service Portal',
      detail: description,
    });
  const save = (): void =>
    void saveDiagnostics(window, core).catch((error: unknown) =>
      dialog.showErrorBox('The diagnostics could not be saved', messageOf(error)),
    );

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { role: process.platform === 'darwin' ? 'appMenu' : 'fileMenu' },
      { role: 'editMenu' },
      {
        label: 'View',
        submenu: [
          { role: 'zoomIn' },
          { role: 'zoomOut' },
          { role: 'resetZoom' },
          { type: 'separator' },
          { role: 'togglefullscreen' },
        ],
      },
      ...(app.isPackaged
        ? []
        : [
            {
              label: 'Develop',
              submenu: [{ role: 'reload' as const }, { role: 'toggleDevTools' as const }],
            },
          ]),
      {
        role: 'help',
        submenu: [
          { label: 'Save diagnostics', click: save },
          { label: 'About', click: showAbout },
        ],
      },
    ]),
  );
}

async function saveDiagnostics(window: BrowserWindow, core: Bridge): Promise<void> {
  const result = await core.call('diagnostics.get', null);
  if (!result.ok) throw new Error(result.failure.message);

  const { fileName, text } = contract['diagnostics.get'].output.parse(result.value);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('documents'), fileName),
  });
  if (!canceled) await writeFile(filePath, text);
}
