// A discount on the whole quote. It is shared among the lines when the quote is sent, so that any can be approved alone.
import { InvalidError } from '../../platform/errors.ts';
import { amountOf, formatMoney, PER, sumOf } from '../../platform/money.ts';
import { amountOfCharge, totalsOf, type Charge, type Line } from './lines.ts';

export function isDiscount({ finding, charges }: Line): boolean {
  return finding === null && charges.length > 0 && charges.every(({ price }) => price < 0);
}

/** The total and the tax stay as they were. `idOf` derives a share's id from its charge's and its line's. */
export function withDiscountsShared(
  lines: Line[],
  idOf: (charge: string, line: string) => string,
): Line[] {
  const discounts = lines.filter(isDiscount).flatMap(({ charges }) => charges);
  return discounts.reduce(
    (shared, discount) => withShares(shared, discount, idOf),
    lines.filter((line) => !isDiscount(line)),
  );
}

/** A taxable discount is shared by the lines' taxable amounts. Rounding the running sum loses no cent. */
function withShares(
  lines: Line[],
  discount: Charge,
  idOf: (charge: string, line: string) => string,
): Line[] {
  const cents = -amountOfCharge(discount);
  const weightOf = (line: Line): number =>
    Math.max(0, totalsOf([line], 0)[discount.is_taxable ? 'taxable' : 'subtotal']);
  const whole = sumOf(lines, weightOf);
  if (cents > whole || whole === 0)
    throw new InvalidError(
      `A discount cannot be more than the quote's ${discount.is_taxable ? 'taxable ' : ''}charges.`,
    );

  const sharedUpTo = (count: number): number =>
    amountOf({ quantity: sumOf(lines.slice(0, count), weightOf), per: whole, price: cents });
  return lines.map((line, index) => {
    const share: Charge = {
      id: idOf(discount.id, line.id),
      label: `${discount.label.slice(0, 600)} (share of ${formatMoney(cents)})`,
      item: null,
      quantity: PER.thousandths,
      price: sharedUpTo(index) - sharedUpTo(index + 1),
      is_taxable: discount.is_taxable,
    };
    return share.price === 0 ? line : { ...line, charges: [...line.charges, share] };
  });
}
