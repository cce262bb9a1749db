import { Button, Spinner } from '@fluentui/react-components';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Notice } from './Notice.tsx';
import { useFailureToast } from './use-failure-toast.ts';

/** Reads take milliseconds. A spinner shown sooner than this would only flicker. */
const SPINNER_DELAY_MS = 200;

interface Props<Data> {
  query: UseQueryResult<Data>;
  failure?: string;
  children: (data: Data) => ReactNode;
}

/** What was read stays on screen if a later read fails, so that nothing typed into it is lost. */
export function Loaded<Data>({ query, failure, children }: Props<Data>): ReactNode {
  const data = useFailureToast(query, failure ?? 'Failed to load data');
  if (data !== undefined) return children(data);
  if (query.error === null) return <Spinner delay={SPINNER_DELAY_MS} aria-label="Loading" />;
  return (
    <Notice tone="error" action={<Button onClick={() => void query.refetch()}>Try Again</Button>}>
      {query.error.message}
    </Notice>
  );
}
