import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { checked } from '../../platform/money.ts';
import { listLimit, pageOf } from '../../platform/paging.ts';
import { requiredDate } from '../../platform/schema/fields.ts';
import { searchText } from '../../platform/search.ts';
import { id } from '../../platform/values.ts';
import { partsTable } from '../../work/parts/tables.ts';
import { isMoney, measureOf } from './measures.ts';
import { pricesTable } from './tables.ts';
import { splitUnit } from './units.ts';

const datedSchema = pricesTable.row.pick({
  starts_on: true,
  price: true,
  is_taxable: true,
  is_tax_only: true,
});
export type ListedDate = z.infer<typeof datedSchema>;

const listedPriceSchema = z.object({
  /** The item's key. */
  id: z.string(),
  label: z.string(),
  /** Null unless it is a part. */
  part: partsTable.row.nullable(),
  /** The price that applies today in the requested scope. */
  price: z.number().nullable(),
  is_taxable: z.boolean(),
  /** False if that price comes from a wider scope. */
  is_own: z.boolean(),
  /** False if no price began before today, so that one from today covers earlier work too. */
  has_earlier: z.boolean(),
  /** The scope's own prices, past and coming, earliest first. */
  history: z.array(datedSchema),
});
export type ListedPrice = z.infer<typeof listedPriceSchema>;

const priceListSchema = z.object({
  /** Labor, inspections, other charges and the tax rate. */
  services: z.array(listedPriceSchema),
  parts: pageOf(listedPriceSchema),
  /** For a customer, the tax rate at each of its sites. */
  sites: z.array(listedPriceSchema.extend({ site_id: id })),
});

const priceEntrySchema = z
  .object({
    item: z.string().max(200),
    scope_id: id.nullable().default(null),
    /** As typed. Blank ends the scope's own price. */
    price: z.string().max(100),
    is_taxable: z.boolean(),
    /** Today, if it is left out. Null corrects the price that has always held. */
    starts_on: requiredDate('From').entry.nullable().optional(),
    /** Takes back the price that begins on that day. */
    is_void: z.boolean().default(false),
    /** Also creates or edits the item's part. */
    part: partsTable.entry.optional(),
    /** The part is new, so its id comes from its number and not from `item`. */
    is_new: z.boolean().default(false),
  })
  .transform((entry, context) => {
    const { figure, unit } = isMoney(entry.item)
      ? splitUnit(entry.price)
      : { figure: entry.price, unit: null };
    const price =
      figure.trim() === '' ? null : checked(measureOf(entry.item).read(figure), context, 'price');
    return { ...entry, price, unit };
  });

export const PRICE_TABLES = [
  'prices',
  'parts',
  'form_templates',
  'customers',
  'contracts',
  'sites',
  'schedules',
];

export const priceCalls = {
  /** `scope_id` is a customer or a contract. */
  'prices.list': call(
    z.object({ scope_id: id.nullable().default(null), search: searchText, limit: listLimit }),
    priceListSchema,
    PRICE_TABLES,
  ),
  /** What can be quoted at a site today, at its customer's prices. */
  'prices.atSite': call(
    z.object({ site_id: id, search: searchText }),
    pageOf(listedPriceSchema),
    PRICE_TABLES,
  ),
  'prices.set': call(priceEntrySchema, nothing),
};
