import { useState, type ReactElement } from 'react';
import type { TimeCard } from '#shared/pay/time-cards/calls.ts';
import {
  LONG_CARD_HOURS,
  readTypedTimes,
  toTypedTimes,
} from '#shared/pay/time-cards/card-rules.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { TimeField } from './TimeField.tsx';
import { TimesWarnings } from './TimesWarnings.tsx';

interface Props {
  card: TimeCard;
  submit: string;
  onAnswer: (clockOut: string) => void;
  onClose: () => void;
}

export function RealEndDialog({ card, submit, onAnswer, onClose }: Props): ReactElement {
  const zone = card.time_zone;
  const [typed, setTyped] = useState('');
  const [showsProblem, setShowsProblem] = useState(false);
  const read = readTypedTimes({ ...toTypedTimes(card, zone), clock_out: typed }, card, zone);
  const times = 'times' in read && read.times.clock_out !== null ? read.times : null;
  const problem = 'problem' in read ? read.problem.message : 'Enter when you stopped.';

  return (
    <Modal
      title="When did you stop work?"
      submit={{
        label: submit,
        onSubmit: () => (times?.clock_out ? onAnswer(times.clock_out) : setShowsProblem(true)),
      }}
      onClose={onClose}
    >
      <p>
        You clocked in on {formatMoment(card.clock_in, zone)}, more than {LONG_CARD_HOURS} hours
        ago.
      </p>
      <TimeField
        label="Out Time"
        zone={zone}
        value={typed}
        error={showsProblem && times === null ? problem : undefined}
        onChange={setTyped}
      />
      {times && <TimesWarnings id={card.id} times={times} />}
    </Modal>
  );
}
