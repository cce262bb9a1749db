import { Button, ProgressBar } from '@fluentui/react-components';
import { ArrowSyncRegular } from '@fluentui/react-icons';
import { useEffect, useState, type ReactElement } from 'react';
import type { SyncLog } from '#shared/office/quickbase/calls.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { formatCount } from '#shared/platform/values.ts';
import { bridge } from '#renderer/bridge/client.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { Actions } from '#renderer/components/table/Actions.tsx';
import { DataTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { useIsOffline } from '#renderer/features/platform/sync/NeedsConnection.tsx';

const PROGRESS_EVERY_MS = 1500;

const STATUS_TONES = { running: 'info', completed: 'success', failed: 'error' } as const;

/** Syncs more often while a run is under way, since its progress arrives by sync. */
function useFollowing(isRunning: boolean): void {
  const isOffline = useIsOffline();
  useEffect(() => {
    if (!isRunning || isOffline) return;
    const timer = setInterval(() => void bridge.call('sync.now', null), PROGRESS_EVERY_MS);
    return () => clearInterval(timer);
  }, [isRunning, isOffline]);
}

export function SyncNowButton(): ReactElement {
  const sync = useAction('quickbase.sync', {
    onDone: ({ errors_count }) =>
      errors_count === 0
        ? toasts.success('QuickBase sync completed successfully')
        : toasts.error(
            `QuickBase sync finished with ${countOf(errors_count, 'error')}`,
            'Show Error Details names each.',
          ),
    failure: (cause) => `Sync failed: ${cause}`,
  });
  const isRunning = useCall('quickbase.logs', { limit: 1 }).data?.[0]?.status === 'running';
  useFollowing(sync.isBusy || isRunning);

  return (
    <Button
      appearance="primary"
      icon={<ArrowSyncRegular />}
      disabled={useIsOffline()}
      disabledFocusable={sync.isBusy}
      onClick={() => sync.run(null)}
    >
      {sync.isBusy ? 'Syncing...' : 'Sync Now'}
    </Button>
  );
}

const COLUMNS: Column<SyncLog>[] = [
  { title: 'Started', kind: 'moment', value: 'started_at' },
  { title: 'Type', value: 'sync_type' },
  {
    title: 'Status',
    value: 'status',
    cell: ({ status }) => (
      <>
        <Tag tone={STATUS_TONES[status]}>{status}</Tag>
        {status === 'running' && <ProgressBar aria-label="Running" thickness="large" />}
      </>
    ),
  },
  {
    title: 'Records synced',
    kind: 'number',
    value: 'records_synced',
    cell: ({ records_synced }) => formatCount(records_synced),
  },
  {
    title: 'Seconds',
    kind: 'number',
    value: ({ started_at, completed_at }) =>
      completed_at && Math.round((Date.parse(completed_at) - Date.parse(started_at)) / 1000),
  },
  { title: 'Errors', value: 'errors_count', cell: (log) => <Errors log={log} /> },
];

export function SyncHistory({ limit }: { limit: number }): ReactElement {
  return (
    <Loaded query={useCall('quickbase.logs', { limit })}>
      {(logs) => (
        <DataTable
          label="Sync history"
          name="history"
          columns={COLUMNS}
          rows={logs}
          empty={<EmptyState icon={ArrowSyncRegular} title="No sync history yet" />}
        />
      )}
    </Loaded>
  );
}

function Errors({ log: { errors_count, error_message } }: { log: SyncLog }): ReactElement {
  const [isShown, setIsShown] = useState(false);
  return (
    <>
      <Actions>
        {errors_count > 0 && <Tag tone="error">Errors: {errors_count}</Tag>}
        {error_message && (
          <Button data-opens aria-expanded={isShown} onClick={() => setIsShown(!isShown)}>
            {isShown ? 'Hide Error Details' : 'Show Error Details'}
          </Button>
        )}
      </Actions>
      {isShown && <p>{error_message}</p>}
    </>
  );
}
