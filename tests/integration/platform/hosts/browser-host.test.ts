import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { MAX_SOCKET_CALL_BYTES } from '#shared/platform/bridge.ts';
import { parseBackendConfig } from '#main/backend/config.ts';
import { startBrowserHost, type BrowserHost } from '#main/hosts/browser/start.ts';
import { ROOT } from '#scripts/launcher/command.ts';
import { scratchDir } from '#tests/support/scratch.ts';
import { useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const dataDir = scratchDir('host');
let host: BrowserHost;
let own: { origin: string; cookie: string };

function start() {
  const backend = parseBackendConfig(company.url, company.key);
  return startBrowserHost({ backend, dataDir, port: 0 }, join(ROOT, 'out/renderer'));
}

beforeAll(async () => {
  host = await start();
  const cookie = (await fetch(host.url)).headers.get('set-cookie')!.split(';')[0];
  own = { origin: new URL(host.url).origin, cookie };
});
afterAll(() => host.close());

// Not fetch, which will not send another Host.
function statusOfCall(headers: Record<string, string>) {
  return new Promise((resolve) => {
    request(`${own.origin}/bridge/call`, { method: 'POST', headers }, (response) =>
      resolve(response.resume().statusCode),
    ).end(JSON.stringify({ name: 'session.get' }));
  });
}

const openSocket = (headers: Record<string, string>) =>
  new WebSocket(`${own.origin}/bridge/socket`, { headers });

function statusOfHandshake(headers: Record<string, string>) {
  return new Promise((resolve) => {
    openSocket(headers)
      .on('upgrade', ({ statusCode }) => resolve(statusCode))
      .on('unexpected-response', (_request, response) => resolve(response.resume().statusCode));
  });
}

test.each([
  ['calls', statusOfCall, 200],
  ['a socket', statusOfHandshake, 101],
])(
  'it takes %s only with its token, from its own page, under its own name',
  async (_what, statusOf, accepted) => {
    expect(await statusOf(own)).toBe(accepted);
    expect(await statusOf({ origin: own.origin })).toBe(401);
    expect(await statusOf({ ...own, cookie: own.cookie.slice(0, -1) })).toBe(401);
    expect(await statusOf({ cookie: own.cookie })).toBe(403);
    expect(await statusOf({ ...own, origin: 'http://other.example' })).toBe(403);
    expect(await statusOf({ ...own, host: 'other.example', origin: 'http://other.example' })).toBe(
      403,
    );
  },
);

test('a socket hears of a change before the result of the call that made it', async () => {
  const socket = openSocket(own);
  const heard: unknown[] = [];
  socket.on('message', (data) => heard.push(JSON.parse(String(data))));
  await once(socket, 'open');
  socket.send(JSON.stringify({ id: 7, name: 'settings.setTheme', input: { theme: 'dark' } }));
  await expect
    .poll(() => heard)
    .toMatchObject([{ tables: ['settings'] }, { id: 7, result: { ok: true } }]);
});

test.each([
  ['is not a call', '{', 1007],
  ['is too long', ' '.repeat(MAX_SOCKET_CALL_BYTES + 1), 1009],
])('a message that %s closes its socket, and the host goes on', async (_fault, message, code) => {
  const socket = openSocket(own);
  await once(socket, 'open');
  socket.send(message);
  expect((await once(socket, 'close'))[0]).toBe(code);
  expect(await statusOfCall(own)).toBe(200);
});

test('a call that is not in the contract, or does not fit it, is refused', async () => {
  const call = async (body: object) =>
    (
      await fetch(`${own.origin}/bridge/call`, {
        method: 'POST',
        headers: own,
        body: JSON.stringify(body),
      })
    ).json();
  expect(await call({ name: 'constructor' })).toMatchObject({
    failure: { message: 'There is no such call.' },
  });
  expect(await call({ name: 'settings.setTheme', input: { theme: 'pink' } })).toMatchObject({
    failure: { code: 'invalid' },
  });
});

test('a second copy is kept out of the data folder', async () => {
  await expect(start()).rejects.toThrow('Another running copy is using');
});
