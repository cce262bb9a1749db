import {
  hashKey,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { contract, type CallInput, type CallName, type CallOutput } from '../../shared/contract.ts';
import { whenIdle } from '../components/when-idle.ts';
import { read } from './head-start.ts';
import { queryClient } from './query-client.ts';

const KEPT_MS = 10 * 60_000;
/** Some answers also depend on the time, as whether a card can still be edited does. */
const TRUSTED_MS = 60_000;

type Options<Name extends CallName> = Pick<
  UseQueryOptions<CallOutput<Name>>,
  'enabled' | 'placeholderData' | 'staleTime'
>;

/** Reads through the contract, and reads again when a table behind the answer changes. */
export function useCall<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
  options: Options<Name> = {},
): UseQueryResult<CallOutput<Name>> {
  const query = { ...queryFor(name, input), ...options };
  // Asked for now and not after the commit, so that the core reads while the screen is drawn.
  const isNew = queryClient.getQueryState(query.queryKey) === undefined;
  if (isNew && isAnnounced(name) && options.enabled !== false) prefetch(name, input);
  return useQuery(query);
}

/** Starts a read that a screen is about to need. */
export function prefetch<Name extends CallName>(name: Name, input: CallInput<Name>): void {
  void queryClient.prefetchQuery(queryFor(name, input));
}

/** Reads what the user is likely to ask for next, once the page is idle and `shown` has its answer. */
export function useReadAhead<Name extends CallName>(
  name: Name,
  likely: CallInput<Name>[],
  shown?: UseQueryResult<CallOutput<Name>>,
): void {
  const inputs = shown?.isPending || shown?.isPlaceholderData ? [] : likely;
  const readAll = useEffectEvent(() => inputs.forEach((input) => prefetch(name, input)));
  const key = hashKey([name, inputs]);
  useEffect(() => whenIdle(() => readAll()), [key]);
}

/** Resolves once the screens that show these calls have what is stored now. */
export async function untilRead(...names: CallName[]): Promise<void> {
  await Promise.all(
    names.map((name) => queryClient.refetchQueries({ queryKey: [name], type: 'active' })),
  );
  // A change event may have cancelled that read, for one of its own.
  while (names.some((name) => queryClient.isFetching({ queryKey: [name] }) > 0))
    await new Promise(requestAnimationFrame);
}

/** Shows a stored change in the answers that are being read again, until the new ones come. */
export function amendWhileRead<Name extends CallName>(
  name: Name,
  amend: (answer: CallOutput<Name>) => CallOutput<Name>,
): void {
  queryClient.setQueriesData<CallOutput<Name>>(
    { queryKey: [name], fetchStatus: 'fetching' },
    (answer) => (answer === undefined ? undefined : amend(answer)),
  );
}

/** Only an answer that a change would announce can be held without its screen. */
function isAnnounced(name: CallName): boolean {
  return contract[name].reads.length > 0;
}

function queryFor<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): UseQueryOptions<CallOutput<Name>> {
  return {
    queryKey: [name, input],
    queryFn: () => read(name, input),
    ...(isAnnounced(name) && { gcTime: KEPT_MS, staleTime: TRUSTED_MS }),
  };
}
