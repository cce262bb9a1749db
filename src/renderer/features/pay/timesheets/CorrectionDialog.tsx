import { startOfHour } from 'date-fns';
import { useState, type ReactElement } from 'react';
import type { TimeCard } from '#shared/pay/time-cards/calls.ts';
import { findSpanProblem, toTypedTimes } from '#shared/pay/time-cards/card-rules.ts';
import { TIME_KINDS } from '#shared/pay/time-cards/kinds.ts';
import type { Correction, FullSheet } from '#shared/pay/timesheets/calls.ts';
import { changedParts } from '#shared/platform/changed-parts.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { labelsOf } from '#shared/platform/schema/fields.ts';
import { instantsAt, localDate } from '#shared/platform/wall-time.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { SwitchField } from '#renderer/components/form/SwitchField.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { JobPicker } from '#renderer/features/work/jobs/JobPicker.tsx';
import { TicketPicker } from '#renderer/features/work/tickets/TicketPicker.tsx';
import { BreakField } from '../time-cards/BreakField.tsx';
import { TimeField } from '../time-cards/TimeField.tsx';
import { LongCardWarning } from '../time-cards/TimesWarnings.tsx';
import { withTimes, timesSoFar } from '../time-cards/card-values.ts';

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

function asShown(card: TimeCard | null, sheet: FullSheet, zone: string): Required<Correction> {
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
  // A new card is in the zone that the technician last worked in, which may not be the office's.
  const [zone] = useState((card ?? sheet.cards.at(-1))?.time_zone ?? deviceZone());
  const [initial] = useState(() => asShown(card, sheet, zone));
  const { times: shown, ...others } = initial;
  const form = useCallForm(card ? 'timesheets.correctCard' : 'timesheets.enterCard', {
    keepAs: `correction ${card?.id ?? `${sheet.id} ${sheet.period.start}`}`,
    values: {
      ...others,
      ...toTypedTimes(shown, zone),
      ticket: card?.ticket ?? null,
      reason: '',
    },
    version: card?.version,
    input({ ticket: _ticket, reason, ...values }, { newId, version }) {
      const entry = withTimes(values, shown, zone, findSpanProblem);
      return card
        ? { id: card.id, version, reason, changes: changedParts(initial, entry) }
        : { ...entry, id: newId, user_id: sheet.id, time_zone: zone, reason };
    },
    success: 'Time card saved successfully',
    failureToast: 'Failed to save time card',
    onClose,
    onDone: (): void => onSaved(workDate),
  });
  const { values, field } = form;
  const typed = timesSoFar(values, shown, zone);
  const workDate = localDate((typed ?? shown).clock_in, zone);

  return (
    <FormDialog
      form={form}
      title={card ? 'Correct This Card' : 'Enter a Card'}
      submit="Save Card"
      isWide
    >
      {zone !== deviceZone() && <Notice tone="info">This card is in {zone} time.</Notice>}
      {card?.is_held && !card.awaits_acceptance && (
        <Notice tone="warning">
          This card is held out of pay. Correct its times, or save it with a reason if they were
          worked.
        </Notice>
      )}
      <div className={layout.columns}>
        <TimeField label="In Time" zone={zone} required {...field('clock_in')} />
        <TimeField label="Out Time" zone={zone} {...field('clock_out')} />
      </div>
      {typed && <LongCardWarning times={typed} />}
      <BreakField date={workDate} {...field('break_minutes')} />
      <div className={layout.columns}>
        <TextField
          label="Reason"
          type="multiline"
          hint="The technician sees it, beside the earlier values."
          {...field('reason')}
        />
        <TextField label="Notes" type="multiline" {...field('notes')} />
        <TicketPicker
          label="Ticket"
          // Otherwise the hours would go to the job chosen earlier, and not to the ticket's job.
          {...field('ticket', (ticket) => ({
            ticket_id: ticket?.id ?? null,
            job_id: ticket ? null : values.job_id,
          }))}
        />
        <JobPicker
          label="Related Job"
          placeholder={values.ticket_id ? "The ticket's job" : 'Select job...'}
          none="No job"
          {...field('job_id')}
        />
      </div>
      <SelectField label="Kind of Time" options={labelsOf(TIME_KINDS)} {...field('kind')} />
      {card && <SwitchField label="Void: its hours do not count" {...field('is_void')} />}
    </FormDialog>
  );
}
