import { useState, type ReactNode } from 'react';
import type { CallInput } from '../../../shared/contract.ts';
import type { TimeCard } from '../../../shared/time/calls.ts';
import { newId } from '../../../shared/values.ts';
import { startShownReads } from '../../bridge/head-start.ts';
import { useAction } from '../../bridge/use-action.ts';
import { deviceZone } from '../../components/device-zone.ts';
import { toasts } from '../../components/toasts.ts';
import { MendBreakDialog } from './MendBreakDialog.tsx';
import { RealEndDialog } from './RealEndDialog.tsx';

type Request = CallInput<'timeCards.clockOut'>;

interface ClockOut {
  clockOut: (edit?: Request['edit']) => void;
  /** Ends the card, and begins one on this ticket in the same minute. */
  switchTo: (ticketId: string) => void;
  /** The question that must be answered first, if there is one. */
  question: ReactNode;
}

export function useClockOut(card: TimeCard, onDone?: (nextCardId?: string) => void): ClockOut {
  const [asked, setAsked] = useState<{ about: string; request: Request } | null>(null);
  const { run } = useAction('timeCards.clockOut', {
    failure: 'Failed to clock out',
    onSent: () => startShownReads('timeCards.current'),
    onDone(outcome, request) {
      setAsked(outcome === 'done' ? null : { about: outcome, request });
      if (outcome !== 'done') return;
      toasts.success(request.next ? 'Switched tickets' : 'Clocked out successfully');
      onDone?.(request.next?.id);
    },
  });

  const shown = { ...card, ...asked?.request.edit?.changes.times };
  const dialog = { card: shown, onClose: () => setAsked(null) };
  return {
    clockOut: (edit) => run({ id: card.id, edit }),
    switchTo: (ticket_id) =>
      run({ id: card.id, next: { id: newId(), ticket_id, time_zone: deviceZone() } }),
    question:
      asked &&
      (asked.about === 'needs_break' ? (
        <MendBreakDialog
          {...dialog}
          onAnswer={(break_minutes) => run({ ...asked.request, break_minutes })}
        />
      ) : (
        <RealEndDialog {...dialog} onAnswer={(at) => run({ ...asked.request, at })} />
      )),
  };
}
