import { AddRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import type { CallOutput } from '#shared/contract.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Details } from '#renderer/components/Details.tsx';
import { DialogButton } from '#renderer/components/DialogButton.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { OfficePage } from '#renderer/components/Page.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { layout } from '#renderer/components/layout.ts';
import { DataTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';
import { MergeDialog } from '#renderer/features/register/customers/MergeDialog.tsx';
import { CustomerDialog, SiteDialog } from '#renderer/features/register/customers/dialogs.tsx';

const SITE_COLUMNS: Column<CallOutput<'customers.get'>['sites'][number]>[] = [
  {
    title: 'Site',
    value: 'name',
    to: ({ id }) => `/admin/sites/${id}`,
    tags: ({ is_retired }) => is_retired && <Tag>Retired</Tag>,
  },
  { title: 'Address', value: 'address' },
  { title: 'Cranes', kind: 'number', value: 'cranes' },
];

export function CustomerPage(): ReactElement {
  const { id = '' } = useParams();
  return (
    <Loaded query={useCall('customers.get', { id })}>
      {(customer) => <CustomerView customer={customer} />}
    </Loaded>
  );
}

function CustomerView({ customer }: { customer: CallOutput<'customers.get'> }): ReactElement {
  const { id, name, sites, bill_to, contacts, needs_po, is_retired } = customer;
  const facts = [
    { label: 'Bill to', value: bill_to ?? '-' },
    { label: 'Contacts', value: contacts ?? '-' },
    { label: 'Purchase order', value: needs_po ? 'Needed' : 'Not needed' },
  ];

  return (
    <OfficePage
      title={name}
      subtitle={is_retired ? 'A retired customer' : countOf(sites.length, 'site')}
      backTo="/admin/customers"
      action={
        <div className={layout.row}>
          <DialogButton label="Merge">
            {(onClose) => <MergeDialog table="customers" twin={customer} onClose={onClose} />}
          </DialogButton>
          <DialogButton label="Edit">
            {(onClose) => <CustomerDialog customer={customer} onClose={onClose} />}
          </DialogButton>
          <DialogButton label="New Site" appearance="primary" icon={<AddRegular />}>
            {(onClose) => <SiteDialog site={null} customerId={id} onClose={onClose} />}
          </DialogButton>
        </div>
      }
    >
      <Panel as="div">
        <Details items={facts} />
      </Panel>
      <DataTable
        label="Sites"
        columns={SITE_COLUMNS}
        rows={sites}
        search="Search sites"
        empty="No site found"
      />
    </OfficePage>
  );
}
