import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import type { RecordFilter } from '#shared/inspection/form-archive/calls.ts';
import { DAY, type Device } from '#tests/support/device.ts';
import { operation, push, submissionFields } from '#tests/support/operations.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const NOW = new Date('2026-03-20T17:00:00Z');

function setClock(device: Device, instant: Date) {
  device.clock.offsetMs = instant.getTime() - Date.now();
}

async function found(desk: Device, filter: RecordFilter) {
  return (await desk.call('formArchive.search', { filter })).items;
}

test("records go by a form's own date, and one that arrives over 7 days after it is late", async () => {
  const template = await company.addTemplate('Sling Log', [
    { label: 'Next inspection due', type: 'Date' },
    { label: 'Return visit', type: 'Date' },
    { label: 'Inspected at', type: 'Date/Time' },
  ]);
  const { person, tablet } = await technicianAt(company);
  const desk = await deskAt(company);
  await company.setTime(NOW);
  for (const device of [tablet, desk]) setClock(device, NOW);
  await tablet.sync();
  for (const inspected of ['2026-03-13T23:30', '', '2026-03-12T08:00']) {
    const [due, visit, at] = template.lineIds;
    await tablet.call('forms.submit', {
      id: (await tablet.openForm(template.id)).id,
      answers: {
        [due]: { type: 'text', value: '2026-03-01' },
        [visit]: { type: 'text', value: '2026-04-02' },
        [at]: { type: 'text', value: inspected },
      },
    });
  }

  const user_id = person.id;
  const datesOn = async (device: Device, range = {}) =>
    (await found(device, { user_id, ...range })).map(({ form_date }) => form_date);
  const unsent = await datesOn(tablet);
  expect(unsent).toEqual([expect.stringMatching(/^2026-03-2[01]$/), '2026-03-13', '2026-03-12']);
  await tablet.sync();
  await desk.sync();
  expect(await datesOn(desk)).toEqual(unsent);
  expect(await datesOn(desk, { from: '2026-03-13', to: '2026-03-13' })).toEqual(['2026-03-13']);
  expect(await found(desk, { user_id, flag: 'any' })).toMatchObject([
    { form_date: '2026-03-12', flags: ['arrived_late'], arrived_at: NOW.toISOString() },
  ]);
});

test('a form saved offline under a clock set 20 days back is late, though the clock is right again', async () => {
  const template = await company.addTemplate('Undated', [{ label: 'Remarks', required: true }]);
  const { person, tablet } = await technicianAt(company);
  tablet.clock.offsetMs = -20 * DAY;
  const id = await tablet.submitForm(template.id);
  tablet.clock.offsetMs = 0;
  await tablet.sync();
  expect(
    await found(await deskAt(company), { user_id: person.id, flag: 'arrived_late' }),
  ).toMatchObject([{ id }]);
});

test('the office sees each flag on a form, and the count on its home page is that of the list', async () => {
  const [owner, other] = [await technicianAt(company), await technicianAt(company)];
  await company.editAssignment(owner.ticket, { status: 'Completed' });
  await company.setActive(other.person, false);
  await push(
    other.person.client,
    operation('submission.create', randomUUID(), submissionFields({ ticket_id: owner.ticket.id })),
    operation('submission.create', randomUUID(), submissionFields({ ticket_id: randomUUID() }), {
      clock_error_ms: -DAY,
    }),
  );

  const desk = await deskAt(company);
  const recent = await found(desk, { flag: 'recent' });
  const theirs = await found(desk, { flag: 'recent', user_id: other.person.id });
  expect(theirs.map(({ flags }) => flags).sort()).toEqual([
    ['ticket_closed', 'ticket_reassigned', 'user_deactivated'],
    ['ticket_deleted', 'user_deactivated', 'wrong_clock'],
  ]);
  expect(await desk.call('formArchive.recentlyFlagged')).toBe(recent.length);
  desk.clock.offsetMs = 8 * DAY;
  expect(await found(desk, { flag: 'recent', user_id: other.person.id })).toEqual([]);
});

test.each(['10000-01-01T00:00:00Z', '1970-01-01T00:00:00Z'])(
  'a form submitted at %s is refused by a table call, and from a tablet takes the time of its arrival',
  async (submitted_at) => {
    const { person } = await technicianAt(company);
    const fields = submissionFields({ submitted_at });
    const { error } = await person.client
      .from('form_submissions')
      .insert({ ...fields, user_id: person.id });
    expect(error?.message).toBe('A form must be dated between the years 2000 and 2099.');

    await push(person.client, operation('submission.create', randomUUID(), fields));
    const [record] = await found(await deskAt(company), { user_id: person.id });
    expect(record).toMatchObject({ submitted_at: record.arrived_at, flags: ['wrong_clock'] });
  },
);
