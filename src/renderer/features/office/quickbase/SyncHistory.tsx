import { Button, makeStyles, mergeClasses, ProgressBar, tokens } from '@fluentui/react-components';
import { ArrowSyncRegular } from '@fluentui/react-icons';
import { useEffect, useState, type ReactElement } from 'react';
import type { SyncLog } from '#shared/office/quickbase/calls.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatCount } from '#shared/platform/values.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { bridge } from '#renderer/bridge/client.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Row } from '#renderer/components/Row.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { useIsOffline } from '#renderer/features/platform/sync/NeedsConnection.tsx';

const PROGRESS_EVERY_MS = 1500;

const STATUS_TONES = { running: 'info', completed: 'success', failed: 'error' } as const;

const useStyles = makeStyles({
  errors: {
    padding: '12px',
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground3,
  },
});

/** A run's progress is a row like any other, so it is followed by syncing more often. */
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

export function SyncHistory({ limit }: { limit: number }): ReactElement {
  return (
    <Loaded query={useCall('quickbase.logs', { limit })} failure="Failed to load data">
      {(logs) =>
        logs.length === 0 ? (
          <EmptyState icon={ArrowSyncRegular} title="No sync history yet" />
        ) : (
          logs.map((log) => <LogRow key={log.id} log={log} />)
        )
      }
    </Loaded>
  );
}

function LogRow({ log }: { log: SyncLog }): ReactElement {
  const styles = useStyles();
  const layout = useLayout();
  const [showsErrors, setShowsErrors] = useState(false);
  const started = formatMoment(log.started_at, deviceZone());
  const seconds =
    log.completed_at &&
    Math.round((Date.parse(log.completed_at) - Date.parse(log.started_at)) / 1000);

  const toggle = log.error_message && (
    <Button aria-expanded={showsErrors} onClick={() => setShowsErrors(!showsErrors)}>
      {showsErrors ? 'Hide Error Details' : 'Show Error Details'}
    </Button>
  );
  return (
    <Row label={`Sync of ${started}`}>
      <div className={layout.spread}>
        <div className={layout.tightStack}>
          <div className={layout.row}>
            <h3>{started}</h3>
            <Tag tone={STATUS_TONES[log.status]}>{log.status}</Tag>
            {log.errors_count > 0 && <Tag tone="error">Errors: {log.errors_count}</Tag>}
          </div>
          <p className={layout.muted}>
            Records synced: {formatCount(log.records_synced)} · {log.sync_type}
            {seconds !== null && ` · ${seconds} s`}
          </p>
        </div>
        {toggle}
      </div>
      {log.status === 'running' && <ProgressBar aria-label="Running" thickness="large" />}
      {showsErrors && (
        <p className={mergeClasses(layout.typed, styles.errors)}>{log.error_message}</p>
      )}
    </Row>
  );
}
