import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { netOf, owedOf, taxOf, totalOf } from '#shared/sales/billing/owed.ts';
import type { BillLine } from '#shared/sales/billing/tables.ts';
import { totalsOf, type Line } from '#shared/sales/quotes/lines.ts';
import { SEEDED } from '#tests/support/property.ts';

const rounded = (top: number, bottom: number) => Math.floor((2 * top + bottom) / (2 * bottom));
const sum = (figures: number[]) => figures.reduce((left, right) => left + right, 0);
const anyCharge = fc.record({
  quantity: fc.integer({ min: 1, max: 99_999 }),
  price: fc.nat(99_999),
  is_taxable: fc.boolean(),
});

/** Each charge as an item of its own, and then their tax. */
function priced(
  charges: ({ quantity: number; price: number; is_taxable: boolean } | null)[],
  per: number,
  rate: number,
) {
  const work = charges.flatMap((charge, at) =>
    charge ? { ...charge, item: String(at), label: '', day: null, band: null, per } : [],
  );
  return [...work, ...taxOf(work, rate)];
}

test("a quote's total is the sum of its rounded charges and one tax, and a bill of it comes to the same", async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.array(anyCharge, { maxLength: 4 }), { maxLength: 5 }),
      fc.nat(150_000),
      (lines, rate) => {
        const charges = lines.flat();
        const amounts = charges.map(({ quantity, price }) => rounded(quantity * price, 1000));
        const total =
          sum(amounts) +
          rounded(sum(amounts.filter((_, at) => charges[at].is_taxable)) * rate, 1e6);
        expect(totalsOf(lines.map((own) => ({ charges: own })) as Line[], rate).total).toBe(total);

        expect(totalOf({ lines: owedOf(priced(charges, 1000, rate), []) })).toBe(total);
      },
    ),
    SEEDED,
  );
});

test('however work and its prices change between runs, the runs add up to one bill of the last state', async () => {
  const anyState = fc.array(fc.option(anyCharge), { minLength: 3, maxLength: 3 });
  await fc.assert(
    fc.property(fc.array(anyState, { minLength: 1, maxLength: 6 }), (states) => {
      const owed = (state: (typeof states)[0], ledger: BillLine[]) =>
        owedOf(priced(state, 60, 82_500), netOf(ledger));
      const ledger: BillLine[] = [];
      for (const state of states) {
        ledger.push(...owed(state, ledger));
        expect(owed(state, ledger)).toEqual([]);
        for (const { quantity, price, per, amount } of ledger)
          expect(Math.abs(amount)).toBe(rounded(Math.abs(quantity) * price, per));
        expect(totalOf({ lines: ledger })).toBe(totalOf({ lines: owed(state, []) }));
      }
    }),
    SEEDED,
  );
});
