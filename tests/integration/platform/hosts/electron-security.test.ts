import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { CALL_CHANNEL } from '#shared/platform/bridge.ts';
import { directionsTo } from '#shared/platform/places/place.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { electron, launchElectron, runtime } from '#tests/support/electron-app.ts';
import { useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const OURS = 'app://portal/';
const FOREIGN = 'https://elsewhere.example/';

test('the entry opens one sandboxed window on the built page, under the content policy', async () => {
  const { window, portal } = await launchElectron({ company });
  expect(runtime.windows).toHaveLength(1);
  expect(window.options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(window.webContents.getURL()).toBe(OURS);
  expect(await window.page!.text()).toContain('<div id="root">');
  expect(window.page!.headers.get('content-security-policy')).toContain(
    "default-src 'none'; script-src 'self';",
  );
  expect(Object.keys(portal)).toEqual(['call', 'onChange']);
});

test('a call from another window, another page or a frame is refused', async () => {
  const { webContents } = (await launchElectron({ company })).window;
  const callAs = (sender: object, url: string, parent: object | null = null) =>
    electron.invokeAs(sender, { url, parent }, CALL_CHANNEL, 'session.get');

  expect(await callAs(webContents, `${OURS}login`)).toMatchObject({ ok: true });
  for (const foreign of [
    () => callAs({}, OURS),
    () => callAs(webContents, 'app://portal.example/'),
    () => callAs(webContents, FOREIGN),
    () => callAs(webContents, OURS, {}),
  ]) {
    await expect(foreign()).rejects.toThrow('Only the app itself may call this.');
  }
});

test('the window goes nowhere else, opens no other, and hands only directions to the browser', async () => {
  const { webContents } = (await launchElectron({ company })).window;
  const directions = directionsTo('1 Depot Yard');
  const others = [
    FOREIGN,
    'file:///C:/Windows/notepad.exe',
    directions.replace('.com', '.com.example'),
    directions.replace('https', 'http'),
  ];

  for (const url of [directions, ...others]) {
    expect(electron.isPrevented(webContents, 'will-navigate', { url })).toBe(true);
    expect(webContents.onWindowOpen!({ url } as never)).toEqual({ action: 'deny' });
  }
  expect(runtime.openedExternally).toEqual([directions]);
  expect(electron.isPrevented(webContents, 'will-attach-webview')).toBe(true);
});

test.each([
  ['geolocation', OURS, undefined, true],
  ['media', OURS, 'video', true],
  ['media', OURS, 'audio', false],
  ['clipboard-read', OURS, undefined, false],
  ['openExternal', OURS, undefined, false],
  ['geolocation', FOREIGN, undefined, false],
  ['media', FOREIGN, 'video', false],
] as const)('%s for %s (%s) is granted: %s', async (permission, url, mediaType, isGranted) => {
  const { webContents } = (await launchElectron({ company })).window;
  const decide = vi.fn();
  runtime.onPermissionRequest!(webContents as never, permission, decide, {
    requestingUrl: url,
    isMainFrame: true,
    ...(mediaType && { mediaTypes: [mediaType] }),
  });
  expect(decide.mock.calls).toEqual([[isGranted]]);
  expect(runtime.onPermissionCheck!(null, permission, url, { mediaType, isMainFrame: true })).toBe(
    isGranted,
  );
});

test('a token is stored through safeStorage', async () => {
  const { signIn, dataDir } = await launchElectron({ company });
  await signIn(DEMO_ACCOUNTS.tech);
  const secrets = readdirSync(join(dataDir, 'secrets')).map((name) =>
    readFileSync(join(dataDir, 'secrets', name)),
  );
  const decrypted = await Promise.all(
    secrets.map((bytes) => electron.safeStorage.decryptStringAsync(bytes)),
  );
  expect(secrets.join()).not.toContain('refresh');
  expect(JSON.stringify(decrypted)).toContain('refresh');
});

test('a second copy quits without a window, and brings the first one forward', async () => {
  const first = await launchElectron({ company });
  electron.app.emit('second-instance');
  expect(first.window.hasFocus).toBe(true);
  await first.quit();

  await launchElectron({ company, given: { isFirstInstance: false } });
  expect(runtime).toMatchObject({ hasQuit: true, windows: [] });
});
