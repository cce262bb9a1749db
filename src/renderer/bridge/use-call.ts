import {
  keepPreviousData,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { contract, type CallInput, type CallName, type CallOutput } from '#shared/contract.ts';
import { useFailureToast } from '../components/use-failure-toast.ts';
import { call } from './client.ts';
import { queryClient } from './query-client.ts';

const KEPT_MS = 10 * 60_000;
/** Some results also depend on the time, such as whether a card can still be edited, so they expire. */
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
  // Cache a result after its screen closes only if a change event would invalidate it.
  const isAnnounced = contract[name].reads.length > 0;
  return useQuery({
    queryKey: [name, input],
    queryFn: () => call(name, input),
    ...(isAnnounced && { gcTime: KEPT_MS, staleTime: TRUSTED_MS }),
    ...options,
  });
}

/** For a list that is searched or paged: the last answer stays on screen until the next arrives. */
export function useSteadyCall<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
  options?: Options<Name>,
): UseQueryResult<CallOutput<Name>> {
  return useCall(name, input, { ...options, placeholderData: keepPreviousData });
}

/** Only the answer, which is undefined until it arrives. A failure is shown as a toast. */
export function useCallData<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): CallOutput<Name> | undefined {
  return useFailureToast(useCall(name, input));
}

/** Resolves once the screens that show these calls have what is stored now. */
export async function untilRead(...names: CallName[]): Promise<void> {
  await Promise.all(
    names.map((name) => queryClient.refetchQueries({ queryKey: [name], type: 'active' })),
  );
  // A change event may have canceled that read and started another.
  while (names.some((name) => queryClient.isFetching({ queryKey: [name] }) > 0))
    await new Promise(requestAnimationFrame);
}
