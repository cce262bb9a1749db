import {
  Button,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
  DialogTrigger,
} from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { shortId } from '#shared/people/devices/devices.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { describeClockError } from '#shared/platform/sync/clock-error.ts';
import type { SyncStatus } from '#shared/platform/sync/status.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Details } from '#renderer/components/Details.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { layout } from '#renderer/components/layout.ts';
import { OthersWork } from '#renderer/features/people/sign-in/OthersWork.tsx';
import { describeStatus } from '#renderer/features/platform/sync/describe-status.ts';
import { FailingFiles } from './FailingFiles.tsx';
import { ParkedChanges } from './ParkedChanges.tsx';
import { ReconnectForm } from './ReconnectForm.tsx';
import { UploadProgress, WaitingChanges } from './WaitingWork.tsx';
import { WorkFile } from './WorkFile.tsx';

interface Props {
  status: SyncStatus;
  /** For a button that leads to another screen. */
  onLeave: () => void;
}

export function SyncCenter({ status, onLeave }: Props): ReactElement {
  const syncNow = useAction('sync.now', { failure: 'Failed to load data' });
  const dismiss = useAction('sync.dismissNotice', { failure: 'Error' });
  const { label, explanation } = describeStatus(status);
  const { unsent, lastSyncedAt, problem, uploads, notice } = status;
  const device = useCall('devices.own', null).data;
  const clockError = describeClockError(status.clockErrorMs);

  return (
    <DialogSurface backdropMotion={null}>
      <DialogBody>
        <DialogTitle>{label}</DialogTitle>
        <DialogContent className={layout.stack}>
          <p>{explanation}</p>
          {notice !== null && (
            <Notice
              tone="warning"
              action={<Button onClick={() => dismiss.run(null)}>Dismiss</Button>}
            >
              {notice}
            </Notice>
          )}
          {clockError !== null && (
            <Notice tone="warning">
              This device's clock is {clockError}. Set the date and time in Windows, then check your
              latest time cards.
            </Notice>
          )}
          <Details
            items={[
              { label: 'Not yet sent', value: unsent > 0 ? countOf(unsent, 'change') : 'Nothing' },
              {
                label: 'Last contact',
                value: lastSyncedAt ? formatMoment(lastSyncedAt, deviceZone()) : 'Never',
              },
              {
                label: 'This device',
                value: device && `${device.computer_name} (${shortId(device.device_id)})`,
              },
            ]}
          />
          {status.connection === 'offline' && <p className={layout.muted}>{problem}</p>}
          {status.connection === 'sign_in_needed' && <ReconnectForm />}
          <ParkedChanges onLeave={onLeave} />
          <WaitingChanges />
          {uploads.files > 0 && <UploadProgress uploads={uploads} />}
          <FailingFiles />
          <OthersWork />
          <WorkFile />
        </DialogContent>
        <DialogActions>
          <DialogTrigger disableButtonEnhancement>
            <Button>Close</Button>
          </DialogTrigger>
          <Button
            appearance="primary"
            disabledFocusable={syncNow.isBusy}
            onClick={() => syncNow.run(null)}
          >
            Refresh
          </Button>
        </DialogActions>
      </DialogBody>
    </DialogSurface>
  );
}
