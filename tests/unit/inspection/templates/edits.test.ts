import { expect, test } from 'vitest';
import type { Section } from '#shared/inspection/forms/definition.ts';
import { LIMITS } from '#shared/inspection/forms/shipped/limits.ts';
import { question, SIGN_OFF } from '#shared/inspection/forms/shipped/parts.ts';
import {
  changesForUnit,
  findChoicesProblem,
  withQuestion,
  withSection,
} from '#shared/inspection/templates/edits.ts';

const keysOf = ({ questions }: Pick<Section, 'questions'>) => questions.map(({ key }) => key);
const ADDED = question('new', 'New', 'text');

test("a new question goes above the signature and its signer's name", () => {
  expect(keysOf({ questions: withQuestion(SIGN_OFF.questions, ADDED) })).toEqual([
    'other',
    'remarks',
    'date',
    'new',
    'inspector',
    'signature',
  ]);
  expect(keysOf({ questions: withQuestion([question('a', 'A', 'text')], ADDED) })).toEqual([
    'a',
    'new',
  ]);
});

test('a new section goes above the signature, even in a template of one section', () => {
  const added = { title: 'New', questions: [ADDED] };
  expect(
    withSection([{ title: 'First', questions: [] }, SIGN_OFF], added).map(({ title }) => title),
  ).toEqual(['First', 'New', 'Sign-off']);
  expect(withSection([SIGN_OFF], added).map(keysOf)).toEqual([
    ['other', 'remarks', 'date'],
    ['new'],
    ['inspector', 'signature'],
  ]);
});

test('a limit stays the same size when its reading goes to millimeters and back', () => {
  const throat = question('t', 'Throat', 'reading', { unit: 'in', ...LIMITS.hook_throat });
  const metric = { ...throat, ...changesForUnit(throat, 'mm') };
  expect(metric.bounds!.map(({ amount }) => amount)).toEqual(['105', '6.35']);
  expect({ ...metric, ...changesForUnit(metric, 'in') }).toEqual(throat);
});

test.for([
  [['1,000 lb', '2,000 lb'], null],
  [['Rope', ''], 'A choice needs words.'],
  [['Rope', 'Rope'], 'Another choice has these words.'],
  [['Rope', 'Chain, link'], 'A choice can have a comma only in a number, such as 1,000.'],
] as [string[], string | null][])('the choices %j', ([choices, problem]) => {
  expect(findChoicesProblem(question('q', 'Q', 'multiple_choice'), choices)).toBe(problem);
});
