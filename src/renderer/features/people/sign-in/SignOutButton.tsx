import { Button } from '@fluentui/react-components';
import { SignOutRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { countOf } from '#shared/platform/count-of.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Modal } from '#renderer/components/Modal.tsx';

export function SignOutButton(): ReactElement {
  const running = useCall('timeCards.current', null).data;
  const status = useCall('sync.status', null).data;
  const stranded = status?.waitsForPassword ? status.unsent : 0;
  const [isAsking, setIsAsking] = useState(false);
  const signOut = useAction('session.signOut', { failure: 'Failed to sign out' });

  return (
    <>
      <Button
        size="large"
        icon={<SignOutRegular />}
        onClick={() => (running || stranded > 0 ? setIsAsking(true) : signOut.run(null))}
      >
        Sign Out
      </Button>
      {isAsking && (
        <Modal
          title={running ? 'You are still clocked in' : 'Your work has not been sent'}
          action={running && <LinkButton to="/time">Go to Time</LinkButton>}
          submit={{ label: 'Sign Out Anyway', onSubmit: () => signOut.run(null) }}
          onClose={() => setIsAsking(false)}
        >
          {running && (
            <p>
              Your card has been running since {formatMoment(running.clock_in, running.time_zone)}.
              Signing out does not clock you out.
            </p>
          )}
          {stranded > 0 && (
            <p>
              {countOf(stranded, 'change')} will wait on this device until you sign in here again
              with a signal. Nobody else can send your work.
            </p>
          )}
        </Modal>
      )}
    </>
  );
}
