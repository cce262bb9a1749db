import { isAdmin } from '../../shared/users/calls.ts';
import { useCall } from '../bridge/use-call.ts';

export function useIsAdmin(): boolean {
  const profile = useCall('profile.get', null).data;
  return profile !== undefined && isAdmin(profile);
}
