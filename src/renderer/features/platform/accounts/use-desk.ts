import { hasDesk } from '#shared/platform/accounts/calls.ts';
import type { OfficeRole } from '#shared/platform/schema/table.ts';
import { useCall } from '#renderer/bridge/use-call.ts';

/** Whether the user has this office role. Without `desk`, whether they are an admin. */
export function useHasDesk(desk?: OfficeRole): boolean {
  const profile = useCall('profile.get', null).data;
  return profile !== undefined && hasDesk(profile, desk);
}
