import { Button } from '@fluentui/react-components';
import { AddRegular, DocumentTextRegular } from '@fluentui/react-icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { countOf } from '#shared/platform/count-of.ts';
import { formatMoney } from '#shared/platform/money.ts';
import { quoteViewSchema, type ListedQuote } from '#shared/sales/quotes/calls.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { DataTable, type Column } from '#renderer/components/DataTable.tsx';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { SearchField } from '#renderer/components/SearchField.tsx';
import { OptionSelect } from '#renderer/components/SelectField.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { SEARCH_FILTER, usePageFilters } from '#renderer/components/use-page-filters.ts';
import { usePaging } from '#renderer/components/use-paging.tsx';
import { FindingsDialog } from './FindingsDialog.tsx';
import { StateTag } from './StateTag.tsx';

const FILTERS = SEARCH_FILTER.extend({ view: quoteViewSchema.catch('open') });
const VIEWS = { open: 'Open quotes', sent: 'Awaiting an answer', all: 'All quotes' };
const SITES_SHOWN = 6;

const COLUMNS: Column<ListedQuote>[] = [
  {
    title: 'Quote',
    cell: ({ id, number, revision }) => (
      <TextLink to={`/admin/quotes/${id}`}>
        {number}
        {revision > 1 && `, rev. ${revision}`}
      </TextLink>
    ),
  },
  { title: 'Site', cell: ({ site }) => site },
  { title: 'Work', cell: ({ title }) => title },
  { title: 'State', cell: (quote) => <StateTag quote={quote} /> },
  { title: 'Total', isFigure: true, cell: ({ total }) => formatMoney(total) },
];

export function QuotesPage(): ReactElement {
  const layout = useLayout();
  const [{ search, view }, filter] = usePageFilters(FILTERS);
  const { limit, showMore } = usePaging();
  const [task, setTask] = useState<{ siteId: string | null } | null>(null);
  const query = useCall(
    'quotes.list',
    { view, search, limit },
    { placeholderData: keepPreviousData },
  );

  return (
    <Page
      title="Quotes"
      subtitle="From an inspection's findings to a repair ticket"
      width="wide"
      backTo="/admin"
      action={
        <Button
          appearance="primary"
          icon={<AddRegular />}
          onClick={() => setTask({ siteId: null })}
        >
          New Quote
        </Button>
      }
    >
      <NotYetQuoted onQuote={(siteId) => setTask({ siteId })} />
      <div className={layout.fields}>
        <SearchField
          label="Search quotes"
          value={search}
          onChange={(typed) => filter({ search: typed })}
        />
        <OptionSelect
          label="Show"
          options={VIEWS}
          value={view}
          onChange={(chosen) => filter({ view: chosen })}
        />
      </div>
      <Loaded query={query} failure="Failed to load data">
        {({ items, hasMore }) =>
          items.length === 0 ? (
            <EmptyState icon={DocumentTextRegular} title="No quote found." />
          ) : (
            <>
              <DataTable label="Quotes" columns={COLUMNS} rows={items} />
              {hasMore && showMore}
            </>
          )
        }
      </Loaded>
      {task && <FindingsDialog siteId={task.siteId} onClose={() => setTask(null)} />}
    </Page>
  );
}

function NotYetQuoted({ onQuote }: { onQuote: (siteId: string) => void }): ReactNode {
  const layout = useLayout();
  const { limit, showMore } = usePaging(SITES_SHOWN);
  const sites = useFailureToast(useCall('quotes.outlook', null))?.sites ?? [];
  if (sites.length === 0) return null;
  return (
    <Panel heading="Findings Not Yet Quoted">
      <div className={layout.tiles}>
        {sites.slice(0, limit).map(({ id, label, findings, safety }) => (
          <div key={id}>
            <TextLink onClick={() => onQuote(id)}>{label}</TextLink>
            <p className={layout.row}>
              {countOf(findings, 'finding')}
              {safety > 0 && <Tag tone="error">{safety} safety</Tag>}
            </p>
          </div>
        ))}
      </div>
      {sites.length > limit && showMore}
    </Panel>
  );
}
