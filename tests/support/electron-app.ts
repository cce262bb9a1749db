// Starts the built entry and preload as Node loads them, with the stand-in as `electron`.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire, registerHooks } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { onTestFinished, vi } from 'vitest';
import type { Bridge } from '#shared/platform/bridge.ts';
import { DEMO_PASSWORD } from '#sandbox/demo/accounts.ts';
import { ROOT } from '#scripts/launcher/command.ts';
import type { Company } from './company.ts';
import { scratchDir } from './scratch.ts';

const STAND_IN = pathToFileURL(join(ROOT, 'tests/stand-ins/electron.ts')).href;
const nativeImport = createRequire(import.meta.url)('./native-import.cjs');

registerHooks({
  resolve: (name, context, next) =>
    name === 'electron' ? { url: STAND_IN, shortCircuit: true } : next(name, context),
});

export const electron: typeof import('../stand-ins/electron.ts') = await nativeImport(STAND_IN);
export const { runtime } = electron;

interface Launch {
  company?: Company;
  appDir?: string;
  dataDir?: string;
  /** What Electron would find at the start. */
  given?: Partial<typeof runtime>;
}

export async function launchElectron({
  company,
  appDir = ROOT,
  dataDir = scratchDir('electron'),
  given,
}: Launch) {
  electron.reset();
  Object.assign(runtime, given);
  vi.stubEnv('PORTAL_BACKEND_URL', company?.url);
  vi.stubEnv('PORTAL_BACKEND_KEY', company?.key);
  vi.stubEnv('PORTAL_DATA_DIR', dataDir);
  vi.stubEnv('PORTAL_CONFIG_FILE', join(dataDir, 'config.json'));

  await nativeImport(`${pathToFileURL(join(appDir, 'out/main/index.js'))}?launch=${randomUUID()}`);
  await vi.waitUntil(() => runtime.windows[0]?.isShown || runtime.hasQuit, 20_000);
  const [window] = runtime.windows;
  if (window) runPreload(window.options.webPreferences!.preload!);
  const portal = runtime.exposed.portal as Bridge;

  async function quit() {
    if (!runtime.hasQuit) window?.close();
    await vi.waitUntil(() => runtime.hasQuit, 20_000);
  }
  onTestFinished(quit);

  async function signIn({ email }: { email: string }) {
    await portal.call('session.signIn', { email, password: DEMO_PASSWORD });
    await portal.call('sync.now', null);
  }
  return { window, portal, dataDir, quit, signIn };
}

// A sandboxed preload can require Electron's renderer parts, and nothing of Node's.
function runPreload(path: string) {
  runInNewContext(readFileSync(path, 'utf8'), {
    require(name: string) {
      if (name !== 'electron') throw new Error(`module not found: ${name}`);
      return { contextBridge: electron.contextBridge, ipcRenderer: electron.ipcRenderer };
    },
  });
}
