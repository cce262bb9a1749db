import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import type { TimeCard } from '#shared/pay/time-cards/calls.ts';
import { EDITABLE_DAYS } from '#shared/pay/time-cards/editable-window.ts';
import type { CardTimes } from '#shared/pay/time-cards/hours.ts';
import { TIME_KINDS } from '#shared/pay/time-cards/kinds.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import type { Place } from '#shared/platform/places/place.ts';
import { labelsOf } from '#shared/platform/schema/fields.ts';
import { localDate } from '#shared/platform/wall-time.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { PageForm } from '#renderer/components/form/PageForm.tsx';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import type { Form } from '#renderer/components/form/use-form.ts';
import { useLayout } from '#renderer/components/layout.ts';
import { LocationField } from '#renderer/features/platform/places/LocationField.tsx';
import { JobPicker } from '#renderer/features/work/jobs/JobPicker.tsx';
import { AssignmentField, CompletedTicketWarning } from './AssignmentField.tsx';
import { BreakField } from './BreakField.tsx';
import { TimeField } from './TimeField.tsx';
import { TimesWarnings } from './TimesWarnings.tsx';
import { type CardValues, timesSoFar } from './card-values.ts';

interface Props {
  form: Form<CardValues>;
  /** Null for a new one. */
  card: TimeCard | null;
  /** What the form started with. */
  initial: CardTimes & Pick<TimeCard, 'ticket_id' | 'job_id' | 'time_zone'>;
}

export function CardForm({ form, card, initial }: Props): ReactElement {
  const layout = useLayout();
  const { values, field } = form;
  const zone = initial.time_zone;
  const times = timesSoFar(values, initial, zone);
  const [isLinking, setIsLinking] = useState(false);
  const hasTicket = isLinking || (initial.ticket_id ?? values.ticket_id) !== null;

  const placeField = (name: 'in_location' | 'out_location') => ({
    ...field(name),
    onChange: (next: (place: Place | null) => Place | null): void =>
      form.change((current) => ({ [name]: next(current[name]) })),
  });

  return (
    <PageForm form={form} submit={card ? 'Update' : 'Save'} busyLabel="Saving..." isLong>
      <Notice tone="info">
        Time cards can be created and edited for the last {EDITABLE_DAYS} days only.
        {zone !== deviceZone() && ` This card is in ${zone} time.`}
      </Notice>
      <Panel as="div">
        <div className={layout.columns}>
          <TimeField label="In Time" zone={zone} required {...field('clock_in')} />
          <TimeField
            label="Out Time"
            zone={zone}
            hint="Leave empty to stay clocked in."
            {...field('clock_out')}
          />
        </div>
        {times && <TimesWarnings id={card?.id ?? form.newId} times={times} />}
        <SelectField label="Kind of Time" options={labelsOf(TIME_KINDS)} {...field('kind')} />
        {hasTicket ? (
          <AssignmentField
            linkedTicket={card?.ticket}
            // Otherwise the hours would go to the job chosen earlier, and not to the ticket's job.
            {...field('ticket_id', (ticketId) => ({ job_id: ticketId ? null : initial.job_id }))}
          />
        ) : (
          <JobPicker
            label="Related Job"
            placeholder="Select job..."
            none="No job"
            {...field('job_id')}
          />
        )}
        {card && !hasTicket && <Button onClick={() => setIsLinking(true)}>Link to a Ticket</Button>}
        {values.ticket_id !== null && values.ticket_id !== card?.ticket?.id && (
          <CompletedTicketWarning ticketId={values.ticket_id} />
        )}
        <BreakField
          date={localDate((times ?? initial).clock_in, zone)}
          {...field('break_minutes')}
        />
        <div className={layout.columns}>
          <LocationField label="In Location" {...placeField('in_location')} />
          <LocationField label="Out Location" {...placeField('out_location')} />
        </div>
        <TextField
          label="Notes"
          type="multiline"
          rows={3}
          placeholder="What are you working on?"
          {...field('notes')}
        />
      </Panel>
    </PageForm>
  );
}
