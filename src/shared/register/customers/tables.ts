import { z } from 'zod';
import { flag, parent, requiredText, text, value } from '../../platform/schema/fields.ts';
import { BY_DISPATCH, defineTable } from '../../platform/schema/table.ts';
import { id, timeZone } from '../../platform/values.ts';

/** The row that this duplicate was merged into. */
const merged_into = id.nullable();

export const customersTable = defineTable('customers', {
  audience: { of: 'office' },
  desks: ['dispatch'],
  editing: {
    ...BY_DISPATCH,
    noun: 'customer',
    create: 'customer.create',
    update: 'customer.update',
  },
  knownBy: 'name',
  fields: {
    name: { ...requiredText('Customer', 500), uniqueWithin: null },
    needs_po: flag('Needs a purchase order'),
    bill_to: text('Bill-to Address', 1000),
    contacts: text('Contacts', 2000),
    is_retired: flag('Retired'),
  },
  columns: { merged_into },
});
export type Customer = z.infer<typeof customersTable.row>;

export const sitesTable = defineTable('sites', {
  audience: { of: 'open ticket', column: 'site_id', daysAfter: 14 },
  desks: ['dispatch'],
  editing: { ...BY_DISPATCH, noun: 'site', create: 'site.create', update: 'site.update' },
  knownBy: 'name',
  fields: {
    customer_id: parent('Customer', 'customers'),
    name: { ...requiredText('Site', 500), uniqueWithin: 'customer_id' },
    address: text('Address', 500),
    time_zone: value('Time Zone', timeZone.nullable(), { initial: null }),
    contact_name: text('Contact', 200),
    contact_phone: text('Phone', 50),
    access_notes: text('Access', 2000),
    ppe_notes: text('Protective Equipment', 2000),
    is_retired: flag('Retired'),
  },
  columns: {
    /** The name is all that a technician's device gets of the customer. */
    customer_name: z.string(),
    merged_into,
  },
});
export type Site = z.infer<typeof sitesTable.row>;

export const siteNameSchema = sitesTable.row.pick({
  id: true,
  name: true,
  address: true,
  customer_name: true,
});
export type SiteName = z.infer<typeof siteNameSchema>;

export function siteLabel({ customer_name, name }: Pick<Site, 'customer_name' | 'name'>): string {
  return name === customer_name ? name : `${customer_name}, ${name}`;
}
