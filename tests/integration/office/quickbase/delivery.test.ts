import { randomBytes } from 'node:crypto';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { MAX_FILE_BYTES } from '#shared/platform/files/attachment.ts';
import { Device, HOUR } from '#tests/support/device.ts';
import { isUpload } from '#tests/support/link.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const behaviour = () => company.sandbox.quickbase.behaviour;
const tables = () => company.sandbox.environment.mapping.tables;

afterEach(() => void Object.assign(behaviour(), { refuseRow: undefined, losesReply: undefined }));

async function latestSubmission(tablet: Device) {
  await tablet.sync();
  return (await tablet.call('submissions.list', {})).items[0];
}

async function sweepAnHourLater() {
  await company.setTime(new Date(Date.now() + HOUR));
  return company.deliver();
}

test('a line that QuickBase refuses is reported and retried, and the form does not count as delivered', async () => {
  const { person, tablet } = await technicianAt(company);
  behaviour().refuseRow = (_table, row) =>
    row[tables().submissionLines.fields.label]?.value === 'Hazards' ? 'Too long.' : undefined;
  await tablet.submitForm('2');
  expect((await tablet.call('submissions.list', {})).items).toMatchObject([
    { whereabouts: 'device' },
  ]);

  await expect
    .poll(() => latestSubmission(tablet))
    .toMatchObject({ whereabouts: 'server', hold_up: 'QuickBase refused "Hazards": Too long.' });
  expect(company.deliveredBy(person).lines).toHaveLength(7);

  const { lines } = company.deliveredBy(person);
  expect(lines.flatMap((line) => company.fileOn(line))).toMatchObject([
    { fileName: 'signature.png' },
  ]);
  company.office.save('submissionLines', [
    { recordId: lines[0].recordId, value: 'Corrected by the office' },
  ]);

  behaviour().refuseRow = undefined;
  await sweepAnHourLater();
  expect(await latestSubmission(tablet)).toMatchObject({ whereabouts: 'quickbase', hold_up: null });
  expect(company.deliveredBy(person)).toMatchObject({
    headers: { length: 1 },
    lines: { length: 8 },
  });
  expect(company.deliveredBy(person).lines[0].value).toBe('Corrected by the office');
});

test.each(['submissionHeaders', 'submissionLines'] as const)(
  "when QuickBase's reply about %s is lost, nothing is doubled",
  async (table) => {
    const { person, tablet } = await technicianAt(company);
    behaviour().losesReply = (id) => id === tables()[table].id;
    await tablet.submitForm('2');
    await expect.poll(async () => (await latestSubmission(tablet)).hold_up).toContain('502');

    behaviour().losesReply = undefined;
    expect(await sweepAnHourLater()).toMatchObject({ delivered: 1 });
    expect(company.deliveredBy(person)).toMatchObject({
      headers: { length: 1 },
      lines: { length: 8 },
    });
  },
);

test('a file that cannot upload holds up no record, and arrives once, intact, when it can', async () => {
  const { person, tablet } = await technicianAt(company);
  const bytes = randomBytes(70_000);
  tablet.link.fail('silence', isUpload);
  await tablet.submitFile(bytes, 'Gancho ñ.bin');
  await tablet.sync();
  await tablet.addCard();
  expect(await tablet.sync()).toMatchObject({ unsent: 1, uploads: { files: 1, bytes: 70_000 } });
  expect(await company.cardsOf(person)).toHaveLength(1);
  await expect
    .poll(() =>
      company.sql('select state from submission_deliveries where user_id = $1', person.id),
    )
    .toEqual([{ state: 'awaiting_files' }]);
  expect(await latestSubmission(tablet)).toMatchObject({ whereabouts: 'device' });

  tablet.link.fail('reply lost', isUpload);
  await tablet.restart();
  await expect
    .poll(() => company.sql('select from storage.objects where name like $1', `${person.id}/%`))
    .toHaveLength(1);
  await expect.poll(() => tablet.call('files.failing')).toHaveLength(1);
  tablet.link.heal();
  tablet.clock.offsetMs += HOUR;
  await expect.poll(() => latestSubmission(tablet)).toMatchObject({ whereabouts: 'quickbase' });

  const files = company.deliveredBy(person).lines.flatMap((line) => company.fileOn(line));
  expect(files.map(({ fileName }) => fileName)).toEqual(['Gancho ñ.bin', 'signature.png']);
  expect(files[0].bytes.equals(bytes)).toBe(true);
});

test('a file of 25 MB is delivered, and one byte more is refused', async () => {
  const { person, tablet } = await technicianAt(company);
  await expect(tablet.submitFile(Buffer.alloc(MAX_FILE_BYTES + 1))).rejects.toThrow(
    'A file can be at most 25 MB.',
  );

  const bytes = randomBytes(MAX_FILE_BYTES);
  await tablet.submitFile(bytes);
  await expect
    .poll(async () => (await company.deliver(), latestSubmission(tablet)), {
      timeout: 60_000,
      interval: 1000,
    })
    .toMatchObject({ whereabouts: 'quickbase' });
  const [photo] = company.deliveredBy(person).lines.flatMap((line) => company.fileOn(line));
  expect(photo.bytes.equals(bytes)).toBe(true);
});

test("a file opens on its owner's other tablet and on nobody else's; a deactivated user's still uploads", async () => {
  const { person, tablet } = await technicianAt(company);
  const { file } = await tablet.submitFile(Buffer.from('Hook'));
  await company.setActive(person, false);
  await tablet.syncUntilErased();
  await company.setActive(person, true);

  const source = { ...file, owner_id: person.id };
  expect(await (await Device.of(company, person)).call('files.read', source)).toBe(btoa('Hook'));
  await expect((await technicianAt(company)).tablet.call('files.read', source)).rejects.toThrow(
    'The server does not have this file',
  );
});

test('a file that the server turns down is tried ever less often, and a resync does not send it again', async () => {
  const { person, tablet } = await technicianAt(company);
  const uploads = () => tablet.link.requests.filter(({ body }) => body === 'Hook').length;
  tablet.link.fail({ status: 507 }, isUpload);
  await tablet.submitFile(Buffer.from('Hook'));
  await expect.poll(async () => (await tablet.sync()).uploads.problem).toContain('507');
  await tablet.sync();
  await tablet.sync();
  expect(uploads()).toBe(1);

  tablet.link.heal();
  tablet.clock.offsetMs += 31_000;
  await expect.poll(() => tablet.sync()).toMatchObject({ unsent: 0 });

  await company.sql("update user_roles set role = 'admin' where user_id = $1", person.id);
  await tablet.sync();
  await expect.poll(() => tablet.sync()).toMatchObject({ unsent: 0 });
  expect(uploads()).toBe(2);
});

test('a read that Storage denies fails the delivery with its cause, and does not pass for a missing file', async () => {
  const { person, tablet } = await technicianAt(company);
  const overNetwork = fetch;
  const denial = {
    statusCode: '403',
    error: 'Unauthorized',
    message: 'signature verification failed',
  };
  const spy = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation((url, init) =>
      String(url).startsWith(`${company.url}/storage/`) && !init?.body
        ? Promise.resolve(Response.json(denial, { status: 400 }))
        : overNetwork(url, init),
    );
  onTestFinished(() => spy.mockRestore());
  await tablet.submitFile(Buffer.from('Hook'));
  await tablet.sync();
  await expect
    .poll(() =>
      company.sql(
        'select state, last_error from submission_deliveries where user_id = $1',
        person.id,
      ),
    )
    .toEqual([
      { state: 'failed', last_error: expect.stringContaining('signature verification failed') },
    ]);
});
