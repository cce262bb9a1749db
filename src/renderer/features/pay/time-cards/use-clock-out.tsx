import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { CallOutput } from '#shared/contract.ts';
import type { TimeCard } from '#shared/pay/time-cards/calls.ts';
import { findSpanProblem } from '#shared/pay/time-cards/card-rules.ts';
import { TIME_LABELS, type TimeKind } from '#shared/pay/time-cards/kinds.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { newId } from '#shared/platform/values.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import {
  storeUnsavedInput,
  readUnsavedInput,
  resumeInput,
} from '#renderer/components/form/unsaved-input.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { type ClockOutRequest, BreakDialog, StopTimeDialog } from './ClockOutQuestions.tsx';
import { editAddress, changesTo, valuesOf } from './card-values.ts';

const FAILURE = 'Failed to clock out';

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
  const address = editAddress(card.id);
  const [asked, setAsked] = useState<{ about: string; request: ClockOutRequest } | null>(null);
  const { run } = useAction('timeCards.clockOut', { failure: FAILURE, onDone: proceed });

  function proceed(outcome: CallOutput<'timeCards.clockOut'>, request: ClockOutRequest): void {
    if (outcome !== 'done') return setAsked({ about: outcome, request });
    storeUnsavedInput(address, null);
    const switched = request.next?.kind
      ? `Switched to ${TIME_LABELS[request.next.kind].toLowerCase()}`
      : 'Switched tickets';
    toasts.success(request.next ? switched : 'Clocked out successfully');
    onDone?.(request.next?.id);
  }

  function end(next?: ClockOutRequest['next']): void {
    const typed = readUnsavedInput(address);
    if (typed === undefined) return run({ id: card.id, next });
    try {
      const changes = changesTo(card, { ...valuesOf(card), ...typed.edits }, findSpanProblem);
      const { version = card.version } = resumeInput(typed, valuesOf(card), card.version);
      run({ id: card.id, edit: { version, changes }, next });
    } catch (error) {
      toasts.failure(FAILURE, error);
      void navigate(address);
    }
  }

  const Question = asked?.about === 'needs_break' ? BreakDialog : StopTimeDialog;
  return {
    clockOut: () => end(),
    switchTo: (ticket_id, kind) => end({ id: newId(), ticket_id, kind, time_zone: deviceZone() }),
    question: asked && (
      <Question
        card={{ ...card, ...asked.request.edit?.changes.times }}
        request={asked.request}
        failureToast={FAILURE}
        onClose={() => setAsked(null)}
        onDone={proceed}
      />
    ),
  };
}
