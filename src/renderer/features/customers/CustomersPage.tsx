import { Button } from '@fluentui/react-components';
import { AddRegular, BuildingFactoryRegular } from '@fluentui/react-icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { CraneView } from '../../../shared/cranes/calls.ts';
import type { ListedCustomer } from '../../../shared/customers/calls.ts';
import { useCall } from '../../bridge/use-call.ts';
import { DataTable, type Column } from '../../components/DataTable.tsx';
import { EmptyState } from '../../components/EmptyState.tsx';
import { LinkButton } from '../../components/LinkButton.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Page } from '../../components/Page.tsx';
import { SearchField } from '../../components/SearchField.tsx';
import { Tag } from '../../components/Tag.tsx';
import { TextLink } from '../../components/TextLink.tsx';
import { useLayout } from '../../components/layout.ts';
import { useFailureToast } from '../../components/use-failure-toast.ts';
import { SEARCH_FILTER, usePageFilters } from '../../components/use-page-filters.ts';
import { usePaging } from '../../components/use-paging.tsx';
import { CraneList } from '../cranes/CraneList.tsx';
import { JobMatches } from './JobMatches.tsx';
import { CustomerDialog } from './dialogs.tsx';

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
