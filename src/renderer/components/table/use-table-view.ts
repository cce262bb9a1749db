import { useDialogSurfaceContext_unstable as useIsInDialog } from '@fluentui/react-components';
import { useMemo, useState } from 'react';
import { z } from 'zod';
import type { Sort } from '#shared/platform/sorting.ts';
import { usePageFilters } from '../use-page-filters.ts';

export interface TableView {
  search: string;
  sort: Sort | undefined;
  setSearch: (search: string) => void;
  setSort: (sort: Sort | undefined) => void;
}

/**
 * A table's search and sort. On a page they live in the address, as `?search=hook&sort=-total`.
 * A page's second table has a `name`, which goes before both: `?runs-sort=total`.
 */
export function useTableView(name?: string): TableView {
  const prefix = name ? `${name}-` : '';
  const [searchKey, sortKey] = [`${prefix}search`, `${prefix}sort`];
  const schema = useMemo(() => {
    const text = z.string().max(200).catch('');
    return z.object({ [searchKey]: text, [sortKey]: text });
  }, [searchKey, sortKey]);
  const inAddress = usePageFilters(schema);
  const inMemory = useState<Record<string, string>>({});
  const [values, change] = useIsInDialog() ? inMemory : inAddress;

  const sort = values[sortKey];
  return {
    search: values[searchKey] ?? '',
    sort: sort ? { id: sort.replace(/^-/, ''), desc: sort.startsWith('-') } : undefined,
    setSearch: (search) => change({ ...values, [searchKey]: search }),
    setSort: (to) => change({ ...values, [sortKey]: to ? `${to.desc ? '-' : ''}${to.id}` : '' }),
  };
}
