import { Button } from '@fluentui/react-components';
import { useState, type ReactNode } from 'react';
import type { CallOutput } from '#shared/contract.ts';
import { describeHours } from '#shared/pay/timesheets/overtime.ts';
import { formatRange } from '#shared/platform/date-range.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { layout } from '#renderer/components/layout.ts';
import type { SignOffProps } from '../time-cards/TimePage.tsx';
import { LeaveList } from './LeaveList.tsx';
import { Recount } from './Recounts.tsx';
import { Marks, StandingTag } from './SignOffStatus.tsx';

/** Lets the technician confirm that a pay period's cards are right. */
export function SignOff({ date, onShowEarlier }: SignOffProps): ReactNode {
  const own = useCallData('timesheets.own', { date });
  // The sheet when the dialog opened. If a card changes meanwhile, the sign-off is refused.
  const [seen, setSeen] = useState<CallOutput<'timesheets.own'> | null>(null);
  const close = (): void => setSeen(null);
  const signOff = useAction('timesheets.signOff', {
    success: 'Pay period signed off',
    failure: 'Failed to sign off',
    onDone: close,
    onFailure: close,
  });
  if (own === undefined) return null;
  const { standing, hours, earlier_to_sign: earlier } = own;

  return (
    <>
      {onShowEarlier && earlier && (
        <Notice
          tone="warning"
          action={<Button onClick={() => onShowEarlier(earlier.start)}>Show It</Button>}
        >
          The pay period {formatRange(earlier)} needs your sign-off.
        </Notice>
      )}
      {(own.has_cards || standing.status !== 'open') && (
        <section aria-label="Sign-off" className={layout.stack}>
          <div className={layout.spread}>
            <p className={layout.row}>
              <StandingTag standing={standing} /> {describeHours(hours)}
            </p>
            {!standing.sign_off?.is_current && (
              <Button onClick={() => setSeen(own)}>Sign Off Period</Button>
            )}
          </div>
          <LeaveList leave={own.leave} />
          <Recount {...own} />
          <Marks standing={standing} hours={hours} />
        </section>
      )}
      {seen && (
        <Modal
          title="Sign off this pay period?"
          submit={{
            label: 'Sign Off',
            onSubmit: () => signOff.run({ date, fingerprint: seen.fingerprint }),
          }}
          onClose={close}
        >
          <p>
            You confirm that your cards for {formatRange(seen.period)} are right:{' '}
            {describeHours(seen.hours)}. If a card changes later, you will be asked again.
          </p>
        </Modal>
      )}
    </>
  );
}
