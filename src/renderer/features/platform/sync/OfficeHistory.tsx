// A new desk gets current work first, and then the company's history.
import { HistoryRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { HISTORY_IS_COMING, holdsEverything } from '#shared/platform/sync/history.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { useIsOffline } from './NeedsConnection.tsx';

/** A page that `needsHistory` would show wrong figures without it, so it waits. Any other says that more is coming. */
export function OfficeHistory({ needsHistory }: { needsHistory?: boolean }): ReactNode {
  const heldFrom = useCall('sync.status', null).data?.heldFrom;
  const isOffline = useIsOffline();
  if (heldFrom === undefined) return null;
  const isComing = !holdsEverything(heldFrom);
  if (isComing && needsHistory) {
    return (
      <EmptyState icon={HistoryRegular} title={HISTORY_IS_COMING}>
        This page opens by itself once it has them.{' '}
        {isOffline
          ? 'That needs a connection.'
          : "The board and today's work can be used meanwhile."}
      </EmptyState>
    );
  }
  return (
    <>
      {isComing && <Notice tone="info">{HISTORY_IS_COMING} Today's work comes first.</Notice>}
      <Outlet />
    </>
  );
}
