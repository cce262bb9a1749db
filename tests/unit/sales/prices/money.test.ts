import * as fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import {
  amountOf,
  formatMoney,
  plainMoney,
  readMoney,
  readQuantity,
  readRate,
} from '#shared/platform/money.ts';
import { SEEDED } from '#tests/support/property.ts';

test.each([
  ['125', 12_500],
  ['$1,250.5', 125_050],
  [' 0.07 ', 7],
  ['19.99', 1999],
  ['12,50', 1250],
  ['1.234,50', 123_450],
  ['1,234', 123_400],
  ['$ 48.5000', 4850],
  ['48.50 USD', 4850],
  ['$90/hr', 9000],
  ['0', 0],
])('%j is %i cents', (typed, value) => expect(readMoney(typed)).toEqual({ value }));

test.each(['1.250', '-5', '(5.00)', '1/2', '12 ea', '€5', '1e3', '10,000,000', '1,23,4'])(
  '%j is no price',
  (typed) => expect(readMoney(typed)).toEqual({ problem: expect.stringContaining(`"${typed}"`) }),
);

test('a quantity and a tax rate are read exactly, or not at all', () => {
  expect(['1 1/2', '82.5', '1,000'].map((typed) => readQuantity(typed))).toEqual(
    [1500, 82_500, 1e6].map((value) => ({ value })),
  );
  for (const typed of ['0', '1/3', '2 ft', '100000'])
    expect(readQuantity(typed)).toHaveProperty('problem');
  expect(readRate('8.875%')).toEqual({ value: 88_750 });
  expect(readRate('825')).toHaveProperty('problem');
});

test('half a cent goes away from zero, where a float would fall short', () => {
  expect(amountOf({ quantity: 1005, per: 1000, price: 100 })).toBe(101);
  expect(amountOf({ quantity: -1005, per: 1000, price: 100 })).toBe(-101);
  expect(amountOf({ quantity: 50, per: 60, price: 12_500 })).toBe(10_417);
});

test('any amount is the nearest cent, a credit undoes it, and any price reads back as it is shown', async () => {
  await fc.assert(
    fc.property(
      fc.nat(99_999_999),
      fc.constantFrom(60, 1000, 1e6),
      fc.nat(999_999_999),
      (quantity, per, price) => {
        const amount = amountOf({ quantity, per, price });
        expect(amount).toBe(new Fraction(quantity).mul(price).div(per).round().valueOf());
        expect(amount + amountOf({ quantity: -quantity, per, price })).toBe(0);
        for (const shown of [formatMoney(price), plainMoney(price)])
          expect(readMoney(shown)).toEqual({ value: price });
      },
    ),
    SEEDED,
  );
});
