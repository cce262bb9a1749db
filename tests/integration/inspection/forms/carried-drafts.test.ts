// A draft is carried by file to a spare device and submitted there. Then the first device comes back.
import { describe, expect, test } from 'vitest';
import type { Answers } from '#shared/inspection/forms/answers.ts';
import {
  answersTo,
  craneFile,
  fault,
  openInspection,
  register,
  said,
  sendTo,
} from '#tests/support/cranes.ts';
import { Device } from '#tests/support/device.ts';
import { padWith, toPng } from '#tests/support/pictures.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

// prettier-ignore
const OTHER_INK = padWith([[[8, 30], [24, 6], [36, 34], [52, 12], [64, 32], [92, 16]]], 100, 40);
const OTHER_SIGNATURE = { type: 'signature', png: toPng(OTHER_INK) } as const;

async function carriedDraft() {
  const person = await company.hire();
  const [first, spare] = [await Device.of(company, person), await Device.of(company, person)];
  first.link.fail('no signal');
  const { id, template, answers } = await first.fillForm('5');
  const lineOf = (wanted: string) => template.lines.find(({ type }) => type === wanted)!.id;
  const photo = await first.call('files.attach', {
    draft_id: id,
    name: 'hook.bin',
    media_type: '',
    base64: btoa('Hook'),
  });
  answers[lineOf('file')] = { ...photo, type: 'file' };
  /** A changed form has to be signed again. */
  const withRemark = (remark: string): Answers => ({
    ...answers,
    [lineOf('long_text')]: said(remark),
    ...(remark !== 'Sound' && { [lineOf('signature')]: OTHER_SIGNATURE }),
  });

  await first.call('forms.saveDraft', { id, answers: withRemark('Sound') });
  await spare.call('sync.loadWork', await first.saveWork());

  async function storedRemarks() {
    const forms = await company.submissionsOf(person);
    return forms.map(
      (form) => (form.answers as Record<string, { value: string }>)[lineOf('long_text')].value,
    );
  }
  async function settle(...devices: Device[]) {
    for (const device of devices) {
      device.link.heal();
      // A file that has failed waits before its next try.
      device.clock.offsetMs += 60_000;
      await expect.poll(() => device.sync()).toMatchObject({ unsent: 0, parked: 0 });
    }
  }
  return { person, first, spare, id, photo, lineOf, withRemark, storedRemarks, settle };
}

describe.each([
  ['has heard of it', true],
  ['is still offline', false],
])('when the first device %s', (_state, hasHeard) => {
  async function submittedOnSpare() {
    const story = await carriedDraft();
    const { first, spare, id, withRemark, settle } = story;
    // The spare never gets to send the photo.
    spare.link.fail('no signal', ({ path }) => path.startsWith('/storage/'));
    await spare.call('forms.submit', { id, answers: withRemark('Sound') });
    await spare.sync();
    if (hasHeard) await settle(first);
    return story;
  }

  test('changed answers are kept as a form of their own, once', async () => {
    const { person, first, spare, id, withRemark, storedRemarks, settle } =
      await submittedOnSpare();
    for (let tap = 0; tap < 2; tap++)
      await first.call('forms.submit', { id, answers: withRemark('Cracked') });
    await settle(first, spare);
    expect(await storedRemarks()).toEqual(['Sound', 'Cracked']);
    expect(await first.call('forms.drafts')).toEqual([]);
    const stored = 'select id, version from form_submissions where user_id = ';
    expect(first.sql(`${stored}'${person.id}' order by id`)).toEqual(
      await company.sql(`${stored}$1 order by id`, person.id),
    );
    await expect
      .poll(async () => (await company.deliver(), company.deliveredBy(person).headers))
      .toHaveLength(2);

    // Both send everything again, to a server that no longer knows the operations.
    await company.sql('delete from private.applied_operations where user_id = $1', person.id);
    await company.sql('call private.start_new_epoch()');
    await first.sync();
    await settle(spare, first);
    expect(await storedRemarks()).toEqual(['Sound', 'Cracked']);
  });

  test('the same answers are not doubled, even if signed again, and their photo is sent', async () => {
    const { person, first, id, photo, lineOf, withRemark, storedRemarks, settle } =
      await submittedOnSpare();
    await first.call('forms.submit', {
      id,
      answers: { ...withRemark('Sound'), [lineOf('signature')]: OTHER_SIGNATURE },
    });
    await settle(first);
    expect(await storedRemarks()).toEqual(['Sound']);
    expect(await first.call('forms.drafts')).toEqual([]);
    expect(
      await company.sql('select from storage.objects where name = $1', `${person.id}/${photo.id}`),
    ).toHaveLength(1);
  });

  test('a fault that only the changed inspection reports becomes one finding, everywhere', async () => {
    const desk = await deskAt(company);
    const site = await register(desk, ['1']);
    const { person, tablet: first } = await sendTo(company, desk, site);
    const spare = await Device.of(company, person);
    const draft = await openInspection(first, site.cranes[0]);
    await first.call('forms.saveDraft', { id: draft.id, answers: draft.answers });
    await spare.call('sync.loadWork', await first.saveWork());
    await spare.call('forms.submit', { id: draft.id, answers: answersTo(draft) });
    await spare.sync();
    if (hasHeard) await first.sync();

    await first.call('forms.submit', {
      id: draft.id,
      answers: answersTo(draft, { other: fault() }),
    });
    const findings = `select id, submission_id from defects where equipment_id = '${site.cranes[0]}'`;
    expect(await first.sync()).toMatchObject({ unsent: 0 });
    const stored = await company.sql(findings);
    expect(stored).toHaveLength(1);
    for (const device of [first, spare, desk]) {
      await device.sync();
      expect(device.sql(findings)).toEqual(stored);
      expect((await craneFile(device, site.cranes[0])).inspections).toHaveLength(2);
    }
  });
});

test("loading the spare's file keeps a draft that was changed meanwhile", async () => {
  const { first, spare, id, withRemark, storedRemarks, settle } = await carriedDraft();
  await first.call('forms.saveDraft', { id, answers: withRemark('Cracked') });
  spare.link.fail('no signal');
  await spare.call('forms.submit', { id, answers: withRemark('Sound') });
  await first.call('sync.loadWork', await spare.saveWork());

  const { answers } = await first.openForm('5');
  expect(answers).toEqual(withRemark('Cracked'));
  await first.call('forms.submit', { id, answers });
  await settle(first, spare);
  expect((await storedRemarks()).sort()).toEqual(['Cracked', 'Sound']);
});

test('a draft that was changed after the spare submitted it can be carried over again', async () => {
  const { first, spare, id, withRemark, storedRemarks, settle } = await carriedDraft();
  const earlierFile = await first.saveWork();
  await spare.call('forms.submit', { id, answers: withRemark('Sound, as new') });
  expect(await spare.call('sync.loadWork', earlierFile)).toMatchObject({ drafts: 0 });

  await first.call('forms.saveDraft', { id, answers: withRemark('Cracked') });
  expect(await spare.call('sync.loadWork', await first.saveWork())).toMatchObject({ drafts: 1 });
  await spare.call('forms.submit', await spare.openForm('5'));
  await settle(spare, first);
  await first.call('forms.submit', await first.openForm('5'));
  await settle(first);
  expect((await storedRemarks()).sort()).toEqual(['Cracked', 'Sound, as new']);
});
