import { Button } from '@fluentui/react-components';
import { ArrowSwapRegular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import type { TimeCard } from '#shared/pay/time-cards/calls.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { useClockOut } from './use-clock-out.tsx';

interface Props {
  ticketId: string;
  className?: string;
  onSwitched?: (nextCardId?: string) => void;
}

/** Shown while the user is clocked in on something else. */
export function SwitchButton(props: Props): ReactNode {
  const card = useCall('timeCards.current', null).data;
  return card && card.ticket_id !== props.ticketId && <Switch card={card} {...props} />;
}

function Switch({
  card,
  ticketId,
  className,
  onSwitched,
}: Props & { card: TimeCard }): ReactElement {
  const { switchTo, question } = useClockOut(card, onSwitched);
  return (
    <>
      <Button
        size="large"
        icon={<ArrowSwapRegular />}
        className={className}
        onClick={() => switchTo(ticketId)}
      >
        Switch to This Ticket
      </Button>
      {question}
    </>
  );
}
