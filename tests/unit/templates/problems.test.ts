import { expect, test } from 'vitest';
import { SHIPPED } from '../../../src/shared/forms/shipped/index.ts';
import { problemsOf } from '../../../src/shared/templates/problems.ts';

const asked = (key: string, after?: string, is = ['Yes']) => ({
  key,
  label: key,
  type: 'yes_no' as const,
  is_required: true,
  ...(after && { when: { key: after, is } }),
});

test.for([
  [[asked('A', 'B'), asked('B', 'A')], '"A" depends on itself: "A" on "B" on "A".'],
  [[asked('A', 'A')], '"A" depends on itself: "A" on "A".'],
  [[asked('A', 'gone')], '"A" depends on a question that is not there.'],
  [[asked('A', 'B'), asked('B')], '"A" depends on "B", which comes after it.'],
  [[asked('A'), asked('B', 'A', ['Maybe'])], '"B" depends on an answer that "A" does not have.'],
  [[], 'It has no question.'],
] as const)('a faulty template is told which: %#', ([questions, problem]) => {
  expect(
    problemsOf({ purpose: null, sections: [{ title: 'All', questions: [...questions] }] })[0],
  ).toBe(problem);
});

test('every template that comes with the app could be published', () => {
  expect(Object.values(SHIPPED).flatMap((definition) => problemsOf(definition!))).toEqual([]);
});

test('a question for every crane cannot hang on one that only a bridge is asked', () => {
  const sections = [
    { title: 'Bridge', crane_types: ['bridge'], questions: [asked('A')] },
    { title: 'All', questions: [asked('B', 'A')] },
  ];
  expect(problemsOf({ purpose: 'other', sections })[0]).toBe(
    '"B" depends on "A", which is asked of fewer types of crane.',
  );
});
