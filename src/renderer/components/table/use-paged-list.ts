import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { CallInput, CallName, CallOutput } from '#shared/contract.ts';
import { EVERY_ROW, PAGE_SIZE, type Page } from '#shared/platform/paging.ts';
import { call } from '#renderer/bridge/client.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { idOf, type Column } from './column.ts';
import { useTableView, type TableView } from './use-table-view.ts';

type PagedCall = {
  [Name in CallName]: CallOutput<Name> extends Page<{ id: string }> ? Name : never;
}[CallName];
type RowOf<Name extends PagedCall> = CallOutput<Name>['items'][number];

export interface PagedList<Row> {
  query: UseQueryResult<Page<Row>>;
  columns: Column<Row>[];
  view: TableView;
  loadMore: () => void;
  loadAll: () => void;
  readAll: () => Promise<Row[]>;
}

/** A list that grows with the years. SQL searches and sorts it, and it is read a page at a time. */
export function usePagedList<Name extends PagedCall>(
  name: Name,
  filter: CallInput<Name>,
  columns: Column<RowOf<Name>>[],
  options: { name?: string; pageSize?: number } = {},
): PagedList<RowOf<Name>> {
  const view = useTableView(options.name);
  const sorted = columns.find((column) => idOf(column) === view.sort?.id);
  const input = { search: view.search, ...filter, sort: sorted?.sortKey ? view.sort : undefined };

  // Another filter or sort starts again from the first page.
  const key = JSON.stringify(input);
  const [grown, setGrown] = useState({ key: '', limit: 0 });
  const pagedLimit = grown.key === key ? grown.limit : (options.pageSize ?? PAGE_SIZE);
  const limit = sorted && !sorted.sortKey ? EVERY_ROW : pagedLimit;
  const query = useCall(name, { ...input, limit }, { placeholderData: keepPreviousData });

  return {
    query,
    columns,
    view,
    // Each read starts from the top, so doubling keeps the total work in proportion to the rows.
    loadMore: () => setGrown({ key, limit: pagedLimit * 2 }),
    loadAll: () => setGrown({ key, limit: EVERY_ROW }),
    readAll: async () => (await call(name, { ...input, limit: EVERY_ROW })).items,
  };
}
