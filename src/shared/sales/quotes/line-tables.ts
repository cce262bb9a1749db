// A customer approves or declines a line. Its charges are the labor and parts that it takes.
import { z } from 'zod';
import { severitySchema } from '../../inspection/forms/definition.ts';
import { attachmentSchema } from '../../platform/files/attachment.ts';
import {
  formatMoney,
  formatQuantity,
  MOST_CENTS,
  thousandthsSchema,
} from '../../platform/money.ts';
import { flag, parent, requiredText, text, value } from '../../platform/schema/fields.ts';
import { BY_DISPATCH, defineTable, partOf } from '../../platform/schema/table.ts';
import { id } from '../../platform/values.ts';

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

const sharedFields = {
  /** The same in every revision. The row's id is derived from it and from its parent's id. */
  key: value('Key', id, { initial: '' }),
  place: value('Place', z.int(), { initial: 0 }),
  is_void: { ...flag('Removed'), inWords: (isVoid: boolean) => (isVoid ? 'Removed' : 'Kept') },
};

export const quoteLinesTable = defineTable('quote_lines', {
  audience: partOf('quote_id'),
  editing: {
    ...BY_DISPATCH,
    noun: 'quote line',
    create: 'quote_line.create',
    update: 'quote_line.update',
  },
  knownBy: 'title',
  fields: {
    quote_id: parent('Quote', 'quotes'),
    finding: value('Finding', findingSchema.nullable().catch(null), { initial: null }),
    title: requiredText('Title', 1000),
    description: text('What Was Found', 20_000),
    work: text('Recommended Work', 20_000),
    ...sharedFields,
  },
});
export type LineRow = z.infer<typeof quoteLinesTable.row>;

export const quoteChargesTable = defineTable('quote_charges', {
  audience: partOf('line_id'),
  editing: {
    ...BY_DISPATCH,
    noun: 'charge',
    create: 'quote_charge.create',
    update: 'quote_charge.update',
  },
  knownBy: 'label',
  fields: {
    line_id: parent('Line', 'quote_lines'),
    label: requiredText('A charge', 700, { whenBlank: 'Say what each charge is for.' }),
    /** Its key on the price list, if it is from there. */
    item: text('Item', 200),
    // A stored figure that is over its limit is still shown.
    quantity: {
      ...value('Quantity', z.number(), { initial: 1000 }),
      entry: thousandthsSchema,
      inWords: formatQuantity,
    },
    /** Negative for a discount. */
    price: {
      ...value('Price', z.number(), { initial: 0 }),
      entry: z.number().multipleOf(0.01).min(-MOST_CENTS).max(MOST_CENTS),
      inWords: formatMoney,
    },
    is_taxable: flag('Tax'),
    ...sharedFields,
  },
});
export type ChargeRow = z.infer<typeof quoteChargesTable.row>;
