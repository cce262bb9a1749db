import { Spinner } from '@fluentui/react-components';
import { CloudOffRegular, LockClosedRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useCall } from '#renderer/bridge/use-call.ts';
import { EmptyState } from '#renderer/components/EmptyState.tsx';

/** Shows why there is no data yet, in place of an empty state, until the first sync has finished. */
export function AwaitingData({ children }: { children: ReactNode }): ReactNode {
  const { data: status } = useCall('sync.status', null);
  const { data: profile } = useCall('profile.get', null);
  if (status === undefined || profile === undefined) return null;

  if (profile.is_active === false) {
    return (
      <EmptyState icon={LockClosedRegular} title="Your account is not active">
        Ask the office to activate it. Your tickets and forms will then appear here by themselves.
      </EmptyState>
    );
  }
  if (status.lastSyncedAt !== null) return children;
  if (status.serverNeedsUpdate) {
    return (
      <EmptyState icon={CloudOffRegular} title="The server needs updating">
        It is older than this app. Your data will appear here once the office has updated it.
      </EmptyState>
    );
  }
  if (status.problem === null) return <Spinner label="Getting your data for the first time" />;
  return (
    <EmptyState icon={CloudOffRegular} title="Waiting for a connection">
      This device has not received your data yet. {status.problem}
    </EmptyState>
  );
}
