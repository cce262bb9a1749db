import {
  columnFilteringFeature,
  createFilteredRowModel,
  createSortedRowModel,
  globalFilteringFeature,
  rowSortingFeature,
  tableFeatures,
  useTable,
  type ColumnDef,
} from '@tanstack/react-table';
import { useMemo } from 'react';
import { searchFor } from '#shared/platform/search.ts';
import { comparable } from '#shared/platform/sorting.ts';
import { idOf, textOf, valueOf, type Column } from './column.ts';
import type { TableView } from './use-table-view.ts';

const features = tableFeatures({
  columnFilteringFeature,
  globalFilteringFeature,
  rowSortingFeature,
  filteredRowModel: createFilteredRowModel(),
  sortedRowModel: createSortedRowModel(),
});

/** The rows that match the search, in the chosen order. SQL has done part of that for a paged list. */
export function useShownRows<Row extends { id: string }>(
  rows: Row[],
  columns: Column<Row>[],
  { search, sort }: TableView,
  { isPaged, keywords }: { isPaged: boolean; keywords?: (row: Row) => string },
): Row[] {
  const definitions = useMemo(
    () =>
      columns.map((column): ColumnDef<typeof features, Row> => ({
        id: idOf(column),
        accessorFn: (row) => comparable(valueOf(column, row)) ?? undefined,
        sortUndefined: 'last',
        sortFn(left, right, id) {
          const [one, other] = [left.getValue<string>(id), right.getValue<string>(id)];
          return Number(one > other) - Number(one < other);
        },
      })),
    [columns],
  );
  const sorted = columns.find((column) => idOf(column) === sort?.id);
  const isMatch = searchFor(search);

  const table = useTable({
    features,
    data: rows,
    columns: definitions,
    state: { sorting: sort && sorted ? [sort] : [], globalFilter: search },
    manualSorting: isPaged && sorted?.sortKey !== undefined,
    manualFiltering: isPaged,
    // The words may be in different columns, so the whole row is searched, once.
    getColumnCanGlobalFilter: ({ id }) => id === definitions[0]?.id,
    globalFilterFn: ({ original: row }) =>
      isMatch([...columns.map((column) => textOf(column, row)), keywords?.(row)].join(' ')),
  });
  const model = table.getRowModel();
  return useMemo(() => model.rows.map(({ original }) => original), [model]);
}
