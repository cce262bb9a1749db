import { Field, Select } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { ticketLabel, type TicketName } from '#shared/work/tickets/ticket.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';

interface Props {
  value: string | null;
  linkedTicket: TicketName | null | undefined;
  onChange: (ticketId: string | null) => void;
}

export function AssignmentField({ value, linkedTicket, onChange }: Props): ReactElement {
  const names = useCall('tickets.names', null);
  const tickets = useFailureToast(names) ?? [];
  const isListed = value === null || tickets.some((ticket) => ticket.id === value);
  const unlisted = linkedTicket
    ? ticketLabel(linkedTicket)
    : 'A ticket that is not assigned to you';

  return (
    <Field label="Related Assignment">
      <Select value={value ?? ''} onChange={(_event, data) => onChange(data.value || null)}>
        {!isListed && <option value={value}>{names.isPending ? '' : unlisted}</option>}
        {tickets.map((ticket) => (
          <option key={ticket.id} value={ticket.id}>
            {ticketLabel(ticket)}
          </option>
        ))}
        <option value="">No assignment</option>
      </Select>
    </Field>
  );
}

export function CompletedTicketWarning({ ticketId }: { ticketId: string }): ReactNode {
  return (
    useCall('tickets.get', { id: ticketId }).data?.status === 'completed' && (
      <Notice tone="warning">
        This ticket is completed. You can still put time on it, and the office will be shown that.
      </Notice>
    )
  );
}
