import { expect, test } from 'vitest';
import { carried, type Spot } from '#renderer/features/office/dispatch/arrow-keys.ts';

const home = { start: '2027-02-28', end: '2027-03-06' };

test.each([
  ['past the last day is next week', '2027-03-06', ['Right'], '2027-03-07'],
  ['and back again is this week, not the list', '2027-03-06', ['Right', 'Left'], '2027-03-06'],
  ['before the first day is the list', '2027-02-28', ['Left'], null],
  ['before the list is last week', null, ['Left'], '2027-02-27'],
  ['after the list is the first day', null, ['Right'], '2027-02-28'],
  ['up and down keep the day', '2027-03-02', ['Down', 'Down', 'Up'], '2027-03-02'],
])('a ticket that the keyboard carries: %s', (_name, date, keys, end) => {
  let spot: Spot = { technicianId: 'a', date };
  for (const key of keys) {
    const press = { key: `Arrow${key}`, shiftKey: false };
    spot = carried(spot, press, { laneIds: ['a', 'b'], home, hasQueue: true })!;
  }
  expect(spot).toEqual({ technicianId: 'a', date: end });
});
