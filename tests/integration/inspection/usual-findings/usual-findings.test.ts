import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import type { Draft } from '#shared/inspection/forms/calls.ts';
import { detailsOfFinding, type FindingAnswer } from '#shared/inspection/forms/findings.ts';
import { SHIPPED } from '#shared/inspection/forms/shipped/index.ts';
import {
  contextOf,
  usualFindingsFor,
  withFindingToggled,
} from '#shared/inspection/usual-findings/picking.ts';
import { answersTo, craneFile, openInspection, register, sendTo } from '#tests/support/cranes.ts';
import type { Device } from '#tests/support/device.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const FAULT: FindingAnswer = { type: 'condition', status: 'Unsatisfactory', description: '' };
const [KINKED, DRY] = [
  'The rope is kinked, crushed or birdcaged.',
  'The rope is dry, or has light surface rust.',
];

async function pickerFor(tablet: Device, { template }: Draft, key: string) {
  const line = template.lines.find(({ id }) => id.endsWith(key))!;
  const context = contextOf(template);
  const { all, first } = usualFindingsFor(await tablet.call('usualFindings.list'), line, context);
  const tap = (answer: FindingAnswer, wording: string) =>
    withFindingToggled(
      answer,
      all.find((one) => one.wording === wording)!,
      all,
      context,
    );
  return {
    line,
    tap,
    all: all.map(({ wording }) => wording),
    first: first.map(({ wording }) => wording),
  };
}

async function atCrane(crane_type: 'bridge' | 'jib' | 'monorail' | 'underhung' = 'bridge') {
  const desk = await deskAt(company);
  const site = await register(desk, ['1'], { crane_type });
  const { tablet } = await sendTo(company, desk, site);
  return {
    desk,
    tablet,
    crane: site.cranes[0],
    draft: await openInspection(tablet, site.cranes[0]),
  };
}

test.for([
  ['bridge', '29 CFR 1910.179(m)(1)'],
  ['underhung', 'ASME B30.16'],
  ['monorail', 'ASME B30.16'],
  ['jib', 'ASME B30.16'],
] as const)('one tap describes a finding on a %s, and cites %s', async ([type, rule]) => {
  const { desk, tablet, crane, draft } = await atCrane(type);
  tablet.link.fail('no signal');
  const { first, tap } = await pickerFor(tablet, draft, ':rope');
  expect(first).toContain(KINKED);
  await tablet.call('forms.submit', {
    id: draft.id,
    answers: answersTo(draft, { rope: tap(FAULT, KINKED) }),
  });
  tablet.link.heal();
  for (const device of [tablet, desk]) await device.sync();
  expect((await craneFile(desk, crane)).findings).toMatchObject([
    {
      description: KINKED,
      severity: 'safety',
      recommendation: 'Replace the rope before the next lift.',
      rule,
    },
  ]);
});

test('two findings take the more severe, and taking one back keeps what was typed', async () => {
  const { tablet, draft } = await atCrane();
  const { line, tap } = await pickerFor(tablet, draft, ':rope');
  const typed = { ...FAULT, description: 'Near the drum', recommendation: 'Call us.' };
  const both = tap(tap(typed, KINKED), DRY);
  expect(both).toMatchObject({
    description: `Near the drum\n${KINKED}\n${DRY}`,
    severity: 'safety',
  });
  expect(tap(both, KINKED)).toMatchObject({
    severity: 'monitor',
    recommendation: 'Call us.\nClean and lubricate the rope.',
  });
  expect(tap(tap(both, KINKED), DRY)).toEqual(typed);
  expect(tap({ ...FAULT, severity: 'repair' }, DRY).severity).toBe('repair');
  expect(detailsOfFinding(line, tap(tap(FAULT, DRY), DRY))).toEqual(detailsOfFinding(line, FAULT));
});

test('a mild finding does not make a failed reading less severe', async () => {
  const { tablet, draft } = await atCrane();
  const { tap } = await pickerFor(tablet, draft, ':rope_diameter');
  const failed = { type: 'reading', value: '0.5', description: '' } as const;
  expect(tap(failed, DRY)).toEqual({ ...failed, description: DRY });
});

test("the office's additions, changes and retirements reach a tablet, and one added at two desks is offered once", async () => {
  const [{ desk, tablet, draft }, other] = [await atCrane('jib'), await deskAt(company)];
  const entry = {
    part: 'Brakes',
    wording: 'The brake coil hums.',
    rule: 'General',
    rule_for: { jib: 'For jibs' },
    question_keys: ['hoist_brake'],
  };
  for (const office of [desk, other])
    await office.call('usual_findings.create', { id: randomUUID(), entry });
  const list = await desk.call('usualFindings.list');
  const [drifts, noisy] = ['The load drifts', 'The brake is noisy'].map((start) =>
    list.find(({ wording }) => wording.startsWith(start))!,
  );
  await desk.call('usual_findings.update', { ...drifts, changes: { wording: 'It drifts.' } });
  await desk.call('usual_findings.update', { ...noisy, changes: { is_retired: true } });
  for (const device of [desk, other, tablet]) await device.sync();

  const { first, tap } = await pickerFor(tablet, draft, ':hoist_brake');
  expect(first).toEqual(['It drifts.', entry.wording]);
  expect(tap(FAULT, entry.wording).rule).toBe('For jibs');
  await expect(tablet.call('usual_findings.create', { id: randomUUID(), entry })).rejects.toThrow(
    'Admin access required',
  );
});

test("a DVIR offers a vehicle's findings, as wording alone", async () => {
  const { tablet } = await technicianAt(company);
  const { all, tap } = await pickerFor(tablet, await tablet.openForm('4'), '');
  expect(all).not.toContain(KINKED);
  expect(tap(FAULT, 'A headlight is out.')).toEqual({
    ...FAULT,
    description: 'A headlight is out.',
  });
});

test('every check that comes with the app has a usual finding, and each finding names checks that exist', async () => {
  const named = (await (await deskAt(company)).call('usualFindings.list')).flatMap(
    ({ question_keys }) => question_keys,
  );
  const questions = Object.values(SHIPPED).flatMap((definition) =>
    definition!.sections.flatMap((section) => section.questions),
  );
  const checks = questions.filter(({ type, is_required }) => type === 'condition' && is_required);
  expect(checks.map(({ key }) => key).filter((key) => !named.includes(key))).toEqual([]);
  expect(named.filter((key) => !questions.some((question) => question.key === key))).toEqual([]);
});
