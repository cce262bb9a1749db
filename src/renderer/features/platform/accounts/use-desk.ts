import { hasDesk } from '#shared/platform/accounts/calls.ts';
import type { OfficeRole } from '#shared/platform/schema/table.ts';
import { useCall } from '#renderer/bridge/use-call.ts';

/** Without `desk`, whether the user is an admin. */
export function useHasDesk(desk?: OfficeRole): boolean {
  const profile = useCall('profile.get', null).data;
  return profile !== undefined && hasDesk(profile, desk);
}
