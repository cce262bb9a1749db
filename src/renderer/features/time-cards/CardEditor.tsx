import { useState, type ReactElement } from 'react';
import { changedParts } from '../../../shared/changed-parts.ts';
import type { CardEntry, TimeCard } from '../../../shared/time/calls.ts';
import { useAction } from '../../bridge/use-action.ts';
import { Page } from '../../components/Page.tsx';
import { CardForm } from './CardForm.tsx';
import { ClockedIn } from './ClockedIn.tsx';
import { startTimePageReads } from './time-page-reads.ts';
import { useCardForm } from './use-card-form.ts';
import { useClockOut } from './use-clock-out.tsx';
import { VoidCard } from './VoidCard.tsx';

function entryOf(card: TimeCard): CardEntry {
  const { clock_in, clock_out, break_minutes, ticket_id, job_id, in_location, out_location } = card;
  return {
    times: { clock_in, clock_out, break_minutes },
    ticket_id,
    job_id,
    in_location,
    out_location,
    notes: card.notes ?? '',
  };
}

interface Props {
  card: TimeCard;
  onDone: () => void;
  children?: ReactElement;
}

/** The page of one card. While that is running, Clock Out saves what has been typed too. */
export function CardEditor({ card: latest, onDone, children }: Props): ReactElement {
  // The edit is merged against the version that the user saw.
  const [card] = useState(latest);
  const { id, version } = card;
  const form = useCardForm(`/time/edit/${id}`, entryOf(card), card.time_zone);
  const editOf = (entry: CardEntry) => ({ version, changes: changedParts(form.initial, entry) });

  function finish(): void {
    form.discard();
    onDone();
  }
  const { clockOut, question } = useClockOut(card, finish);
  const update = useAction('timeCards.update', {
    success: 'Time card updated successfully',
    failure: 'Failed to save time card',
    onSent: startTimePageReads,
    onDone: finish,
  });

  function saveAndClockOut(): void {
    const entry = form.checked();
    if (entry !== null) clockOut(editOf(entry));
  }

  return (
    <Page
      title="Edit Time Card"
      subtitle="Track your work hours"
      backTo="/time"
      action={<VoidCard id={id} onVoided={finish} />}
    >
      {card.clock_out === null && <ClockedIn card={card} onClockOut={saveAndClockOut} />}
      {question}
      {children}
      <CardForm
        id={id}
        form={form}
        linkedTicket={card.ticket}
        canLink
        submit="Update"
        isBusy={update.isBusy}
        onSubmit={(entry) => update.run({ id, ...editOf(entry) })}
      />
    </Page>
  );
}
