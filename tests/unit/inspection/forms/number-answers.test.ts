import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { numberInWords, readNumber } from '#shared/platform/numbers.ts';

test.each([
  ['0.585', '0.585'],
  ['.500', '0.500'],
  ['3/8', '0.375'],
  ['9/16', '0.5625'],
  ['1 1/8', '1.125'],
  ['1-1/8', '1.125'],
  ['-1 1/8', '-1.125'],
  ['1½', '1.5'],
  ['−⅜', '-0.375'],
  ['15/16', '0.9375'],
  ['5/4', '1.25'],
  ['2 1/3', '2 1/3'],
  [' 84,250 ', '84250'],
  ['1,234,567.80', '1234567.80'],
  ['12345678901234567890.1', '12345678901234567890.1'],
])('%j is the number %s', (typed, value) => {
  expect(readNumber(typed)).toEqual({ value });
});

test.each([
  ['84,5', 'The comma in "84,5" is unclear'],
  ['0,585', 'comma'],
  ['1.234,5', 'comma'],
  ['84,2500', 'comma'],
  ['11/8', 'two ways. For 1 and 1/8, write 1-1/8. For 11 divided by 8, write 1-3/8.'],
  ['1 9/8', 'must be less than 1'],
  ['3/0', 'cannot have 0'],
  ['84 250', 'is not a number'],
  ['1.2.3', 'is not a number'],
  ['1e3', 'is not a number'],
  ['10²', 'is not a number'],
  ['5-6', 'is not a number'],
  ['3/8"', 'without a unit'],
  ['-', 'is not a number'],
  ['.', 'is not a number'],
])('%j is no number, and the message says: %s', (typed, problem) => {
  expect(readNumber(typed)).toEqual({ problem: expect.stringContaining(problem) });
});

test('any reading of a rule in 64ths, and any figure with its commas, is the number that was meant', async () => {
  const whole = fc.integer({ min: 1, max: 99_999_999 });
  await fc.assert(
    fc.property(whole, fc.integer({ min: 1, max: 63 }), (inches, part) => {
      const value = String(inches + part / 64);
      expect(readNumber(`${inches} ${part}/64`)).toEqual({ value });
      expect(readNumber(inches.toLocaleString('en-US'))).toEqual({ value: String(inches) });
    }),
    { seed: 1 },
  );
});

test('a number is shown as it was typed, a fraction with its decimal', () => {
  expect(['9/16', '84,250', '1/3'].map(numberInWords)).toEqual(['9/16 (0.5625)', '84,250', '1/3']);
});
