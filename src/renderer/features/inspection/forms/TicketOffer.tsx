import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Notice } from '#renderer/components/Notice.tsx';

interface Props {
  draftId: string;
  onPutOnTicket: (ticketId: string) => void;
}

/** Offers to put a form that has no ticket or job on the ticket that the user is clocked in on. */
export function TicketOffer({ draftId, onPutOnTicket }: Props): ReactNode {
  const card = useCall('timeCards.current', null).data;
  const ticket = useCall('tickets.get', { id: card?.ticket_id ?? '' }).data;
  const put = useAction('forms.putOnTicket', {
    failure: 'Failed to put the form on the ticket',
    onDone: () => ticket && onPutOnTicket(ticket.id),
  });
  if (!ticket) return null;

  const accept = (
    <Button onClick={() => put.run({ id: draftId, ticket_id: ticket.id })}>
      Put on This Ticket
    </Button>
  );
  return (
    <Notice tone="warning" action={accept}>
      This form is not on a ticket, so it will not be in any report. You are clocked in on{' '}
      {ticketLabel(ticket)}.
    </Notice>
  );
}
