import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { toasts } from './toasts.ts';

/** Says so when a read fails, which would otherwise pass for there being nothing. */
export function useFailureToast<Data>(
  query: UseQueryResult<Data>,
  failure = 'Failed to load data',
): Data | undefined {
  const cause = query.error?.message;
  useEffect(() => {
    if (cause !== undefined) toasts.error(failure, cause);
  }, [cause, failure]);
  return query.data;
}
