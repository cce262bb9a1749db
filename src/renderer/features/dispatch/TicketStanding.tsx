import type { ReactNode } from 'react';
import { describeReceipt, receiptOf } from '../../../shared/dispatch/receipt.ts';
import { useCall } from '../../bridge/use-call.ts';
import { useLayout } from '../../components/layout.ts';
import { Notice } from '../../components/Notice.tsx';
import { useFailureToast } from '../../components/use-failure-toast.ts';

/** A ticket's marks in full: which devices have it, and what QuickBase has against it. */
export function TicketStanding({ id }: { id: string }): ReactNode {
  const layout = useLayout();
  const ticket = useFailureToast(useCall('dispatch.boardTicket', { id }));
  const technicians = useFailureToast(useCall('dispatch.technicians', null));
  if (!ticket || !technicians) return null;

  const whereabouts = describeReceipt(ticket, technicians);
  return (
    <>
      {ticket.quickbase_refusal !== null && (
        <Notice tone="error">
          {`QuickBase refused this ticket: ${ticket.quickbase_refusal}\nCorrect it here or in QuickBase. It is sent again at each sync.`}
        </Notice>
      )}
      {ticket.outside_assignee !== null && (
        <Notice tone="info">
          QuickBase has it with employee {ticket.outside_assignee}. No account has that employee ID.
        </Notice>
      )}
      {receiptOf(ticket, technicians) === 'received' ? (
        whereabouts && <p className={layout.muted}>{whereabouts}</p>
      ) : (
        <Notice tone="info">{whereabouts}</Notice>
      )}
    </>
  );
}
