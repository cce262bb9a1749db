import { z } from 'zod';
import { flag, optionalChoice, reference, text } from '../../platform/schema/fields.ts';
import { defineTable, ITS_TICKET } from '../../platform/schema/table.ts';
import { calendarDate, id, instant } from '../../platform/values.ts';

export const BASES = {
  quote: ['Its quote'],
  contract: ['Each inspection'],
  time: ['Time and materials'],
  none: ['Not billed here'],
};
export type Basis = keyof typeof BASES;

/** How a ticket is billed. The server makes it, with the ticket's id, when the ticket is completed. */
export const billingsTable = defineTable('billings', {
  audience: { of: 'office' },
  ages: { by: ['completed_at'], unless: { is_waiting: true } },
  fields: {
    /** These three are null unless the office has overridden the ticket's usual terms. */
    basis: optionalChoice('Priced By', BASES),
    customer_id: reference('Customer', 'customers'),
    po_number: text('Purchase Order', 100),
    skips_tablets: flag('Bill without waiting for the tablets'),
  },
  columns: {
    completed_at: instant,
    /** It was completed before the app did billing, and the office has yet to give it terms. */
    predates_billing: z.boolean(),
    /** Counts the changes to its work and its terms. A run must have seen them all. */
    revision: z.number(),
    /** The work or the terms have changed since the ticket's last run. */
    is_waiting: z.boolean(),
  },
});
export type Billing = z.infer<typeof billingsTable.row>;

/** Its quantity and amount are negative in a credit. */
export const billLineSchema = z.object({
  item: z.string(),
  /** The day of the work. Null for tax, for quoted work, and for an item that was billed before lines had days. */
  day: calendarDate.nullable().default(null),
  /** Null for regular hours, and for all that is not labor. */
  band: z.string().nullable().default(null),
  label: z.string(),
  quantity: z.number(),
  per: z.number(),
  price: z.number(),
  is_taxable: z.boolean(),
  amount: z.number(),
});
export type BillLine = z.infer<typeof billLineSchema>;

/** What decides how one day's labor is split and topped up. Times are in minutes. */
const dayTermsSchema = z.object({
  is_holiday: z.boolean(),
  /** Regular hours, after midnight. */
  start: z.number(),
  end: z.number(),
  minimum: z.number(),
  /** Of the items that need not have a rate, such as a band or a trip, those that have one. */
  rated: z.array(z.string()),
});
export type DayTerms = z.infer<typeof dayTermsSchema>;

/** What one run bills for one ticket. */
export const billSchema = z.object({
  ticket_id: id,
  ticket_number: z.string(),
  title: z.string(),
  site: z.string().nullable(),
  completed_on: calendarDate,
  /** Null only in a bill with no lines. */
  customer_id: id.nullable(),
  customer: z.string(),
  bill_to: z.string().nullable(),
  po_number: z.string().nullable(),
  /** Where the prices came from, such as the quote's number. */
  priced_by: z.string(),
  /** For an adjustment, the number of the run that first billed the ticket to this customer. */
  adjusts: z.number().nullable(),
  lines: z.array(billLineSchema),
  /** The terms of each day worked. An adjustment keeps them, whatever has been set since. */
  days: z.record(calendarDate, dayTermsSchema).default({}),
});
export type Bill = z.infer<typeof billSchema>;

export const billingRunsTable = defineTable('billing_runs', {
  audience: { of: 'office' },
  ages: { by: ['issued_at'] },
  weight: 200,
  columns: {
    number: z.number(),
    issuer_name: z.string(),
    issued_at: instant,
    total: z.number(),
    bills: z.array(billSchema),
  },
});
export type BillingRun = z.infer<typeof billingRunsTable.row>;

/** Every line of every run. What a ticket owes is what its work comes to, less these. */
export const billingLinesTable = defineTable('billing_lines', {
  audience: { of: 'office' },
  ages: { with: ITS_TICKET },
  columns: {
    ...billLineSchema.shape,
    day: calendarDate.nullable(),
    band: z.string().nullable(),
    run_number: z.number(),
    ticket_id: id,
    customer_id: id,
  },
});
