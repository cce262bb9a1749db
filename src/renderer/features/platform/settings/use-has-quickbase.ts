import { useCall } from '#renderer/bridge/use-call.ts';

/** A company that has connected none is shown nothing of it. */
export function useHasQuickBase(): boolean {
  const state = useCall('company.get', null).data?.quickbase_state;
  return state !== undefined && state !== 'none';
}
