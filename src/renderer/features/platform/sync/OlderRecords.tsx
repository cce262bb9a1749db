// A tablet holds about 90 days of its user's records, and fetches older ones when they are opened.
import { Button, Spinner } from '@fluentui/react-components';
import { CloudOffRegular, HistoryRegular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import {
  aYearBefore,
  firstDayHeld,
  holdsFrom,
  OLDER_NEED_SIGNAL,
} from '#shared/platform/sync/history.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { layout } from '#renderer/components/layout.ts';
import { useIsOffline } from './NeedsConnection.tsx';

interface Props {
  tables: string[];
}

export function useHoldsFrom(tables: string[], day: string): boolean {
  return holdsFrom(useCall('sync.status', null).data?.heldFrom ?? {}, tables, day);
}

/** Stands in for records that the device does not have yet, and fetches them. */
export function FetchingOlder({ tables, from }: Props & { from: string }): ReactElement {
  const isOffline = useIsOffline();
  useCall('sync.fetchOlder', { tables, first_day: from });
  if (!isOffline) return <Spinner label="Getting older records" />;
  return (
    <EmptyState icon={CloudOffRegular} title={OLDER_NEED_SIGNAL}>
      They will appear here by themselves when it returns.
    </EmptyState>
  );
}

/** Goes at the end of a list that the device may hold only the newer part of. */
export function GetOlder({ tables }: Props): ReactNode {
  const firstDay = firstDayHeld(useCall('sync.status', null).data?.heldFrom ?? {}, tables);
  const fetchOlder = useAction('sync.fetchOlder', { failure: 'Failed to get older records' });
  if (firstDay === null) return null;
  return (
    <div className={layout.spread}>
      <p className={layout.muted}>
        This device has your records from {formatDate(firstDay, 'MMM d, yyyy')} on.
      </p>
      <Button
        icon={<HistoryRegular />}
        disabledFocusable={fetchOlder.isBusy}
        onClick={() => fetchOlder.run({ tables, first_day: aYearBefore(firstDay) })}
      >
        Get Older Records
      </Button>
    </div>
  );
}
