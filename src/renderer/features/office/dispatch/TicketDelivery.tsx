import type { ReactNode } from 'react';
import type { BoardTicket } from '#shared/office/dispatch/calls.ts';
import { describeReceipt, receiptOf } from '#shared/office/dispatch/delivery-status.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatDate, formatMoment } from '#shared/platform/wall-time.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { layout } from '#renderer/components/layout.ts';
import { describePastNeed } from './ChipFace.tsx';

/** Says which devices have a ticket, and why QuickBase refused it, if it did. */
export function TicketDelivery({ id }: { id: string }): ReactNode {
  const visits = useCallData('dispatch.visits', { id }) ?? [];
  const [ticket] = visits;
  const technicians = useCallData('dispatch.technicians', null);
  if (!ticket || !technicians) return null;

  const crew = [...new Map(visits.map((visit) => [visit.assigned_to, visit])).values()];
  const whereabouts = [...new Set(crew.map((visit) => describeReceipt(visit, technicians)))]
    .join(' ')
    .trim();
  return (
    <>
      {ticket.needed_by !== null && (
        <Notice tone={visits.some(describePastNeed) ? 'warning' : 'info'}>
          The contract needs it by {formatDate(ticket.needed_by)}.
          {visits.some(describePastNeed) && ' It is planned for later.'}
        </Notice>
      )}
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
      {crew
        .filter((visit) => visit.is_emergency && visit.assigned_to !== null)
        .map((visit) => (
          <Notice key={visit.assigned_to} tone={visit.acknowledged_at ? 'success' : 'warning'}>
            {technicians.find((person) => person.id === visit.assigned_to)?.name}:{' '}
            {describeAnswer(visit)}
          </Notice>
        ))}
      {crew.every((visit) => receiptOf(visit, technicians) === 'received') ? (
        whereabouts && <p className={layout.muted}>{whereabouts}</p>
      ) : (
        <Notice tone="info">{whereabouts}</Notice>
      )}
    </>
  );
}

function describeAnswer({ received_at, acknowledged_at }: BoardTicket): string {
  if (received_at === null) return 'the emergency has not reached their tablet.';
  const answer = acknowledged_at
    ? `acknowledged ${formatMoment(acknowledged_at, deviceZone())}`
    : 'not acknowledged';
  return `received ${formatMoment(received_at, deviceZone())}, ${answer}.`;
}
