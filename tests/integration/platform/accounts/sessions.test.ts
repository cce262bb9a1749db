import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { nodePlatform } from '#main/hosts/browser/platform.ts';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '#sandbox/demo/accounts.ts';
import { DAY, Device } from '#tests/support/device.ts';
import { CAPTIVE_PORTAL, isPush, isRefresh, type Fault } from '#tests/support/link.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

test("offline with an expired token, the app opens on the user's data without waiting", async () => {
  const { person, ticket, tablet } = await technicianAt(company);
  tablet.clock.offsetMs = 3 * DAY;
  // No request is ever answered, and no timeout fires: to wait for either would be to hang.
  tablet.link.fail('silence');
  await tablet.restart();

  expect(await tablet.call('session.get')).toMatchObject({ user: { email: person.email } });
  expect(await tablet.tickets()).toMatchObject([{ id: ticket.id }]);
  await tablet.addCard();
  expect(await tablet.cards()).toHaveLength(1);
});

test.each<[string, Fault]>([
  ['no signal', 'no signal'],
  ['a 429', { status: 429, body: '{"error_code":"over_request_rate_limit","msg":"Slow down"}' }],
  ['a captive portal', CAPTIVE_PORTAL],
  ["a captive portal's 200", { ...CAPTIVE_PORTAL, status: 200 }],
])(
  'when the token lapses and its refresh meets %s, nothing is sent or dropped',
  async (_name, fault) => {
    const { person, tablet } = await technicianAt(company);
    await tablet.addCard();
    tablet.clock.offsetMs = DAY;
    tablet.link.fail(fault, isRefresh);
    tablet.link.requests = [];
    expect(await tablet.sync()).toMatchObject({ connection: 'offline', unsent: 1, parked: 0 });
    expect(tablet.link.pushes()).toEqual([]);
    // Once for the push and once for the pull. supabase-js must not go on asking by itself.
    expect(tablet.link.requests.filter(isRefresh).length).toBeLessThanOrEqual(3);

    tablet.link.heal();
    expect(await tablet.sync()).toMatchObject({ connection: 'online', unsent: 0 });
    expect(await company.cardsOf(person)).toHaveLength(1);
  },
);

test('when the server has ended the session, work waits for the password and never goes as anon', async () => {
  const { person, tablet } = await technicianAt(company);
  await tablet.addCard();
  await person.client.auth.signOut({ scope: 'global' });
  tablet.clock.offsetMs = DAY;

  for (let attempt = 0; attempt < 3; attempt++) {
    expect(await tablet.sync()).toMatchObject({
      connection: 'sign_in_needed',
      unsent: 1,
      parked: 0,
    });
  }
  expect(tablet.link.pushes()).toEqual([]);
  expect(await tablet.tickets()).toHaveLength(1);

  await tablet.signIn(person);
  expect(await tablet.sync()).toMatchObject({ connection: 'online', unsent: 0 });
});

test("a token that only the server's clock has expired is refreshed, and the push repeated", async () => {
  const { tablet } = await technicianAt(company);
  await tablet.addCard();
  const expired = { status: 401, body: '{"code":"PGRST303","message":"JWT expired"}' };
  tablet.link.fail(expired, (request) => isPush(request) && !tablet.link.requests.some(isRefresh));
  expect(await tablet.sync()).toMatchObject({ connection: 'online', unsent: 0 });
});

test('work left by someone who signed out offline goes as theirs, and then their token is forgotten', async () => {
  const { person, tablet } = await technicianAt(company);
  tablet.link.fail('no signal');
  await tablet.addCard();
  await tablet.call('session.signOut');
  await tablet.restart();
  expect(await tablet.call('session.get')).toMatchObject({
    user: null,
    waiting: [{ email: person.email, unsent: 1, isSending: true }],
  });
  await expect(tablet.cards()).rejects.toThrow('Sign in first.');

  tablet.link.heal();
  const next = await company.hire();
  await tablet.signIn(next);
  await tablet.sync();
  expect(await company.cardsOf(person)).toHaveLength(1);
  expect(await tablet.cards()).toEqual([]);
  await expect
    .poll(() =>
      readdirSync(join(tablet.dataDir, 'secrets')).filter((name) => name.endsWith(person.id)),
    )
    .toEqual([]);
  expect((await tablet.call('session.get')).waiting).toEqual([]);
});

test('a sign-in that fails names the cause', async () => {
  const tablet = await Device.connectTo(company);
  await expect(tablet.signIn(DEMO_ACCOUNTS.tech, 'wrong')).rejects.toThrow(
    'Invalid login credentials',
  );

  tablet.link.fail({ status: 404, body: '<html>Not found</html>' });
  await expect(tablet.signIn(DEMO_ACCOUNTS.tech)).rejects.toThrow(
    'not as a Field Service Portal server',
  );

  tablet.link.close();
  await expect(tablet.signIn(DEMO_ACCOUNTS.tech)).rejects.toThrow(
    /Cannot reach the server at 127\.0\.0\.1:\d+: /,
  );

  const withWrongKey = await Device.connectTo(company, 'sb_publishable_wrong');
  await expect(withWrongKey.signIn(DEMO_ACCOUNTS.tech)).rejects.toThrow(
    "does not accept this app's key",
  );
});

test('no token or password reaches the log, the settings or the page', async () => {
  const { tablet } = await technicianAt(company);
  const token = tablet.link.requests.at(-1)!.authorization!.replace('Bearer ', '');
  tablet.link.fail({ status: 500 });
  const status = await tablet.sync();
  await tablet.call('diagnostics.get');
  const log = await nodePlatform(tablet.dataDir).log.read({ withDetails: true });
  expect(log).toContain('Sync is waiting: The server');
  const shown = JSON.stringify([
    status,
    await tablet.call('session.get'),
    await tablet.call('profile.get'),
  ]);
  for (const text of [log, shown, readFileSync(join(tablet.dataDir, 'settings.json'), 'utf8')]) {
    expect(text).not.toContain(token);
    expect(text).not.toContain(DEMO_PASSWORD);
  }
});

test('a new password ends the other sessions at once, and their unsent work waits for it', async () => {
  const { person, tablet } = await technicianAt(company);
  await tablet.addCard();
  const phone = await Device.connectTo(company);
  await phone.call('session.sendCode', { email: person.email, purpose: 'recovery' });
  await phone.call('session.recover', {
    email: person.email,
    code: company.codeSentTo(person.email),
    password: 'a new one',
  });

  expect(await tablet.sync()).toMatchObject({ connection: 'sign_in_needed', unsent: 1, parked: 0 });
  expect((await person.client.from('jobs').select('id')).data).toEqual([]);
  expect(await tablet.tickets()).toHaveLength(1);
  expect(await phone.sync()).toMatchObject({ connection: 'online' });

  await tablet.signIn(person, 'a new one');
  expect(await tablet.sync()).toMatchObject({ unsent: 0 });
  expect(await company.cardsOf(person)).toHaveLength(1);
});

test('work saved after signing in offline is said to wait for the password, also to the next user', async () => {
  const { person, tablet } = await technicianAt(company);
  await tablet.call('session.signOut');
  tablet.link.fail('no signal');
  await tablet.signIn(person);
  await tablet.addCard();
  expect(await tablet.sync()).toMatchObject({ connection: 'offline', waitsForPassword: true });

  await tablet.call('session.signOut');
  tablet.link.heal();
  await tablet.signIn(await company.hire());
  expect((await tablet.call('session.get')).waiting).toEqual([
    { email: person.email, unsent: 1, isSending: false },
  ]);
});

test.each([
  'INTERNET_DISCONNECTED',
  'NAME_NOT_RESOLVED',
  'CERT_AUTHORITY_INVALID',
  'HTTP2_PROTOCOL_ERROR',
])("Electron's %s reaches the user in plain words", async (code) => {
  const tablet = await Device.connectTo(company);
  tablet.fetch = () => Promise.reject(new Error(`net::ERR_${code}`));
  await expect(tablet.signIn(DEMO_ACCOUNTS.tech)).rejects.toThrow(
    /^Cannot reach the server at [\d.:]+: [a-zW][^_:]+$/,
  );
});
