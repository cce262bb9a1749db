import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import type { Reading } from '#shared/inspection/forms/crane-lines.ts';
import { ruleFor } from '#shared/inspection/forms/definition.ts';
import { describeFailure, failedBound } from '#shared/inspection/forms/reading-limits.ts';
import { doubtAbout, readReading } from '#shared/inspection/forms/readings.ts';
import { FREQUENT, LOAD_TEST, PERIODIC } from '#shared/inspection/forms/shipped/cranes.ts';
import { SHIPPED } from '#shared/inspection/forms/shipped/index.ts';
import { LIMITS } from '#shared/inspection/forms/shipped/limits.ts';
import { monthsMissed } from '#shared/inspection/pdf/record-book.ts';
import { CRANE_TYPES } from '#shared/register/equipment/spellings.ts';

const QUESTIONS = [FREQUENT, PERIODIC, LOAD_TEST].flatMap(({ sections }) =>
  sections.flatMap(({ questions }) => questions),
);

/** The baseline, then a value short of the boundary, at it and past it, and whether the one at it fails. */
const BOUNDARIES: [string, string | null, string, string, string, boolean][] = [
  ['hook_throat', '1.1', '1.1549', '1.155', '1.1551', false],
  ['hook_throat', '8', '8.249', '8 1/4', '8.251', false],
  ['hook_saddle', '2.3', '2.0701', '2.07', '2.0699', false],
  ['hook_twist', null, '0', '0', '0.5', false],
  ['rope_diameter', '5/8', '0.5938', '19/32', '0.5937', false],
  ['broken_in_lay', null, '11', '12', '13', true],
  ['broken_in_strand', null, '3', '4', '5', true],
  ['chain_length', '9.5', '9.6424', '9.6425', '9.6426', false],
  ['test_load', '7.5', '9.374', '9 3/8', '9.376', false],
  ['test_load', '7.5', '7.501', '7.5', '7.499', false],
];

test('every shipped limit has its boundary here', () => {
  const limited = QUESTIONS.filter(({ bounds }) => bounds).map(({ key }) => key);
  expect(new Set(limited)).toEqual(new Set(BOUNDARIES.map(([key]) => key)));
});

test.each(BOUNDARIES)(
  '%s on a baseline of %s: below, at and past its limit',
  (key, baseline, within, at, past, failsAt) => {
    for (const { bounds } of QUESTIONS.filter((question) => question.key === key))
      expect(
        [within, at, past].map(
          (value) => failedBound(value, { baseline, bounds: bounds! }) !== null,
        ),
      ).toEqual([false, failsAt, true]);
  },
);

test("OSHA's overhead crane rule is cited for top-running bridges and gantries only", () => {
  const cites = (type: string | null) =>
    QUESTIONS.some((question) => ruleFor(question, type)?.includes('1910.179'));
  expect([...Object.keys(CRANE_TYPES), null].filter(cites)).toEqual(['bridge', 'gantry']);
});

test('a shipped version never changes, and answers no check for the inspector', () => {
  expect(hash('md5', JSON.stringify(SHIPPED))).toBe('f8444b3d6fb71c579f389f9312924b8c');
  expect(
    QUESTIONS.filter(
      ({ type, default_value }) => ['condition', 'reading'].includes(type) && default_value,
    ),
  ).toEqual([]);
});

const ROPE: Reading = {
  key: 'rope_diameter',
  unit: 'in',
  bounds: LIMITS.rope_diameter.bounds,
  baseline: '0.625',
  baseline_from: 'rope_diameter',
  part: 0,
  last: null,
};

test.each([
  ['9/16', { value: '0.5625' }],
  ['.585 in', { value: '0.585' }],
  ['1 1/8"', { value: '1.125' }],
  ['15.24 mm', { value: '0.6' }],
  ['16mm', { value: '80/127' }],
  ['15 lb', { problem: 'This reading is in inches, not lb.' }],
  ['0,585', { problem: expect.stringContaining('comma') }],
  ['-0.5', { problem: 'A reading cannot be less than 0.' }],
])('the reading %s', (typed, read) => {
  expect(readReading(typed, ROPE)).toEqual(read);
});

test.each([
  ['0.5 MΩ', 'MΩ', '0.5'],
  ['0.5MΩ', 'MΩ', '0.5'],
  ['90 ft-lb', 'ft-lb', '90'],
  ['12 m/s2', 'm/s2', '12'],
  ['40 µm', 'μm', '40'],
  ['85%', '%', '85'],
  ['4,000 lbs', 'ton', '2'],
])('%s is taken for a reading in %s', (typed, unit, value) => {
  expect(readReading(typed, { unit })).toEqual({ value });
});

test("a finding keeps its unit's capitals", () => {
  const bounds = [{ side: 'min', amount: '1', basis: 'absolute', fails_at: false } as const];
  expect(describeFailure('0.5', { bounds, baseline: null, unit: 'MΩ' })).toBe(
    'Measured 0.5 MΩ. Limit: at least 1 MΩ.',
  );
});

test('a reading far from its baseline is questioned, and one that is only worn is not', () => {
  expect(doubtAbout('6.1', ROPE)).toBe('6.1 in is 9.8 times the baseline of 0.625 in.');
  expect(doubtAbout('0.06', ROPE)).toBe('0.06 in is 10% of the baseline of 0.625 in.');
  expect(doubtAbout('15.2', ROPE)).toContain('looks like millimeters, which would be 0.5984 in');
  expect(doubtAbout('0.5', ROPE)).toBeNull();
});

test('a rope that has grown, and a count that is not whole, are questioned', () => {
  expect(doubtAbout('1.2', { ...ROPE, baseline: '0.75' })).toContain('160% of the baseline');
  expect(doubtAbout('0.78', { ...ROPE, baseline: '0.75' })).toBeNull();
  const count = { ...ROPE, unit: '', baseline: null, baseline_from: null };
  expect(doubtAbout('2.5', count)).toContain('not a whole number');
  expect(doubtAbout('2', count)).toBeNull();
});

test('only whole months that have passed count as missed', () => {
  const range = { start: '2026-01-15', end: '2026-06-30' };
  expect(
    monthsMissed(['2026-03-31'], { ...range, firstRecord: '2025-06-01', today: '2026-06-10' }),
  ).toEqual(['2026-02', '2026-04', '2026-05']);
});
