import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { UNSAVED_INPUT_DAYS } from '#shared/platform/unsaved-input/calls.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

test('input whose record was created just before the app died is not offered again', async () => {
  const desk = await deskAt(company);
  const saved = { edits: { name: 'Saved Steel' }, newId: randomUUID() };
  const waiting = { edits: { name: 'Waiting Steel' }, newId: randomUUID() };
  await desk.call('unsavedInput.set', { key: 'saved', input: saved });
  await desk.call('unsavedInput.set', { key: 'waiting', input: waiting });
  await desk.call('customers.create', { id: saved.newId, entry: saved.edits });

  expect(await desk.call('unsavedInput.list')).toEqual({ waiting });
});

test('input is dropped four weeks after it was last touched', async () => {
  const desk = await deskAt(company);
  const input = { edits: { notes: 'Half done' }, newId: randomUUID() };
  await desk.call('unsavedInput.set', { key: 'card', input });

  desk.clock.offsetMs += (UNSAVED_INPUT_DAYS - 1) * 86_400_000;
  expect(await desk.call('unsavedInput.list')).toEqual({ card: input });
  desk.clock.offsetMs += 2 * 86_400_000;
  expect(await desk.call('unsavedInput.list')).toEqual({});
});

test('a refusal names its field, whether a schema or a handler makes it', async () => {
  const desk = await deskAt(company);
  const create = (job_number: string) =>
    desk.call('jobs.create', { id: randomUUID(), entry: { job_number, job_name: 'Gantry' } });

  await expect(create('')).rejects.toMatchObject({ field: 'entry.job_number' });
  await create('J-1');
  await expect(create('J-1')).rejects.toMatchObject({ field: 'job_number' });
});
