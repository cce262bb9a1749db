import { expect, test } from 'vitest';
import type { Answer } from '#shared/inspection/forms/answers.ts';
import type { FieldType } from '#shared/inspection/forms/field-types.ts';
import type { PrintedForm } from '#shared/inspection/pdf/forms.ts';
import { printed } from '#tests/support/printed.ts';
import { SAMPLE_PNG } from '#tests/support/sample-answers.ts';

const SLOW_MS = 120_000;

type Line = [label: string, type: FieldType, answer: Answer];

const SIGNATURE: Line = ['Signature', 'signature', { type: 'signature', png: SAMPLE_PNG }];
const words = (label: string, value: string): Line => [label, 'text', { type: 'text', value }];
const numbered = (count: number) => Array.from({ length: count }, (_, index) => `Item${index}`);

function formOf(lines: Line[]): PrintedForm {
  return {
    copy: 'customer',
    id: 'form',
    user_id: 'user',
    template_name: 'Hoist Inspection',
    template_version: '',
    technician: 'Demo Technician',
    form_date: '2026-03-02',
    submitted_at: '2026-03-02T15:00:00.000Z',
    place: { customer: null, site: null, job: null, ticket: null, equipment: null },
    units: [],
    lines: lines.map(([label, type], index) => ({ id: String(index), label, type })),
    answers: Object.fromEntries(lines.map(([, , answer], index) => [index, answer])),
  };
}

test.for([
  {
    after: 'short answers',
    lengths: [17, 18, 19, 20, 21, 22, 23],
    linesOf: (items: string[]) => items.map((item) => words('Part', item)),
  },
  {
    after: 'a long remark',
    lengths: [24, 27, 29, 31, 33, 35, 37, 40],
    linesOf: (items: string[]) => [words('Remarks', items.join('\n')), words('Name', 'Demo')],
  },
])(
  'a signature after $after is never alone, wherever the page ends',
  { timeout: SLOW_MS },
  async ({ lengths, linesOf }) => {
    const pageCounts = new Set<number>();
    for (const items of lengths.map(numbered)) {
      const { pages, text } = await printed(formOf([...linesOf(items), SIGNATURE]));
      pageCounts.add(pages.length);
      expect(pages.at(-1)).toMatch(new RegExp(`${items.at(-1)} .*Signature`));
      expect(text.match(/Item\d+/g)).toEqual(items);
    }
    expect([...pageCounts]).toEqual([1, 2]);
  },
);

test(
  "a crew's signatures, more than a page holds, are all printed",
  { timeout: SLOW_MS },
  async () => {
    const crew = numbered(14);
    const { text } = await printed(
      formOf(crew.flatMap((name) => [words('Name', name), SIGNATURE])),
    );
    expect(text.match(/Item\d+(?= .*Signature)/g)).toEqual(crew);
    expect(text.match(/Signature/g)).toHaveLength(crew.length);
  },
);

test(
  'the signs of the trade and numbers print as they were given',
  { timeout: SLOW_MS },
  async () => {
    const signs = '→ ← ✓ ✔ ✗ ✘ ″ ′ ° ± ½ ⅜ ⅝ Ø ⌀ ≤ ≥ ≈ × ⚠ ☐ ☑ Muñoz Łukasz Nguyễn Жуков';
    const { text, lacking } = await printed(
      formOf([
        words(signs, signs),
        words('From the emoji keys', '✅ ❌ ⚠️'),
        ['Rope', 'number', { type: 'text', value: '0.5625', typed: '9/16' }],
        ['Throat', 'number', { type: 'text', value: '0.500' }],
      ]),
    );
    expect(text).toContain(`${signs} ${signs} From the emoji keys ✓ ✗ ⚠`);
    expect(text).toContain('Rope 9/16 (0.5625) Throat 0.500');
    expect(lacking).toEqual([]);
    expect(text).not.toContain('[U+');
  },
);

test('a character that the font lacks is written as its code', { timeout: SLOW_MS }, async () => {
  const { text, lacking } = await printed(formOf([words('Plate', 'Good 👍 吊')]));
  expect(text).toContain('Good [U+1F44D] [U+540A]');
  expect(text).toContain('stands for a character that cannot be printed');
  expect(lacking).toEqual(['👍', '吊']);
});

test('a picture that cannot be had is marked where it belongs', { timeout: SLOW_MS }, async () => {
  const lost: Line = ['Witness', 'signature', { type: 'signature', png: 'AAAA' }];
  const { text } = await printed(formOf([lost, words('Remarks', 'Done')]));
  expect(text).toMatch(/Witness This picture is missing\..*Remarks Done/);
});
