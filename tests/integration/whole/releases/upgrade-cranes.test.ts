// Cranes, ropes and inspections that release 0.2.0 stored, on its server and on its tablets.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { seriesOf } from '#shared/inspection/crane-status/series.ts';
import { FREQUENT_ID, PERIODIC_ID } from '#shared/inspection/forms/shipped/index.ts';
import { fittingsOf } from '#shared/register/hooks-and-ropes/fittings.ts';
import { partsOf } from '#shared/register/hooks-and-ropes/parts.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { Company } from '#tests/support/company.ts';
import * as today from '#tests/support/cranes.ts';
import { craneFile, openInspection, reading, said } from '#tests/support/cranes.ts';
import { Device } from '#tests/support/device.ts';
import { loadRelease } from '#tests/support/release.ts';

async function companyOnRelease(numbers: string[]) {
  const release = await loadRelease('a58f2b5');
  const then: typeof today = await import(
    pathToFileURL(join(release.folder, 'tests/support/cranes.ts')).href
  );
  const company = await new Company(release).start();
  onTestFinished(() => company.close());
  const desk = await release.Device.of(company, DEMO_ACCOUNTS.admin);
  const site = await then.register(desk, numbers);
  const sendOut = () => then.sendTo(company, desk, site);
  return { company, desk, site, then, sendOut };
}

/** As that release's New Rope and Edit did. */
async function editHoist(device: Device, crane: string, changes: object) {
  const hoist = (await craneFile(device, crane)).hoists.find(({ merged_into }) => !merged_into)!;
  await device.call('hoists.update', { ...hoist, changes });
}

async function ropesOn(device: Device, crane: string) {
  const file = await craneFile(device, crane);
  return partsOf(file, file.hoists[0].id, 'rope_or_chain').map(({ identifier, rope_diameter }) => [
    identifier,
    rope_diameter,
  ]);
}

async function ropeReadings(device: Device, crane: string) {
  const series = seriesOf(await craneFile(device, crane)).find(({ id }) =>
    id.includes('rope_diameter'),
  );
  return series!.points.map(({ value, baseline, is_failed }) => [value, baseline, is_failed]);
}

const toReview = async (device: Device, crane: string) =>
  (await device.call('cranes.alerts'))
    .find(({ crane_id }) => crane_id === crane)
    ?.failing.filter(({ finding_id }) => finding_id === null)
    .map(({ title }) => title) ?? [];

test('replaced ropes and merged twins keep every series and baseline, and no signed record changes', async () => {
  const {
    company,
    desk: oldDesk,
    site,
    then,
    sendOut,
  } = await companyOnRelease(['Roped', 'Worn', 'Kept', 'Twin', 'Hook']);
  const [roped, worn, kept, twin, hook] = site.cranes;
  const { tablet, person, ticket } = await sendOut();
  const measure = (crane: string, value: string) =>
    then.inspectCrane(tablet, crane, { rope_diameter: reading(value), finding: said('Corrected') });

  await measure(roped, '0.58');
  await editHoist(tablet, roped, { rope_changes: 1, rope_id: 'R-2', rope_diameter: null });
  await measure(roped, '0.51');
  await measure(roped, '0.5');
  await editHoist(tablet, roped, { rope_changes: 2, rope_id: 'R-3', rope_diameter: '3/4' });
  await measure(roped, '0.74');

  const again = await then.addCrane(tablet, site.site_id, 'Worn again');
  await then.inspectCrane(tablet, again, {
    hook_throat: reading('2.4'),
    rope_diameter: reading('0.58'),
  });
  await editHoist(tablet, twin, { rope_changes: 1, rope_id: 'R-9', rope_diameter: '1/2' });
  await measure(twin, '0.46');
  await then.inspectCrane(
    tablet,
    hook,
    { hook_throat: reading('2.24'), hook_twist: reading('8') },
    { template_id: PERIODIC_ID, ticket_id: ticket.id },
  );
  const skipped = randomUUID();
  await tablet.call('inspections.skip', {
    id: skipped,
    crane_id: kept,
    template_id: FREQUENT_ID,
    ticket_id: null,
    reason: 'No power',
  });
  await then.inspectCrane(tablet, kept, { reason: said('A typo') }, { amends: skipped });
  await then.closeOut(tablet, ticket);
  await tablet.sync();
  await oldDesk.sync();
  await oldDesk.call('customers.merge', { table: 'equipment', id: worn, into: again });
  await oldDesk.call('customers.merge', { table: 'equipment', id: twin, into: kept });
  await oldDesk.sync();

  const signed = async () => [
    await company.sql(
      'select id, version, template, answers, form_date from form_submissions order by id',
    ),
    await company.sql('select id, result, readings from inspections order by id'),
    await company.sql('select id, digest, outcome from reports order by id'),
  ];
  const before = await signed();
  await company.upgrade();
  expect(await signed()).toEqual(before);

  for (const device of [
    await Device.updateOf(oldDesk),
    await Device.updateOf(tablet),
    await Device.of(company, DEMO_ACCOUNTS.admin),
  ]) {
    expect(await device.sync()).toMatchObject({ unsent: 0, problem: null });
    expect(await ropesOn(device, roped)).toEqual([
      ['R-1', '0.625'],
      ['R-2', null],
      ['R-3', '0.75'],
    ]);
    expect(await ropeReadings(device, roped)).toEqual([
      ['0.58', '0.625', true],
      ['0.51', '0.51', false],
      ['0.5', '0.51', false],
      ['0.74', '0.75', false],
    ]);
    expect(fittingsOf(await craneFile(device, roped))).toMatchObject([
      { fitted_by: `Demo ${person.employeeId}`, fitted_on: expect.any(String) },
      { description: 'R-2, in place of R-1' },
    ]);
    expect(await toReview(device, again)).toEqual([
      'Main hoist: Hook throat opening',
      'Main hoist: Rope diameter',
    ]);
    expect(await ropesOn(device, kept)).toEqual([
      ['R-1', '0.625'],
      ['R-9', '0.5'],
    ]);
    expect(await ropeReadings(device, kept)).toEqual([['0.46', '0.5', true]]);
    expect(await toReview(device, hook)).toEqual([
      'Main hoist: Hook throat opening',
      'Main hoist: Hook twist',
    ]);
    expect((await craneFile(device, kept)).inspections.find(({ amends }) => amends)).toMatchObject({
      reason: 'No power',
      amendment_reason: 'A typo',
    });
    expect(device.sql('select id from components where version = 0')).toEqual([]);
  }
});

test.for(['updates first', 'sends first', 'hands over a file'])(
  'a draft and unsent work on hooks and ropes are whole on a tablet that %s',
  async (way) => {
    const { company, site, then, sendOut } = await companyOnRelease([
      'Fitted',
      'Corrected',
      'Begun',
    ]);
    const [fitted, corrected, begun] = site.cranes;
    const [{ tablet: old, person }, { tablet: other }] = [await sendOut(), await sendOut()];
    old.link.fail('no signal');
    await editHoist(other, corrected, { rope_changes: 1, rope_id: 'R-2', rope_diameter: '3/4' });
    await other.sync();

    await then.inspectCrane(old, fitted, { rope_diameter: reading('0.58') });
    await editHoist(old, fitted, { rope_changes: 1, rope_id: 'R-2' });
    await editHoist(old, fitted, { rope_diameter: '0.63' });
    await then.inspectCrane(old, fitted, {
      rope_diameter: reading('0.62'),
      finding: said('Corrected'),
    });
    await editHoist(old, corrected, { rope_diameter: '0.64' });
    const added = await then.addCrane(old, site.site_id, 'Added');
    await then.inspectCrane(old, added, { rope_id: said('R-7'), rope_diameter: reading('0.5') });
    const draft = await then.openInspection(old, begun);
    const answers = then.answersTo(draft, { hook_throat: reading('2.24') });
    await old.call('forms.saveDraft', { id: draft.id, answers });

    await company.upgrade();
    if (way === 'sends first') {
      old.link.heal();
      await old.sync();
      expect(await company.submissionsOf(person)).toHaveLength(3);
    }
    const file = await old.saveWork();
    const tablet =
      way === 'hands over a file' ? await Device.of(company, person) : await Device.updateOf(old);
    tablet.link.fail('no signal');
    if (way === 'hands over a file') await tablet.call('sync.loadWork', file);
    await tablet.restart();

    async function expectWhole(device: Device) {
      expect(await ropesOn(device, fitted)).toEqual([
        ['R-1', '0.625'],
        ['R-2', '0.63'],
      ]);
      expect(await ropeReadings(device, fitted)).toEqual([
        ['0.58', '0.625', true],
        ['0.62', '0.63', false],
      ]);
      expect(await ropesOn(device, added)).toEqual([['R-7', null]]);
      expect(await ropeReadings(device, added)).toEqual([['0.5', '0.5', false]]);
    }
    if (way !== 'sends first') await expectWhole(tablet);
    const reopened = await openInspection(tablet, begun);
    expect(reopened).toMatchObject({ id: draft.id, answers });
    await tablet.call('forms.submit', reopened);
    expect((await craneFile(tablet, begun)).findings).toMatchObject([
      { part: 'Main hoist: Hook throat opening' },
    ]);

    tablet.link.heal();
    expect(await tablet.sync()).toMatchObject({ unsent: 0, problem: null });
    for (const device of [tablet, await Device.of(company, DEMO_ACCOUNTS.admin)]) {
      await expectWhole(device);
      expect(await ropesOn(device, corrected)).toEqual([
        ['R-1', '0.64'],
        ['R-2', '0.75'],
      ]);
    }
    expect(tablet.sql('select id from components where version = 0')).toEqual([]);
  },
);

test("a shipped template gets today's limits as a new version, except one that the company changed", async () => {
  const { company, desk: old } = await companyOnRelease([]);
  const questionsOf = async (desk: Device, id: string) => {
    const template = await desk.call('templates.get', { id });
    const questions = template.definition.sections.flatMap((section) => section.questions);
    return {
      template,
      byKey: Object.fromEntries(questions.map((question) => [question.key, question])),
    };
  };
  const periodic = await questionsOf(old, PERIODIC_ID);
  Object.assign(periodic.byKey.hook_throat, {
    limit: { side: 'max', amount: '110', of_baseline: true, fails_at: false },
  });
  await old.call('templates.publish', periodic.template);
  await old.sync();
  old.link.fail('no signal');
  const frequent = await questionsOf(old, FREQUENT_ID);
  await old.call('templates.publish', { ...frequent.template, name: 'Monthly Inspection' });
  await old.call('templates.saveDraft', {
    about: PERIODIC_ID,
    template: { ...(await questionsOf(old, PERIODIC_ID)).template, name: 'Annual' },
  });

  await company.upgrade();
  const desk = await Device.updateOf(old);
  desk.link.heal();
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  const [annual, monthly] = [
    await questionsOf(desk, PERIODIC_ID),
    await questionsOf(desk, FREQUENT_ID),
  ];
  expect(annual.template.from_version).toBe(3);
  expect(annual.byKey).toMatchObject({
    hook_throat: { bounds: [{ amount: '110' }] },
    hook_twist: { bounds: [{ amount: '0' }] },
  });
  expect(monthly.template).toMatchObject({ name: 'Monthly Inspection', from_version: 3 });
  expect(monthly.byKey.hook_throat.bounds).toMatchObject([{ amount: '105' }, { amount: '0.25' }]);

  await desk.call(
    'templates.publish',
    (await desk.call('templates.draft', { about: PERIODIC_ID }))!,
  );
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
});
