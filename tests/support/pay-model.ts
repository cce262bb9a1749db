// Pay as the manual states it, worked out one minute at a time. It shares no code with the product.
import * as fc from 'fast-check';

const MINUTE = 60_000;
const DAY = 86_400_000;

export interface ModelRule {
  starts_on: string;
  rounding_minutes: number;
  deduct_breaks: boolean;
  workweek_start: number;
}

export interface ModelCard {
  id: string;
  clock_in: string;
  clock_out: string;
  break_minutes: number;
}

const dateIn = new Intl.DateTimeFormat('en-CA', { timeZone: 'America/Chicago' });
const workDate = (card: ModelCard) => dateIn.format(new Date(card.clock_in));
export const addDays = (date: string, days: number) =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

function periodOf(date: string) {
  let start = '2025-01-01';
  while (start > date) start = addDays(start, -14);
  while (addDays(start, 14) <= date) start = addDays(start, 14);
  return start;
}

function weekOf(date: string, firstDay: number) {
  let start = date;
  while (new Date(start).getUTCDay() !== firstDay) start = addDays(start, -1);
  return start;
}

/** Minutes by card, and by "period week pay_code". `rules` are earliest first. It fills in `overtimeByCard`. */
export function modelPay(
  cards: ModelCard[],
  rules: ModelRule[],
  overtimeByCard: Record<string, number> = {},
) {
  const minuteOf = (instant: string) => Math.floor(Date.parse(instant) / MINUTE);
  const ruleOf = (card: ModelCard) => rules.findLast((rule) => rule.starts_on <= workDate(card))!;
  const inOrder = cards.toSorted(
    (left, right) =>
      minuteOf(left.clock_in) - minuteOf(right.clock_in) ||
      minuteOf(right.clock_out) - minuteOf(left.clock_out) ||
      (left.id < right.id ? -1 : 1),
  );

  const claimed = new Set<number>();
  const byCard: Record<string, number> = {};
  const byCode: Record<string, number> = {};
  const paidDates: string[] = [];
  const weeksBegun: string[] = [];

  for (const card of inOrder) {
    const { rounding_minutes, deduct_breaks, workweek_start } = ruleOf(card);
    // Each meal is put at the end of its card. This card loses the most minutes that any one meal has among its own.
    const meals = inOrder
      .slice(inOrder.indexOf(card))
      .filter((other) => deduct_breaks && other.break_minutes >= 30)
      .map((other) => {
        const end = minuteOf(other.clock_out);
        const start = Math.max(minuteOf(other.clock_in), end - other.break_minutes);
        const minutes = Array.from({ length: end - start }, (_, index) => start + index);
        return minutes.filter((minute) => minute < minuteOf(card.clock_out) && !claimed.has(minute))
          .length;
      });
    let mealLeft = Math.max(0, ...meals);
    let worked = 0;
    for (let minute = minuteOf(card.clock_in); minute < minuteOf(card.clock_out); minute++) {
      if (claimed.has(minute)) continue;
      claimed.add(minute);
      if (mealLeft > 0) mealLeft--;
      else worked++;
    }
    const over = rounding_minutes === 0 ? 0 : worked % rounding_minutes;
    byCard[card.id] =
      worked - over + (over > 0 && over * 2 >= rounding_minutes ? rounding_minutes : 0);

    const date = workDate(card);
    const week = weekOf(date, workweek_start);
    weeksBegun.push(week);
    const [counting] = weeksBegun.filter((start) => addDays(start, 6) >= date).sort();
    const prefix = `${periodOf(date)} ${week}`;
    let soFar = paidDates.filter((paid) => paid >= counting).length;
    overtimeByCard[card.id] = Math.min(
      byCard[card.id],
      Math.max(0, soFar + byCard[card.id] - 2400),
    );
    for (let minute = 0; minute < byCard[card.id]; minute++) {
      const key = `${prefix} ${soFar++ < 40 * 60 ? 'regular' : 'overtime'}`;
      byCode[key] = (byCode[key] ?? 0) + 1;
      paidDates.push(date);
    }
  }
  return { byCard, byCode };
}

/** The Sundays on which Chicago's clocks changed. */
export const CLOCK_CHANGES = [
  '2023-03-12',
  '2023-11-05',
  '2024-03-10',
  '2024-11-03',
  '2025-03-09',
  '2025-11-02',
  '2026-03-08',
  '2026-11-01',
];

/** A card of up to 20 hours, by day or night, that begins in the 12 days round a date. */
export const anyShift = fc
  .record({
    start: fc.oneof(
      fc.noBias(fc.nat(12 * 86_400)),
      fc.noBias(fc.nat(12 * 4)).map((quarter) => quarter * 21_600),
    ),
    length: fc.oneof(fc.noBias(fc.nat(20 * 3600)), fc.constantFrom(1500, 21_600, 43_200, 64_800)),
    pause: fc.constantFrom(0, 0, 15, 29, 30, 45, 60),
  })
  .map((shift) => (around: string) => {
    const start = Date.parse(around) - 6 * DAY + shift.start * 1000;
    return {
      clock_in: new Date(start).toISOString(),
      clock_out: new Date(start + shift.length * 1000).toISOString(),
      break_minutes: shift.pause * 60 < shift.length ? shift.pause : 0,
    };
  });

export const anyRule = fc
  .record({
    day: fc.integer({ min: -8, max: 6 }),
    rounding_minutes: fc.constantFrom(0, 0, 6, 15, 60),
    deduct_breaks: fc.boolean(),
    workweek_start: fc.nat(6),
  })
  .map(({ day, ...rule }) => (around: string): ModelRule => ({
    ...rule,
    starts_on: addDays(around, day),
  }));

/** A new rule takes the place of those that start on or after its date. */
export const withRule = (rules: ModelRule[], added: ModelRule) => [
  ...rules.filter(({ starts_on }) => starts_on < added.starts_on),
  added,
];
