import { ProgressBar } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatSize } from '#shared/platform/files/attachment.ts';
import type { SyncStatus } from '#shared/platform/sync/status.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { Details } from '#renderer/components/Details.tsx';
import { layout } from '#renderer/components/layout.ts';

export function WaitingChanges(): ReactNode {
  const waiting = useCallData('sync.waiting', null);
  if (!waiting?.items.length) return null;

  return (
    <section aria-label="Waiting to be sent" className={layout.tightStack}>
      <h3>Waiting to be sent</h3>
      <Details
        items={waiting.items.map(({ title, edited_at, reason }) => ({
          label: formatMoment(edited_at, deviceZone()),
          value: reason ? `${title}. ${reason}` : title,
        }))}
      />
      {waiting.hasMore && <p className={layout.muted}>Later changes wait behind these.</p>}
    </section>
  );
}

export function UploadProgress({ uploads }: Pick<SyncStatus, 'uploads'>): ReactElement {
  const { files, bytes, bytesSent } = uploads;
  return (
    <section className={layout.tightStack}>
      <h3>Files to upload: {files}</h3>
      <ProgressBar
        aria-label="Uploaded"
        thickness="large"
        value={bytesSent}
        max={bytesSent + bytes}
      />
      <p className={layout.muted}>
        {formatSize(bytesSent)} of {formatSize(bytesSent + bytes)} sent.
      </p>
    </section>
  );
}
