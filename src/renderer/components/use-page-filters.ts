import { useCallback, useEffect, useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { z } from 'zod';
import { searchText } from '#shared/platform/search.ts';
import { useCall } from '../bridge/use-call.ts';

type Filters = Record<string, string | number | boolean | null | undefined>;

export const SEARCH_FILTER = z.object({ search: searchText.catch('') });

/** The query that each user last had for each set of filters on each page, until the app closes. */
const lastQueries = new Map<string, string>();

/**
 * A page's filters, kept in its address, so that Back and reload keep them. A link with no query
 * brings back the last ones. Each field of `schema` reads text, and has a `catch` for its default.
 */
export function usePageFilters<Value extends Filters>(
  schema: z.ZodType<Value>,
): [Value, (change: Partial<Value>) => void] {
  const { key: visit, pathname, search: linkedQuery } = useLocation();
  const isByLink = useNavigationType() !== NavigationType.Pop;
  const userId = useCall('session.get', null).data?.user?.id;
  const page = [userId, pathname, ...Object.keys(schema.parse({}))].join(' ');

  const onArrival = (): { visit: string; filters: Value } => {
    const query = isByLink && linkedQuery === '' ? lastQueries.get(page) : window.location.search;
    return { visit, filters: schema.parse(Object.fromEntries(new URLSearchParams(query))) };
  };
  const [state, setState] = useState(onArrival);
  if (state.visit !== visit) setState(onArrival());

  useEffect(() => {
    const address = addressWith(state.filters, schema.parse({}));
    lastQueries.set(page, address.search);
    // Bypasses the router, which would treat a new query as a new screen and take the focus from the search box.
    window.history.replaceState(window.history.state, '', address);
  }, [state, schema, page]);

  const change = useCallback((part: Partial<Value>) => {
    setState((earlier) => ({ ...earlier, filters: { ...earlier.filters, ...part } }));
  }, []);
  return [state.filters, change];
}

function addressWith(filters: Filters, defaults: Filters): URL {
  const address = new URL(window.location.href);
  for (const [name, value] of Object.entries(filters)) {
    const isDefault = value === undefined || value === null || value === defaults[name];
    if (isDefault) address.searchParams.delete(name);
    else address.searchParams.set(name, String(value));
  }
  address.searchParams.sort();
  return address;
}
