import { expect, test } from 'vitest';
import type { Bound, DefinedQuestion, Definition } from '#shared/inspection/forms/definition.ts';
import { SHIPPED } from '#shared/inspection/forms/shipped/index.ts';
import { withExactLimits } from '#shared/inspection/templates/exact-limits.ts';
import { problemsOf } from '#shared/inspection/templates/problems.ts';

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

function ofHoist(...questions: Partial<DefinedQuestion>[]): Definition {
  const whole = questions.map((question, index) => ({ ...asked('AB'[index]), ...question }));
  return {
    format: 3,
    purpose: 'other',
    sections: [
      { title: 'Hoist', for_each_hoist: true, questions: whole },
      { title: 'Sign-off', questions: [{ ...asked('Sign'), type: 'signature' }] },
    ],
  };
}
const bound = (side: Bound['side'], amount: string, basis: Bound['basis'] = 'absolute') => ({
  side,
  amount,
  basis,
  fails_at: false,
});
const THROAT = { type: 'reading', baseline: 'hook_throat', unit: 'in' } as const;

test.for([
  [THROAT, bound('max', '105%'), bound('max', '105', 'percent')],
  [THROAT, bound('max', '101 1/2 %', 'percent'), bound('max', '101.5', 'percent')],
  [THROAT, bound('max', '1/4"', 'offset'), bound('max', '0.25', 'offset')],
  [{ ...THROAT, unit: 'mm' }, bound('max', '1/4 in', 'offset'), bound('max', '6.35', 'offset')],
  [{ type: 'reading', unit: '%' }, bound('max', '10%'), bound('max', '10')],
] as const)('a limit is taken as it is usually written: %#', ([question, typed, exact]) => {
  const definition = ofHoist({ ...question, bounds: [typed] });
  expect(problemsOf(definition)).toEqual([]);
  expect(withExactLimits(definition).sections[0].questions[0].bounds).toEqual([exact]);
});

const MEDIUM = {
  type: 'multiple_choice',
  role: 'medium',
  medium_choices: { rope: 'Rope', chain: 'Chain' },
} as const;

test.for<[Partial<DefinedQuestion>, string]>([
  [{ ...THROAT, bounds: [bound('max', '5%')] }, 'has a limit that a new part would fail'],
  [{ ...THROAT, bounds: [bound('min', '105%')] }, 'has a limit that a new part would fail'],
  [{ ...THROAT, bounds: [bound('max', '')] }, 'needs a number of 0 or more'],
  [{ ...THROAT, bounds: [bound('max', '-5%')] }, 'needs a number of 0 or more'],
  [{ ...THROAT, unit: 'ft' }, 'its unit must be "in" or "mm"'],
  [{ type: 'reading', bounds: [bound('max', '105%')] }, 'and no baseline'],
  [{ type: 'reading', bounds: [bound('min', '5'), bound('max', '4')] }, 'no value can pass'],
  [{ type: 'reading', baseline: 'capacity', bounds: [bound('max', '5')] }, 'must be a percentage'],
  [{ type: 'date', role: 'form_date' }, 'its section cannot repeat for each hoist'],
  [{ type: 'number', role: 'hook_id' }, 'cannot have the role'],
  [{ ...MEDIUM, default_value: 'Rope, Load chain' }, 'one that means chain'],
  [{ ...MEDIUM, default_value: 'Rope, Chain, Roller chain' }, 'one that means chain'],
])('a limit or a role that cannot work is refused: %#', ([question, problem]) => {
  expect(problemsOf(ofHoist(question))).toEqual([expect.stringContaining(problem)]);
});

test("two questions cannot both be the form's date", () => {
  const questions = ['A', 'B'].map(
    (key) => ({ ...asked(key), type: 'date', role: 'form_date' }) as const,
  );
  expect(problemsOf({ format: 3, purpose: null, sections: [{ title: 'All', questions }] })).toEqual(
    [`"B" has the role "The form's date", and so has "A". Only one question can.`],
  );
});
