import { z } from 'zod';
import { defineTable } from '../../platform/schema/table.ts';
import { id } from '../../platform/values.ts';

export const pricesTable = defineTable('prices', {
  audience: { of: 'office' },
  desks: ['dispatch'],
  columns: {
    item: z.string(),
    /** The customer, contract or ticket that it is for. Null for the price list itself. */
    scope_id: id.nullable(),
    /** In cents. Null if the price was removed. */
    price: z.number().nullable(),
    is_taxable: z.boolean(),
  },
});
export type Price = z.infer<typeof pricesTable.row>;
