import { useState, type ReactElement } from 'react';
import { formAddress } from '#shared/inspection/forms/address.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { WHOLE_LIST } from '#shared/platform/paging.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import { craneName } from '#shared/register/equipment/identity.ts';
import type { Crane } from '#shared/register/equipment/tables.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { ChoiceButtons } from '#renderer/components/ChoiceButtons.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Modal } from '#renderer/components/Modal.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useForm } from '#renderer/components/form/use-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { warnOfShortfalls } from '#renderer/features/platform/pdf/PdfButton.tsx';

interface InspectDialogProps {
  crane: Crane;
  ticketId: string | null;
  onClose: () => void;
}

/** An inspection begun from the crane goes on the user's ticket at its site, if there is just one. */
export function InspectDialog({ crane, ticketId, onClose }: InspectDialogProps): ReactElement {
  const templates = useCallData('inspections.templates', null) ?? [];
  const tickets = (useCallData('tickets.list', { limit: WHOLE_LIST })?.items ?? []).filter(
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

interface RecordBookDialogProps {
  craneId: string;
  onClose: () => void;
}

export function RecordBookDialog({ craneId, onClose }: RecordBookDialogProps): ReactElement {
  const today = useToday();
  const form = useForm({
    values: { start: `${shiftDate(today, -365).slice(0, 7)}-01`, end: today },
    input: (range) => ({ id: craneId, range, time_zone: deviceZone() }),
    onSubmit: async (book) => (await import('../pdf/save-pdf.ts')).saveRecordBook(book),
    onClose,
    onDone: warnOfShortfalls,
  });
  return (
    <FormDialog form={form} title="Record Book" submit="Save Record Book">
      <p>
        Every signed inspection, finding, repair and tag-out between these days, with a chart of
        each reading.
      </p>
      <div className={layout.fields}>
        <TextField label="From" type="date" {...form.field('start')} />
        <TextField label="To" type="date" {...form.field('end')} />
      </div>
    </FormDialog>
  );
}
