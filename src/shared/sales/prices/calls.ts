import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { checked, readMoney, readRate } from '../../platform/money.ts';
import { listLimit, pageOf } from '../../platform/paging.ts';
import { searchText } from '../../platform/search.ts';
import { id } from '../../platform/values.ts';
import { partsTable } from '../../work/parts/tables.ts';
import { TAX } from './items.ts';

const listedPriceSchema = z.object({
  /** The item's key. */
  id: z.string(),
  label: z.string(),
  /** Null unless it is a part. */
  part: partsTable.row.nullable(),
  /** The price that applies in the requested scope. */
  price: z.number().nullable(),
  is_taxable: z.boolean(),
  /** False if that price comes from a wider scope. */
  is_own: z.boolean(),
});
export type ListedPrice = z.infer<typeof listedPriceSchema>;

const priceListSchema = z.object({
  /** Labor, inspections and the tax rate. */
  services: z.array(listedPriceSchema),
  parts: pageOf(listedPriceSchema),
});

const priceEntrySchema = z
  .object({
    item: z.string().max(200),
    scope_id: id.nullable().default(null),
    /** As typed. Blank removes the price. */
    price: z.string().max(100),
    is_taxable: z.boolean(),
    /** Also creates or edits the item's part. */
    part: partsTable.entry.optional(),
  })
  .transform((entry, context) => {
    const read = entry.item === TAX ? readRate : readMoney;
    const price = entry.price.trim() === '' ? null : checked(read(entry.price), context, 'price');
    return { ...entry, price };
  });

const PRICE_TABLES = ['prices', 'parts', 'form_templates', 'customers', 'contracts'];

export const priceCalls = {
  /** `scope_id` is a customer or a contract. */
  'prices.list': call(
    z.object({ scope_id: id.nullable().default(null), search: searchText, limit: listLimit }),
    priceListSchema,
    PRICE_TABLES,
  ),
  /** What can be quoted at a site today, at its customer's prices. */
  'prices.atSite': call(z.object({ site_id: id, search: searchText }), pageOf(listedPriceSchema), [
    ...PRICE_TABLES,
    'sites',
    'schedules',
  ]),
  'prices.set': call(priceEntrySchema, nothing),
};
