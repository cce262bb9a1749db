import { expect, test } from 'vitest';
import type { Answers } from '#shared/inspection/forms/answers.ts';
import { NOT_A_SIGNATURE, SIGN_AGAIN } from '#shared/inspection/forms/signatures.ts';
import { padWith, toPng } from '#tests/support/pictures.ts';
import { SAMPLE_INK, SAMPLE_PNG } from '#tests/support/sample-answers.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const text = (value: string) => ({ type: 'text', value }) as const;

/** A technician with a whole form of that template, yet to be saved. */
async function filling(templateId: string) {
  const { person, tablet } = await technicianAt(company);
  const { id, template, answers } = await tablet.fillForm(templateId);
  const idOf = (label: string) => template.lines.find((line) => line.label === label)!.id;
  const changed = (changes: Answers): Answers => ({
    ...answers,
    ...Object.fromEntries(Object.entries(changes).map(([label, answer]) => [idOf(label), answer])),
  });
  return {
    person,
    tablet,
    id,
    idOf,
    changed,
    save: (changes: Answers = {}) =>
      tablet.call('forms.saveDraft', { id, answers: changed(changes) }),
    submit: (changes: Answers = {}) =>
      tablet.call('forms.submit', { id, answers: changed(changes) }),
  };
}

test('an unclear number stays in the draft as typed, and a fraction reaches QuickBase as its decimal', async () => {
  const template = await company.addTemplate('Gauge', [{ label: 'Gap', type: 'Number' }]);
  const { person, tablet, id, idOf, save, submit } = await filling(template.id);
  await save({ Gap: text('84,5') });
  await expect(submit({ Gap: text('84,5') })).rejects.toThrow('Gap: The comma in "84,5"');
  await tablet.restart();
  expect((await tablet.openForm(template.id)).answers[idOf('Gap')]).toEqual(text('84,5'));

  await submit({ Gap: text('3/8') });
  await tablet.sync();
  expect((await tablet.call('submissions.get', { id })).answers).toEqual({
    [idOf('Gap')]: { type: 'text', value: '0.375', typed: '3/8' },
  });
  await expect.poll(() => company.deliveredBy(person).lines).toMatchObject([{ value: '0.375' }]);
});

test('a blank pad, a tap and a broken picture are not signatures', async () => {
  const { submit } = await filling('2');
  const signedWith = (png: string) =>
    submit({ 'Technician signature': { type: 'signature', png } });
  await expect(signedWith(toPng(padWith([])))).rejects.toThrow(NOT_A_SIGNATURE);
  await expect(signedWith(toPng(padWith([[[250, 100]]])))).rejects.toThrow(NOT_A_SIGNATURE);
  await expect(signedWith('AAAA')).rejects.toThrow('The picture cannot be read. Sign again.');
});

test('an answer changed after signing needs a new signature, also after a restart', async () => {
  const { tablet, save, submit } = await filling('2');
  const change = { Hazards: text('None') };
  await save();
  await expect(submit(change)).rejects.toThrow(`Technician signature: ${SIGN_AGAIN}`);
  await save(change);
  await tablet.restart();
  await expect(submit(change)).rejects.toThrow(SIGN_AGAIN);

  await submit({
    ...change,
    'Technician signature': { type: 'signature', png: toPng(SAMPLE_INK, 1) },
  });
  expect(await tablet.call('forms.drafts')).toEqual([]);
});

test('a signed draft from an earlier version opens whole, and its signature covers what it holds', async () => {
  const { tablet, changed, submit } = await filling('2');
  const answers = changed({});
  tablet.sql(
    `update form_drafts set answers = '${JSON.stringify(answers)}', edited_at = '2026-01-05T12:00:00.000Z'`,
  );
  expect((await tablet.openForm('2')).answers).toEqual(answers);
  await expect(submit({ Hazards: text('None') })).rejects.toThrow(SIGN_AGAIN);
  await submit();
});

test('a description and a photo outlast a slip to N/A in the draft, and are not submitted with it', async () => {
  const { tablet, id, idOf, save, submit } = await filling('5');
  const photo = { draft_id: id, name: 'crack.png', media_type: 'image/png', base64: SAMPLE_PNG };
  const photos = [await tablet.call('files.attach', photo)];
  const Hook = { type: 'condition', status: 'N/A', description: 'Cracked', photos } as const;
  await save({ Hook });
  expect((await tablet.openForm('5')).answers[idOf('Hook')]).toEqual(Hook);

  await submit({ Hook });
  expect((await tablet.call('submissions.get', { id })).answers[idOf('Hook')]).toEqual({
    type: 'condition',
    status: 'N/A',
    description: '',
  });
  expect(tablet.sql('select id from attachments')).toEqual([]);
});

test('a template with no lines cannot be submitted, so it turns no step green', async () => {
  const template = await company.addTemplate('Empty JSA', []);
  const { ticket, tablet } = await technicianAt(company);
  await expect(tablet.submitForm(template.id, ticket.id)).rejects.toThrow('has no questions');
  expect(await tablet.tickets()).toMatchObject([{ progress: { jsa: false } }]);
});

test.each([
  ['IMG_1.HEIC', ''],
  ['scan', 'image/tiff'],
])('the core keeps no photo that a PDF could not show: %s', async (name, media_type) => {
  const { tablet, id } = await filling('5');
  await expect(
    tablet.call('files.attach', { draft_id: id, name, media_type, base64: 'AAAA' }),
  ).rejects.toThrow('save it as a JPEG or PNG');
});
