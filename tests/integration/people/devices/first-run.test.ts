import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listen } from '#main/hosts/browser/listen.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { launchElectron, runtime } from '#tests/support/electron-app.ts';
import { scratchDir } from '#tests/support/scratch.ts';
import { useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

function deploy(content: string | Buffer) {
  const dataDir = scratchDir('deployed');
  writeFileSync(join(dataDir, 'config.json'), content);
  return launchElectron({ dataDir });
}

test('an address and key are kept only if they work, and then for good', async () => {
  const { portal, dataDir, quit } = await launchElectron({});
  const bareProject = await listen(
    ({ url }) =>
      url.endsWith('/settings')
        ? Response.json({ disable_signup: false })
        : Response.json({ code: 'PGRST202', message: 'No such function' }, { status: 404 }),
    0,
  );
  const oldSecret = `e30.${btoa('{"role":"service_role"}').replaceAll('=', '')}.x`;

  for (const [url, key, cause] of [
    [company.url, company.sandbox.secrets.secretKey, 'That is a secret key.'],
    [company.url, oldSecret, 'That is a secret key.'],
    [company.url, 'sb_publishable_wrong', "does not accept this app's key"],
    ['http://crane.example', company.key, 'must start with https://'],
    [bareProject.url, company.key, 'has not been set up'],
  ]) {
    expect(await portal.call('connection.choose', { url, key })).toMatchObject({
      failure: { message: expect.stringContaining(cause) },
    });
  }
  await bareProject.close();
  expect(await portal.call('connection.get', null)).toMatchObject({ value: { url: null } });

  await portal.call('connection.choose', { url: ` ${company.url}/ `, key: `${company.key}\n` });
  await quit();
  const again = await launchElectron({ dataDir });
  await again.signIn(DEMO_ACCOUNTS.tech);
  expect(await again.portal.call('tickets.names', null)).toMatchObject({ value: { length: 6 } });
});

test.each(['utf8', 'utf16le'] as const)(
  'a file deployed by IT, in %s with a byte order mark, settles the server',
  async (encoding) => {
    const json = JSON.stringify({ backendUrl: company.url, publishableKey: company.key }, null, 2);
    const { portal } = await deploy(
      Buffer.from(`\uFEFF${json.replaceAll('\n', '\r\n')}`, encoding),
    );
    expect(await portal.call('connection.get', null)).toMatchObject({
      value: { url: company.url, isManaged: true },
    });
    expect(
      await portal.call('connection.choose', { url: company.url, key: company.key }),
    ).toMatchObject({ ok: false });
  },
);

test.each([
  ['{ "backendUrl": "https://a.example", }', 'not valid JSON at line 1'],
  ['{ "backendUrl": "https://a.example" }', 'publishableKey is missing'],
  ['{ "backendUrl": "https://a.example", "publishableKey": "sb_secret_abc" }', 'secret key'],
  [
    '{ "backendUrl": "https://a.example", "publishableKey": "k", "updateUrl": "http://b.example" }',
    'updateUrl must start with https://',
  ],
])('the file %s stops the app with its cause', async (content, cause) => {
  await deploy(content);
  expect(runtime.errorBoxes).toEqual([expect.stringContaining(cause)]);
  expect(runtime.errorBoxes[0]).not.toContain('sb_secret_abc');
});
