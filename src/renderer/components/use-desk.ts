import type { Desk } from '../../shared/declare/table.ts';
import { hasDesk } from '../../shared/users/calls.ts';
import { useCall } from '../bridge/use-call.ts';

/** Without `desk`, whether the user is an admin. */
export function useHasDesk(desk?: Desk): boolean {
  const profile = useCall('profile.get', null).data;
  return profile !== undefined && hasDesk(profile, desk);
}
