import { Button } from '@fluentui/react-components';
import { BoxRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { PartsList } from './PartsUsed.tsx';

export function PartsButton({
  ticketId,
  className,
}: {
  ticketId: string;
  className: string;
}): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const { uses = [], return_visits = [] } =
    useCall('parts.onTicket', { ticket_id: ticketId }).data ?? {};
  return (
    <>
      <Button
        size="large"
        icon={<BoxRegular />}
        className={className}
        onClick={() => setIsOpen(true)}
      >
        Parts Used: {uses.length}
        {return_visits.length > 0 && '. Return visit needed'}
      </Button>
      {isOpen && (
        <Modal title="Parts Used" isWide onClose={() => setIsOpen(false)}>
          <PartsList ticketId={ticketId} />
        </Modal>
      )}
    </>
  );
}
