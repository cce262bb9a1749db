import { expect, test } from 'vitest';
import { currentOf, pickTemplate } from '#shared/inspection/forms/current-templates.ts';

const listed = (id: string, kind: 'jsa' | 'dvir' | 'inspection', is_current = false) => ({
  id,
  kind,
  is_current,
  chosen_as: null,
});
const USUAL = [listed('7', 'inspection'), listed('2', 'jsa', true), listed('4', 'dvir', true)];
const REPLACED = [
  listed('2', 'jsa'),
  listed('4', 'dvir'),
  listed('j', 'jsa', true),
  listed('d', 'dvir', true),
];
const NEITHER = [listed('7', 'inspection'), listed('4', 'inspection')];

test.for([
  [USUAL, null, null, '2'],
  [USUAL, null, '4', '4'],
  [USUAL, null, '9', null],
  [USUAL, 'ticket', null, '2'],
  [USUAL, 'ticket', '4', '4'],
  [USUAL, 'ticket', '7', '7'],
  [REPLACED, 'ticket', null, 'j'],
  [REPLACED, 'ticket', '4', 'd'],
  [REPLACED, null, '4', '4'],
  [NEITHER, null, null, '7'],
  [NEITHER, 'ticket', null, null],
  [NEITHER, 'ticket', '4', null],
] as const)('an address opens its template: %#', ([templates, ticket_id, template_id, opened]) => {
  expect(pickTemplate(templates, { ticket_id, template_id })).toBe(opened);
});

test("a ticket's button goes on with the form that was begun, though the company has chosen another", () => {
  const begun = [listed('7', 'inspection'), listed('2', 'jsa')];
  expect(pickTemplate(REPLACED, { ticket_id: 'ticket', template_id: null }, begun)).toBe('2');
  expect(pickTemplate(REPLACED, { ticket_id: 'ticket', template_id: '4' }, begun)).toBe('d');
});

test('a template that was chosen as the JSA and then became a DVIR is not the chosen DVIR', () => {
  const templates = [{ ...listed('j', 'dvir'), chosen_as: 'jsa' as const }, ...USUAL];
  expect([currentOf(templates, 'jsa')?.id, currentOf(templates, 'dvir')?.id]).toEqual(['2', '4']);
});
