// The tests are one story, of one company.
import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { pickTemplate } from '#shared/inspection/forms/current-templates.ts';
import { JSA_ID } from '#shared/inspection/forms/shipped/index.ts';
import type { Device } from '#tests/support/device.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

/** What a ticket's JSA and DVIR buttons open. */
async function buttonsOn(device: Device) {
  const templates = await device.call('forms.templates');
  return [null, '4'].map((template_id) =>
    pickTemplate(templates, { ticket_id: 'any', template_id }),
  );
}

async function quickBases(desk: Device, key: string) {
  return desk.call(
    'templates.get',
    (await desk.call('forms.kinds')).find((one) => one.key === key)!,
  );
}

async function setInUse(recordId: number, active: boolean) {
  company.office.save('templates', [{ recordId, active }]);
  await company.syncQuickBase();
}

test("with QuickBase's JSA retired, tickets open the app's own until it is brought back", async () => {
  const { tablet, ticket } = await technicianAt(company);
  expect(await buttonsOn(tablet)).toEqual(['2', '4']);
  await setInUse(2, false);
  await tablet.sync();
  expect(await buttonsOn(tablet)).toEqual([JSA_ID, '4']);
  await tablet.submitForm(JSA_ID, ticket.id);
  expect((await tablet.call('tickets.get', ticket))!.progress.jsa).toBe(true);

  await setInUse(2, true);
  await tablet.sync();
  expect(await buttonsOn(tablet)).toEqual(['2', '4']);
});

test('a published copy of the JSA replaces it on tickets, until it is retired', async () => {
  const [desk, { tablet }] = [await deskAt(company), await technicianAt(company)];
  const copy = { ...(await quickBases(desk, '2')), id: randomUUID(), name: 'Our JSA' };
  const spare = { ...copy, id: randomUUID(), name: 'A JSA for roofs', is_current: false };
  for (const template of [copy, spare]) await desk.call('templates.publish', template);
  expect(await buttonsOn(desk)).toEqual([copy.id, '4']);
  for (const device of [desk, tablet]) await device.sync();
  expect(await buttonsOn(tablet)).toEqual([copy.id, '4']);

  await desk.call('templates.publish', { ...copy, from_version: 1, is_active: false });
  await desk.call('templates.publish', { ...copy, from_version: 2, is_current: false });
  for (const device of [desk, tablet]) await device.sync();
  expect([await buttonsOn(desk), await buttonsOn(tablet)]).toEqual([
    ['2', '4'],
    ['2', '4'],
  ]);
});

test("of two desks' choices the later arrival stands, and a new version of the former one does not undo it", async () => {
  const [one, two] = [await deskAt(company), await deskAt(company)];
  const theirs = await quickBases(one, '4');
  const [first, second] = ['First', 'Second'].map((name) => ({
    ...theirs,
    id: randomUUID(),
    name,
  }));
  await one.call('templates.publish', first);
  await two.call('templates.publish', second);
  for (const desk of [one, two, one, two]) await desk.sync();
  await one.call('templates.makeCurrent', first);
  for (const desk of [one, two]) await desk.sync();
  expect(await buttonsOn(two)).toEqual(['2', first.id]);

  two.link.fail('no signal');
  await two.call('templates.publish', { ...first, from_version: 1 });
  await one.call('templates.makeCurrent', theirs);
  await one.sync();
  two.link.heal();
  for (const desk of [two, one]) {
    expect(await desk.sync()).toMatchObject({ unsent: 0 });
    expect(await buttonsOn(desk)).toEqual(['2', '4']);
  }
  await expect(one.call('templates.makeCurrent', await quickBases(one, '5'))).rejects.toThrow(
    'only open a JSA or a DVIR',
  );
});
