import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlappingIds } from '#shared/pay/time-cards/overlaps.ts';
import { splitOvertime } from '#shared/pay/timesheets/overtime.ts';
import { sumOf } from '#shared/platform/money.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import { SEEDED } from '#tests/support/property.ts';

const [SUNDAY, WEDNESDAY] = [0, 3];

const overtimeOf = (...cards: [day: string, hours: number | null, weekStart: number][]) =>
  splitOvertime(
    cards.map(([day, hours, workweek_start]) => ({
      work_date: `2025-01-${day}`,
      minutes: hours && hours * 60,
      workweek_start,
    })),
  ).map(({ overtime }) => overtime / 60);

test('overtime begins inside the card that passes the fortieth hour, and ends with the workweek', () => {
  expect(
    overtimeOf(
      ['01', 16, WEDNESDAY],
      ['02', 16, WEDNESDAY],
      ['03', null, WEDNESDAY],
      ['06', 10, WEDNESDAY],
      ['07', 3, WEDNESDAY],
      ['08', 16, WEDNESDAY],
    ),
  ).toEqual([0, 0, 0, 2, 3, 0]);
});

test('a workweek that a pay period cuts in two still counts as one', () => {
  // The period ends on Tuesday the 14th.
  expect(
    overtimeOf(['12', 12, SUNDAY], ['13', 12, SUNDAY], ['14', 12, SUNDAY], ['15', 12, SUNDAY]),
  ).toEqual([0, 0, 0, 8]);
});

test("a change of the workweek's first day loses nobody the hours before it", () => {
  expect(overtimeOf(['05', 15, WEDNESDAY], ['06', 15, WEDNESDAY], ['07', 15, SUNDAY])).toEqual([
    0, 0, 5,
  ]);
});

test('a workweek that has begun is finished, though a new one starts inside it', () => {
  expect(
    overtimeOf(
      ['01', 18, WEDNESDAY],
      ['02', 18, WEDNESDAY],
      ['06', 10, SUNDAY],
      ['07', 10, SUNDAY],
      ['08', 10, SUNDAY],
    ),
  ).toEqual([0, 0, 6, 10, 0]);
});

test('a long card overlaps each card inside it, and cards that only touch do not', () => {
  const spans = [
    ['07', '15'],
    ['08', '09'],
    ['10', '11'],
    ['15', '16'],
  ];
  const cards = spans.map(([id, end]) => ({
    id,
    clock_in: `2025-01-01T${id}:00Z`,
    clock_out: `2025-01-01T${end}:00Z`,
    is_held: false,
    shared_minutes: 0,
  }));
  expect([...overlappingIds(cards)].sort()).toEqual(['07', '08', '10']);
});

test('when the workweek changes, the overtime is at least the greater of the two counts of 29 CFR 778.302', async () => {
  const anyWeeks = fc.tuple(
    fc.array(fc.nat(960), { minLength: 13, maxLength: 13 }),
    fc.integer({ min: 1, max: 6 }),
  );
  await fc.assert(
    fc.property(anyWeeks, ([days, shift]) => {
      const worked = days.slice(0, shift + 7);
      const cards = worked.map((minutes, index) => ({
        minutes,
        work_date: shiftDate('2025-01-01', index),
        workweek_start: (3 + (index < shift ? 0 : shift)) % 7,
      }));
      const over = (start: number, end?: number) =>
        Math.max(0, sumOf(worked.slice(start, end), Number) - 2400);
      expect(sumOf(splitOvertime(cards), ({ overtime }) => overtime)).toBeGreaterThanOrEqual(
        Math.max(over(0, 7) + over(7), over(0, shift) + over(shift)),
      );
    }),
    SEEDED,
  );
});
