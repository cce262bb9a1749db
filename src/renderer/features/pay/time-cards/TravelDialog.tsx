import { Button, makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { TimeCard } from '#shared/pay/time-cards/calls.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { useToday } from '#renderer/components/use-now.ts';

const useStyles = makeStyles({ choice: { justifyContent: 'flex-start', textAlign: 'left' } });

interface Props {
  /** The running card. */
  card: TimeCard;
  onChoose: (ticketId: string | null) => void;
  onClose: () => void;
}

/** Travel is billed to its ticket, so it must not go to the one just left without asking. */
export function TravelDialog({ card, onChoose, onClose }: Props): ReactElement {
  const styles = useStyles();
  const ofToday = useCallData('tickets.day', { today: useToday() }) ?? [];
  const choices = [
    ...ofToday
      .filter(({ id }) => id !== card.ticket_id)
      .map((ticket) => ({ id: ticket.id, label: `To ${ticketLabel(ticket)}` })),
    ...(card.ticket
      ? [{ id: card.ticket_id, label: `Back from ${ticketLabel(card.ticket)}` }]
      : []),
    { id: null, label: 'For no ticket' },
  ];
  return (
    <Modal title="What is this travel for?" onClose={onClose}>
      {choices.map(({ id, label }) => (
        <Button
          key={id}
          size="large"
          className={styles.choice}
          onClick={() => {
            onClose();
            onChoose(id);
          }}
        >
          {label}
        </Button>
      ))}
    </Modal>
  );
}
