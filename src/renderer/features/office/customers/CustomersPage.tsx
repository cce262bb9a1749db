import { Button } from '@fluentui/react-components';
import { AddRegular, BuildingFactoryRegular } from '@fluentui/react-icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { CraneView } from '#shared/inspection/crane-status/calls.ts';
import { EVERY_ROW } from '#shared/platform/paging.ts';
import type { ListedCustomer } from '#shared/register/customers/calls.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { PagedTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';
import { usePagedList } from '#renderer/components/table/use-paged-list.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { CraneTable } from '#renderer/features/inspection/crane-status/CraneTable.tsx';
import { CustomerDialog } from '#renderer/features/register/customers/dialogs.tsx';
import { JobMatches } from './JobMatches.tsx';

const COLUMNS: Column<ListedCustomer>[] = [
  {
    title: 'Customer',
    value: 'name',
    to: ({ id }) => `/admin/customers/${id}`,
    tags: ({ is_retired }) => is_retired && <Tag>Retired</Tag>,
  },
  { title: 'Contact', value: ({ contacts }) => contacts?.split('\n')[0] },
  { title: 'Purchase order', value: ({ needs_po }) => (needs_po ? 'Needed' : '') },
  { title: 'Sites', kind: 'number', value: 'sites' },
  { title: 'Cranes', kind: 'number', value: 'cranes' },
];

export function CustomersPage(): ReactElement {
  const layout = useLayout();
  const navigate = useNavigate();
  const [isAdding, setIsAdding] = useState(false);
  const customers = usePagedList('customers.list', {}, COLUMNS, { pageSize: EVERY_ROW });
  const { search } = customers.view;

  return (
    <Page
      title="Customers"
      subtitle="Their sites, cranes and hoists"
      width="full"
      backTo="/admin"
      action={
        <div className={layout.row}>
          <LinkButton to="/admin/import">Import Cranes</LinkButton>
          <Button appearance="primary" icon={<AddRegular />} onClick={() => setIsAdding(true)}>
            New Customer
          </Button>
        </div>
      }
    >
      <CranesToReview view="twins">Some cranes seem to be in the register twice.</CranesToReview>
      <CranesToReview view="unplaced">Some cranes have no site.</CranesToReview>
      <PagedTable
        label="Customers"
        list={customers}
        search="Search customers and sites"
        empty={
          <EmptyState icon={BuildingFactoryRegular} title="No customer found">
            Import a list of cranes, and its customers and sites come with it.
          </EmptyState>
        }
      />
      {search === '' ? <JobMatches /> : <FoundCranes search={search} />}
      {isAdding && (
        <CustomerDialog
          customer={null}
          onSaved={(id) => void navigate(`/admin/customers/${id}`)}
          onClose={() => setIsAdding(false)}
        />
      )}
    </Page>
  );
}

function CranesToReview({ view, children }: { view: CraneView; children: string }): ReactNode {
  const isAny = Boolean(useFailureToast(useCall('cranes.list', { view, limit: 1 }))?.items.length);
  return (
    isAny && (
      <Notice tone="info" action={<LinkButton to={`/cranes?view=${view}`}>Review</LinkButton>}>
        {children}
      </Notice>
    )
  );
}

function FoundCranes({ search }: { search: string }): ReactElement {
  return (
    <>
      <h2 className={useLayout().heading}>Cranes</h2>
      <CraneTable search={search} view="in_use" />
    </>
  );
}
