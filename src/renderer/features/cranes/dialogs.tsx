import { useState, type ReactElement } from 'react';
import { craneName } from '../../../shared/equipment/identity.ts';
import type { Crane } from '../../../shared/equipment/tables.ts';
import { formAddress } from '../../../shared/forms/address.ts';
import { WHOLE_LIST } from '../../../shared/paging.ts';
import { ticketLabel } from '../../../shared/tickets/ticket.ts';
import { shiftDate } from '../../../shared/wall-time.ts';
import { useCall } from '../../bridge/use-call.ts';
import { ChoiceButtons } from '../../components/ChoiceButtons.tsx';
import { LinkButton } from '../../components/LinkButton.tsx';
import { Modal } from '../../components/Modal.tsx';
import { TextField } from '../../components/TextField.tsx';
import { deviceZone } from '../../components/device-zone.ts';
import { useLayout } from '../../components/layout.ts';
import { useFailureToast } from '../../components/use-failure-toast.ts';
import { useToday } from '../../components/use-now.ts';
import { PdfButton } from '../papers/PdfButtons.tsx';

/** An inspection begun from the crane goes on the user's ticket at its site, if there is just one. */
export function InspectDialog({
  crane,
  ticketId,
  onClose,
}: {
  crane: Crane;
  ticketId: string | null;
  onClose: () => void;
}): ReactElement {
  const templates = useFailureToast(useCall('inspections.templates', null)) ?? [];
  const tickets = (
    useFailureToast(useCall('tickets.list', { limit: WHOLE_LIST }))?.items ?? []
  ).filter(
    ({ id, site_id, status }) =>
      id === ticketId || (site_id !== null && site_id === crane.site_id && status !== 'completed'),
  );
  const [picked, setPicked] = useState(ticketId);
  const chosen = picked ?? (tickets.length > 1 ? undefined : (tickets[0]?.id ?? ''));
  const choices = [
    ...tickets.map((ticket) => ({ value: ticket.id, label: ticketLabel(ticket) })),
    { value: '', label: 'No ticket' },
  ];

  return (
    <Modal title={`Inspect ${craneName(crane)}`} onClose={onClose}>
      {tickets.length > 0 && (
        <ChoiceButtons aria-label="Ticket" choices={choices} value={chosen} onChange={setPicked} />
      )}
      {chosen !== undefined &&
        templates.map(({ id, name }) => (
          <LinkButton
            key={id}
            size="large"
            to={formAddress({
              template_id: id,
              ticket_id: chosen || null,
              job_id: null,
              crane_id: crane.id,
            })}
          >
            {name}
          </LinkButton>
        ))}
    </Modal>
  );
}

export function RecordBookDialog({
  craneId,
  onClose,
}: {
  craneId: string;
  onClose: () => void;
}): ReactElement {
  const today = useToday();
  const [range, setRange] = useState({
    start: `${shiftDate(today, -365).slice(0, 7)}-01`,
    end: today,
  });
  return (
    <Modal
      title="Record Book"
      action={
        <PdfButton
          label="Save Record Book"
          save={(pdf) => pdf.saveRecordBook({ id: craneId, range, time_zone: deviceZone() })}
        />
      }
      onClose={onClose}
    >
      <p>
        Every signed inspection, finding, repair and tag-out between these days, with a chart of
        each reading.
      </p>
      <div className={useLayout().fields}>
        <TextField
          label="From"
          type="date"
          value={range.start}
          onChange={(start) => setRange({ ...range, start })}
        />
        <TextField
          label="To"
          type="date"
          value={range.end}
          onChange={(end) => setRange({ ...range, end })}
        />
      </div>
    </Modal>
  );
}
