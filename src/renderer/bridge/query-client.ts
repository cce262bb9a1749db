import { QueryClient, type Query } from '@tanstack/react-query';
import { contract, isCallName, type CallName } from '#shared/contract.ts';
import { EVERYTHING } from '#shared/platform/bridge.ts';
import { bridge } from './client.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    // Calls go to this device's own database, so being offline must not pause them.
    queries: {
      networkMode: 'always',
      retry: false,
      gcTime: 0,
      refetchOnWindowFocus: false,
    },
    mutations: { networkMode: 'always' },
  },
});

function isOutdatedBy(name: CallName, tables: string[]): boolean {
  return contract[name].reads.some(
    (table) => tables.includes(table) || tables.includes(EVERYTHING),
  );
}

bridge.onChange(({ tables }) => {
  const predicate = ({ queryKey: [name] }: Query): boolean =>
    isCallName(name) && isOutdatedBy(name, tables);

  // A reopened screen starts with its cached data, so drop any that is stale or belongs to another user.
  queryClient.removeQueries({
    type: 'inactive',
    predicate: tables.includes('session') ? undefined : predicate,
  });

  // A first read that is under way may predate the change, and invalidating alone would keep it.
  void queryClient
    .cancelQueries({ predicate })
    .then(() => queryClient.invalidateQueries({ predicate }));
});
