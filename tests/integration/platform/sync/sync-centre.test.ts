import { expect, test } from 'vitest';
import { describeClockError } from '#shared/platform/sync/clock-error.ts';
import { seal, stretch, unseal } from '#main/encryption.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { DAY, Device } from '#tests/support/device.ts';
import { isPull } from '#tests/support/link.ts';
import { sampleAnswers } from '#tests/support/sample-answers.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

test('work carried to another tablet in a file arrives once, even if the first tablet connects after all', async () => {
  const { person, ticket, tablet } = await technicianAt(company);
  tablet.link.fail('no signal');
  await tablet.work(ticket);
  await tablet.editCard((await tablet.cards())[0].id, { notes: 'Muñoz yard' });
  await tablet.call('tickets.complete', ticket);
  await tablet.submitFile(Buffer.from('Hook'));
  const draft = await tablet.openForm('2');
  await tablet.call('forms.saveDraft', {
    id: draft.id,
    answers: { 1: { type: 'text', value: 'Half done' } },
  });
  const file = await tablet.saveWork();

  const spare = await Device.of(company, person);
  expect(
    await spare.call('sync.loadWork', {
      text: `\uFEFF${file.text}\r\n`,
      passphrase: 'Blue Hook12 ',
    }),
  ).toEqual({
    changes: 6,
    drafts: 1,
    files: 1,
  });
  expect(await spare.call('sync.loadWork', file)).toEqual({ changes: 0, drafts: 0, files: 0 });
  expect(await spare.cards()).toMatchObject([{ notes: 'Muñoz yard' }]);
  expect((await spare.openForm('2')).answers).toEqual({ 1: { type: 'text', value: 'Half done' } });
  await expect.poll(() => spare.sync()).toMatchObject({ unsent: 0 });

  tablet.link.heal();
  await expect.poll(() => tablet.sync()).toMatchObject({ unsent: 0 });
  expect(await company.cardsOf(person)).toMatchObject([{ notes: 'Muñoz yard', version: 2 }]);
  expect(await company.submissionsOf(person)).toHaveLength(3);
  expect(await company.ticket(ticket)).toMatchObject({ status: 'completed' });
  await expect
    .poll(() =>
      company
        .deliveredBy(person)
        .lines.flatMap((line) => company.fileOn(line))
        .filter(({ bytes }) => bytes.toString() === 'Hook'),
    )
    .toHaveLength(1);
});

test("a file that is someone else's, cut short, damaged or from a newer app loads nothing", async () => {
  const { person, tablet } = await technicianAt(company);
  tablet.link.fail('no signal');
  await tablet.addCard();
  await tablet.addCard();
  const { text, passphrase } = await tablet.saveWork();
  await expect(
    (await technicianAt(company)).tablet.call('sync.loadWork', { text }),
  ).rejects.toThrow(`belongs to ${person.email}`);

  const file = JSON.parse(text);
  const key = await stretch(passphrase.replaceAll(' ', ''), file);
  const withSecondChange = (changes: object) => {
    const work = JSON.parse(unseal(key, Buffer.from(file.sealed, 'base64'))!.toString());
    Object.assign(work.operations[1], changes);
    return JSON.stringify({ ...file, sealed: seal(key, JSON.stringify(work)).toString('base64') });
  };
  const spare = await Device.of(company, person);
  for (const [spoiled, cause] of [
    [JSON.stringify({ ...file, sealed: file.sealed.slice(4) }), 'has been changed'],
    [JSON.stringify({ ...file, cost: { ...file.cost, N: 2 ** 30 } }), 'damaged at cost.N'],
    [text.slice(0, -20), 'not a whole file'],
    [text.replace('"version":2', '"version":3'), 'newer version'],
    [withSecondChange({ fields: '{' }), 'damaged at operations.1.fields'],
    [withSecondChange({ table_name: 'outbox' }), 'does not know'],
  ]) {
    await expect(spare.call('sync.loadWork', { text: spoiled, passphrase })).rejects.toThrow(cause);
  }
  expect(await spare.cards()).toEqual([]);
});

test('editing a card that the server refused corrects it, and it goes by itself', async () => {
  const { person, tablet } = await technicianAt(company);
  await company.sql("alter table time_cards add constraint no_typos check (notes <> 'Typo')");
  const id = await tablet.addCard({ notes: 'Typo' });
  await tablet.sync();
  expect(await tablet.call('sync.parked')).toMatchObject([{ row_id: id, editsAs: 'card' }]);

  await tablet.editCard(id, { notes: 'Mended' });
  expect(await tablet.sync()).toMatchObject({ unsent: 0 });
  expect(await company.cardsOf(person)).toMatchObject([{ id, notes: 'Mended' }]);
});

test('a form that the server refused opens again with its answers, and can be submitted anew', async () => {
  const { person, tablet } = await technicianAt(company);
  await company.sql('alter table form_submissions add constraint closed check (false) not valid');
  const { id } = await tablet.submitFile(Buffer.from('Hook'));
  const { answers } = await tablet.call('submissions.get', { id });
  await tablet.sync();
  await company.sql('alter table form_submissions drop constraint closed');

  const [parked] = await tablet.call('sync.parked');
  const target = await tablet.call('sync.reopenForm', parked);
  expect(await tablet.call('forms.open', { ...target, time_zone: 'UTC' })).toMatchObject({
    id,
    answers,
  });
  await tablet.call('forms.submit', { id, answers });
  await expect.poll(() => tablet.sync()).toMatchObject({ unsent: 0 });
  expect(await company.submissionsOf(person)).toMatchObject([{ id, answers }]);
});

test.each([
  [365, '1 year ahead'],
  [-365, '1 year behind'],
])(
  'a tablet whose clock is %i days off still syncs; the user is warned, the card is flagged and the office sees it',
  async (days, warning) => {
    const { person, tablet } = await technicianAt(company);
    tablet.clock.offsetMs = days * DAY;
    await tablet.addCard();
    const later = await company.assign(person);
    await company.setTime(new Date(Date.now() + 61_000));

    const status = await tablet.sync();
    expect(status).toMatchObject({ connection: 'online', unsent: 0 });
    expect(describeClockError(status.clockErrorMs)?.replace('12 months', '1 year')).toBe(warning);
    expect(await tablet.tickets()).toContainEqual(expect.objectContaining({ id: later.id }));
    expect(await company.cardsOf(person)).toMatchObject([
      { flags: expect.arrayContaining(['wrong_clock']) },
    ]);

    const devices = await (await Device.of(company, DEMO_ACCOUNTS.admin)).call('devices.list');
    const reported = devices.find(({ email }) => email === person.email)!;
    expect(reported).toMatchObject({
      app_version: expect.stringMatching(/^\d+\.\d+\.\d+/),
      unsent: 0,
    });
    expect(Math.round(reported.clock_error_ms / DAY)).toBe(days);
  },
);

test('an idle sync stays under 1 KB', async () => {
  const { person, tablet } = await technicianAt(company);
  const { body } = tablet.link.requests.findLast(isPull)!;
  const { data } = await person.client.rpc('sync_pull', JSON.parse(body));
  expect(data.changes).toEqual([]);
  expect(body.length + JSON.stringify(data).length).toBeLessThan(1024);
});

test('a later file brings a draft up to date, and then its submission with the photo', async () => {
  const { person, tablet } = await technicianAt(company);
  const spare = await Device.of(company, person);
  const carryOver = async () => spare.call('sync.loadWork', await tablet.saveWork());
  tablet.link.fail('no signal');
  const { id, template } = await tablet.openForm('5');
  const photo = await tablet.call('files.attach', {
    draft_id: id,
    name: 'hook.bin',
    media_type: '',
    base64: btoa('Hook'),
  });
  await tablet.call('forms.saveDraft', { id, answers: {} });
  await carryOver();

  const answers = await sampleAnswers(
    template,
    async (line) => (await tablet.call('forms.options', { line })).items,
  );
  answers[template.lines.find(({ type }) => type === 'file')!.id] = { ...photo, type: 'file' };
  await tablet.call('forms.saveDraft', { id, answers });
  await carryOver();
  expect((await spare.openForm('5')).answers).toEqual(answers);

  await tablet.call('forms.submit', { id, answers });
  expect(await carryOver()).toEqual({ changes: 1, drafts: 0, files: 1 });
  expect(await spare.call('forms.drafts')).toEqual([]);
  await expect.poll(() => spare.sync()).toMatchObject({ unsent: 0 });
  expect(
    await company.sql('select from storage.objects where name like $1', `${person.id}/%`),
  ).toHaveLength(1);
});

test('a change that is discarded while it is being retried stays discarded', async () => {
  const { tablet } = await technicianAt(company);
  const carriesIt = ({ body }: { body: string }) => body.includes('Poison');
  tablet.link.fail({ status: 500 }, carriesIt);
  await tablet.addCard({ notes: 'Poison' });
  await expect.poll(() => tablet.sync()).toMatchObject({ parked: 1 });

  tablet.link.fail('silence', carriesIt);
  tablet.link.requests = [];
  tablet.clock.offsetMs += 60_000;
  const syncing = tablet.sync();
  await expect.poll(() => tablet.link.requests.some(carriesIt)).toBe(true);
  await tablet.call('sync.discard', (await tablet.call('sync.parked'))[0]);
  tablet.clock.runTimers(20_000);
  expect(await syncing).toMatchObject({ unsent: 0, parked: 0 });
});
