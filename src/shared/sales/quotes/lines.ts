// A line with its charges, as it is shown, printed and sent.
import { z } from 'zod';
import { InvalidError } from '../../platform/errors.ts';
import {
  amountOf,
  checked,
  formatMoney,
  PER,
  plainRate,
  readMoney,
  readQuantity,
  sumOf,
  taxOn,
} from '../../platform/money.ts';
import { id } from '../../platform/values.ts';
import { quoteChargesTable, quoteLinesTable, type ChargeRow, type LineRow } from './line-tables.ts';

const [MOST_LINES, MOST_CHARGES] = [100, 50];

const chargeSchema = quoteChargesTable.row.pick({
  id: true,
  label: true,
  item: true,
  quantity: true,
  price: true,
  is_taxable: true,
});
export type Charge = z.infer<typeof chargeSchema>;

/** Its id is its row's key, which is the same in every revision, so that it cannot be approved in two. */
export const lineSchema = quoteLinesTable.row
  .pick({ id: true, finding: true, title: true, description: true, work: true })
  .extend({ charges: z.array(chargeSchema) });
export type Line = z.infer<typeof lineSchema>;

export const linesSchema = z.array(lineSchema);

export function lineOfRows(row: LineRow, charges: ChargeRow[]): Line {
  const kept = charges.filter(({ is_void }) => !is_void);
  return lineSchema.parse({
    ...row,
    id: row.key,
    charges: kept.map((charge) => ({ ...charge, id: charge.key })),
  });
}

export function safetyFirst(lines: Line[]): Line[] {
  const rankOf = ({ finding }: Line): number => Number(finding?.severity !== 'safety');
  return lines.toSorted((left, right) => rankOf(left) - rankOf(right));
}

/** The server has this rule too, as `private.check_quote_size`. quotes-agreement.test.ts checks that they agree. */
export function checkSize(lines: Line[]): void {
  if (lines.length > MOST_LINES)
    throw new InvalidError(`A quote can have at most ${MOST_LINES} lines.`);
  if (lines.some(({ charges }) => charges.length > MOST_CHARGES))
    throw new InvalidError(`A line can have at most ${MOST_CHARGES} charges.`);
}

export const typedChargeSchema = chargeSchema
  .extend({ item: quoteChargesTable.fields.item.entry })
  .extend({ label: z.string(), quantity: z.string(), price: z.string() })
  .transform((typed, context) => {
    // Checked here, because a failure before the transform would hide the figures' errors.
    const label = quoteChargesTable.fields.label.entry.safeParse(typed.label);
    for (const { message } of label.error?.issues ?? [])
      context.addIssue({ code: 'custom', message, path: ['label'] });
    const name = label.data ?? 'This charge';
    const figure = typed.price.replace(/^\s*(\$?)[-−]/, '$1');
    const cents = checked(readMoney(figure, `${name}: the price`), context, 'price');
    return {
      ...typed,
      label: name,
      quantity: checked(readQuantity(typed.quantity, `${name}: the quantity`), context, 'quantity'),
      price: figure === typed.price ? cents : 0 - cents,
    };
  });
export type TypedCharge = z.input<typeof typedChargeSchema>;

export const typedLineSchema = z.object({
  id,
  title: quoteLinesTable.fields.title.entry,
  description: quoteLinesTable.fields.description.entry,
  work: quoteLinesTable.fields.work.entry,
  charges: z.array(typedChargeSchema),
});

export function amountOfCharge({ quantity, price }: Pick<Charge, 'quantity' | 'price'>): number {
  return amountOf({ quantity, price, per: PER.thousandths });
}

export function amountOfLine({ charges }: Line): number {
  return sumOf(charges, amountOfCharge);
}

export interface Totals {
  subtotal: number;
  taxable: number;
  tax: number;
  total: number;
}

export function totalsOf(lines: readonly Line[], taxRate: number): Totals {
  const subtotal = sumOf(lines, amountOfLine);
  const taxed = lines.flatMap(({ charges }) => charges).filter(({ is_taxable }) => is_taxable);
  const taxable = sumOf(taxed, amountOfCharge);
  const tax = taxOn(taxable, taxRate);
  return { subtotal, taxable, tax, total: subtotal + tax };
}

/** The figures under the lines. The last is the total. */
export function quoteTotals({
  lines,
  tax_rate,
}: {
  lines: Line[];
  tax_rate: number;
}): { label: string; value: string }[] {
  const { subtotal, taxable, tax, total } = totalsOf(lines, tax_rate);
  const taxed = [
    { label: 'Subtotal', value: formatMoney(subtotal) },
    { label: `Tax, ${plainRate(tax_rate)}% of ${formatMoney(taxable)}`, value: formatMoney(tax) },
  ];
  return [...(tax_rate > 0 ? taxed : []), { label: 'Total', value: formatMoney(total) }];
}

export function headingOf({ finding, title }: Line): string {
  return finding ? `${finding.crane}: ${title}` : title;
}
