import { expect, test } from 'vitest';
import { parseMapping, readServersMapping } from '#shared/office/quickbase/mapping.ts';
import { date, flag } from '#shared/office/quickbase/typed-values.ts';
import { loadMapping } from '../../../../supabase/functions/_shared/environment.ts';

test.each([
  '2026-03-04',
  '2026-03-04T00:00:00Z',
  '3/4/2026',
  '03-04-26',
  ' March 4, 2026',
  'mar 4 2026',
  '4-Mar-26',
  '2026/3/4',
])('%j is the 4th of March', (typed) => {
  expect(date(typed, 'Due')).toBe('2026-03-04');
});

test.each(['13/4/2026', '2026-02-30', 'soon', '3/4'])('%j is named as no date', (typed) => {
  expect(() => date(typed, 'Due')).toThrow(`Due "${typed}" is not a date.`);
});

test('flags are read as people enter them, and a blank is neither', () => {
  expect(
    [true, 'YES', ' y ', 1, false, 'No', '0', '', null].map((value) => flag(value, 'Active')),
  ).toEqual([true, true, true, true, false, false, false, null, null]);
});

test('a fault in the mapping is named by its place', () => {
  const mapping = loadMapping();
  mapping.tables.jobs.fields.name = mapping.tables.jobs.fields.number;
  mapping.tables.templates.fields.name = 2;
  expect(() => parseMapping(mapping)).toThrow(
    /Two fields have the same id\s+→ at tables.jobs.fields/,
  );
  expect(() => parseMapping(mapping)).toThrow(
    /built-in fields.*\s+→ at tables.templates.fields.name/,
  );
});

test("a newer server's mapping is read by a device, though a stray key in the file is refused", () => {
  const newer = { ...loadMapping(), fromNextYear: true };
  expect(readServersMapping(newer).tables.jobs).toEqual(newer.tables.jobs);
  expect(() => parseMapping(newer)).toThrow('fromNextYear');
});
