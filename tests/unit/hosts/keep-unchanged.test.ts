import { expect, test } from 'vitest';
import { keepUnchanged } from '../../../src/renderer/bridge/keep-unchanged.ts';

const row = (id: string, title = id) => ({ id, title, job: { name: `Job ${id}` } });
const pageOf = (...items: unknown[]) => ({ items, hasMore: false });

test('rows are kept by id when others come, go or move, and a changed one is new', () => {
  const earlier = pageOf(row('a'), row('b'), row('c'), row('d'));
  const fresh = pageOf(row('c'), row('e'), row('d', 'Edited'), row('b'));
  const kept = keepUnchanged(earlier, fresh) as typeof fresh;

  expect(kept).toStrictEqual(fresh);
  expect(kept.items.map((item) => earlier.items.indexOf(item))).toEqual([2, -1, -1, 1]);

  const list = keepUnchanged(earlier.items, fresh.items) as unknown[];
  expect(list.map((item) => earlier.items.indexOf(item))).toEqual([2, -1, -1, 1]);
});

test('an equal answer, and an equal list in a changed one, are kept whole', () => {
  const earlier = pageOf(row('a'));
  expect(keepUnchanged(earlier, pageOf(row('a')))).toBe(earlier);
  const longer = keepUnchanged(earlier, { items: [row('a')], hasMore: true }) as typeof earlier;
  expect(longer.items).toBe(earlier.items);
  expect(longer.hasMore).toBe(true);
});

test('an answer of any other shape has its new value', () => {
  const answers = [
    null,
    'text',
    [row('a')],
    pageOf(),
    pageOf(null, 1, { title: 'No id' }),
    row('a'),
  ];
  for (const earlier of [undefined, ...answers])
    for (const fresh of answers)
      expect(keepUnchanged(earlier, structuredClone(fresh))).toStrictEqual(fresh);
});
