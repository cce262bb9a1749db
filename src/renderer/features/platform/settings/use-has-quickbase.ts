import { useCall } from '#renderer/bridge/use-call.ts';

/** Used to hide everything about QuickBase from a company that has not connected it. */
export function useHasQuickBase(): boolean {
  const state = useCall('company.get', null).data?.quickbase_state;
  return state !== undefined && state !== 'none';
}
