// An app that is older than the server's oldest delivers its work, gets no data, and is told to update.
import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { isOlderVersion } from '#shared/people/devices/versions.ts';
import { Company, type Person } from '#tests/support/company.ts';
import { Device } from '#tests/support/device.ts';
import { isPull, type SeenRequest } from '#tests/support/link.ts';
import { SEEDED } from '#tests/support/property.ts';
import { loadRelease, RELEASES } from '#tests/support/release.ts';
import { deskAt, technicianAt } from '#tests/support/use-company.ts';

const PHOTO = Buffer.from('A worn hook');
const UPDATE = expect.stringContaining('Update this app to version 0.3.0');

async function startCompany(...release: ConstructorParameters<typeof Company>) {
  const company = await new Company(...release).start();
  onTestFinished(() => company.close());
  return company;
}

async function photoOnServer(person: Person, { file }: { file: { id: string } }) {
  const { data } = await person.client.storage
    .from('attachments')
    .download(`${person.id}/${file.id}`);
  return data && Buffer.from(await data.arrayBuffer());
}

const ticketsOn = async (device: Device) => (await device.tickets()).map(({ id }) => id).sort();
const stateOf = (device: Device) => device.sql('select cursor, generation from sync_state')[0];

function addManyJobs(company: Company) {
  return company.sql(
    "insert into jobs (job_number, job_name) select 'B' || n, 'Bulk' from generate_series(1, 4500) as n",
  );
}

describe.each(RELEASES)('an app of release $version', ({ version, commit }) => {
  async function releasedCompany() {
    const release = await loadRelease(commit);
    const company = await startCompany(release);
    const person = await company.hire();
    const ticket = await company.assign(person);
    return { release, company, person, ticket, old: await release.Device.of(company, person) };
  }

  test('delivers work and photos, and gets only a bulletin until it is updated', async () => {
    const { company, person, ticket, old } = await releasedCompany();
    const before = stateOf(old);
    await company.upgrade();
    const later = await company.assign(person);
    await company.sql("insert into bulletins (message) values ('Safety meeting')");
    const known = await old.call('bulletins.current');
    await old.work(ticket);
    const form = await old.submitFile(PHOTO);
    // The daily check is due, and would find that the tablet differs from the server.
    old.sql('update sync_state set checked_at = null');

    expect(await old.sync()).toMatchObject({ connection: 'online', problem: null });
    await expect.poll(() => photoOnServer(person, form)).toEqual(PHOTO);
    await expect.poll(() => old.sync()).toMatchObject({ unsent: 0, parked: 0 });
    expect(await company.cardsOf(person)).toHaveLength(1);
    expect(await company.submissionsOf(person)).toHaveLength(3);
    expect(await old.cards()).toHaveLength(1);
    expect(await ticketsOn(old)).toEqual([ticket.id]);
    expect(await old.call('bulletins.current')).toMatchObject([
      { type: 'error', message: UPDATE },
      ...known,
    ]);
    expect(stateOf(old)).toEqual(before);

    const desk = await deskAt(company);
    const listed = async () =>
      (await desk.call('devices.list')).find(({ user_id }) => user_id === person.id);
    const hasReceived = async () =>
      Date.parse((await listed())!.received_through!) >=
      Date.parse(
        String(
          desk.sql(`select dispatched_at from service_tickets where id = '${later.id}'`)[0]
            .dispatched_at,
        ),
      );
    expect(await listed()).toMatchObject({ app_version: version, needs_update: true, unsent: 0 });
    expect(await hasReceived()).toBe(false);

    const tablet = await Device.updateOf(old);
    await tablet.sync();
    expect(await ticketsOn(tablet)).toEqual([ticket.id, later.id].sort());
    expect(await tablet.call('bulletins.current')).toMatchObject([
      { message: 'Safety meeting' },
      ...known,
    ]);
    tablet.sql('update sync_state set checked_at = null');
    await tablet.sync();
    expect(tablet.sql('select generation from sync_state where checked_at is not null')).toEqual([
      { generation: before.generation },
    ]);
    await desk.sync();
    expect(await listed()).toMatchObject({ needs_update: false });
    expect(await hasReceived()).toBe(true);
  });

  test('can dismiss the bulletin, which then leaves no trace that the daily check would find', async () => {
    const { company, old } = await releasedCompany();
    const known = await old.call('bulletins.current');
    await company.upgrade();
    await old.sync();
    const [{ id }] = await old.call('bulletins.current');
    const dismissal =
      version === '0.1.0' ? { id } : { id: randomUUID(), entry: { bulletin_id: id } };
    const name = version === '0.1.0' ? 'bulletins.dismiss' : 'bulletin_dismissals.create';
    expect(await old.core.call(name, dismissal)).toMatchObject({ ok: true });
    expect(await old.sync()).toMatchObject({ unsent: 0, parked: 0, problem: null });
    expect(await old.call('bulletins.current')).toEqual(known);

    const { generation } = stateOf(old);
    const tablet = await Device.updateOf(old);
    tablet.link.fail('reply lost', isPull);
    await tablet.sync();
    tablet.link.heal();
    await tablet.sync();
    tablet.sql('update sync_state set checked_at = null');
    await tablet.sync();
    expect(tablet.sql(`select id from bulletins where id = '${id}'`)).toEqual([]);
    expect(stateOf(tablet).generation).toBe(generation);
  });

  test('is refused its first sync with the reason, and is listed all the same', async () => {
    const release = await loadRelease(commit);
    const company = await startCompany();
    const person = await company.hire();
    const ticket = await company.assign(person);
    const old = await release.Device.of(company, person);
    await old.addCard();
    expect(await old.sync()).toMatchObject({ problem: UPDATE, lastSyncedAt: null, unsent: 0 });
    expect(await company.cardsOf(person)).toHaveLength(1);
    expect(await old.tickets()).toEqual([]);
    expect(await (await deskAt(company)).call('devices.list')).toContainEqual(
      expect.objectContaining({ user_id: person.id, needs_update: true }),
    );

    const tablet = await Device.updateOf(old);
    expect(await tablet.sync()).toMatchObject({ problem: null });
    expect(await ticketsOn(tablet)).toEqual([ticket.id]);
  });

  test('gets no further page of a pass that it began before the update', async () => {
    const { company, person, ticket, old } = await releasedCompany();
    await addManyJobs(company);
    const bulk = (device: Device) =>
      device.sql("select id from jobs where job_name = 'Bulk'").length;
    const isFollowUp = ({ body }: SeenRequest) => body.includes('"until"');
    old.link.fail('no signal', isFollowUp);
    await old.sync();
    await company.upgrade();

    // The request that was on its way, which does not name its device.
    const request = JSON.parse(old.link.requests.findLast(isFollowUp)!.body);
    expect(request.device).toBeUndefined();
    expect(await person.client.rpc('sync_pull', request)).toMatchObject({
      data: null,
      error: { message: UPDATE },
    });
    old.link.heal();
    expect(await old.sync()).toMatchObject({ problem: UPDATE });
    expect(bulk(old)).toBe(2000);
    expect(await ticketsOn(old)).toEqual([ticket.id]);

    const tablet = await Device.updateOf(old);
    expect(await tablet.sync()).toMatchObject({ problem: null });
    expect(bulk(tablet)).toBe(4500);
  });

  test('gives its work back to a restored server, deletes nothing, and sends its photos once updated', async () => {
    const { company, person, ticket, old } = await releasedCompany();
    await company.upgrade();
    const restore = await company.backUp();
    await old.addCard({ ticket_id: ticket.id });
    const form = await old.submitFile(PHOTO);
    await expect.poll(() => old.sync()).toMatchObject({ unsent: 0 });
    expect(await photoOnServer(person, form)).toEqual(PHOTO);

    await restore();
    await company.sql('call private.start_new_epoch()');
    expect(await company.cardsOf(person)).toEqual([]);
    for (let attempt = 0; attempt < 3; attempt++)
      expect(await old.sync()).toMatchObject({ problem: UPDATE, parked: 0, uploads: { files: 1 } });
    expect(await company.cardsOf(person)).toMatchObject([{ ticket_id: ticket.id }]);
    expect(await company.submissionsOf(person)).toMatchObject([{ id: form.id }]);
    expect(await ticketsOn(old)).toEqual([ticket.id]);
    expect(await old.cards()).toHaveLength(1);

    const tablet = await Device.updateOf(old);
    await expect.poll(() => tablet.sync()).toMatchObject({ unsent: 0, problem: null });
    expect(await photoOnServer(person, form)).toEqual(PHOTO);
    expect(await tablet.call('bulletins.current')).not.toContainEqual(
      expect.objectContaining({ message: UPDATE }),
    );
  });

  test("has a server that a new install of today's app waits for, and says so", async () => {
    const { company, person, ticket } = await releasedCompany();
    const tablet = await Device.of(company, person);
    expect(await tablet.sync()).toMatchObject({ serverNeedsUpdate: true, lastSyncedAt: null });
    await company.upgrade();
    expect(await tablet.sync()).toMatchObject({ serverNeedsUpdate: false });
    expect(await ticketsOn(tablet)).toEqual([ticket.id]);
  });
});

test('0.2.0 is not filled in, and its photos go all the same', async () => {
  const release = await loadRelease('a58f2b5');
  const company = await startCompany(release);
  const person = await company.hire();
  const old = await release.Device.of(company, person);
  await company.upgrade();
  old.sql('delete from jobs');
  old.sql("insert into unfilled (table_name, column_name) values ('jobs', 'id')");
  const form = await old.submitFile(PHOTO);

  expect(await old.sync()).toMatchObject({ problem: null });
  expect(old.link.requests.some(({ path }) => path.endsWith('sync_fill'))).toBe(true);
  expect(old.sql('select id from jobs')).toEqual([]);
  await expect.poll(() => photoOnServer(person, form)).toEqual(PHOTO);

  const tablet = await Device.updateOf(old);
  await tablet.sync();
  expect(tablet.sql('select id from jobs')).toHaveLength(
    (await company.sql('select id from jobs')).length,
  );
});

test("today's app is told in the same way when a later release raises the oldest", async () => {
  const company = await startCompany();
  const { person, ticket, tablet } = await technicianAt(company);
  await company.sql(
    "create or replace function private.oldest_app() returns text language sql stable as $$ select '99.0.0' $$",
  );
  await company.assign(person);
  expect(await tablet.sync()).toMatchObject({ problem: null, serverNeedsUpdate: false });
  expect(await ticketsOn(tablet)).toEqual([ticket.id]);
  expect((await tablet.call('bulletins.current'))[0].message).toContain('version 99.0.0');
});

test('the server and the app agree on which version is older', async () => {
  const company = await startCompany();
  const numbers = fc
    .array(fc.constantFrom(0, 2, 3, 10), { minLength: 3, maxLength: 3 })
    .map((parts) => parts.join('.'));
  const reported = fc.oneof(
    numbers,
    numbers.map((text) => `${text}-beta.1`),
    fc.constantFrom('', '1', 'dev'),
  );
  expect(isOlderVersion('0.9.0', '0.10.0')).toBe(true);
  await fc.assert(
    fc.asyncProperty(
      reported,
      numbers.filter((text) => text !== '0.0.0'),
      async (version, other) => {
        const [{ is_older }] = await company.sql(
          'select private.is_older_version($1, $2) as is_older',
          version,
          other,
        );
        expect(isOlderVersion(version, other)).toBe(is_older);
      },
    ),
    SEEDED,
  );
});
