import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort, listen } from '#main/hosts/browser/listen.ts';
import { ROOT } from '#scripts/launcher/command.ts';
import { copyEmbeddedSandbox } from '#tests/support/embedded-sandbox.ts';
import { kill, printed } from '#tests/support/processes.ts';
import { scratchDir } from '#tests/support/scratch.ts';

/** As `npm run <command> -- <flags>` does. */
async function run(command: string, ...flags: string[]) {
  const dataDir = scratchDir('data with a space');
  await copyEmbeddedSandbox(join(dataDir, 'sandbox'));
  const child = spawn(process.execPath, [
    join(ROOT, 'scripts/run.mjs'),
    command,
    '--data',
    dataDir,
    ...flags,
  ]);
  onTestFinished(() => kill(child, 'SIGTERM'));
  return child;
}

const READY = /Ready: (\S+)\n/;

test('start serves the app, and everything stops when it is killed', async () => {
  const child = await run('start', '--browser', '--no-open');
  const [, url] = await printed(child, READY);
  expect(await (await fetch(url)).text()).toContain('<title>Field Service Portal</title>');

  await kill(child, 'SIGKILL');
  await expect.poll(() => fetch(url).catch(() => 'stopped')).toBe('stopped');
});

test('sandbox prints an address and key that start can use, with no sandbox of its own', async () => {
  const port = await freePort();
  const [, url, key] = await printed(
    await run('sandbox', '--port', String(port)),
    /Sandbox: (\S+) key=(\S+)\n/,
  );
  expect(url).toBe(`http://127.0.0.1:${port}`);

  const ready = await printed(
    await run('start', '--browser', '--no-open', '--backend', url, '--key', key),
    READY,
  );
  expect(ready.input).not.toContain('Sandbox:');
  const response = await fetch(ready[1].replace('/?', '/bridge/call?'), {
    method: 'POST',
    headers: { origin: new URL(ready[1]).origin },
    body: JSON.stringify({
      name: 'session.signIn',
      input: { email: 'tech@example.com', password: 'crane-demo' },
    }),
  });
  expect(await response.json()).toMatchObject({ ok: true });
});

test.each(['start', 'sandbox'])('%s names a port that is in use', async (command) => {
  const holder = await listen(() => new Response(), 0);
  onTestFinished(() => holder.close());
  const { port } = new URL(holder.url);
  await expect(printed(await run(command, '--port', port), READY)).rejects.toThrow(
    `Exited with 1:\nPort ${port} is already in use.`,
  );
});

test.each([
  [['--port', 'eighty'], '--port takes a number'],
  [['--backend', 'example.supabase.co', '--key', 'k'], 'is not a backend address'],
  [['--backend', 'http://127.0.0.1:1'], '--backend and --key go together'],
  [['--brwoser'], "Unknown option '--brwoser'"],
])('start %j is refused: %s', async (flags, message) => {
  await expect(printed(await run('start', ...flags), READY)).rejects.toThrow(message);
});
