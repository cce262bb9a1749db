import { Field, Textarea } from '@fluentui/react-components';
import { useState, type ReactElement, type SyntheticEvent } from 'react';
import type { Place } from '../../../shared/places/place.ts';
import type { TicketName } from '../../../shared/tickets/ticket.ts';
import type { CardEntry } from '../../../shared/time/calls.ts';
import { findTimesProblem } from '../../../shared/time/card-rules.ts';
import { EDITABLE_DAYS } from '../../../shared/time/editable-window.ts';
import { deviceZone } from '../../components/device-zone.ts';
import { useLayout } from '../../components/layout.ts';
import { Notice } from '../../components/Notice.tsx';
import { Panel } from '../../components/Panel.tsx';
import { SubmitBar } from '../../components/SubmitBar.tsx';
import { LocationField } from '../geocoding/LocationField.tsx';
import { JobPicker } from '../tickets/JobPicker.tsx';
import { AssignmentField } from './AssignmentField.tsx';
import { BreakField } from './BreakField.tsx';
import { TimeField } from './TimeField.tsx';
import { TimesWarnings } from './TimesWarnings.tsx';
import { useTypedTimes } from './use-typed-times.ts';

interface Props {
  id: string;
  initial: CardEntry;
  /** The card's ticket, which may no longer be among the user's. */
  linkedTicket?: TicketName | null;
  zone: string;
  submit: string;
  isBusy: boolean;
  onSubmit: (entry: CardEntry) => void;
}

export function CardForm({
  id,
  initial,
  linkedTicket,
  zone,
  submit,
  isBusy,
  onSubmit,
}: Props): ReactElement {
  const layout = useLayout();
  const [entry, setEntry] = useState(initial);
  const { times, bind, checked } = useTypedTimes(initial.times, zone);
  const change = (changes: Partial<CardEntry>): void =>
    setEntry((earlier) => ({ ...earlier, ...changes }));

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    const saved = checked((typed) => findTimesProblem(typed, new Date(), zone));
    if (saved !== null) onSubmit({ ...entry, times: saved });
  }

  const bindPlace = (field: 'in_location' | 'out_location') => ({
    value: entry[field],
    onChange: (next: (place: Place | null) => Place | null): void =>
      setEntry((earlier) => ({ ...earlier, [field]: next(earlier[field]) })),
  });

  return (
    <form className={layout.stack} onSubmit={save}>
      <Notice tone="info">
        Time cards can be created and edited for the last {EDITABLE_DAYS} days only.
        {zone !== deviceZone() && ` This card is in ${zone} time.`}
      </Notice>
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
        {initial.ticket_id === null ? (
          <Field label="Related Job">
            <JobPicker
              placeholder="Select job..."
              isOptional
              value={entry.job_id}
              onChange={(job_id) => change({ job_id })}
            />
          </Field>
        ) : (
          <AssignmentField
            value={entry.ticket_id}
            linkedTicket={linkedTicket}
            onChange={(ticket_id) => change({ ticket_id })}
          />
        )}
        <BreakField {...bind('break_minutes')} />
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
