import { useState, type ReactElement } from 'react';
import type { TimeCard } from '../../../shared/time/calls.ts';
import { formatMoment } from '../../../shared/time/wall-time.ts';
import { Modal } from '../../components/Modal.tsx';
import { BreakField } from './BreakField.tsx';

interface Props {
  card: TimeCard;
  onAnswer: (breakMinutes: number) => void;
  onClose: () => void;
}

export function MendBreakDialog({ card, onAnswer, onClose }: Props): ReactElement {
  const [typed, setTyped] = useState('0');
  return (
    <Modal
      title="How long was your break?"
      isWide
      submit={{ label: 'Clock Out', onSubmit: () => onAnswer(Number(typed)) }}
      onClose={onClose}
    >
      <p>
        This card has a break of {card.break_minutes} minutes, which is longer than you worked from{' '}
        {formatMoment(card.clock_in, card.time_zone)}.
      </p>
      <BreakField date={card.work_date} value={typed} error={undefined} onChange={setTyped} />
    </Modal>
  );
}
