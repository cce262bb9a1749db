import { useState, type ReactElement } from 'react';
import type { TimeCard } from '#shared/pay/time-cards/calls.ts';
import { changedParts } from '#shared/platform/changed-parts.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { Page } from '#renderer/components/Page.tsx';
import { CardForm } from './CardForm.tsx';
import { ClockedIn } from './ClockedIn.tsx';
import { VoidCard } from './VoidCard.tsx';
import { entryOf, placeOf } from './stored-card.ts';
import { useCardForm } from './use-card-form.ts';
import { useClockOut } from './use-clock-out.tsx';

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
  const form = useCardForm(placeOf(card), entryOf(card), card.time_zone);

  function finish(): void {
    form.discard();
    onDone();
  }
  const { clockOut, question } = useClockOut(card, finish);
  const update = useAction('timeCards.update', {
    success: 'Time card updated successfully',
    failure: 'Failed to save time card',
    onDone: finish,
  });

  function saveAndClockOut(): void {
    if (form.checked() !== null) clockOut();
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
        onSubmit={(entry) =>
          update.run({ id, version, changes: changedParts(form.initial, entry) })
        }
      />
    </Page>
  );
}
