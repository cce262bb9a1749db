import { Field, Switch } from '@fluentui/react-components';
import { startOfHour } from 'date-fns';
import { useState, type ReactElement } from 'react';
import type { TimeCard } from '#shared/pay/time-cards/calls.ts';
import { findSpanProblem } from '#shared/pay/time-cards/card-rules.ts';
import { TIME_KINDS } from '#shared/pay/time-cards/kinds.ts';
import type { Correction, FullSheet } from '#shared/pay/timesheets/calls.ts';
import { changedParts } from '#shared/platform/changed-parts.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { labelsOf } from '#shared/platform/schema/fields.ts';
import { newId } from '#shared/platform/values.ts';
import { instantsAt, localDate } from '#shared/platform/wall-time.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { SelectField } from '#renderer/components/SelectField.tsx';
import { TextField } from '#renderer/components/TextField.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { JobPicker } from '#renderer/features/work/jobs/JobPicker.tsx';
import { TicketPicker } from '#renderer/features/work/tickets/TicketPicker.tsx';
import { BreakField } from '../time-cards/BreakField.tsx';
import { TimeField } from '../time-cards/TimeField.tsx';
import { LongCardWarning } from '../time-cards/TimesWarnings.tsx';
import { useTouchedTimes, useTypedTimes } from '../time-cards/use-typed-times.ts';

interface Props {
  /** Null for a card that the technician never made. */
  card: TimeCard | null;
  sheet: FullSheet;
  onSaved: (workDate: string) => void;
  onClose: () => void;
}

/** A new card starts inside the period on the screen, or it would not show there. */
function firstGuess({ period }: FullSheet, zone: string): string {
  const now = startOfHour(new Date()).toISOString();
  const lastMorning = instantsAt(`${period.end}T07:00`, zone)[0] ?? now;
  return lastMorning < now ? lastMorning : now;
}

function asShown(card: TimeCard | null, sheet: FullSheet, zone: string): Correction {
  return {
    times: {
      clock_in: card?.clock_in ?? firstGuess(sheet, zone),
      clock_out: card?.clock_out ?? null,
      break_minutes: card?.break_minutes ?? 0,
    },
    kind: card?.kind ?? 'on_site',
    ticket_id: card?.ticket_id ?? null,
    job_id: card?.job_id ?? null,
    notes: card?.notes ?? null,
    is_void: Boolean(card?.voided_at),
  };
}

export function CorrectionDialog({ card, sheet, onSaved, onClose }: Props): ReactElement {
  const layout = useLayout();
  // A new card is in the zone that the technician last worked in, which may not be the office's.
  const [zone] = useState((card ?? sheet.cards.at(-1))?.time_zone ?? deviceZone());
  const [id] = useState(card?.id ?? newId);
  const [initial] = useState(() => asShown(card, sheet, zone));
  const [entry, setEntry] = useState(initial);
  const [reason, setReason] = useState('');
  const { times: typed, bind, checked } = useTypedTimes(initial.times, zone, useTouchedTimes());
  const workDate = localDate((typed ?? initial.times).clock_in, zone);

  const outcomes = {
    success: 'Time card saved successfully',
    failure: 'Failed to save time card',
    onDone() {
      onSaved(workDate);
      onClose();
    },
  };
  const correct = useAction('timesheets.correctCard', outcomes);
  const enter = useAction('timesheets.enterCard', outcomes);

  function save(): void {
    const times = checked(findSpanProblem);
    if (times === null) return;
    if (card === null)
      return enter.run({ ...entry, times, id, user_id: sheet.id, time_zone: zone, reason });
    correct.run({
      id,
      version: card.version,
      reason,
      changes: changedParts(initial, { ...entry, times }),
    });
  }

  return (
    <Modal
      title={card ? 'Correct This Card' : 'Enter a Card'}
      isWide
      submit={{ label: 'Save Card', onSubmit: save }}
      onClose={onClose}
    >
      {zone !== deviceZone() && <Notice tone="info">This card is in {zone} time.</Notice>}
      {card?.is_held && !card.awaits_acceptance && (
        <Notice tone="warning">
          This card is held out of pay. Correct its times, or save it with a reason if they were
          worked.
        </Notice>
      )}
      <div className={layout.columns}>
        <TimeField label="In Time" zone={zone} required {...bind('clock_in')} />
        <TimeField label="Out Time" zone={zone} {...bind('clock_out')} />
      </div>
      {typed && <LongCardWarning times={typed} />}
      <BreakField date={workDate} {...bind('break_minutes')} />
      <div className={layout.columns}>
        <TextField
          label="Reason"
          type="multiline"
          hint="The technician sees it, beside the earlier values."
          value={reason}
          onChange={setReason}
        />
        <TextField
          label="Notes"
          type="multiline"
          value={entry.notes}
          onChange={(notes) => setEntry({ ...entry, notes })}
        />
        <Field label="Ticket">
          <TicketPicker
            initial={card?.ticket ?? null}
            // A job left over from before would take the hours from the ticket's.
            onChange={(ticket_id) =>
              setEntry({ ...entry, ticket_id, job_id: ticket_id ? null : entry.job_id })
            }
          />
        </Field>
        <Field label="Related Job">
          <JobPicker
            placeholder={entry.ticket_id ? "The ticket's job" : 'Select job...'}
            isOptional
            value={entry.job_id}
            onChange={(job_id) => setEntry({ ...entry, job_id })}
          />
        </Field>
      </div>
      <SelectField
        label="Kind of Time"
        options={labelsOf(TIME_KINDS)}
        value={entry.kind ?? 'on_site'}
        onChange={(kind) => setEntry({ ...entry, kind })}
      />
      {card && (
        <Switch
          label="Void: its hours do not count"
          checked={entry.is_void}
          onChange={(_event, data) => setEntry({ ...entry, is_void: data.checked })}
        />
      )}
    </Modal>
  );
}
