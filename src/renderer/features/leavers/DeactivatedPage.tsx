import type { ReactElement } from 'react';
import { useCall } from '../../bridge/use-call.ts';
import { Notice } from '../../components/Notice.tsx';
import { Page } from '../../components/Page.tsx';
import { RunningCard } from '../time-cards/ClockedIn.tsx';
import { SignOutButton } from '../users/SignOutButton.tsx';

/** In place of every screen, for as long as the device has something left to send. */
export function DeactivatedPage(): ReactElement {
  const running = useCall('timeCards.current', null).data;
  const status = useCall('sync.status', null).data;
  return (
    <Page title="Your account has been deactivated" subtitle="This device takes no new work">
      {running && <RunningCard card={running} />}
      {status !== undefined && status.parked > 0 ? (
        <Notice tone="warning">
          The server no longer takes your work. Tap the button at the top, then Save to File, and
          give the file and its passphrase to the office.
        </Notice>
      ) : (
        <Notice tone="info">
          What you did before is still sent to the office. Once it has all gone
          {running && ', and you have clocked out'}, your records are erased from this device.
        </Notice>
      )}
      <SignOutButton />
    </Page>
  );
}
