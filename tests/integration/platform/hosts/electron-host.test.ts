import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import manifest from '../../../../package.json' with { type: 'json' };
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { electron, launchElectron, runtime } from '#tests/support/electron-app.ts';
import { scratchDir } from '#tests/support/scratch.ts';
import { useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

test('a call and a change event cross the preload and IPC', async () => {
  const { portal, dataDir } = await launchElectron({ company });
  const listener = vi.fn();
  const stop = portal.onChange(listener);
  expect(await portal.call('settings.setTheme', { theme: 'dark' })).toEqual({
    ok: true,
    value: null,
  });
  expect(listener.mock.calls).toEqual([[{ tables: ['settings'] }]]);
  expect(readFileSync(join(dataDir, 'settings.json'), 'utf8')).toContain('dark');

  stop();
  await portal.call('settings.setTheme', { theme: 'light' });
  expect(listener).toHaveBeenCalledOnce();
});

test('the window comes back where it was left, or on the screen that is there now', async () => {
  const { window, dataDir, quit } = await launchElectron({ company });
  expect(window.isMaximized()).toBe(true);
  window.unmaximize();
  window.bounds = { x: 600, y: 40, width: 1000, height: 700 };
  await quit();

  const again = await launchElectron({ company, dataDir });
  expect([again.window.bounds, again.window.isMaximized()]).toEqual([window.bounds, false]);
  await again.quit();

  const turned = await launchElectron({
    company,
    dataDir,
    given: { workArea: { x: 0, y: 0, width: 800, height: 1240 } },
  });
  expect(turned.window.bounds).toEqual({ x: 0, y: 40, width: 800, height: 700 });
});

test('waking syncs at once, and a new assignment and an urgent bulletin are each announced once', async () => {
  const person = await company.hire();
  await company.assign(person, { title: 'Known from the start' });
  const { signIn, portal } = await launchElectron({ company });
  await signIn(person);
  expect(runtime.notifications).toEqual([]);

  const ticket = await company.assign(person);
  await company.sql(
    "insert into bulletins (message, type) values ('High wind', 'error'), ('Picnic', 'info')",
  );
  electron.powerMonitor.emit('resume');
  // Well inside the 20 seconds after which it would have synced anyway.
  await expect.poll(() => runtime.notifications, { timeout: 10_000 }).toHaveLength(2);

  await company.editAssignment(ticket, { description: 'Bring a ladder' });
  await portal.call('sync.now', null);
  expect(runtime.notifications).toMatchObject([
    { title: 'New assignment', body: `#${ticket.number} - Inspect hoist` },
    { title: 'Urgent bulletin', body: 'High wind' },
  ]);
});

test('each emergency on a ticket is announced once, and flashes a window that is in the background', async () => {
  const person = await company.hire();
  const ticket = await company.assign(person);
  const { signIn, portal, window } = await launchElectron({ company });
  await signIn(person);
  for (const isOn of [true, true, false, true]) {
    await company.sql(`update service_tickets set is_emergency = ${isOn} where id = $1`, ticket.id);
    await portal.call('sync.now', null);
  }
  const notice = { title: 'Emergency', timeoutType: 'never' };
  expect(runtime.notifications).toMatchObject([notice, notice]);
  expect(window.isFlashing).toBe(true);
});

test('HTTP/2 is off from the start, so that its ping cannot cut a slow upload', async () => {
  await launchElectron({ company });
  expect(runtime.switches).toContain('disable-http2');
});

test('a long press offers Paste in a field, Copy on selected text, and nothing elsewhere', async () => {
  const { webContents } = (await launchElectron({ company })).window;
  const editFlags = { canCut: false, canCopy: false, canPaste: true, canSelectAll: true };
  for (const pressed of [{ isEditable: true }, { selectionText: 'B-1' }, {}])
    webContents.emit(
      'context-menu',
      {},
      { isEditable: false, selectionText: '', editFlags, ...pressed },
    );

  const offered = runtime.popups.map((items) =>
    items.filter(({ enabled = true }) => enabled).map(({ role }) => role),
  );
  expect(offered).toEqual([['paste', 'selectAll'], ['copy']]);
});

test('a crashed page is reloaded, but not for ever', async () => {
  const { webContents } = (await launchElectron({ company })).window;
  for (let crash = 0; crash < 4; crash++)
    webContents.emit('render-process-gone', {}, { reason: 'oom' });
  expect(webContents.reloads).toBe(3);
  expect(runtime.errorBoxes).toEqual([expect.stringContaining('What you saved is safe')]);
});

test('when Windows shuts down, the database is closed', async () => {
  const { window, signIn, dataDir } = await launchElectron({ company });
  await signIn(DEMO_ACCOUNTS.tech);
  const journals = () =>
    readdirSync(join(dataDir, 'records')).filter((name) => name.endsWith('-wal'));
  expect(journals()).toHaveLength(1);
  window.emit('session-end');
  await expect.poll(journals).toEqual([]);
});

test('Save diagnostics writes the log, and no secret even if the log quotes one', async () => {
  const { signIn, dataDir } = await launchElectron({ company });
  await signIn(DEMO_ACCOUNTS.tech);
  const token = (await (await company.hire()).client.auth.getSession()).data.session!.access_token;
  appendFileSync(
    join(dataDir, 'logs/main.log'),
    `Bearer ${token} with ${company.key} at /search?key=pk.abc\n`,
  );
  const documents = scratchDir('documents');
  electron.app.setPath('documents', documents);

  const items = runtime.menu.flatMap(
    ({ submenu }) => (submenu ?? []) as { label?: string; role?: string; click(): void }[],
  );
  expect(items.map(({ label, role }) => label ?? role)).toEqual(
    expect.arrayContaining(['zoomIn', 'zoomOut', 'About']),
  );
  items.find(({ label }) => label === 'Save diagnostics')!.click();

  const saved = () =>
    readdirSync(documents)
      .map((name) => readFileSync(join(documents, name), 'utf8'))
      .join();
  await expect.poll(saved).toContain('Bearer [removed] with [removed] at /search?key=[removed]');
  expect(saved()).toContain(`Started. Version ${manifest.version}`);
});
