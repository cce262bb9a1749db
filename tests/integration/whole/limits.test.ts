import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { Device } from '#tests/support/device.ts';
import { cardFields, operation, push, submissionFields } from '#tests/support/operations.ts';
import { toPng } from '#tests/support/pictures.ts';
import { SAMPLE_INK, SAMPLE_PNG } from '#tests/support/sample-answers.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const text = (length: number) => 'é'.repeat(length);

test.each([
  ['Notes', 10_000, 'time_card.create', (long: string) => cardFields({ notes: long })],
  [
    'A location',
    500,
    'time_card.create',
    (address: string) => cardFields({ in_location: { address, position: null } }),
  ],
  [
    'An answer',
    10_000,
    'submission.create',
    (value: string) => submissionFields({ answers: { 1: { type: 'text', value } } }),
  ],
  ['A message', 2000, 'bulletin.create', (message: string) => ({ message, type: 'info' })],
])(
  'the server takes %s of %i characters, and not one more',
  async (label, limit, kind, fieldsWith) => {
    const admin = await company.signIn(DEMO_ACCOUNTS.admin.email);
    const verdicts = await push(
      admin,
      operation(kind, randomUUID(), fieldsWith(text(limit + 1))),
      operation(kind, randomUUID(), fieldsWith(text(limit))),
    );
    expect(verdicts).toMatchObject([
      { reason: `${label} can be at most ${limit.toLocaleString('en-US')} characters long.` },
      { verdict: 'applied' },
    ]);
  },
);

test('the limits hold for table calls too', async () => {
  const { client, id } = await company.hire();
  expect(
    (
      await client
        .from('time_cards')
        .insert({ ...cardFields({ notes: text(10_001) }), user_id: id })
    ).error?.message,
  ).toContain('at most 10,000');
  expect(
    (
      await client
        .from('profiles')
        .update({ full_name: text(201) })
        .eq('id', id)
    ).error?.message,
  ).toContain('at most 200');
});

test('a batch that is too long or too large is refused whole, and a change that is too large alone', async () => {
  const person = await company.hire();
  const card = (more = {}) => operation('time_card.create', randomUUID(), cardFields(more));
  await expect(push(person.client, ...Array.from({ length: 201 }, () => card()))).rejects.toThrow(
    'at most 200 changes',
  );
  await expect(
    push(person.client, card(), card({ padding: 'x'.repeat(8_000_001) })),
  ).rejects.toThrow('at most 8 MB');
  expect(await company.cardsOf(person)).toEqual([]);

  expect(await push(person.client, card({ padding: 'x'.repeat(3_000_001) }), card())).toMatchObject(
    [{ reason: 'A change can be at most 3 MB.' }, { verdict: 'applied' }],
  );
});

test('the device refuses too much before it is queued, and the server takes the most that the device does', async () => {
  const template = await company.addTemplate(
    'Many signatures',
    Array.from({ length: 5 }, (_, index) => ({ label: `Signer ${index}`, type: 'Signature' })),
  );
  const { person, tablet } = await technicianAt(company);
  await expect(tablet.addCard({ notes: text(10_001) })).rejects.toThrow(
    'Notes can be at most 10,000 characters long.',
  );

  const { id } = await tablet.openForm(template.id);
  const signed = (length: number) =>
    Object.fromEntries(
      template.lineIds.map((line) => [
        line,
        {
          type: 'signature',
          png: toPng(SAMPLE_INK, ((length - SAMPLE_PNG.length) * 3) / 4),
        } as const,
      ]),
    );
  await tablet.call('forms.saveDraft', { id, answers: signed(400_000) });
  await expect(tablet.call('forms.submit', { id, answers: signed(400_000) })).rejects.toThrow(
    'at most 2 MB',
  );
  expect(await tablet.call('forms.drafts')).toMatchObject([{ id }]);

  await tablet.call('forms.submit', { id, answers: signed(399_000) });
  expect(await tablet.sync()).toMatchObject({ unsent: 0 });
  expect(
    (await (await Device.of(company, person)).call('submissions.get', { id })).answers,
  ).toEqual(signed(399_000));
});
