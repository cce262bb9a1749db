import { Button, Field, Textarea } from '@fluentui/react-components';
import { useState, type ReactElement, type SyntheticEvent } from 'react';
import type { CardEntry } from '#shared/pay/time-cards/calls.ts';
import { EDITABLE_DAYS } from '#shared/pay/time-cards/editable-window.ts';
import { TIME_KINDS } from '#shared/pay/time-cards/kinds.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import type { Place } from '#shared/platform/places/place.ts';
import { labelsOf } from '#shared/platform/schema/fields.ts';
import { localDate } from '#shared/platform/wall-time.ts';
import type { TicketName } from '#shared/work/tickets/ticket.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { SelectField } from '#renderer/components/SelectField.tsx';
import { SubmitBar } from '#renderer/components/SubmitBar.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { LocationField } from '#renderer/features/platform/places/LocationField.tsx';
import { JobPicker } from '#renderer/features/work/jobs/JobPicker.tsx';
import { AssignmentField, CompletedTicketWarning } from './AssignmentField.tsx';
import { BreakField } from './BreakField.tsx';
import { TimeField } from './TimeField.tsx';
import { TimesWarnings } from './TimesWarnings.tsx';
import type { CardFormState } from './use-card-form.ts';
import type { Typed } from './use-unsaved-card.ts';

interface Props {
  id: string;
  form: CardFormState;
  /** The card's ticket, which may no longer be among the user's. */
  linkedTicket?: TicketName | null;
  /** Offers to put a card that has no ticket on one. */
  canLink?: boolean;
  submit: string;
  isBusy: boolean;
  onSubmit: (entry: CardEntry) => void;
}

export function CardForm({
  id,
  form,
  linkedTicket,
  canLink,
  submit,
  isBusy,
  onSubmit,
}: Props): ReactElement {
  const layout = useLayout();
  const { zone, initial, entry, times, bind } = form;
  const [isLinking, setIsLinking] = useState(false);
  const hasTicket = isLinking || (initial.ticket_id ?? entry.ticket_id) !== null;
  const change = (changes: Typed): void => form.change(() => changes);

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    const saved = form.checked();
    if (saved !== null) onSubmit(saved);
  }

  const bindPlace = (field: 'in_location' | 'out_location') => ({
    value: entry[field],
    onChange: (next: (place: Place | null) => Place | null): void =>
      form.change((typed) => ({ [field]: next({ ...initial, ...typed }[field]) })),
  });

  return (
    <form className={layout.stack} onSubmit={save}>
      <Notice tone="info">
        Time cards can be created and edited for the last {EDITABLE_DAYS} days only.
        {zone !== deviceZone() && ` This card is in ${zone} time.`}
      </Notice>
      {form.isResumed && (
        <Notice tone="warning" action={<Button onClick={form.discard}>Discard</Button>}>
          This is what you typed before. It is not saved yet.
        </Notice>
      )}
      <Panel as="div">
        <div className={layout.columns}>
          <TimeField label="In Time" zone={zone} required {...bind('clock_in')} />
          <TimeField
            label="Out Time"
            zone={zone}
            hint="Leave empty to stay clocked in."
            {...bind('clock_out')}
          />
        </div>
        {times && <TimesWarnings id={id} times={times} />}
        <SelectField
          label="Kind of Time"
          options={labelsOf(TIME_KINDS)}
          value={entry.kind ?? 'on_site'}
          onChange={(kind) => change({ kind })}
        />
        {hasTicket ? (
          <AssignmentField
            value={entry.ticket_id}
            linkedTicket={linkedTicket}
            // A job left over from before would take the hours from the ticket's.
            onChange={(ticket_id) =>
              change({ ticket_id, job_id: ticket_id ? null : initial.job_id })
            }
          />
        ) : (
          <Field label="Related Job">
            <JobPicker
              placeholder="Select job..."
              isOptional
              value={entry.job_id}
              onChange={(job_id) => change({ job_id })}
            />
          </Field>
        )}
        {canLink && !hasTicket && (
          <Button onClick={() => setIsLinking(true)}>Link to a Ticket</Button>
        )}
        {entry.ticket_id !== null && entry.ticket_id !== linkedTicket?.id && (
          <CompletedTicketWarning ticketId={entry.ticket_id} />
        )}
        <BreakField
          date={localDate((times ?? initial.times).clock_in, zone)}
          {...bind('break_minutes')}
        />
        <div className={layout.columns}>
          <LocationField label="In Location" {...bindPlace('in_location')} />
          <LocationField label="Out Location" {...bindPlace('out_location')} />
        </div>
        <Field label="Notes">
          <Textarea
            rows={3}
            resize="vertical"
            placeholder="What are you working on?"
            value={entry.notes}
            onChange={(_event, { value }) => change({ notes: value })}
          />
        </Field>
      </Panel>
      <SubmitBar label={submit} busyLabel="Saving..." isBusy={isBusy} />
    </form>
  );
}
