import { Button } from '@fluentui/react-components';
import { SignOutRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { formatMoment } from '../../../shared/wall-time.ts';
import { useAction } from '../../bridge/use-action.ts';
import { useCall } from '../../bridge/use-call.ts';
import { LinkButton } from '../../components/LinkButton.tsx';
import { Modal } from '../../components/Modal.tsx';

export function SignOutButton(): ReactElement {
  const running = useCall('timeCards.current', null).data;
  const [isAsking, setIsAsking] = useState(false);
  const signOut = useAction('session.signOut', { failure: 'Failed to sign out' });

  return (
    <>
      <Button
        size="large"
        icon={<SignOutRegular />}
        onClick={() => (running ? setIsAsking(true) : signOut.run(null))}
      >
        Sign Out
      </Button>
      {isAsking && running && (
        <Modal
          title="You are still clocked in"
          action={<LinkButton to="/time">Go to Time</LinkButton>}
          submit={{ label: 'Sign Out Anyway', onSubmit: () => signOut.run(null) }}
          onClose={() => setIsAsking(false)}
        >
          <p>
            Your card has been running since {formatMoment(running.clock_in, running.time_zone)}.
            Signing out does not clock you out.
          </p>
        </Modal>
      )}
    </>
  );
}
