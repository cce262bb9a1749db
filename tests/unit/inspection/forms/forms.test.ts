import { expect, test } from 'vitest';
import { answerAsText, type Answer, type Answers } from '#shared/inspection/forms/answers.ts';
import { readFieldType } from '#shared/inspection/forms/field-types.ts';
import { defaultAnswers } from '#shared/inspection/forms/filling.ts';
import { kindInName } from '#shared/inspection/forms/kinds.ts';
import {
  findFormProblem as problemOn,
  missingAnswersMessage,
  missingLines,
} from '#shared/inspection/forms/problems.ts';
import { outdatedSignatures, withCoverage } from '#shared/inspection/forms/signatures.ts';
import { choicesOf, type Template, type TemplateLine } from '#shared/inspection/forms/template.ts';
import { safeFileName } from '#shared/platform/files/attachment.ts';

function line(id: string, more: Partial<TemplateLine> = {}): TemplateLine {
  const blank = {
    help_text: null,
    default_value: null,
    option_source: null,
    lists_equipment: false,
  };
  return { ...blank, id, label: id, type: 'text', is_required: true, display_order: 1, ...more };
}

const findFormProblem = (template: Template, answers: Answers) =>
  problemOn(template, answers, '2026-06-10');

const templateOf = (...lines: TemplateLine[]): Template => ({
  id: '2',
  name: 'JSA',
  version: '1.0',
  kind: 'jsa',
  lines,
});

test.each([
  ['Date', 'date'],
  ['datetime', 'datetime'],
  [' Date / Time ', 'datetime'],
  ['MULTIPLE  CHOICE', 'multiple_choice'],
  ['yes/no', 'yes_no'],
  ['Satisfactory / Unsatisfactory / N/A', 'condition'],
  ['Text - Multi-line', 'long_text'],
  [' COORDINATES', 'coordinates'],
  ['address', 'address'],
  ['File Attachment', 'file'],
  ['Barcode', 'text'],
  ['', 'text'],
])('the type %j is read as %s', (typed, type) => {
  expect(readFieldType(typed)).toBe(type);
});

test('a blank or missing required answer is named, and an optional one is not', () => {
  const template = templateOf(
    line('Steps'),
    line('Hazards'),
    line('Controls'),
    line('Remarks', { is_required: false }),
  );
  const missing = missingLines(template, {
    Steps: { type: 'text', value: ' \n' },
    Controls: { type: 'text', value: '0' },
  });
  expect(missingAnswersMessage(missing)).toBe('Please fill in required fields: Steps, Hazards');
});

test('an unsatisfactory answer is its status, a dash and its description', () => {
  expect(answerAsText({ type: 'condition', status: 'Unsatisfactory', description: 'Leaks ' })).toBe(
    'Unsatisfactory - Leaks',
  );
  expect(answerAsText({ type: 'condition', status: 'N/A', description: '' })).toBe('N/A');
});

test('choices come from the default value, without blanks or repeats', () => {
  expect(choicesOf(line('a', { type: 'multiple_choice', default_value: 'A, B ,,A,' }))).toEqual([
    'A',
    'B',
  ]);
});

test('a default is used only where its input can show it', () => {
  const template = templateOf(
    line('day', { type: 'date', default_value: 'Today' }),
    line('odd day', { type: 'date', default_value: 'soon' }),
    line('no such day', { type: 'date', default_value: '2027-02-29' }),
    line('gap', { type: 'number', default_value: '3/8' }),
    line('yes', { type: 'yes_no', default_value: 'YES' }),
    line('choice', { type: 'multiple_choice', default_value: 'A, B' }),
    line('count', { type: 'number', default_value: 'many' }),
  );
  expect(defaultAnswers(template, new Date('2026-06-11T02:00:00Z'), 'America/Chicago')).toEqual({
    day: { type: 'text', value: '2026-06-10' },
    gap: { type: 'text', value: '3/8' },
    yes: { type: 'text', value: 'Yes' },
  });
});

test.each([
  ['date', '2026-06-10', undefined],
  ['datetime', '2026-06-10T23:59', undefined],
  ['date', '2026-06-11', 'Q: Jun 11, 2026 is in the future.'],
  ['datetime', '2027-03-01T08:00', 'Q: Mar 1, 2027 is in the future.'],
  ['date', '1926-06-10', 'Q: A form cannot be dated before the year 2000.'],
] as const)("a form's own %s of %s gives: %s", (type, value, message) => {
  const answers = { Q: { type: 'text', value } } as const;
  const dated = templateOf(line('Q', { type, role: 'form_date' }));
  expect(findFormProblem(dated, answers)?.message).toBe(message);
  expect(findFormProblem(templateOf(line('Q', { type })), answers)).toBeNull();
});

test.each([
  ['41.5', '-87', undefined],
  ['41.5', '', 'Where: Longitude must be a number from -180 to 180.'],
  ['91', '0', 'Where: Latitude must be a number from -90 to 90.'],
  ['41,5', '0', 'Where: Latitude must be a number from -90 to 90.'],
])('the coordinates %j, %j give: %s', (latitude, longitude, message) => {
  const template = templateOf(line('Where', { type: 'coordinates', is_required: false }));
  expect(
    findFormProblem(template, { Where: { type: 'coordinates', latitude, longitude } })?.message,
  ).toBe(message);
});

test.each([
  ['..\\..\\evil.exe', '_.._evil.exe'],
  ['Muñoz report.pdf', 'Muñoz report.pdf'],
  ['a\u202etxt.exe\n', 'a_txt.exe_'],
  [' . ', 'file'],
])('the file name %j is kept as %j', (typed, kept) => {
  expect(safeFileName(typed)).toBe(kept);
});

const text = (value: string) => ({ type: 'text', value }) as const;
const address = (street: string, city: string, state: string, zip: string) =>
  ({ type: 'address', street, city, state, zip }) as const;

test.each<[TemplateLine['type'], Answer, string | undefined]>([
  ['date', text('20266-01-05'), 'The year must be from 1900 to 2099, not 20266.'],
  ['datetime', text('0026-01-05T07:00'), 'The year must be from 1900 to 2099, not 26.'],
  ['date', text('2027-02-29'), 'There is no such day as 2027-02-29.'],
  ['date', text('2028-02-29'), undefined],
  ['datetime', text('2026-03-04'), '"2026-03-04" is not a date and time.'],
  [
    'date',
    { ...text(''), is_unfinished: true },
    'This date is unfinished, or its month has no such day.',
  ],
  ['address', address('', '', 'IN', ''), 'The address needs a street and a city.'],
  ['address', address('IN', '', '', ''), 'The address needs a city and a state.'],
  ['address', address('1 Mill Rd', 'Gary', 'IN', '464'), 'A ZIP has five digits, or nine.'],
  ['address', address('1 Mill Rd', 'Gary', 'IN', ''), undefined],
  [
    'condition',
    { type: 'condition', status: 'Unsatisfactory', description: ' . ' },
    'Describe what is wrong.',
  ],
  ['yes_no', text('Maybe'), '"Maybe" is not one of the choices.'],
  ['signature', text('Signed'), 'This is not the kind of answer that the question takes.'],
])('the %s answer %j gives: %s', (type, answer, problem) => {
  const found = findFormProblem(templateOf(line('Q', { type })), { Q: answer });
  expect(found?.message).toBe(problem && `Q: ${problem}`);
});

test('a form with no questions, or with no answer at all, cannot be submitted', () => {
  expect(findFormProblem(templateOf(), {})?.message).toContain('has no questions');
  expect(findFormProblem(templateOf(line('Remarks', { is_required: false })), {})?.message).toBe(
    'Answer at least one question.',
  );
});

test.each([
  ['1,000 lb, 2,000 lb', ['1,000 lb', '2,000 lb']],
  ['1,500 lb,2,500 lb', ['1,500 lb', '2,500 lb']],
  ['500, 1,500, 1,250,000', ['500', '1,500', '1,250,000']],
  ['Up to 1,000', ['Up to 1,000']],
  ['120,240,480', ['120', '240', '480']],
  ['25,50,100,Other', ['25', '50', '100', 'Other']],
  ['1,2,3', ['1', '2', '3']],
])('the choices %j are %j', (default_value, choices) => {
  expect(choicesOf(line('a', { type: 'multiple_choice', default_value }))).toEqual(choices);
});

test.each([
  ['Job Safety Analysis (JSA)', 'jsa'],
  ['J.S.A. - roof work', 'jsa'],
  ['Driver Vehicle Inspection Report', 'dvir'],
  ['Annual Crane Inspection', 'inspection'],
  ['Rigging Check', null],
  ['Harness Inspection', null],
  ['JSA Audit', null],
  ['JSA and DVIR', null],
])('the name %j says that its kind is %s', (name, kind) => {
  expect(kindInName(name)).toBe(kind);
});

test("a second signer's name and signature leave the first signature standing, and no other answer does", () => {
  const template = templateOf(
    line('Hazards'),
    line('Technician', { type: 'signature' }),
    line('Remarks', { label: 'Name of the part' }),
    line('Customer name', { role: 'signer' }),
    line('Customer', { type: 'signature' }),
  );
  const ink = { type: 'signature', png: 'AAAA' } as const;
  const first = withCoverage(template, { Hazards: text('Fall'), Technician: ink });
  const both = withCoverage(template, { ...first, 'Customer name': text('A'), Customer: ink });
  const outdatedBy = (change: object) =>
    outdatedSignatures(template, { ...both, ...change }).map(({ id }) => id);

  expect(outdatedBy({})).toEqual([]);
  expect(outdatedBy({ 'Customer name': text('B') })).toEqual(['Customer']);
  expect(outdatedBy({ Remarks: text('Added later') })).toEqual(['Technician', 'Customer']);
  expect(outdatedBy({ Hazards: text('') })).toEqual(['Technician', 'Customer']);
});
