// Templates and forms that were stored before questions had roles.
import { expect, test } from 'vitest';
import { definitionSchema } from '#shared/inspection/forms/definition.ts';
import { plainLine, templateSchema } from '#shared/inspection/forms/template.ts';

const QUESTIONS = [
  ['1', 'Next inspection due', 'date'],
  ['2', 'Day worked', 'date'],
  ['3', 'Day tested', 'date'],
  ['4', 'Truck', 'relationship'],
  ['5', 'Customer name', 'text'],
  ['6', 'Remarks', 'text'],
] as const;
const ROLES = [undefined, 'form_date', undefined, 'unit', 'signer', undefined];
const FORM = {
  id: '9',
  name: 'Log',
  version: '1',
  kind: 'inspection',
  lines: QUESTIONS.map(([id, label, type]) => ({
    ...plainLine(id, label, type),
    lists_equipment: true,
  })),
};

test("a company's own template keeps its date, its unit and its signer", () => {
  const questions = QUESTIONS.map(([key, label, type]) => ({
    key,
    label,
    type,
    is_required: true,
  }));
  const { sections } = definitionSchema.parse({
    purpose: null,
    sections: [{ title: '', questions }],
  });
  expect(sections[0].questions.map(({ role }) => role)).toEqual(ROLES);
});

test('so does a draft, however often it is read', () => {
  const read = templateSchema.parse(FORM);
  expect(read.lines.map(({ role }) => role)).toEqual(ROLES);
  expect(templateSchema.parse(JSON.parse(JSON.stringify(read)))).toEqual(read);
});

test("a form of today's whose questions have no roles is given none", () => {
  expect(templateSchema.parse({ ...FORM, format: 3 }).lines.filter(({ role }) => role)).toEqual([]);
});

test("a crane's inspection is dated by Date inspected, whatever date was added above it", () => {
  const lines = [
    plainLine('q1', 'Day tested', 'date'),
    plainLine('date', 'Date inspected', 'date'),
  ];
  expect(templateSchema.parse({ ...FORM, lines }).lines.map(({ role }) => role)).toEqual([
    undefined,
    'form_date',
  ]);
});
