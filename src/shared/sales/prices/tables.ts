import { z } from 'zod';
import { defineTable } from '../../platform/schema/table.ts';
import { calendarDate, id } from '../../platform/values.ts';

/** An item's price in one scope, from one day until its next row. */
export const pricesTable = defineTable('prices', {
  audience: { of: 'office' },
  desks: ['dispatch'],
  columns: {
    item: z.string(),
    /** The customer, site, contract or ticket that it is for. Null for the price list itself. */
    scope_id: id.nullable(),
    /** Null for a price that has always held. */
    starts_on: calendarDate.nullable(),
    /** In cents, or in its item's own measure. Null if the scope has no price of its own from that day. */
    price: z.number().nullable(),
    is_taxable: z.boolean(),
    /** It has no price, but `is_taxable` applies. */
    is_tax_only: z.boolean(),
    /** It was entered by mistake, and never held. */
    is_void: z.boolean(),
  },
});
export type Price = z.infer<typeof pricesTable.row>;
