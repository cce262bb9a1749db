import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { payPeriodOf } from '#shared/platform/settings/pay-period.ts';
import { formatDate, localDate, shiftDate } from '#shared/platform/wall-time.ts';
import { anyInstant, SEEDED } from '#tests/support/property.ts';

test.each([
  ['2025-01-01', '2025-01-01', '2025-01-14'],
  ['2025-01-14', '2025-01-01', '2025-01-14'],
  ['2025-01-15', '2025-01-15', '2025-01-28'],
  ['2024-12-31', '2024-12-18', '2024-12-31'],
  ['2026-11-03', '2026-10-21', '2026-11-03'],
])('%s is in the pay period from %s to %s', (date, start, end) => {
  expect(payPeriodOf(date, [])).toEqual({ start, end });
});

test('pay periods start on a Wednesday and leave no day out', async () => {
  const property = fc.property(anyInstant, (instant) => {
    const date = localDate(instant, 'UTC');
    const { start, end } = payPeriodOf(date, []);
    expect([start, date, end].toSorted()).toEqual([start, date, end]);
    expect(formatDate(start, 'EEEE')).toBe('Wednesday');
    expect(payPeriodOf(shiftDate(end, 1), []).start).toBe(shiftDate(start, 14));
  });
  await fc.assert(property, SEEDED);
});
