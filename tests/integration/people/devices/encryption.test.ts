import { randomBytes } from 'node:crypto';
import { globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { Device } from '#tests/support/device.ts';
import { filesHolding, keyIn } from '#tests/support/records.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

/** As when Windows resets a profile: the files are there, and the system can read none of them. */
async function loseSecrets(tablet: Device) {
  await tablet.core.close();
  for (const path of globSync(join(tablet.dataDir, 'secrets/*')))
    writeFileSync(path, randomBytes(90));
}

test('unsent work is recovered after the key on the device is lost, and nothing is changed until then', async () => {
  const { person, tablet } = await technicianAt(company);
  tablet.link.fail('no signal');
  await tablet.addCard({ notes: 'A week of work' });
  await tablet.submitFile(Buffer.from('Hook'));
  await loseSecrets(tablet);
  const stored = readFileSync(tablet.databaseFile);

  await tablet.restart();
  expect(await tablet.call('session.get')).toMatchObject({
    user: null,
    locked: [
      {
        email: person.email,
        reason: expect.stringMatching(/key .* is missing.*Sign in with a connection/),
        canStartAfresh: false,
      },
    ],
  });
  await expect(tablet.signIn(person)).rejects.toThrow('Cannot reach');
  expect(readFileSync(tablet.databaseFile).equals(stored)).toBe(true);

  tablet.link.heal();
  await tablet.signIn(person);
  await expect.poll(() => tablet.sync()).toMatchObject({ unsent: 0 });
  expect(await company.cardsOf(person)).toMatchObject([{ notes: 'A week of work' }]);
  expect((await tablet.call('session.get')).locked).toEqual([]);
});

test("an admin recovers a leaver's locked work on their device, which the leaver cannot", async () => {
  const { person, tablet } = await technicianAt(company);
  tablet.link.fail('no signal');
  await tablet.addCard({ notes: 'Last day' });
  await loseSecrets(tablet);
  await company.setActive(person, false);
  tablet.link.heal();
  await tablet.restart();
  await expect(tablet.signIn(person)).rejects.toThrow('Only an active owner or an administrator');

  await tablet.signIn(DEMO_ACCOUNTS.admin);
  await tablet.sync();
  expect(await tablet.call('offboarding.onThisComputer')).toMatchObject([{ id: person.id }]);
  expect(await tablet.call('offboarding.takeIn', person)).toEqual({
    changes: 1,
    drafts: 0,
    files: 0,
  });
  expect(await company.cardsOf(person)).toMatchObject([{ notes: 'Last day', total_hours: 0 }]);
  expect(globSync(join(tablet.dataDir, `*/*${person.id}*`))).toEqual([]);
});

test('a key that is unreadable for one start only costs no sign-in', async () => {
  const { tablet } = await technicianAt(company);
  const [path] = globSync(join(tablet.dataDir, 'secrets/*-key'));
  const kept = readFileSync(path);
  rmSync(path);
  await tablet.restart();
  expect((await tablet.call('session.get')).user).toBeNull();
  writeFileSync(path, kept);
  await tablet.restart();
  expect(await tablet.tickets()).toHaveLength(1);
});

test('each user has a key for each device, which the server keeps for good and nothing else holds', async () => {
  const { person, tablet } = await technicianAt(company);
  const spare = await Device.of(company, person);
  const keys = [keyIn(tablet.dataDir), keyIn(spare.dataDir)];
  expect((await person.client.rpc('device_keys_of', { owner_id: person.id })).data.sort()).toEqual(
    keys.toSorted(),
  );
  expect(new Set(keys).size).toBe(2);
  await expect(company.sql('delete from private.device_keys')).rejects.toThrow(
    'never changed or deleted',
  );

  const token = tablet.link.requests.at(-1)!.authorization!.slice(-40);
  expect(filesHolding(tablet.dataDir, keys[0], Buffer.from(keys[0], 'hex'), token)).toEqual([]);
  expect((await tablet.call('diagnostics.get')).text).not.toContain(keys[0]);
});

test("the log's details are read only by someone who is signed in, and a saved file gives nothing away", async () => {
  const { tablet } = await technicianAt(company);
  await company.sql(
    "alter table time_cards add constraint furnace_road check (notes <> 'Furnace secret')",
  );
  await tablet.addCard({ notes: 'Furnace secret' });
  await tablet.sync();
  expect((await tablet.call('diagnostics.get')).text).toContain('furnace_road');
  await expect(tablet.call('sync.saveWork', { passphrase: 'a b c d e' })).rejects.toThrow(
    'at least 8',
  );
  writeFileSync(join(tablet.dataDir, 'saved.json'), (await tablet.saveWork()).text);

  await tablet.call('session.signOut');
  expect((await tablet.call('diagnostics.get')).text).not.toContain('furnace_road');
  expect(filesHolding(tablet.dataDir, 'furnace_road', 'Furnace secret')).toEqual([]);
});
