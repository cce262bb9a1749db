import type { ReactNode } from 'react';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Notice } from '#renderer/components/Notice.tsx';

export function useIsOffline(): boolean {
  const { connection, isDiskFull } = useCall('sync.status', null).data ?? {};
  return (connection === 'offline' && !isDiskFull) || connection === 'sign_in_needed';
}

/** Says, before anything is typed, that `what` cannot be done now. */
export function NeedsConnection({ what }: { what: string }): ReactNode {
  return (
    useIsOffline() && <Notice tone="warning">You are offline. {what} needs a connection.</Notice>
  );
}
