import { randomUUID } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  globSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { DAY, ZONE, type Device } from '#tests/support/device.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const PAGE_BYTES = 4096;

const logOf = async (tablet: Device) => (await tablet.call('diagnostics.get')).text;

test.each([
  ['lost a row', 'delete from jobs where quickbase_record_id = 2'],
  [
    'missed an edit',
    "update jobs set version = version + 1, job_name = 'Stale' where quickbase_record_id = 2",
  ],
  [
    'kept a row that is gone',
    "insert into jobs (id, version, job_number, job_name) values ('00000000-0000-4000-8000-000000000009', 1, 'J', 'Gone')",
  ],
])(
  'the daily checksum repairs a tablet that %s, and logs it as a fault',
  async (_fault, damage) => {
    const { tablet } = await technicianAt(company);
    const jobs = await tablet.call('jobs.list', {});
    tablet.sql(damage);
    await tablet.sync();
    expect(await tablet.call('jobs.list', {})).not.toEqual(jobs);

    tablet.clock.offsetMs += DAY;
    await tablet.sync();
    expect(await tablet.call('jobs.list', {})).toEqual(jobs);
    expect(await logOf(tablet)).toMatch(/\[error\] +Checksums differ for jobs\./);
  },
);

/** A tablet that is switched off, with unsent cards and a photo. */
async function tabletWithUnsentWork(cards: number) {
  const technician = await technicianAt(company);
  const { tablet } = technician;
  tablet.link.fail('no signal');
  await tablet.submitFile(Buffer.from('Hook'));
  for (let card = 0; card < cards; card++) await tablet.addCard({ notes: `Card ${card}` });
  await tablet.core.close();
  return technician;
}

function overwritePage(tablet: Device, page: number) {
  writeFileSync(
    tablet.databaseFile,
    readFileSync(tablet.databaseFile).fill(0xa5, (page - 1) * PAGE_BYTES, page * PAGE_BYTES),
  );
}

function leafOf(tablet: Device, table: string) {
  const leaves = tablet.sql(
    `select pageno from dbstat where name = '${table}' and pagetype = 'leaf' order by path`,
  );
  return leaves[Math.floor(leaves.length / 2)].pageno as number;
}

async function noticeOn(tablet: Device) {
  await expect
    .poll(async () => (await tablet.call('sync.status')).notice)
    .toContain('has been rebuilt');
  return (await tablet.call('sync.status')).notice;
}

test('damage found while working sets the file aside; unsent work is rescued, and the rest pulled again', async () => {
  const { person, ticket, tablet } = await tabletWithUnsentWork(3);
  overwritePage(tablet, leafOf(tablet, 'service_tickets'));
  await tablet.restart();
  await expect(tablet.tickets()).rejects.toThrow('damaged, and is being rebuilt');

  expect(await noticeOn(tablet)).toContain('All of your unsent work was rescued.');
  expect(await tablet.cards()).toHaveLength(3);
  expect(readdirSync(dirname(tablet.databaseFile))).toContainEqual(
    expect.stringMatching(/\.damaged-\d+$/),
  );

  tablet.link.heal();
  await expect.poll(() => tablet.sync()).toMatchObject({ unsent: 0 });
  expect(await tablet.tickets()).toMatchObject([{ id: ticket.id }]);
  expect(await company.cardsOf(person)).toHaveLength(3);
  expect(
    await company.sql('select from storage.objects where name like $1', `${person.id}/%`),
  ).toHaveLength(1);
  expect(tablet.sql('pragma integrity_check')).toEqual([{ integrity_check: 'ok' }]);
});

test('cards whose place in the outbox is damaged are queued again from their rows, and the user is told', async () => {
  const { person, tablet } = await tabletWithUnsentWork(40);
  overwritePage(tablet, leafOf(tablet, 'outbox'));
  await tablet.restart();

  expect(await noticeOn(tablet)).toContain('Some unsent work may be lost.');
  tablet.link.heal();
  await expect.poll(() => tablet.sync()).toMatchObject({ unsent: 0 });
  expect(await company.cardsOf(person)).toHaveLength(40);
});

test("cards that the office entered are rescued as their technician's, void ones as void", async () => {
  const person = await company.hire();
  const desk = await deskAt(company);
  desk.link.fail('no signal');
  const [kept, voided] = [randomUUID(), randomUUID()];
  for (const id of [kept, voided]) {
    await desk.call('timesheets.enterCard', {
      id,
      user_id: person.id,
      times: {
        clock_in: '2026-01-05T13:00:00Z',
        clock_out: '2026-01-05T21:00:00Z',
        break_minutes: 0,
      },
      job_id: null,
      notes: null,
      time_zone: ZONE,
      reason: 'Paper card',
    });
  }
  const voiding = { id: voided, version: 0, reason: 'Twice', changes: { is_void: true } };
  await desk.call('timesheets.correctCard', voiding);
  await desk.core.close();
  desk.sql('delete from outbox');
  overwritePage(desk, leafOf(desk, 'jobs'));
  await desk.restart();
  await expect(desk.call('jobs.list', {})).rejects.toThrow('damaged');
  await noticeOn(desk);

  desk.link.heal();
  await expect.poll(() => desk.sync()).toMatchObject({ unsent: 0 });
  expect(
    await company.sql(
      'select id, user_id, void_reason from time_cards where id in ($1, $2) order by void_reason',
      kept,
      voided,
    ),
  ).toEqual([
    { id: voided, user_id: person.id, void_reason: 'Twice' },
    { id: kept, user_id: person.id, void_reason: null },
  ]);
});

test('a file that is no database at all is left as it is, until its user says to start afresh', async () => {
  const { person, ticket, tablet } = await tabletWithUnsentWork(0);
  overwritePage(tablet, 1);
  const [path, damaged] = [tablet.databaseFile, readFileSync(tablet.databaseFile)];
  tablet.link.heal();
  await tablet.restart();
  await expect(tablet.call('session.startAfresh', person)).rejects.toThrow(
    'Sign in with a connection first.',
  );

  await expect(tablet.signIn(person)).rejects.toThrow('No key opens the records');
  expect((await tablet.call('session.get')).locked).toMatchObject([
    { reason: expect.stringContaining(path), canStartAfresh: true },
  ]);
  expect(readFileSync(path).equals(damaged)).toBe(true);

  await tablet.call('session.startAfresh', person);
  await tablet.signIn(person);
  await tablet.sync();
  expect(await tablet.tickets()).toMatchObject([{ id: ticket.id }]);
  expect(
    globSync(`${path}.unopened-*[0-9]`).map((aside) => readFileSync(aside).equals(damaged)),
  ).toEqual([true]);
});

test('a rescue that a dead battery cut short is finished at the next start', async () => {
  const { tablet } = await tabletWithUnsentWork(2);
  const file = tablet.databaseFile;
  copyFileSync(file, `${file}.rescued`);
  renameSync(file, `${file}.damaged-1`);

  await tablet.restart();
  expect(await tablet.cards()).toHaveLength(2);
  expect(existsSync(`${file}.rescued`)).toBe(false);
});

test('checksums that the server keeps timing out on hold up no change', async () => {
  const { person, tablet } = await technicianAt(company);
  await company.assign(person);
  tablet.clock.offsetMs += DAY;
  tablet.link.fail({ status: 500 }, ({ body }) => body.includes('"with_checksums":true'));
  await tablet.sync();
  expect(await tablet.sync()).toMatchObject({ connection: 'online' });
  expect(await tablet.tickets()).toHaveLength(2);
});

test('a rescue that cannot be written leaves the app working on what it can read', async () => {
  const { tablet } = await tabletWithUnsentWork(2);
  overwritePage(tablet, leafOf(tablet, 'jobs'));
  const obstacle = `${tablet.databaseFile}.rescuing`;
  mkdirSync(obstacle);
  await tablet.restart();
  await expect(tablet.call('jobs.list', {})).rejects.toThrow('damaged');
  await expect.poll(() => logOf(tablet)).toContain('could not be rebuilt');
  await tablet.addCard();

  rmdirSync(obstacle);
  await expect(tablet.call('jobs.list', {})).rejects.toThrow('damaged');
  expect(await noticeOn(tablet)).toContain('All of your unsent work');
  expect(await tablet.cards()).toHaveLength(3);
  await tablet.call('sync.dismissNotice');
  expect(await tablet.sync()).toMatchObject({ notice: null });
});
