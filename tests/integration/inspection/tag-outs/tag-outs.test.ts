import { expect, test } from 'vitest';
import { labelText } from '#shared/register/equipment/identity.ts';
import {
  craneFile,
  fault,
  fitPart,
  inspectCrane,
  reading,
  register,
  sendTo,
  tagOut,
} from '#tests/support/cranes.ts';
import { Device } from '#tests/support/device.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

async function twoAtSite() {
  const desk = await deskAt(company);
  const site = await register(desk, ['7']);
  const [first, second] = [await sendTo(company, desk, site), await sendTo(company, desk, site)];
  return { desk, site, crane: site.cranes[0], tablet: first.tablet, other: second.tablet };
}

const inForce = async (device: Device, crane: string) =>
  (await device.call('tagOuts.inForce')).filter(({ equipment_id }) => equipment_id === crane);

test('a tag-out holds at once, reaches a tablet that has no business at the site, and leaves it when released', async () => {
  const { tablet, crane, site } = await twoAtSite();
  const id = await tagOut(tablet, crane);
  expect(await inForce(tablet, crane)).toMatchObject([
    { author_name: expect.stringContaining('Demo') },
  ]);
  await tablet.sync();
  const stranger = (await technicianAt(company)).tablet;
  expect(await inForce(stranger, crane)).toMatchObject([
    { crane_name: `7, ${site.name}, North plant` },
  ]);
  await expect(
    stranger.call('cranes.scan', { text: labelText(crane), site_id: null }),
  ).rejects.toThrow('is tagged out: Worn rope');

  await tablet.call('tagOuts.release', { ids: [id], note: 'Ran it loaded' });
  await tablet.sync();
  await stranger.sync();
  expect(stranger.sql(`select id from tag_outs where id = '${id}'`)).toEqual([]);
});

test('a release takes a note, every safety finding closed, and a worn rope replaced', async () => {
  const { tablet, crane } = await twoAtSite();
  await inspectCrane(tablet, crane, { rope_diameter: reading('0.5'), controls: fault() });
  const ids = [await tagOut(tablet, crane)];
  await expect(tablet.call('tagOuts.release', { ids, note: ' ' })).rejects.toThrow(
    'Say how the crane was tested.',
  );
  await expect(tablet.call('tagOuts.release', { ids, note: 'Ran it' })).rejects.toThrow(
    'Main hoist: Rope diameter',
  );

  const rope = (await craneFile(tablet, crane)).findings.find(
    ({ severity }) => severity === 'safety',
  )!;
  await tablet.call('defects.close', { id: rope.id, ticket_id: null, note: 'New rope' });
  await expect(tablet.call('tagOuts.release', { ids, note: 'Ran it' })).rejects.toThrow(
    'Rope diameter is still past its limit',
  );
  await fitPart(tablet, crane);
  await tablet.call('tagOuts.release', { ids, note: 'Ran it' });
  expect(await tablet.sync()).toMatchObject({ unsent: 0 });
  expect(await inForce(tablet, crane)).toEqual([]);
});

test.each(['before', 'after'])(
  'a tag-out made offline stands, whether it arrives %s the release',
  async (order) => {
    const { tablet, other, crane } = await twoAtSite();
    const seen = await tagOut(tablet, crane);
    await tablet.sync();
    const unseen = await tagOut(other, crane, '18');
    await tablet.call('tagOuts.release', { ids: [seen], note: 'Ran it' });
    for (const device of order === 'before' ? [other, tablet, other] : [tablet, other, tablet])
      await device.sync();
    for (const device of [tablet, other])
      expect(await inForce(device, crane)).toMatchObject([{ id: unseen }]);
  },
);

test("a safety finding that the releaser had not heard of keeps the crane out, on the releaser's tablet too", async () => {
  const { tablet, other, crane } = await twoAtSite();
  const ids = [await tagOut(tablet, crane)];
  await tablet.sync();
  await inspectCrane(other, crane, { stop: fault({ severity: 'safety' }) });
  await other.sync();
  await tablet.call('tagOuts.release', { ids, note: 'Ran it' });
  expect(await tablet.sync()).toMatchObject({ unsent: 0 });
  expect(await inForce(tablet, crane)).toMatchObject([
    { not_released_because: expect.stringContaining('a safety finding is open') },
  ]);
});
