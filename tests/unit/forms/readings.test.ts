import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import type { Reading } from '../../../src/shared/forms/crane-lines.ts';
import { doubtAbout, failsLimit, readReading } from '../../../src/shared/forms/readings.ts';
import { FREQUENT, LOAD_TEST, PERIODIC } from '../../../src/shared/forms/shipped/cranes.ts';
import { SHIPPED } from '../../../src/shared/forms/shipped/index.ts';
import { monthsWithout } from '../../../src/shared/papers/crane-papers.ts';

const QUESTIONS = [FREQUENT, PERIODIC, LOAD_TEST].flatMap(({ sections }) =>
  sections.flatMap(({ questions }) => questions),
);

/** The baseline, then a value short of the boundary, at it and past it, and whether the one at it fails. */
const BOUNDARIES: Record<string, [string | null, string, string, string, boolean]> = {
  hook_throat: ['1.1', '1.2649', '1.265', '1.2651', false],
  hook_saddle: ['2.3', '2.0701', '2.07', '2.0699', false],
  hook_twist: [null, '9.9', '10', '10.1', false],
  rope_diameter: ['5/8', '0.5938', '19/32', '0.5937', false],
  broken_in_lay: [null, '11', '12', '13', true],
  broken_in_strand: [null, '3', '4', '5', true],
  chain_length: ['9.5', '9.6424', '9.6425', '9.6426', false],
  test_load: ['7.5', '9.374', '9 3/8', '9.376', false],
};

test('every shipped limit has its boundary here', () => {
  const limited = QUESTIONS.filter(({ limit }) => limit).map(({ key }) => key);
  expect([...new Set(limited)].sort()).toEqual(Object.keys(BOUNDARIES).sort());
});

test.each(Object.entries(BOUNDARIES))(
  '%s below, at and past its limit',
  (key, [baseline, within, at, past, failsAt]) => {
    for (const { limit } of QUESTIONS.filter((question) => question.key === key))
      expect(
        [within, at, past].map((value) => failsLimit(value, { baseline, limit: limit! })),
      ).toEqual([false, failsAt, true]);
  },
);

test('a shipped version never changes, and answers no check for the inspector', () => {
  expect(hash('md5', JSON.stringify(SHIPPED))).toBe('ef93691501a1371805f452cae1573e6a');
  expect(
    QUESTIONS.filter(
      ({ type, default_value }) => ['condition', 'reading'].includes(type) && default_value,
    ),
  ).toEqual([]);
});

const ROPE: Reading = {
  key: 'rope_diameter',
  unit: 'in',
  limit: null,
  baseline: '0.625',
  baseline_from: 'rope_diameter',
  part: 0,
  last: null,
};

test.each([
  ['9/16', { value: '0.5625' }],
  ['.585 in', { value: '0.585' }],
  ['1 1/8"', { value: '1.125' }],
  ['15 mm', { problem: 'This reading is in inches, not mm. 15 mm is 0.591 in.' }],
  ['0,585', { problem: expect.stringContaining('comma') }],
  ['-0.5', { problem: 'A reading cannot be less than 0.' }],
])('the reading %s', (typed, read) => {
  expect(readReading(typed, ROPE)).toEqual(read);
});

test('a reading far from its baseline is questioned, and one that is only worn is not', () => {
  expect(doubtAbout('6.1', ROPE)).toBe('6.1 is 9.8 times the baseline of 0.625 in.');
  expect(doubtAbout('0.06', ROPE)).toBe('0.06 is 10% of the baseline of 0.625 in.');
  expect(doubtAbout('15.2', ROPE)).toContain('looks like millimetres, which would be 0.598 in');
  expect(doubtAbout('0.5', ROPE)).toBeNull();
});

test('only whole months that have passed count as missed', () => {
  const range = { start: '2026-01-15', end: '2026-06-30' };
  expect(monthsWithout(['2026-03-31'], range, '2026-06-10')).toEqual([
    '2026-02',
    '2026-04',
    '2026-05',
  ]);
});
