import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, cpSync, existsSync, globSync, openSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { shapeOf } from '#shared/office/quickbase/survey.ts';
import { MIGRATIONS } from '#main/db/migrations/index.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { ROOT } from '#scripts/launcher/command.ts';
import { Company } from '#tests/support/company.ts';
import { Device } from '#tests/support/device.ts';
import { Random } from '#tests/support/random.ts';
import { filesHolding } from '#tests/support/records.ts';
import { loadRelease } from '#tests/support/release.ts';
import { scratchDir } from '#tests/support/scratch.ts';
import { deskAt } from '#tests/support/use-company.ts';

const SECRETS = ['Unsent note of 0.1.0', '400 Furnace Road', 'refresh":"'];

async function oldCompany() {
  const release = await loadRelease('520b2da');
  const company = await new Company(release).start();
  onTestFinished(() => company.close());
  const person = await company.hire();
  const ticket = await company.assign(person);
  return { company, person, ticket, old: await release.Device.of(company, person) };
}

test("everything that 0.1.0 left in the clear is encrypted, a signed-out user's and a damaged file too", async () => {
  const { company, person, old } = await oldCompany();
  const first = old.databaseFile;
  await old.call('session.signOut');
  await old.signIn(DEMO_ACCOUNTS.tech);
  await old.sync();
  old.link.fail('no signal');
  await old.addCard({ notes: SECRETS[0] });
  await old.core.close();
  for (const leftover of ['backup', 'damaged-1', 'damaged-1-wal', 'rescuing'])
    cpSync(first, `${first}.${leftover}`);
  expect(filesHolding(old.dataDir, ...SECRETS)).toHaveLength(7);

  const tablet = await Device.updateOf(old);
  expect(filesHolding(tablet.dataDir, ...SECRETS)).toEqual([]);
  expect(await tablet.cards()).toMatchObject([{ notes: SECRETS[0] }]);
  await tablet.call('session.signOut');
  await tablet.signIn(person);
  expect(await tablet.tickets()).toHaveLength(1);
  expect(await company.sql('select from time_cards')).toEqual([]);
});

test('a database that was damaged before the update is rescued into an encrypted one', async () => {
  const { old } = await oldCompany();
  old.link.fail('no signal');
  await old.addCard({ notes: SECRETS[0] });
  await old.core.close();
  const [{ rootpage }] = old.sql("select rootpage from sqlite_schema where name = 'equipment'");
  const descriptor = openSync(old.databaseFile, 'r+');
  writeSync(descriptor, Buffer.alloc(4096, 0xff), 0, 4096, (Number(rootpage) - 1) * 4096);
  closeSync(descriptor);

  const tablet = await Device.updateOf(old);
  expect(await tablet.cards()).toMatchObject([{ notes: SECRETS[0] }]);
  expect(filesHolding(tablet.dataDir, ...SECRETS)).toEqual([]);
});

test('a kill at any point of the encryption loses nothing', { timeout: 180_000 }, async () => {
  const { company, old } = await oldCompany();
  old.link.fail('no signal');
  await old.addCard({ notes: SECRETS[0] });
  old.sql(
    "insert into attachments (id, record_id, state, media_type, size, content) values ('a', 'a', 'draft', '', 0, randomblob(30e6))",
  );
  // Copied while it is open, so that the newest work is in its log alone.
  const original = scratchDir('plain');
  cpSync(old.dataDir, original, { recursive: true });
  await old.core.close();

  const path = old.databaseFile;
  const moments = {
    'the key is stored': () => globSync(join(old.dataDir, 'secrets/*-key')).length > 0,
    'the copy is begun': () => existsSync(`${path}.encrypting`),
    'the migration is begun': () => existsSync(`${path}.backup.new`),
  };
  const random = new Random('encrypting');
  let midway = 0;
  for (const [moment, delay] of [
    ['the key is stored', 1],
    ['the copy is begun', 1],
    ['the copy is begun', 250],
    ['the migration is begun', 50],
  ] as const) {
    rmSync(old.dataDir, { recursive: true });
    cpSync(original, old.dataDir, { recursive: true });
    const launch = {
      dataDir: old.dataDir,
      url: old.link.url,
      key: company.key,
      version: MIGRATIONS.length,
    };
    const child = spawn(process.execPath, [
      join(ROOT, 'tests/support/doomed-tablet.ts'),
      JSON.stringify(launch),
    ]);
    await expect.poll(moments[moment], { interval: 1, timeout: 60_000 }).toBe(true);
    await sleep(random.below(delay));
    child.kill('SIGKILL');
    await once(child, 'close');
    if (existsSync(`${path}.encrypting`)) midway += 1;

    const tablet = await Device.updateOf(old);
    expect(await tablet.cards(), moment).toContainEqual(
      expect.objectContaining({ notes: SECRETS[0] }),
    );
    expect(tablet.sql('pragma integrity_check')).toEqual([{ integrity_check: 'ok' }]);
    await tablet.core.close();
    expect(filesHolding(tablet.dataDir, SECRETS[0]), moment).toEqual([]);
  }
  expect(midway).toBeGreaterThan(0);
});

test('a company on 0.1.0 is shown its mapping, and its outgoing work waits whole until it is confirmed', async () => {
  const { company, person, ticket, old } = await oldCompany();
  await company.upgrade();
  await old.work(ticket);
  await old.call('tickets.complete', ticket);
  await old.sync();
  const later = await company.assign(person);
  await company.deliver();
  expect(later.id).toBeDefined();
  expect([company.assignment(ticket).status, company.deliveredBy(person).headers]).toEqual([
    'Open',
    [],
  ]);

  const desk = await deskAt(company);
  expect(await desk.call('quickbase.connection')).toEqual({ state: 'unconfirmed', app: null });
  const { app, survey, choices } = await desk.call('quickbase.propose', { app: 'bdemoapp1' });
  expect(choices.tables).toEqual(company.sandbox.environment.mapping.tables);
  await desk.call('quickbase.adopt', { app, choices, seen: shapeOf(survey) });
  await company.runSchedule();
  await company.deliver();
  expect(company.assignment(ticket).status).toBe('Completed');
  expect(company.deliveredBy(person).headers).toHaveLength(2);
});
