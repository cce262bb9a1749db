import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { AppError } from '#shared/platform/errors.ts';
import { currentToast, toasts } from './toasts.ts';

/**
 * Shows a toast when a read fails, which would otherwise look like an empty result. One fault can fail several
 * reads, so a read with no heading does not replace an error that is already showing.
 */
export function useFailureToast<Data>(
  query: UseQueryResult<Data>,
  heading?: string,
): Data | undefined {
  // Someone who has just been signed out is told why on the sign-in page.
  const isSignedOut = query.error instanceof AppError && query.error.code === 'signed_out';
  const cause = isSignedOut ? undefined : query.error?.message;
  useEffect(() => {
    if (cause === undefined) return;
    if (heading === undefined && currentToast()?.intent === 'error') return;
    toasts.error(heading ?? 'Failed to load data', cause);
  }, [cause, heading]);
  return query.data;
}
