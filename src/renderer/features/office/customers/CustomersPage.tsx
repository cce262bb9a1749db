import { Button } from '@fluentui/react-components';
import { AddRegular, BuildingFactoryRegular } from '@fluentui/react-icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { CraneView } from '#shared/inspection/crane-status/calls.ts';
import type { ListedCustomer } from '#shared/register/customers/calls.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { DataTable, type Column } from '#renderer/components/DataTable.tsx';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { SearchField } from '#renderer/components/SearchField.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { SEARCH_FILTER, usePageFilters } from '#renderer/components/use-page-filters.ts';
import { usePaging } from '#renderer/components/use-paging.tsx';
import { CraneList } from '#renderer/features/inspection/crane-status/CraneList.tsx';
import { CustomerDialog } from '#renderer/features/register/customers/dialogs.tsx';
import { JobMatches } from './JobMatches.tsx';

const COLUMNS: Column<ListedCustomer>[] = [
  {
    title: 'Customer',
    cell: ({ id, name, is_retired }) => (
      <>
        <TextLink to={`/admin/customers/${id}`}>{name}</TextLink> {is_retired && <Tag>Retired</Tag>}
      </>
    ),
  },
  { title: 'Contact', cell: ({ contacts }) => contacts?.split('\n')[0] },
  { title: 'Purchase order', cell: ({ needs_po }) => (needs_po ? 'Needed' : '') },
  { title: 'Sites', isFigure: true, cell: ({ sites }) => sites },
  { title: 'Cranes', isFigure: true, cell: ({ cranes }) => cranes },
];

export function CustomersPage(): ReactElement {
  const layout = useLayout();
  const navigate = useNavigate();
  const [{ search }, filter] = usePageFilters(SEARCH_FILTER);
  const [isAdding, setIsAdding] = useState(false);
  const { limit, showMore } = usePaging();
  const customers = useCall(
    'customers.list',
    { search, limit },
    { placeholderData: keepPreviousData },
  );

  return (
    <Page
      title="Customers"
      subtitle="Their sites, cranes and hoists"
      width="wide"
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
      <CranesToSee view="twins">Some cranes seem to be in the register twice.</CranesToSee>
      <CranesToSee view="unplaced">Some cranes have no site.</CranesToSee>
      <SearchField
        label="Search customers and sites"
        value={search}
        onChange={(typed) => filter({ search: typed })}
      />
      <Loaded query={customers} failure="Failed to load data">
        {({ items, hasMore }) => (
          <>
            {items.length === 0 ? (
              <EmptyState icon={BuildingFactoryRegular} title="No customer found">
                Import a list of cranes, and its customers and sites come with it.
              </EmptyState>
            ) : (
              <DataTable label="Customers" columns={COLUMNS} rows={items} isDense />
            )}
            {hasMore && showMore}
          </>
        )}
      </Loaded>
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

function CranesToSee({ view, children }: { view: CraneView; children: string }): ReactNode {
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
      <CraneList search={search} view="in_use" />
    </>
  );
}
