// A hook or rope is replaced, corrected or merged, and every verdict follows.
import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { seriesOf } from '#shared/inspection/crane-status/series.ts';
import { judgeCrane } from '#shared/inspection/crane-status/verdicts.ts';
import type { Answers } from '#shared/inspection/forms/answers.ts';
import type { Draft } from '#shared/inspection/forms/calls.ts';
import { withCarriedCheck } from '#shared/inspection/forms/findings.ts';
import { findFormProblem } from '#shared/inspection/forms/problems.ts';
import { FREQUENT_ID, LOAD_TEST_ID, PERIODIC_ID } from '#shared/inspection/forms/shipped/index.ts';
import { localDate, shiftDate, systemZone } from '#shared/platform/wall-time.ts';
import { fittingsOf } from '#shared/register/hooks-and-ropes/fittings.ts';
import type { PartAnswer } from '#shared/register/hooks-and-ropes/merging.ts';
import { partsOf } from '#shared/register/hooks-and-ropes/parts.ts';
import {
  addCrane,
  answersTo,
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
import { create } from '#tests/support/desk.ts';
import { ZONE, type Device } from '#tests/support/device.ts';
import { printed } from '#tests/support/printed.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const daysAgo = (days: number) => shiftDate(localDate(new Date(), systemZone()), -days);
const on = (days: number) => ({ date: said(daysAgo(days)) });

async function atSite(numbers = ['1']) {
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
  return { ...first, desk, site, crane: site.cranes[0], one, two, syncAll };
}

const alertOn = async (device: Device, crane: string) =>
  (await device.call('cranes.alerts')).find(({ crane_id }) => crane_id === crane);
const failingOn = async (device: Device, crane: string) =>
  (await alertOn(device, crane))?.failing.map(({ title }) => title) ?? [];
const openOn = async (device: Device, crane: string) =>
  (await craneFile(device, crane)).findings.filter(({ status }) => status === 'open');
const lineOf = ({ template }: Draft, key: string) =>
  template.lines.find(({ id }) => id.endsWith(`:${key}`))!;

async function merge(
  desk: Device,
  id: string,
  into: string,
  answers: Omit<PartAnswer, 'hoist_id'>[] = [],
) {
  const [{ hoist_id }, kept] = [await partOn(desk, id), await partOn(desk, into)];
  const parts = answers.map((answer) => ({ ...answer, hoist_id }));
  await desk.call('components.mergeCranes', {
    id,
    into,
    same_hoists: { [hoist_id]: kept.hoist_id },
    parts,
  });
}

test.for(['the new into the old', 'the old into the new'])(
  'worn readings on a crane that was added again fail everywhere once the office merges %s',
  async (direction) => {
    const { desk, one, two, site, crane, syncAll } = await atSite();
    const again = await addCrane(one, site.site_id, 'Again');
    const form = await inspectCrane(one, again, {
      hook_throat: reading('2.4'),
      rope_diameter: reading('0.58'),
      hook_id: said('HK-1'),
      rope_id: said('R-1'),
    });
    await syncAll();
    expect(await alertOn(desk, again)).toBeUndefined();
    const signed = await company.sql(
      'select template, answers from form_submissions where id = $1',
      form,
    );

    const [goes, stays] = direction === 'the new into the old' ? [again, crane] : [crane, again];
    desk.link.fail('no signal');
    await merge(desk, goes, stays);
    const both = ['Main hoist: Hook throat opening', 'Main hoist: Rope diameter'];
    expect(await failingOn(desk, stays), 'before the server has heard').toEqual(both);
    await syncAll();
    for (const device of [desk, one, two]) {
      expect(await failingOn(device, stays)).toEqual(both);
      expect(await alertOn(device, stays)).toMatchObject({ is_unsafe: true });
    }
    const book = await desk.call('pdf.recordBook', {
      id: stays,
      range: { start: daysAgo(5), end: daysAgo(0) },
      time_zone: ZONE,
    });
    expect(
      book.series.flatMap(({ points }) => points).filter(({ is_failed }) => is_failed),
    ).toMatchObject([{ baseline: '2' }, { baseline: '0.625' }]);
    expect(
      await company.sql('select template, answers from form_submissions where id = $1', form),
    ).toEqual(signed);
  },
);

test('two desks that each open the finding of one reading make one, and the next inspection carries it', async () => {
  const { desk, one, crane, syncAll } = await atSite();
  await inspectCrane(one, crane, { rope_diameter: reading('0.6') });
  await correctPart(one, crane, 'rope_or_chain', { rope_diameter: '0.65' });
  await syncAll();
  const other = await deskAt(company);
  const [{ check_key }] = (await alertOn(desk, crane))!.failing;
  const input = () => ({ id: randomUUID(), crane_id: crane, check_key });
  await expect(one.call('cranes.openFinding', input())).rejects.toThrow('access required');
  other.link.fail('no signal');
  for (const office of [desk, desk, other]) await office.call('cranes.openFinding', input());
  await syncAll();
  other.link.heal();
  await other.sync();

  for (const device of [desk, other, one])
    expect(await openOn(device, crane)).toMatchObject([
      { severity: 'safety', description: expect.stringContaining('Baseline: 0.65 in') },
    ]);
  await inspectCrane(one, crane, { rope_diameter: reading('0.59') });
  await syncAll();
  expect(await openOn(desk, crane)).toMatchObject([
    { description: expect.stringContaining('Measured 0.59 in') },
  ]);
});

test('a merge asks which rope is on the crane, and loses neither', async () => {
  const { desk, one, site, syncAll } = await atSite(['Kept', 'Twin']);
  const [kept, twin] = site.cranes;
  await inspectCrane(one, kept, { ...on(20), rope_diameter: reading('0.58') });
  await fitPart(one, twin, { identifier: 'R-2', rope_diameter: '3/4', fitted_on: daysAgo(10) });
  await inspectCrane(one, twin, { ...on(5), rope_diameter: reading('0.74') });
  await syncAll();
  await expect(merge(desk, twin, kept)).rejects.toThrow('say which rope is on the crane');
  await merge(desk, twin, kept, [
    { kind: 'rope_or_chain', current: 'twin', replaced_on: daysAgo(10) },
  ]);
  await syncAll();

  const file = await craneFile(one, kept);
  expect(partsOf(file, (await partOn(one, kept)).hoist_id, 'rope_or_chain')).toMatchObject([
    { identifier: 'R-1', rope_diameter: '0.625' },
    { identifier: 'R-2', rope_diameter: '0.75' },
  ]);
  expect(seriesOf(file).find(({ id }) => id.includes('rope_diameter'))!.points).toMatchObject([
    { value: '0.58', baseline: '0.625', is_failed: true, is_on_crane: false },
    { value: '0.74', baseline: '0.75', is_failed: false, is_on_crane: true },
  ]);
});

test.for([
  { current: 'kept', replaced_on: null, baseline: '0.625', fittings: 0 },
  { current: 'twin', replaced_on: null, baseline: '0.5', fittings: 0 },
  { current: 'twin', replaced_on: daysAgo(3), baseline: '0.5', fittings: 1 },
] as const)(
  "twins with different ropes, where the $current crane's is current since $replaced_on",
  async ({ baseline, fittings, ...answer }) => {
    const { desk, one, site, syncAll } = await atSite(['Kept', 'Twin']);
    const [kept, twin] = site.cranes;
    await correctPart(desk, twin, 'rope_or_chain', { rope_diameter: '0.5' });
    await merge(desk, twin, kept, [{ kind: 'rope_or_chain', ...answer }]);
    await syncAll();
    expect(lineOf(await openInspection(one, kept), 'rope_diameter').reading).toMatchObject({
      baseline,
    });
    const file = await craneFile(one, kept);
    expect(fittingsOf(file)).toHaveLength(fittings);
    expect(file.components.flatMap(({ rope_diameter }) => rope_diameter ?? []).sort()).toEqual([
      '0.5',
      '0.625',
    ]);
  },
);

test.for([
  { mended: reading('0.56'), baseline: '0.56' },
  { mended: reading('', { is_skipped: true, description: 'Greased' }), baseline: '0.555' },
])(
  'the baseline follows an amended first reading to $baseline, and the false finding is offered for withdrawal',
  async ({ mended, baseline }) => {
    const { desk, one, site, syncAll } = await atSite([]);
    const crane = await addCrane(one, site.site_id, 'New');
    const amends = await inspectCrane(one, crane, { ...on(30), rope_diameter: reading('0.65') });
    await inspectCrane(one, crane, { rope_diameter: reading('0.555') });
    const [finding] = await openOn(one, crane);
    await inspectCrane(
      one,
      crane,
      { amendment_reason: said('Typo'), rope_diameter: mended },
      { amends },
    );
    await syncAll();

    expect(await alertOn(desk, crane)).toMatchObject({
      failing: [],
      to_withdraw: [{ id: finding.id }],
    });
    expect(lineOf(await openInspection(one, crane), 'rope_diameter').reading).toMatchObject({
      baseline,
      is_from_reading: true,
    });
    await desk.call('defects.certify', {
      id: finding.id,
      status: 'no_repair_needed',
      note: 'Wrong baseline',
    });
    await syncAll();
    expect(await alertOn(one, crane)).toBeUndefined();
  },
);

test('the size when new, given with a first reading, shows the wear at once and becomes the baseline', async () => {
  const { desk, one, site, syncAll } = await atSite([]);
  const crane = await addCrane(one, site.site_id, 'Old');
  await expect(
    inspectCrane(one, crane, { rope_diameter: reading('13', { original: '13' }) }),
  ).rejects.toThrow('looks like millimeters');
  const id = await inspectCrane(one, crane, {
    rope_diameter: reading('0.58', { original: '5/8' }),
  });
  expect(await openOn(one, crane)).toMatchObject([
    { description: expect.stringContaining('Baseline: 0.625 in') },
  ]);
  const { text } = await printed(await one.call('pdf.form', { id }));
  expect(text).toMatch(/Rope diameter 0\.58 in, failed 0\.625 in .{0,40}0\.59375 in/);
  await syncAll();
  expect(await partOn(desk, crane)).toMatchObject({ rope_diameter: '0.625', unit: 'in' });
  expect(await failingOn(desk, crane)).toEqual(['Main hoist: Rope diameter']);
});

test.for([
  {
    name: 'after the old one was measured',
    given: { rope_diameter: reading('0.58') },
    isOfOld: true,
  },
  { name: 'before any reading', given: {}, isOfOld: false },
  {
    name: 'after the new one was described',
    given: { rope_id: said('R-2'), rope_diameter: reading('0.62') },
    isOfOld: false,
  },
] as { name: string; given: Answers; isOfOld: boolean }[])(
  'each rope keeps its identifier when one is fitted mid-inspection, $name',
  async ({ given, isOfOld }) => {
    const { desk, one, crane, syncAll } = await atSite();
    const draft = await openInspection(one, crane);
    const typed = Object.entries(given).map(([key, answer]) => [lineOf(draft, key).id, answer]);
    await one.call('forms.saveDraft', {
      id: draft.id,
      answers: { ...draft.answers, ...Object.fromEntries(typed) },
    });
    await fitPart(one, crane, { identifier: 'R-2', rope_diameter: '5/8' });
    const again = await openInspection(one, crane);
    expect(again.answers[lineOf(again, 'rope_id').id]).toEqual(said(isOfOld ? 'R-1' : 'R-2'));
    await inspectCrane(one, crane);
    await syncAll();

    const file = await craneFile(desk, crane);
    const ropes = partsOf(file, file.hoists[0].id, 'rope_or_chain');
    expect(ropes.map(({ identifier }) => identifier)).toEqual(['R-1', 'R-2']);
    expect(
      judgeCrane(file).readings.find(({ check_key }) => check_key.endsWith('rope_diameter')),
    ).toMatchObject({ part_id: ropes[isOfOld ? 0 : 1].id });
  },
);

test('an offline correction stays with the old rope when another tablet has fitted a new one', async () => {
  const { desk, one, two, crane, syncAll } = await atSite();
  one.link.fail('no signal');
  await fitPart(two, crane, { identifier: 'R-2', rope_diameter: '3/4' });
  await two.sync();
  await correctPart(one, crane, 'rope_or_chain', { rope_diameter: '0.63' });
  await syncAll();
  const file = await craneFile(desk, crane);
  expect(
    partsOf(file, file.hoists[0].id, 'rope_or_chain').map(({ rope_diameter }) => rope_diameter),
  ).toEqual(['0.63', '0.75']);
});

test('a reading by a tablet that had not heard of the new rope is of the new rope, and does not rename the old', async () => {
  const { desk, one, two, crane, syncAll } = await atSite();
  one.link.fail('no signal');
  await fitPart(two, crane, { identifier: 'R-2', rope_diameter: '0.66', fitted_on: daysAgo(9) });
  await two.sync();
  await inspectCrane(one, crane, { rope_id: said('R-2'), rope_diameter: reading('0.62') });
  await syncAll();
  expect(await failingOn(one, crane)).toEqual(['Main hoist: Rope diameter']);
  expect(fittingsOf(await craneFile(desk, crane))).toMatchObject([
    { description: 'R-2, diameter 0.66 in, in place of R-1' },
  ]);
});

test('a replacement that two people record is one, and one that is taken back leaves the old rope failing', async () => {
  const { desk, one, two, crane, syncAll } = await atSite();
  await inspectCrane(one, crane, { ...on(2), rope_diameter: reading('0.5') });
  await syncAll();
  two.link.fail('no signal');
  await fitPart(one, crane, { identifier: 'R-2' });
  await fitPart(two, crane, { rope_diameter: '5/8' });
  await syncAll();
  expect(fittingsOf(await craneFile(desk, crane))).toMatchObject([
    { description: 'R-2, diameter 0.625 in, in place of R-1' },
  ]);
  expect(await failingOn(desk, crane)).toEqual([]);

  await correctPart(desk, crane, 'rope_or_chain', { is_void: true });
  await syncAll();
  expect(fittingsOf(await craneFile(two, crane))).toEqual([]);
  expect(await failingOn(two, crane)).toEqual(['Main hoist: Rope diameter']);
});

test('a replacement is an event with who and when, an odd size is questioned, and other readings stay', async () => {
  const { desk, one, crane, ticket, person, syncAll } = await atSite();
  const periodic = { template_id: PERIODIC_ID };
  const template = await desk.call('templates.get', { id: PERIODIC_ID });
  template.definition.sections
    .find(({ for_each_hoist }) => for_each_hoist)!
    .questions.push({
      key: 'brake_lining',
      label: 'Brake lining',
      type: 'reading',
      unit: 'in',
      is_required: true,
    });
  await desk.call('templates.publish', template);
  await syncAll();
  await inspectCrane(
    one,
    crane,
    { rope_diameter: reading('0.5'), brake_lining: reading('0.2') },
    periodic,
  );
  await expect(fitPart(one, crane, { rope_diameter: '13' })).rejects.toThrow(
    '13 looks like millimeters',
  );
  await expect(fitPart(one, crane, { fitted_on: daysAgo(-2) })).rejects.toThrow('in the future');
  await fitPart(one, crane, {
    identifier: 'R-2',
    rope_diameter: '13',
    unit: 'mm',
    ticket_id: ticket.id,
  });
  await expect(fitPart(one, crane, { fitted_on: daysAgo(4) })).rejects.toThrow('cannot be earlier');
  await syncAll();

  expect(fittingsOf(await craneFile(desk, crane))).toMatchObject([
    {
      title: 'Main hoist: new rope',
      fitted_on: daysAgo(0),
      fitted_by: `Demo ${person.employeeId}`,
      ticket_id: ticket.id,
    },
  ]);
  expect(await failingOn(desk, crane)).toEqual([]);
  const next = await openInspection(one, crane, periodic);
  expect(lineOf(next, 'brake_lining').reading!.last).toMatchObject({ value: '0.2' });
  expect(lineOf(next, 'rope_diameter').reading).toMatchObject({
    unit: 'mm',
    baseline: '13',
    last: null,
  });
});

test('a hook in millimeters fails a quarter of an inch over its size, and a reading in inches is judged against it', async () => {
  const { one, crane } = await atSite();
  await inspectCrane(one, crane, { ...on(3), hook_throat: reading('2') });
  await correctPart(one, crane, 'hook', { unit: 'mm', hook_throat: '48' });
  expect(await failingOn(one, crane)).toEqual(['Main hoist: Hook throat opening']);

  await fitPart(one, crane, { kind: 'hook', unit: 'mm', hook_throat: '200' });
  await inspectCrane(one, crane, { hook_throat: reading('206.35') });
  expect(await failingOn(one, crane)).toEqual([]);
  await inspectCrane(one, crane, { hook_throat: reading('206.36') });
  expect(await failingOn(one, crane)).toEqual(['Main hoist: Hook throat opening']);
});

test('a light load is no passed test, nor is a test of a crane that is rated higher afterwards', async () => {
  const { desk, one, site, syncAll } = await atSite([]);
  const loadTest = { template_id: LOAD_TEST_ID };
  const light = await addCrane(one, site.site_id, 'Light', { capacity: '2' });
  await inspectCrane(one, light, { test_load: reading('1.2') }, loadTest);
  expect((await craneFile(one, light)).inspections).toMatchObject([{ result: 'findings' }]);

  const crane = await addCrane(one, site.site_id, 'Rerated', { capacity: null });
  await expect(inspectCrane(one, crane, { test_load: reading('2') }, loadTest)).rejects.toThrow(
    'without a rated capacity',
  );
  const rate = async (changes: object) =>
    one.call('equipment.update', { ...(await craneFile(one, crane)).crane, changes });
  await rate({ capacity: '2' });
  await inspectCrane(one, crane, { test_load: reading('4,400 lb') }, loadTest);
  await rate({ capacity: '4000', capacity_unit: 'lb' });
  expect(await failingOn(one, crane)).toEqual([]);
  await rate({ capacity: '6000' });
  await syncAll();
  expect(await failingOn(desk, crane)).toEqual(['Main hoist: Test load']);
});

test('a worn rope whose finding is closed keeps the crane out until the new rope is recorded', async () => {
  const { one, crane } = await atSite();
  await inspectCrane(one, crane, { broken_in_lay: reading('12') });
  const ids = [await tagOut(one, crane)];
  await one.call('defects.close', {
    id: (await openOn(one, crane))[0].id,
    ticket_id: null,
    note: 'Done',
  });
  expect(await alertOn(one, crane)).toMatchObject({
    is_unsafe: true,
    failing: [{ finding_id: null }],
  });
  await expect(one.call('tagOuts.release', { ids, note: 'Ran it' })).rejects.toThrow(
    'still past its limit',
  );
  await fitPart(one, crane);
  await one.call('tagOuts.release', { ids, note: 'Ran it' });
  expect(await alertOn(one, crane)).toBeUndefined();
});

test("a finding that is still present says what was measured last, and keeps the inspector's note", async () => {
  const { desk, one, two, crane, syncAll } = await atSite();
  await inspectCrane(one, crane, {
    ...on(60),
    broken_in_lay: reading('12', { description: 'Near the drum.' }),
  });
  await syncAll();
  two.link.fail('no signal');
  await inspectCrane(two, crane, { ...on(30), broken_in_lay: reading('15') });
  const amends = await inspectCrane(one, crane, { broken_in_lay: reading('20') });
  const says = (count: number) => [
    { description: `Measured ${count}. Limit: under 12. Near the drum.` },
  ];
  expect(await openOn(one, crane)).toMatchObject(says(20));
  await syncAll();
  expect(await openOn(desk, crane), 'an older form that arrives late').toMatchObject(says(20));

  await inspectCrane(
    one,
    crane,
    {
      amendment_reason: said('Guessed'),
      broken_in_lay: reading('', { is_skipped: true, description: 'No access' }),
    },
    { amends },
  );
  await syncAll();
  expect(await openOn(desk, crane)).toMatchObject(says(15));
});

test('a carried finding is asked once', async () => {
  const { one, crane } = await atSite();
  await inspectCrane(one, crane, { controls: fault() });
  const draft = await openInspection(one, crane);
  const [{ id: carried }] = draft.template.lines;
  const answering = (answers: Answers, verdict: string) =>
    withCarriedCheck(draft.template.lines, { ...answers, [carried]: said(verdict) }, carried);

  const present = answering(answersTo(draft), 'Still present');
  expect(findFormProblem(draft.template, present)).toBeNull();
  expect(answering(present, 'Corrected').controls).toBeUndefined();
  await one.call('forms.submit', { id: draft.id, answers: present });
  expect(await openOn(one, crane)).toHaveLength(1);
});

test("an amendment's reason does not replace why a crane was not inspected", async () => {
  const { desk, one, crane, ticket, syncAll } = await atSite();
  const id = randomUUID();
  await one.call('inspections.skip', {
    id,
    crane_id: crane,
    template_id: FREQUENT_ID,
    ticket_id: ticket.id,
    reason: 'No power',
  });
  const second = await inspectCrane(
    one,
    crane,
    { amendment_reason: said('Checked again') },
    { amends: id, ticket_id: ticket.id },
  );
  expect((await craneFile(one, crane)).inspections[0]).toMatchObject({
    reason: 'No power',
    amendment_reason: 'Checked again',
  });
  await inspectCrane(
    one,
    crane,
    { reason: said('No access'), amendment_reason: said('Wrong button') },
    { amends: second, ticket_id: ticket.id },
  );
  await syncAll();
  expect((await craneFile(desk, crane)).inspections[0]).toMatchObject({
    result: 'not_inspected',
    reason: 'No access',
    amendment_reason: 'Wrong button',
  });
});

test('a failed load test is mended by a new test, and fails again if the capacity is raised', async () => {
  const { desk, one, crane, syncAll } = await atSite();
  const loadTest = (given: Answers) =>
    inspectCrane(one, crane, given, { template_id: LOAD_TEST_ID });
  await loadTest({ test_load: reading('6') });
  const [{ id }] = await openOn(one, crane);
  await one.call('defects.close', { id, ticket_id: null, photos: [], note: 'Looks fine' });
  expect(await failingOn(one, crane)).toHaveLength(1);

  await loadTest({ test_load: reading('10') });
  await syncAll();
  expect(await failingOn(desk, crane)).toEqual([]);
  const file = await craneFile(desk, crane);
  await desk.call('equipment.update', { ...file.crane, changes: { capacity: '15' } });
  expect(await failingOn(desk, crane)).toHaveLength(1);
});

test("an inspection that is entered late is of the old rope, and is not the new one's baseline", async () => {
  const { desk, one, crane, syncAll } = await atSite();
  await fitPart(one, crane, { identifier: 'R-2', fitted_on: daysAgo(30) });
  await inspectCrane(one, crane, { ...on(29), rope_diameter: reading('0.625') });
  await inspectCrane(one, crane, { rope_diameter: reading('0.58') });
  await inspectCrane(one, crane, { ...on(40), rope_diameter: reading('0.6', { original: '0.6' }) });
  expect(await partOn(one, crane)).toMatchObject({ rope_diameter: null });
  await syncAll();
  for (const device of [desk, one])
    expect(await alertOn(device, crane)).toMatchObject({
      failing: [{ title: 'Main hoist: Rope diameter' }],
      to_withdraw: [],
    });
});

test('a merge that took one rope for two is taken back, and the rope fails again', async () => {
  const { desk, one, site, syncAll } = await atSite(['Kept', 'Twin']);
  const [kept, twin] = site.cranes;
  await inspectCrane(one, kept, { ...on(20), rope_diameter: reading('0.58') });
  await syncAll();
  await merge(desk, twin, kept, [
    { kind: 'rope_or_chain', current: 'twin', replaced_on: daysAgo(3) },
  ]);
  expect(await failingOn(desk, kept)).toEqual([]);

  await correctPart(desk, kept, 'rope_or_chain', { is_void: true });
  await syncAll();
  expect(await failingOn(one, kept)).toEqual(['Main hoist: Rope diameter']);
  expect(fittingsOf(await craneFile(one, kept))).toEqual([]);
});

test('one rope that two people record on different days is one replacement', async () => {
  const { desk, one, two, crane, syncAll } = await atSite();
  two.link.fail('no signal');
  await fitPart(one, crane, { identifier: 'R-2', rope_diameter: '0.625', fitted_on: daysAgo(1) });
  await inspectCrane(one, crane, { ...on(1), rope_diameter: reading('0.56') });
  await fitPart(two, crane, { identifier: 'r-2', rope_diameter: '0.625' });
  await syncAll();
  expect(fittingsOf(await craneFile(desk, crane))).toMatchObject([{ fitted_on: daysAgo(1) }]);
  expect(await failingOn(desk, crane)).toEqual(['Main hoist: Rope diameter']);
});

test('a tag that comes off before its tablet hears of a failing rope leaves the crane unsafe', async () => {
  const { desk, one, crane, syncAll } = await atSite();
  await inspectCrane(one, crane, { rope_diameter: reading('0.6') });
  const tag = await tagOut(one, crane);
  await syncAll();
  await correctPart(desk, crane, 'rope_or_chain', { rope_diameter: '0.65' });
  await desk.sync();
  await one.call('tagOuts.release', { ids: [tag], note: 'Held rated load' });
  await syncAll();
  for (const device of [desk, one])
    expect(await alertOn(device, crane)).toMatchObject({
      is_unsafe: true,
      failing: [{ finding_id: null }],
    });
});

test('a rope that fails with no finding needs a decision, which an earlier restriction is not', async () => {
  const { one, crane, ticket } = await atSite();
  const restrict = () =>
    one.call('tagOuts.add', {
      id: randomUUID(),
      entry: {
        equipment_id: crane,
        level: 'restricted',
        tag_number: '9',
        reason: 'Half load',
        told: 'Demo Foreman',
      },
    });
  const firstPage = async () =>
    (await printed(await one.call('pdf.serviceReport', { ticket_id: ticket.id }))).pages[0];
  await inspectCrane(one, crane, { rope_diameter: reading('0.6') }, { ticket_id: ticket.id });
  await restrict();
  await correctPart(one, crane, 'rope_or_chain', { rope_diameter: '0.65' });
  await expect(closeOut(one, ticket)).rejects.toThrow(
    'needs a decision first: 1, Main hoist: Rope',
  );
  expect(await firstPage()).not.toContain('Use it only as its tag allows');

  await restrict();
  await closeOut(one, ticket);
  expect(await firstPage()).toContain('Use it only as its tag allows');
});

test("a ticket that names no site warns of the other cranes at its crane's", async () => {
  const { desk, one, person, site, syncAll } = await atSite(['A', 'B']);
  await tagOut(one, site.cranes[1]);
  const { id: ticket_id } = await create(desk, { ticket_number: 'X-9', assigned_to: person.id });
  await syncAll();
  await inspectCrane(one, site.cranes[0], {}, { ticket_id });
  const { pages } = await printed(await one.call('pdf.serviceReport', { ticket_id }));
  expect(pages[0]).toMatch(/DO NOT USE 1 crane B /);
});
