import { expect, test } from 'vitest';
import { dueDatesOf } from '#shared/work/tickets/date-filter.ts';

test.each([
  ['today', '2026-02-28', '2026-02-28', '2026-02-28'],
  ['this_week', '2026-02-28', '2026-02-22', '2026-02-28'],
  ['this_week', '2026-03-01', '2026-03-01', '2026-03-07'],
  ['next_week', '2026-12-25', '2026-12-27', '2027-01-02'],
  ['this_month', '2028-02-10', '2028-02-01', '2028-02-29'],
] as const)('%s on %s is %s to %s', (filter, today, start, end) => {
  expect(dueDatesOf(filter, today, {})).toEqual({ start, end });
});

test('a custom range applies only once it has both ends', () => {
  const range = { start: '2026-03-01', end: '2026-03-02' };
  expect(dueDatesOf('custom', '2026-01-01', { start: range.start })).toBeNull();
  expect(dueDatesOf('custom', '2026-01-01', range)).toEqual(range);
  expect(dueDatesOf('all', '2026-01-01', range)).toBeNull();
});
