import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { CallInput } from '#shared/contract.ts';
import type { CardEntry, TimeCard } from '#shared/pay/time-cards/calls.ts';
import {
  findSpanProblem,
  readTypedTimes,
  toTypedTimes,
} from '#shared/pay/time-cards/card-rules.ts';
import { TIME_LABELS, type TimeKind } from '#shared/pay/time-cards/kinds.ts';
import { changedParts } from '#shared/platform/changed-parts.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { newId } from '#shared/platform/values.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { MendBreakDialog } from './MendBreakDialog.tsx';
import { RealEndDialog } from './RealEndDialog.tsx';
import { entryOf, placeOf } from './stored-card.ts';
import { useUnsavedCards, type Typed } from './use-unsaved-card.ts';

type Request = CallInput<'timeCards.clockOut'>;

interface ClockOut {
  clockOut: () => void;
  /** Ends the card, and begins one on this ticket in the same minute. */
  switchTo: (ticketId: string | null, kind?: TimeKind) => void;
  /** The question that must be answered first, if there is one. */
  question: ReactNode;
}

/** Whichever screen it is tapped on, it saves what has been typed on the card's form too. */
export function useClockOut(card: TimeCard, onDone?: (nextCardId?: string) => void): ClockOut {
  const navigate = useNavigate();
  const [unsaved, discard] = useUnsavedCards();
  const { address } = placeOf(card);
  const [asked, setAsked] = useState<{ about: string; request: Request } | null>(null);
  const { run } = useAction('timeCards.clockOut', {
    failure: 'Failed to clock out',
    onDone(outcome, request) {
      setAsked(outcome === 'done' ? null : { about: outcome, request });
      if (outcome !== 'done') return;
      discard(address);
      const switched = request.next?.kind
        ? `Switched to ${TIME_LABELS[request.next.kind].toLowerCase()}`
        : 'Switched tickets';
      toasts.success(request.next ? switched : 'Clocked out successfully');
      onDone?.(request.next?.id);
    },
  });

  function end(next?: Request['next']): void {
    const typed = unsaved[address]?.typed;
    if (typed === undefined) return run({ id: card.id, next });

    const entry = readEntry(card, typed);
    if (typeof entry === 'string') {
      toasts.error(entry);
      return void navigate(address);
    }
    const edit = { version: card.version, changes: changedParts(entryOf(card), entry) };
    run({ id: card.id, edit, next });
  }

  const dialog = {
    card: { ...card, ...asked?.request.edit?.changes.times },
    submit: asked?.request.next ? 'Switch Tickets' : 'Clock Out',
    onClose: () => setAsked(null),
  };
  return {
    clockOut: () => end(),
    switchTo: (ticket_id, kind) => end({ id: newId(), ticket_id, kind, time_zone: deviceZone() }),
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

/** The card with what was typed laid over it, or why that cannot be read. */
function readEntry(card: TimeCard, typed: Typed): CardEntry | string {
  const { clock_in: _in, clock_out: _out, break_minutes: _break, ...others } = typed;
  const zone = card.time_zone;
  const read = readTypedTimes({ ...toTypedTimes(card, zone), ...typed }, card, zone);
  if ('problem' in read) return read.problem.message;
  return findSpanProblem(read.times)?.message ?? { ...entryOf(card), ...others, times: read.times };
}
