// A customer approves or declines a line. Its charges are the labor and parts that it takes.
import { z } from 'zod';
import { severitySchema } from '../../inspection/forms/definition.ts';
import { attachmentSchema } from '../../platform/files/attachment.ts';
import {
  amountOf,
  MOST_CENTS,
  checked,
  formatMoney,
  PER,
  plainRate,
  readMoney,
  readQuantity,
  sumOf,
  taxOn,
  thousandthsSchema,
} from '../../platform/money.ts';
import { text, requiredText } from '../../platform/schema/fields.ts';
import { id } from '../../platform/values.ts';

const chargeSchema = z.object({
  id,
  label: requiredText('A charge', 700, { whenBlank: 'Say what each charge is for.' }).entry,
  /** Its key on the price list, if it is from there. */
  item: z.string().max(200).nullable(),
  quantity: thousandthsSchema,
  /** Negative for a discount. */
  price: z.int().min(-MOST_CENTS).max(MOST_CENTS),
  is_taxable: z.boolean(),
});
export type Charge = z.infer<typeof chargeSchema>;

const findingSchema = z.object({
  id,
  crane: z.string(),
  /** Such as "10 ton bridge, Bay 2. Out of service". */
  crane_facts: z.string(),
  severity: severitySchema.nullable().catch('safety'),
  rule: z.string().nullable(),
  photos: z.array(attachmentSchema),
  reported_by: id,
});

/** It keeps its id from one revision to the next, so that it cannot be approved in both. */
const lineSchema = z.object({
  id,
  finding: findingSchema.nullable(),
  title: requiredText('Title', 1000).entry,
  description: text('What Was Found', 20_000).entry,
  work: text('Recommended Work', 20_000).entry,
  charges: z.array(chargeSchema).max(50, 'A line can have at most 50 charges.'),
});
export type Line = z.infer<typeof lineSchema>;

export const linesSchema = z.array(lineSchema).max(100, 'A quote can have at most 100 lines.');

export const typedChargeSchema = chargeSchema
  .extend({ label: z.string(), quantity: z.string(), price: z.string() })
  .transform((typed, context) => {
    // Checked here, because a failure before the transform would hide the figures' errors.
    const label = chargeSchema.shape.label.safeParse(typed.label);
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

export const typedLineSchema = lineSchema
  .omit({ finding: true })
  .extend({ charges: z.array(typedChargeSchema) });

export function amountOfCharge({ quantity, price }: Pick<Charge, 'quantity' | 'price'>): number {
  return amountOf({ quantity, price, per: PER.thousandths });
}

/** The server has this rule too, as `private.amount_of_line`. quotes-agreement.test.ts checks that they agree. */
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

/**
 * A saved line replaces the one with its id, or else comes last. Safety lines stay first.
 * The server has this rule too, as `private.edit_quote_lines`. quotes-agreement.test.ts checks that they agree.
 */
export function withLines(lines: Line[], saved: Line[], removed: string[]): Line[] {
  const byId = new Map([...lines, ...saved].map((line) => [line.id, line]));
  const rankOf = ({ finding }: Line): number => Number(finding?.severity !== 'safety');
  return [...byId.values()]
    .filter(({ id }) => !removed.includes(id))
    .sort((left, right) => rankOf(left) - rankOf(right));
}
