import { useState, type ReactElement, type ReactNode } from 'react';
import type { EditedTicket } from '#shared/office/dispatch/calls.ts';
import { changedParts } from '#shared/platform/changed-parts.ts';
import { newId } from '#shared/platform/values.ts';
import { ticketsTable, type TicketEntry } from '#shared/work/tickets/tables.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Modal } from '#renderer/components/Modal.tsx';
import { TicketDefects } from '#renderer/features/inspection/defects/TicketDefects.tsx';
import { ServiceReportButton } from '#renderer/features/inspection/pdf/PdfButtons.tsx';
import { TicketReports } from '#renderer/features/inspection/service-reports/SignedReports.tsx';
import { PartsUsed } from '#renderer/features/work/parts/PartsUsed.tsx';
import { TicketFields } from './TicketFields.tsx';
import { TicketStanding } from './TicketStanding.tsx';

const FAILURE = 'Failed to save the ticket';

interface NewProps {
  /** For the repair of a defect. */
  repair?: { defect_id: string; entry: Partial<TicketEntry> };
  onClose: () => void;
}

export function NewTicketDialog(props: NewProps): ReactNode {
  const number = useCall('dispatch.nextTicketNumber', null, { staleTime: Infinity });
  return (
    !number.isPending && (
      <Loaded query={number} failure="Failed to load data">
        {(suggested) => <NewTicket {...props} number={suggested} />}
      </Loaded>
    )
  );
}

function NewTicket({ number, repair, onClose }: NewProps & { number: string }): ReactElement {
  const [id] = useState(newId);
  const [entry, setEntry] = useState({
    ...ticketsTable.blank,
    ticket_number: number,
    ...repair?.entry,
  });
  const outcomes = { success: 'Ticket created', failure: FAILURE, onDone: onClose };
  const create = useAction('service_tickets.create', outcomes);
  const createRepair = useAction('defects.repair', outcomes);

  return (
    <Modal
      title="New Ticket"
      isWide
      submit={{
        label: 'Create Ticket',
        onSubmit: () =>
          repair
            ? createRepair.run({ id, entry, defect_id: repair.defect_id })
            : create.run({ id, entry }),
      }}
      onClose={onClose}
    >
      <TicketFields id={id} entry={entry} onChange={setEntry} />
    </Modal>
  );
}

export function EditTicketDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  // Read once: the edit is merged against the version that the user saw.
  const ticket = useCall('dispatch.ticket', { id }, { staleTime: Infinity });
  return (
    !ticket.isPending && (
      <Loaded query={ticket} failure="Failed to load tickets">
        {(found) => <EditTicket ticket={found} onClose={onClose} />}
      </Loaded>
    )
  );
}

function EditTicket({
  ticket,
  onClose,
}: {
  ticket: EditedTicket;
  onClose: () => void;
}): ReactElement {
  const { id, version } = ticket;
  const [entry, setEntry] = useState<TicketEntry>(ticket);
  const update = useAction('service_tickets.update', {
    success: 'Ticket saved',
    failure: FAILURE,
    onDone: onClose,
  });

  return (
    <Modal
      title={`Ticket #${ticket.ticket_number}`}
      isWide
      submit={{
        label: 'Save Ticket',
        onSubmit: () =>
          update.run({ id, version, changes: changedParts<TicketEntry>(ticket, entry) }),
      }}
      action={<ServiceReportButton ticketId={id} />}
      onClose={onClose}
    >
      <TicketStanding id={id} />
      <TicketFields id={id} entry={entry} onChange={setEntry} />
      <TicketReports ticketId={id} />
      <TicketDefects ticketId={id} />
      <PartsUsed ticketId={id} />
    </Modal>
  );
}
