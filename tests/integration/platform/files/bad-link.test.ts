import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import type { Person } from '#tests/support/company.ts';
import { Device } from '#tests/support/device.ts';
import { isPull, isUpload } from '#tests/support/link.ts';
import { SlowLink } from '#tests/support/slow-link.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const jpeg = (bytes: number) => Buffer.concat([Buffer.of(0xff, 0xd8), randomBytes(bytes - 2)]);

async function tabletWithPhotos(count: number, bytes = 600_000) {
  const { person, tablet } = await technicianAt(company);
  const photos = [];
  for (let index = 0; index < count; index++) {
    const [original, small] = [jpeg(bytes), jpeg(45_000)];
    photos.push({
      original,
      small,
      ...(await tablet.submitFile(original, `hook-${index}.bin`, small)),
    });
  }
  return { person, tablet, photos };
}

const uploaded = (tablet: Device) =>
  tablet.link.requests
    .filter(isUpload)
    .map(({ path }) => (path.endsWith('-small') ? 'small' : 'original'));
const unsent = async (tablet: Device) => (await tablet.call('sync.status')).unsent;

async function inQuickBase(person: Person) {
  await company.deliver();
  const lines = company.deliveredBy(person).lines.map((line) => company.fileOn(line).at(-1));
  return lines.flatMap((file) => (file?.fileName.startsWith('hook') ? file.bytes.length : []));
}

test('ten 600 KB photos arrive over a steady 7 KB/s, each sent once, and their small copies first', async () => {
  const { person, tablet } = await tabletWithPhotos(10);
  const link = new SlowLink(tablet, 7000);
  await link.run(1200, async () => (await unsent(tablet)) === 0);

  expect(uploaded(tablet)).toEqual([...Array(10).fill('small'), ...Array(10).fill('original')]);
  expect(link.bytesCarried).toBeLessThan(10 * 645_000 * 1.05);
  await expect.poll(() => inQuickBase(person)).toEqual(Array(10).fill(600_000));
});

test('over a link that is cut each minute, their small copies arrive and complete the records', async () => {
  const { person, tablet, photos } = await tabletWithPhotos(10);
  const link = new SlowLink(tablet, 7000, 60);
  await link.run(400);

  expect(uploaded(tablet)).toEqual(Array(10).fill('small'));
  await expect.poll(() => inQuickBase(person)).toEqual(Array(10).fill(45_000));
  const { items } = await tablet.call('submissions.list', {});
  expect(items.map(({ whereabouts }) => whereabouts)).not.toContain('device');
  const shown = await (
    await deskAt(company)
  ).call('files.read', { ...photos[0].file, owner_id: person.id });
  expect(shown).toBe(photos[0].small.toString('base64'));
});

test('a file that never fits between two cuts waits ever longer, says so, and can be discarded', async () => {
  const { person, tablet } = await technicianAt(company);
  const { file } = await tablet.submitFile(randomBytes(20 * 2 ** 20));
  const link = new SlowLink(tablet, 10_000, 60);
  await link.run(1500);

  const [failing] = await tablet.call('files.failing');
  expect(failing).toMatchObject({
    id: file.id,
    has_small_copy: false,
    problem: expect.stringContaining('the connection was cut'),
  });
  expect(Date.parse(failing.next_try_at!)).toBeGreaterThan(tablet.clock.now().getTime());
  expect((await tablet.call('sync.status')).uploads.isStuck).toBe(true);
  expect(link.bytesCarried).toBeLessThan((1500 * 10_000) / 4);

  await tablet.call('files.discard', file);
  await link.run(120, async () => (await unsent(tablet)) === 0);
  await company.deliver();
  await expect
    .poll(() =>
      company.sql('select state from submission_deliveries where user_id = $1', person.id),
    )
    .toEqual([{ state: 'delivered' }]);
});

test('a card does not wait behind a file that fills the link', async () => {
  const { person, tablet } = await tabletWithPhotos(1, 3_000_000);
  const link = new SlowLink(tablet, 7000);
  await link.run(30);
  await tablet.addCard();
  await link.run(15);
  expect(await company.cardsOf(person)).toHaveLength(1);
});

test('an upload that stalls is given up in about two minutes, however large it is', async () => {
  const { tablet } = await tabletWithPhotos(1, 3_000_000);
  const link = new SlowLink(tablet, 7000);
  await link.run(30);
  link.isDead = true;
  await link.run(130);
  expect(await tablet.call('files.failing')).toMatchObject([
    { problem: expect.stringContaining('no answer') },
  ]);
});

test("a denied read gives Storage's own cause", async () => {
  const { person, tablet } = await technicianAt(company);
  tablet.link.fail(
    {
      status: 400,
      body: '{"statusCode":"403","error":"Unauthorized","message":"signature verification failed"}',
    },
    isUpload,
  );
  await expect(
    tablet.call('files.read', { id: person.id, size: 1, owner_id: null }),
  ).rejects.toThrow('signature verification failed');
});

test("an admin's first sync at 15 KB/s settles on one size of page, and wastes none", async () => {
  await company.sql(
    "insert into jobs (job_number, job_name) select n, repeat('Job ', 30) from generate_series(1, 9000) as n",
  );
  const desk = await Device.connectTo(company);
  desk.link.fail('no signal', isPull);
  await desk.signIn(DEMO_ACCOUNTS.admin);
  await desk.sync();
  await desk.restart();
  await desk.sync();
  desk.link.heal();
  desk.link.requests = [];
  const link = new SlowLink(desk, 15_000);
  await link.run(600, async () => (await desk.call('sync.status')).lastSyncedAt);

  const pulls = desk.link.requests.filter(isPull).map(({ body }) => JSON.parse(body));
  expect(new Set(pulls.map(({ cursor }) => JSON.stringify(cursor))).size).toBe(pulls.length);
  const sizes = pulls.slice(6, 13).map(({ page_size }) => page_size);
  expect(Math.max(...sizes) / Math.min(...sizes), sizes.join()).toBeLessThan(1.3);
  expect(desk.sql("select count(*) as jobs from jobs where job_name like 'Job %'")).toEqual([
    { jobs: 9000 },
  ]);
});
