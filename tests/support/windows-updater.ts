// A process that checks a feed as the Windows app would, and prints its notifications.
import { registerHooks } from 'node:module';
import * as electron from '../stand-ins/electron.ts';

const [feedUrl, folder] = process.argv.slice(2);
const standIn = import.meta.resolve('../stand-ins/electron.ts');
registerHooks({
  resolve: (name, context, next) =>
    name === 'electron' ? { url: standIn, shortCircuit: true } : next(name, context),
});
const { keepUpToDate } = await import('#main/hosts/electron/updates.ts');
const { default: electronUpdater } = await import('electron-updater');

Object.defineProperty(process, 'platform', { value: 'win32' });
Object.assign(process, { resourcesPath: folder });
electron.app.isPackaged = true;
electron.app.setPath('userData', folder);

const updater = electronUpdater.autoUpdater as InstanceType<typeof electronUpdater.NsisUpdater>;
// There is no older installer to take parts from.
updater.disableDifferentialDownload = true;
// In place of PowerShell, which reads the installer's signature.
updater.verifyUpdateCodeSignature = (publishers) => {
  console.log(`Checked for ${publishers.join()}`);
  return Promise.resolve(null);
};
keepUpToDate(feedUrl, {
  log: { info: console.error, error: console.error },
  notify: ({ title, body }) => console.log(`${title}: ${body}`),
});
