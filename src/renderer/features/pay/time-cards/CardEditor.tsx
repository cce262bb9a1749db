import { useState, type ReactElement } from 'react';
import type { TimeCard } from '#shared/pay/time-cards/calls.ts';
import { findTimesProblem } from '#shared/pay/time-cards/card-rules.ts';
import { Page } from '#renderer/components/Page.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { CardForm } from './CardForm.tsx';
import { ClockedIn } from './ClockedIn.tsx';
import { VoidCard } from './VoidCard.tsx';
import { editAddress, titleOf, valuesOf, changesTo } from './card-values.ts';
import { useClockOut } from './use-clock-out.tsx';

interface Props {
  card: TimeCard;
  onDone: () => void;
  children?: ReactElement;
}

/** The page for one card. If the card is running, Clock Out also saves what has been typed. */
export function CardEditor({ card: latest, onDone, children }: Props): ReactElement {
  // A sync must not change the fields while the user is looking at them.
  const [card] = useState(latest);
  const { id } = card;
  const form = useCallForm('timeCards.update', {
    keepAs: editAddress(id),
    title: titleOf(card),
    values: valuesOf(card),
    version: card.version,
    input: (values, { version }) => ({
      id,
      version,
      changes: changesTo(card, values, findTimesProblem),
    }),
    success: 'Time card updated successfully',
    failureToast: 'Failed to save time card',
    onClose: onDone,
  });
  const { clockOut, question } = useClockOut(card, form.close);

  return (
    <Page
      title="Edit Time Card"
      subtitle="Track your work hours"
      backTo="/time"
      action={<VoidCard id={id} onVoided={form.close} />}
    >
      {card.clock_out === null && <ClockedIn card={card} onClockOut={() => form.check(clockOut)} />}
      {question}
      {children}
      <CardForm form={form} card={card} initial={card} />
    </Page>
  );
}
