import type { ReactElement } from 'react';
import {
  customersTable,
  sitesTable,
  type Customer,
  type Site,
} from '#shared/register/customers/tables.ts';
import { ListPicker } from '#renderer/components/SearchPicker.tsx';
import { layout } from '#renderer/components/layout.ts';
import { EntryDialog } from '#renderer/features/platform/crud/EntryDialog.tsx';
import { CustomerPicker } from './pickers.tsx';

interface Closing {
  onSaved?: (id: string) => void;
  onClose: () => void;
}

export function CustomerDialog({
  customer,
  ...closing
}: Closing & { customer: Customer | null }): ReactElement {
  return (
    <EntryDialog
      {...closing}
      table={customersTable}
      row={customer}
      title={customer?.name ?? 'New Customer'}
      submit="Save Customer"
    >
      {({ fields }) => (
        <>
          {fields('name', 'bill_to', 'contacts', 'needs_po')}
          {customer && fields('is_retired')}
        </>
      )}
    </EntryDialog>
  );
}

const ZONES = Intl.supportedValuesOf('timeZone').map((zone) => ({
  value: zone,
  label: zone.replaceAll('_', ' '),
}));

export function SiteDialog({
  site,
  customerId,
  ...closing
}: Closing & { site: Site | null; customerId: string }): ReactElement {
  return (
    <EntryDialog
      {...closing}
      table={sitesTable}
      row={site}
      start={site ? undefined : { customer_id: customerId }}
      title={site?.name ?? 'New Site'}
      submit="Save Site"
    >
      {({ change, field, fields }) => (
        <>
          {fields('name', 'address', 'contact_name', 'contact_phone', 'access_notes', 'ppe_notes')}
          <div className={layout.fields}>
            <CustomerPicker
              label="Customer"
              {...field('customer_id')}
              onChange={(id) => id && change({ customer_id: id })}
            />
            <ListPicker
              label="Time Zone"
              placeholder="The technician's own"
              noMatch="No such zone."
              choices={ZONES}
              {...field('time_zone')}
            />
          </div>
          {site && fields('is_retired')}
        </>
      )}
    </EntryDialog>
  );
}
