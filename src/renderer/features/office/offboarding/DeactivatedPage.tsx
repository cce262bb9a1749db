import { differenceInDays } from 'date-fns';
import type { ReactElement } from 'react';
import { DAYS_TO_SEND } from '#shared/office/offboarding/tables.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { useNow } from '#renderer/components/use-now.ts';
import { RunningCard } from '#renderer/features/pay/time-cards/ClockedIn.tsx';
import { SignOutButton } from '#renderer/features/people/sign-in/SignOutButton.tsx';

/** Replaces every screen for a deactivated user, until the device has sent all of their work. */
export function DeactivatedPage(): ReactElement {
  const running = useCall('timeCards.current', null).data;
  const leftAt = useCall('profile.get', null).data?.deactivated_at;
  const today = useNow(60_000);
  return (
    <Page title="Your account has been deactivated" subtitle="This device takes no new work">
      {running && <RunningCard card={running} />}
      {leftAt && differenceInDays(today, leftAt) >= DAYS_TO_SEND ? (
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
