import { useState, type ReactElement } from 'react';
import type { TimeCard } from '#shared/pay/time-cards/calls.ts';
import { BREAK_MESSAGE, readBreak } from '#shared/pay/time-cards/card-rules.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { BreakField } from './BreakField.tsx';

interface Props {
  card: TimeCard;
  submit: string;
  onAnswer: (breakMinutes: number) => void;
  onClose: () => void;
}

export function MendBreakDialog({ card, submit, onAnswer, onClose }: Props): ReactElement {
  const [typed, setTyped] = useState('0');
  const minutes = readBreak(typed);
  const isReadable = !Number.isNaN(minutes);
  return (
    <Modal
      title="How long was your break?"
      isWide
      submit={{ label: submit, onSubmit: () => isReadable && onAnswer(minutes) }}
      onClose={onClose}
    >
      <p>
        This card has a break of {card.break_minutes} minutes, which is longer than you worked from{' '}
        {formatMoment(card.clock_in, card.time_zone)}.
      </p>
      <BreakField
        date={card.work_date}
        value={typed}
        error={isReadable ? undefined : BREAK_MESSAGE}
        onChange={setTyped}
      />
    </Modal>
  );
}
