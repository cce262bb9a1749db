import { useState, type ReactElement, type ReactNode } from 'react';
import { changedParts } from '../../../shared/changed-parts.ts';
import type { EditedTicket } from '../../../shared/dispatch/calls.ts';
import type { TicketEntry } from '../../../shared/dispatch/entries.ts';
import { newId } from '../../../shared/values.ts';
import { useAction } from '../../bridge/use-action.ts';
import { amendWhileRead, useCall } from '../../bridge/use-call.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { Modal } from '../../components/Modal.tsx';
import { TicketDefects } from '../defects/TicketDefects.tsx';
import { ServiceReportButton } from '../records/PdfButtons.tsx';
import { TicketFields } from './TicketFields.tsx';
import { TicketStanding } from './TicketStanding.tsx';

const FAILURE = 'Failed to save the ticket';

const BLANK: Omit<TicketEntry, 'ticket_number'> = {
  title: '',
  description: null,
  priority: 'medium',
  status: 'open',
  site_name: null,
  equipment_name: null,
  due_date: null,
  assigned_to: null,
  job_id: null,
};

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
  const [entry, setEntry] = useState({ ...BLANK, ticket_number: number, ...repair?.entry });
  const create = useAction('dispatch.createTicket', {
    success: 'Ticket created',
    failure: FAILURE,
    onDone: onClose,
  });

  return (
    <Modal
      title="New Ticket"
      isWide
      submit={{
        label: 'Create Ticket',
        onSubmit: () => create.run({ id, entry, defect_id: repair?.defect_id }),
      }}
      onClose={onClose}
    >
      <TicketFields entry={entry} onChange={setEntry} />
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
  const update = useAction('dispatch.updateTicket', {
    success: 'Ticket saved',
    failure: FAILURE,
    onDone(_output, { changes }) {
      showOnBoard(id, changes);
      onClose();
    },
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
      <TicketFields entry={entry} onChange={setEntry} />
      <TicketDefects ticketId={id} />
    </Modal>
  );
}

/** The board is slow to read, so a stored edit does not wait for it. */
function showOnBoard(id: string, changes: Partial<TicketEntry>): void {
  amendWhileRead('dispatch.board', (board) => ({
    ...board,
    tickets: board.tickets.map((ticket) =>
      ticket.id === id ? { ...ticket, ...changes, is_unsent: true } : ticket,
    ),
  }));
}
