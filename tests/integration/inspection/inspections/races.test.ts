// Two people, or a merge or a move, meet over one finding.
import { expect, test } from 'vitest';
import {
  addCrane,
  closeOut,
  correctPart,
  craneFile,
  fault,
  fitPart,
  inspectCrane,
  openInspection,
  partOn,
  reading,
  register,
  said,
  sendTo,
  tagOut,
} from '#tests/support/cranes.ts';
import type { Device } from '#tests/support/device.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const WORN = { rope_diameter: reading('0.5') };
const SOUND = { rope_diameter: reading('0.62'), amendment_reason: said('Misread') };

async function twoAtSite(numbers = ['1']) {
  const desk = await deskAt(company);
  const site = await register(desk, numbers);
  const [first, second] = [await sendTo(company, desk, site), await sendTo(company, desk, site)];
  const [one, two] = [first.tablet, second.tablet];
  async function syncAll() {
    for (const device of [one, two, desk, one, two]) {
      device.link.heal();
      expect(await device.sync()).toMatchObject({ unsent: 0 });
    }
  }
  return { desk, site, crane: site.cranes[0], one, two, syncAll, ...first };
}

const openOn = async (device: Device, crane: string) =>
  (await craneFile(device, crane)).findings.filter(({ status }) => status === 'open');
const close = async (device: Device, crane: string) =>
  device.call('defects.close', {
    id: (await openOn(device, crane))[0].id,
    ticket_id: null,
    note: 'Done',
  });
const ropeOf = async (device: Device, crane: string) =>
  (await openInspection(device, crane)).template.lines.find(({ id }) =>
    id.endsWith('rope_diameter'),
  )!.reading!;

test('a fault that is seen after it was closed is open again, and keeps the crane out', async () => {
  const { one, two, crane, syncAll } = await twoAtSite();
  await inspectCrane(one, crane, WORN);
  const ids = [await tagOut(one, crane)];
  await syncAll();
  two.link.fail('no signal');
  await close(one, crane);
  await one.sync();
  await inspectCrane(two, crane, { rope_diameter: reading('0.45') });
  await syncAll();
  expect(await openOn(one, crane)).toMatchObject([
    { severity: 'safety', description: expect.stringContaining('0.45') },
  ]);
  await expect(one.call('tagOuts.release', { ids, note: 'Held' })).rejects.toThrow(
    'safety finding',
  );
});

test('a finding that two made is withdrawn only once both amend, and an amendment does not bring a repaired one back', async () => {
  const { one, two, site, syncAll } = await twoAtSite(['1', '2']);
  two.link.fail('no signal');
  const forms = [];
  for (const crane of site.cranes)
    forms.push([await inspectCrane(one, crane, WORN), await inspectCrane(two, crane, WORN)]);
  await syncAll();
  const [withdrawn, repaired] = site.cranes;
  await inspectCrane(one, withdrawn, SOUND, { amends: forms[0][0] });
  await close(one, repaired);
  await syncAll();
  expect(await openOn(one, withdrawn)).toHaveLength(1);

  await inspectCrane(two, withdrawn, SOUND, { amends: forms[0][1] });
  await inspectCrane(two, repaired, { amendment_reason: said('A typo') }, { amends: forms[1][1] });
  await syncAll();
  expect([await openOn(two, withdrawn), await openOn(two, repaired)]).toEqual([[], []]);
});

test('a second amendment brings a finding back, and a worse reading raises it, offline as on the server', async () => {
  const { one, crane, syncAll } = await twoAtSite();
  one.link.fail('no signal');
  const mild = {
    rope_diameter: reading('0.59', { severity: 'monitor' }),
    amendment_reason: said('Right after all'),
  };
  const amends = await inspectCrane(one, crane, SOUND, {
    amends: await inspectCrane(one, crane, WORN),
  });
  await inspectCrane(one, crane, mild, { amends });
  await inspectCrane(one, crane, { rope_diameter: reading('0.58') });
  expect(await openOn(one, crane)).toMatchObject([{ severity: 'monitor' }]);
  await inspectCrane(one, crane, { rope_diameter: reading('0.4', { severity: 'safety' }) });
  const raised = [{ severity: 'safety', description: expect.stringContaining('Measured 0.4 in') }];
  expect(await openOn(one, crane)).toMatchObject(raised);
  await syncAll();
  expect(await openOn(one, crane)).toMatchObject(raised);
});

test.for(['before', 'after'])(
  'a new rope and a finding that reach the server %s a merge are the ones of the crane that stays',
  async (when) => {
    const { desk, one, two, site, syncAll } = await twoAtSite(['Kept', 'Twin']);
    const [kept, twin] = site.cranes;
    await inspectCrane(one, kept, { hook_throat: reading('2.5') });
    two.link.fail('no signal');
    await inspectCrane(two, twin, { hook_throat: reading('2.5') });
    await fitPart(two, twin, { identifier: 'R-2', rope_diameter: '3/4' });
    await (when === 'before' ? syncAll() : one.sync());
    await desk.call('customers.merge', { table: 'equipment', id: twin, into: kept });
    await desk.sync();
    await syncAll();
    expect(await openOn(one, kept)).toHaveLength(1);
    expect(await ropeOf(one, kept)).toMatchObject({ baseline: '0.75' });
  },
);

test('a first reading in millimeters is questioned, and an identifier or a baseline can be corrected', async () => {
  const { one, site, syncAll } = await twoAtSite([]);
  const crane = await addCrane(one, site.site_id, 'New');
  one.link.fail('no signal');
  await expect(inspectCrane(one, crane, { rope_diameter: reading('16') })).rejects.toThrow(
    'looks like millimeters',
  );
  const amends = await inspectCrane(one, crane, { rope_diameter: reading('1') });
  await inspectCrane(one, crane, SOUND, { amends });
  await inspectCrane(one, crane, { hook_id: said('HK-9') });
  async function expectCorrected() {
    expect(await ropeOf(one, crane)).toMatchObject({ baseline: '0.62' });
    expect(await partOn(one, crane, 'hook')).toMatchObject({ identifier: 'HK-9' });
  }
  await expectCorrected();
  await syncAll();
  await expectCorrected();
});

test('a crane that is moved stays in the report of the work done on it, and none is left with no site', async () => {
  const { desk, one, crane, ticket, syncAll } = await twoAtSite();
  await inspectCrane(one, crane, { other: fault() }, { ticket_id: ticket.id });
  const move = async (site_id: string | null) =>
    desk.call('equipment.update', {
      ...(await craneFile(desk, crane)).crane,
      changes: { site_id },
    });
  await move((await register(desk, [])).site_id);
  await syncAll();
  const { report } = await one.call('pdf.report', { id: await closeOut(one, ticket) });
  expect(report.cranes).toMatchObject([{ id: crane, result: 'findings', findings: [{}] }]);

  await move(null);
  await desk.sync();
  expect(await desk.call('sync.parked')).toMatchObject([
    { reason: expect.stringContaining('no site') },
  ]);
});

test('someone who has left changes no baseline, and fits no part', async () => {
  const { desk, one, crane, person } = await twoAtSite();
  one.link.fail('no signal');
  await correctPart(one, crane, 'rope_or_chain', { rope_diameter: '0.4' });
  await fitPart(one, crane, { kind: 'hook' });
  await desk.call('users.update', { id: person.id, changes: { is_active: false } });
  one.link.heal();
  await one.syncUntilErased();
  await desk.sync();
  expect(await ropeOf(desk, crane)).toMatchObject({ baseline: '0.625' });
  expect(await partOn(desk, crane, 'hook')).toMatchObject({ identifier: 'HK-1' });
});
