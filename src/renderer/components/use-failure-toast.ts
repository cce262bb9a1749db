import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useToasts } from './use-toasts.tsx';

/** Says so when a read fails, which would otherwise pass for there being nothing. */
export function useFailureToast<Data>(
  query: UseQueryResult<Data>,
  failure = 'Failed to load data',
): Data | undefined {
  const toasts = useToasts();
  const cause = query.error?.message;
  useEffect(() => {
    if (cause !== undefined) toasts.error(failure, cause);
  }, [cause, failure, toasts]);
  return query.data;
}
