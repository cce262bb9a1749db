import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { ConfirmDialog } from '#renderer/components/ConfirmDialog.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { OthersWork } from './OthersWork.tsx';

/** Notices on the sign-in page about locked records, unsent work and deactivated users. */
export function DeviceNotices(): ReactElement {
  const session = useCall('session.get', null).data;
  const startAfresh = useAction('session.startAfresh', {
    success: 'The records are set aside. Sign in again.',
    failure: 'Failed to set the records aside',
  });
  const offer = (email: string): ReactElement => (
    <ConfirmDialog
      trigger={<Button>Start Afresh</Button>}
      title="Start Afresh"
      confirm="Set Them Aside"
      onConfirm={() => startAfresh.run({ email })}
    >
      The locked records stay on this device, under another name. You get all that the server has.
      Work that was never sent is not in that, so tell the office.
    </ConfirmDialog>
  );

  return (
    <>
      {session?.departed.map((email) => (
        <Notice key={email} tone="warning">
          The account {email} has been deactivated. All of its work has reached the office, and its
          records are gone from this device.
        </Notice>
      ))}
      {session?.stranded.map((email) => (
        <Notice key={email} tone="warning">
          {email} has left, and some of their work is still on this device. An admin takes it in by
          signing in here and opening Held Work.
        </Notice>
      ))}
      {session?.locked.map(({ email, reason, canStartAfresh }) => (
        <Notice key={email} tone="error" action={canStartAfresh && offer(email)}>
          {email}: {reason}
        </Notice>
      ))}
      <OthersWork />
    </>
  );
}
