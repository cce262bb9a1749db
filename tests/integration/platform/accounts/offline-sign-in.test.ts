import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unseal } from '#main/encryption.ts';
import { readHostKey } from '#main/hosts/browser/key-file.ts';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '#sandbox/demo/accounts.ts';
import { CAPTIVE_PORTAL } from '#tests/support/link.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

async function signedOutOfTablet() {
  const technician = await technicianAt(company);
  await technician.tablet.call('session.signOut');
  technician.tablet.link.fail('no signal');
  return technician;
}

test('someone who has used the tablet before gets in offline, and is asked again only once it is online', async () => {
  const { person, ticket, tablet } = await signedOutOfTablet();
  await expect(tablet.signIn(DEMO_ACCOUNTS.tech)).rejects.toThrow('Cannot reach the server');

  tablet.link.fail(CAPTIVE_PORTAL);
  await tablet.signIn({ email: ` ${person.email.toUpperCase()}` });
  expect(await tablet.tickets()).toMatchObject([{ id: ticket.id }]);
  await tablet.addCard();
  expect(await tablet.sync()).toMatchObject({ connection: 'offline' });

  tablet.link.heal();
  expect(await tablet.sync()).toMatchObject({ connection: 'sign_in_needed', unsent: 1 });
  await tablet.signIn(person);
  expect(await tablet.sync()).toMatchObject({ connection: 'online', unsent: 0 });
});

test('wrong passwords bring a wait after five and an end after twenty, restarts or not', async () => {
  const { person, tablet } = await signedOutOfTablet();
  const guesses = await Promise.allSettled(
    Array.from({ length: 7 }, () => tablet.signIn(person, 'guess')),
  );
  expect(
    guesses.filter(
      (guess) => guess.status === 'rejected' && /^Wrong password/.test(guess.reason.message),
    ),
  ).toHaveLength(5);
  await tablet.restart();
  await expect(tablet.signIn(person)).rejects.toThrow('Wait 5 minutes');

  for (let guess = 5; guess < 20; guess++) {
    tablet.clock.offsetMs += 301_000;
    await expect(tablet.signIn(person, 'guess')).rejects.toThrow('Wrong password');
  }
  tablet.clock.offsetMs += 301_000;
  await expect(tablet.signIn(person)).rejects.toThrow('now needs a connection');

  tablet.link.heal();
  await tablet.signIn(person);
});

test('a password that the server has refused no longer works offline', async () => {
  const { person, tablet } = await signedOutOfTablet();
  await person.client.auth.updateUser({ password: 'changed-elsewhere' });
  tablet.link.heal();
  await expect(tablet.signIn(person)).rejects.toThrow('Invalid login credentials');

  tablet.link.fail('no signal');
  await expect(tablet.signIn(person)).rejects.toThrow('Cannot reach the server');
});

test('only a salted hash is kept', async () => {
  const { tablet } = await technicianAt(company);
  await tablet.signIn(DEMO_ACCOUNTS.tech);
  const folder = join(tablet.dataDir, 'secrets');
  const kept = readdirSync(folder)
    .filter((name) => name.includes('password'))
    .map((name) => unseal(readHostKey(), readFileSync(join(folder, name)))!.toString());

  expect(kept.join()).not.toContain(DEMO_PASSWORD);
  expect(new Set(kept.map((record) => JSON.parse(record).hash)).size).toBe(2);
});

test('a password changed elsewhere still signs in when the first try times out', async () => {
  const { person, tablet } = await signedOutOfTablet();
  await person.client.auth.updateUser({ password: 'changed-elsewhere' });
  let tries = 0;
  tablet.link.fail('silence', ({ path }) => path.includes('grant_type=password') && ++tries === 1);

  const signingIn = tablet.signIn(person, 'changed-elsewhere');
  await expect.poll(() => tries).toBe(1);
  tablet.clock.runTimers(5000);
  await signingIn;
  expect(await tablet.sync()).toMatchObject({ connection: 'online' });
});
