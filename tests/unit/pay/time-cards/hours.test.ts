import { expect, test } from 'vitest';
import { formatHours } from '#shared/pay/time-cards/hours.ts';
import { payOfCards } from '#shared/pay/time-cards/paid-minutes.ts';
import { summarize } from '#shared/pay/time-cards/period-totals.ts';
import { DEFAULT_PAY_RULE, describeRule, ruleOn } from '#shared/platform/settings/pay-rule.ts';

const START = Date.parse('2026-03-02T13:00:00Z');

function card(from: number, to: number | null, more = {}) {
  const instant = (minute: number) => new Date(START + minute * 60_000).toISOString();
  return {
    ...DEFAULT_PAY_RULE,
    id: `${from}-${to}`,
    clock_in: instant(from),
    clock_out: to === null ? null : instant(to),
    break_minutes: 0,
    is_doubted: false,
    kept_hours: null,
    ...more,
  };
}

function minutesOf(...cards: ReturnType<typeof card>[]) {
  const pay = payOfCards(cards);
  return cards.map(({ id }) => pay.get(id)!.minutes);
}

test('by default a card is paid to the minute, and seconds do not count', () => {
  expect(minutesOf(card(0, 25), card(30.9, 60.1))).toEqual([25, 30]);
});

test.each([
  [6, 504],
  [15, 510],
  [60, 480],
])('07:00 to 15:25, rounded to %i minutes, is %i', (rounding_minutes, minutes) => {
  expect(minutesOf(card(0, 505, { rounding_minutes }))).toEqual([minutes]);
});

test.each([
  [29, 0],
  [30, 60],
])('in whole hours, %i minutes are paid as %i', (worked, paid) => {
  expect(minutesOf(card(0, worked, { rounding_minutes: 60 }))).toEqual([paid]);
});

test.each([
  [{ break_minutes: 30 }, 450],
  [{ break_minutes: 29 }, 480],
  [{ break_minutes: 30, deduct_breaks: false }, 480],
])('eight hours with %o are paid as %i minutes', (more, minutes) => {
  expect(minutesOf(card(0, 480, more))).toEqual([minutes]);
});

test('a shared minute goes to the card that began first', () => {
  expect(minutesOf(card(60, 300), card(0, 120), card(90, 100))).toEqual([180, 120, 0]);
});

test('a card that keeps its total gives up no minute, even to one that began before it', () => {
  expect(minutesOf(card(0, 240), card(60, 85, { kept_hours: 0 }))).toEqual([215, 0]);
});

test('a card from the future, or of over 31 days, pays nothing and takes nothing from others', () => {
  const held = [card(0, 600, { is_doubted: true }), card(1, 32 * 1440)];
  expect(minutesOf(...held, card(60, 120))).toEqual([0, 0, 60]);
});

test('an open card has no total, and is left out of the summary', () => {
  expect(minutesOf(card(0, null), card(10, 20))).toEqual([null, 10]);
  const cards = [
    { work_date: '2026-03-02', minutes: 120 },
    { work_date: '2026-03-02', minutes: 0 },
    { work_date: '2026-03-03', minutes: null },
  ];
  expect(summarize(cards)).toEqual({ totalHours: 2, daysWorked: 1, entries: 2 });
});

test('three cards of 20 minutes total 1.00, not 0.99', () => {
  const third = { work_date: '2026-03-02', minutes: 20 };
  expect(formatHours(summarize([third, third, third]).totalHours)).toBe('1.00');
});

test('a rule is in force from its date on, and is put in words', () => {
  const first = { rounding_minutes: 60, deduct_breaks: false, workweek_start: 1 };
  const pay_rules = [
    { ...first, starts_on: '2000-01-01' },
    { ...DEFAULT_PAY_RULE, starts_on: '2026-03-02' },
  ];
  const on = (date: string) => describeRule(ruleOn({ ...DEFAULT_PAY_RULE, pay_rules }, date));
  expect(on('2026-03-01')).toBe(
    'Each card is rounded to the nearest hour. Breaks are paid. Overtime starts after 40 hours in a week that begins on Monday.',
  );
  expect(on('2026-03-02')).toMatch(/^Time is counted to the minute\. .* an unpaid meal\./);
});
