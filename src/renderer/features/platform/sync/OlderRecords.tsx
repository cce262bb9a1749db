// A tablet holds about 90 days of its user's records, and fetches older ones when they are opened.
import { Button, Spinner } from '@fluentui/react-components';
import { CloudOffRegular, HistoryRegular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { aYearBefore, holdsFrom, OLDER_NEED_SIGNAL } from '#shared/platform/sync/history.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { layout } from '#renderer/components/layout.ts';
import { useIsOffline } from './NeedsConnection.tsx';

const FAILURE = 'Failed to get older records';

function useHeldFrom(): string | null {
  return useCall('sync.status', null).data?.heldFrom ?? null;
}

export function useHoldsFrom(day: string): boolean {
  return holdsFrom(useHeldFrom(), day);
}

/** Stands in for records that the device does not have yet, and fetches them. */
export function FetchingOlder({ from }: { from: string }): ReactElement {
  const isOffline = useIsOffline();
  useCall('sync.fetchOlder', { first_day: from });
  if (!isOffline) return <Spinner label="Getting older records" />;
  return (
    <EmptyState icon={CloudOffRegular} title={OLDER_NEED_SIGNAL}>
      They will appear here by themselves when it returns.
    </EmptyState>
  );
}

/** Goes at the end of a list that the device may hold only the newer part of. */
export function GetOlder(): ReactNode {
  const isOffline = useIsOffline();
  const firstDay = useHeldFrom();
  const fetchOlder = useAction('sync.fetchOlder', { failure: FAILURE });
  if (firstDay === null) return null;
  return (
    <div className={layout.spread}>
      <p className={layout.muted}>
        This device has your records from {formatDate(firstDay, 'MMM d, yyyy')} on.
        {isOffline && ` ${OLDER_NEED_SIGNAL}`}
      </p>
      <Button
        icon={fetchOlder.isBusy ? <Spinner size="tiny" /> : <HistoryRegular />}
        disabledFocusable={fetchOlder.isBusy || isOffline}
        onClick={() => fetchOlder.run({ first_day: aYearBefore(firstDay) })}
      >
        Get Older Records
      </Button>
    </div>
  );
}

interface OlderLinkProps {
  to: string;
  from: string;
  /** The page may work without a signal, as it does for old work on a ticket that is still open. */
  mayOpenOffline: boolean;
  children: string;
}

/** A link to a page that needs the records from a day on. It first fetches any that the device lacks. */
export function OlderLink({ to, from, mayOpenOffline, children }: OlderLinkProps): ReactElement {
  const navigate = useNavigate();
  const isOffline = useIsOffline();
  const isHeld = useHoldsFrom(from);
  const fetchOlder = useAction('sync.fetchOlder', {
    failure: FAILURE,
    onDone: () => void navigate(to),
  });
  if (isHeld || (isOffline && mayOpenOffline)) return <LinkButton to={to}>{children}</LinkButton>;
  return (
    <Button
      icon={fetchOlder.isBusy ? <Spinner size="tiny" /> : null}
      disabledFocusable={fetchOlder.isBusy}
      onClick={() => fetchOlder.run({ first_day: from })}
    >
      {children}
    </Button>
  );
}
