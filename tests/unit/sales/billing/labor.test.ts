import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumOf } from '#shared/platform/money.ts';
import { stretchesOf } from '#shared/sales/billing/labor.ts';
import { SEEDED } from '#tests/support/property.ts';

const CALENDAR = {
  zone: 'America/Chicago',
  termsOn: (day: string) => ({
    is_holiday: day === '2026-11-02',
    start: 7 * 60 + 15,
    end: 17 * 60,
  }),
};
const minuteOf = (instant: string) => Date.parse(instant) / 60_000;
const card = (start: number, end: number, minutes: number, meal = 0) =>
  ({ user_id: '', kind: 'on_site', start, end, minutes, meal }) as const;

test('the day on which the clocks go back has 25 hours', () => {
  const [start, end] = ['2026-11-01T04:00Z', '2026-11-03T14:00Z'].map(minuteOf);
  expect(
    stretchesOf([card(start, end, end - start)], CALENDAR).map(({ day, band, minutes }) => [
      day.slice(5),
      band,
      minutes / 60,
    ]),
  ).toEqual([
    ['10-31', 'weekend', 1],
    ['11-01', 'weekend', 25],
    ['11-02', 'holiday', 24],
    ['11-03', 'after_hours', 7.25],
    ['11-03', null, 0.75],
  ]);
});

test("a card's stretches add up to what it pays, whatever was rounded, shared or eaten", async () => {
  const anyCard = fc.tuple(fc.nat(10_000), fc.nat(2000), fc.nat(2030), fc.nat(90));
  await fc.assert(
    fc.property(anyCard, ([offset, length, paid, meal]) => {
      const start = minuteOf('2026-10-28T00:00Z') + offset;
      const stretches = stretchesOf([card(start, start + length, paid, meal)], CALENDAR);
      expect(sumOf(stretches, ({ minutes }) => minutes)).toBe(paid);
      expect(stretches.filter(({ minutes }) => minutes <= 0)).toEqual([]);
    }),
    SEEDED,
  );
});
